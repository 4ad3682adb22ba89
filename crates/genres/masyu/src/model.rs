use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, EdgeLits, Lit, Model, Solvable};
use quadrille_grid::{Cell, Dir, Edge, Size};

use crate::{BLACK_PEARL, Clue, Masyu, WHITE_PEARL};

impl Solvable for Masyu {
    fn model(&self, model: &mut Model<'_>) {
        self.add_rules(model);
    }

    fn techniques(&self) -> Techniques<'_> {
        crate::techniques::of(self)
    }
}

impl Masyu {
    /// Returns the literal for a line across each edge.
    pub(crate) fn add_rules(&self, model: &mut Model<'_>) -> EdgeLits {
        let lines = model.edges();
        for (cell, pearl) in self.clues.filled() {
            let [up, right, down, left] = lines.around(cell);
            let arm = |dir| lines[Edge::of(cell, dir)];
            let beyond = |dir| beyond(&lines, self.clues.size(), cell, dir);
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
                model.cite(|| cited(WHITE_PEARL, "go straight through").with_obvious_empties());
                model.equal(up, down);
                model.equal(left, right);
                model.equal(up, !left);
                model.cite(|| cited(WHITE_PEARL, "turn just before or after"));
                for dir in [Dir::Up, Dir::Left] {
                    model.clause([!arm(dir), !beyond(dir), !beyond(dir.opposite())]);
                }
            } else {
                model.cite(|| cited(BLACK_PEARL, "turn at").with_obvious_empties());
                model.equal(up, !down);
                model.equal(left, !right);
                model.cite(|| cited(BLACK_PEARL, "run straight for two cells from"));
                Dir::ALL.into_iter().for_each(|dir| model.implies(arm(dir), beyond(dir)));
            }
        }
        model.cell_loop(&lines, |_| None);
        lines
    }
}

/// The literal that the loop goes on in direction `dir` from the next cell that way.
pub(crate) fn beyond(lines: &EdgeLits, size: Size, cell: Cell, dir: Dir) -> Lit {
    size.step(cell, dir).map_or(Lit::FALSE, |next| lines[Edge::of(next, dir)])
}
