use quadrille_engine::{Citation, Lit, Model, Solvable};
use quadrille_grid::{Cell, Dir, Edge};

use crate::{BLACK_PEARL, Clue, Masyu, WHITE_PEARL};

impl Solvable for Masyu {
    fn model(&self, model: &mut Model<'_>) {
        let lines = model.edges();
        for (cell, pearl) in self.clues.filled() {
            model.flaw(|| self.too_near_the_frame(cell, pearl));
            let [up, right, down, left] = lines.around(cell);
            let arm = |dir| lines[Edge::of(cell, dir)];
            let beyond = |dir| {
                self.clues
                    .size()
                    .step(cell, dir)
                    .map_or(Lit::FALSE, |next| lines[Edge::of(next, dir)])
            };
            let cited = |rule, demand: &str| {
                let pearl = format!(
                    "the {} pearl at {cell}",
                    if pearl == Clue::White { "white" } else { "black" }
                );
                Citation::clue(rule, [cell], format!("the loop must {demand} {pearl}"))
                    .if_broken(format!("the loop cannot {demand} {pearl}"))
                    .about(pearl)
            };
            if pearl == Clue::White {
                model.cite(|| cited(WHITE_PEARL, "go straight through"));
                model.equal(up, down);
                model.equal(left, right);
                model.equal(up, !left);
                model.cite(|| cited(WHITE_PEARL, "turn just before or after"));
                for dir in [Dir::Up, Dir::Left] {
                    model.clause([!arm(dir), !beyond(dir), !beyond(dir.opposite())]);
                }
            } else {
                model.cite(|| cited(BLACK_PEARL, "turn at"));
                model.equal(up, !down);
                model.equal(left, !right);
                model.cite(|| cited(BLACK_PEARL, "run straight for two cells from"));
                Dir::ALL.into_iter().for_each(|dir| model.implies(arm(dir), beyond(dir)));
            }
        }
        model.cell_loop(&lines, |_| None);
    }
}

impl Masyu {
    fn too_near_the_frame(&self, cell: Cell, pearl: Clue) -> Option<Citation> {
        let room = |dir| self.clues.size().ray(cell, dir).take(2).count();
        let axes = [(Dir::Up, "up or down"), (Dir::Left, "left or right")];
        if pearl == Clue::White {
            let is_cornered = axes.iter().all(|&(dir, _)| room(dir).min(room(dir.opposite())) == 0);
            return is_cornered.then(|| {
                let text = format!("the loop must go straight through the white pearl at {cell}, which is in a corner");
                Citation::clue(WHITE_PEARL, [cell], text)
            });
        }
        let (_, ways) = axes.iter().find(|&&(dir, _)| room(dir).max(room(dir.opposite())) < 2)?;
        let text = format!(
            "the loop must run two cells {ways} from the black pearl at {cell}, and the board ends sooner"
        );
        Some(Citation::clue(BLACK_PEARL, [cell], text))
    }
}
