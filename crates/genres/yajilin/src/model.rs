use quadrille_core::Amount;
use quadrille_core::checks::{counted, rule};
use quadrille_engine::{Citation, Model, Solvable};
use quadrille_grid::{Cell, Dir};

use crate::{Clue, Yajilin};

impl Solvable for Yajilin {
    fn model(&self, model: &mut Model<'_>) {
        let (shaded, lines) = (model.cells(), model.edges());
        for (clue, count, dir) in self.counts() {
            model.flaw(|| self.too_large(clue, count, dir));
            let ray = shaded.size().ray(clue, dir);
            // A later clue that points the same way accounts for the rest of the line.
            let later = ray.clone().find_map(|cell| match self.clues[cell] {
                Some(Clue::Arrow(Amount::Exactly(rest), other))
                    if other == dir && model.wants_shortcuts() && rest <= count =>
                {
                    Some((cell, rest))
                }
                _ => None,
            });
            model.cite(|| {
                Citation::clue(rule::COUNT, [clue], format!("the {count} at {clue}")).needs_exactly(
                    count,
                    "shaded cell",
                    "along its arrow",
                )
            });
            let own = ray.take_while(|&cell| later.is_none_or(|(stop, _)| cell != stop));
            let count = (count - later.map_or(0, |(_, rest)| rest)) as usize;
            if count > 2 && model.is_hard() {
                model.count_by_halves(
                    count..=count,
                    &own.map(|cell| shaded[cell]).collect::<Vec<_>>(),
                );
            } else {
                model.exactly(count, own.map(|cell| shaded[cell]));
            }
        }
        model.apart(&shaded);
        model.cell_loop(&lines, |cell| self.clues[cell].is_none().then(|| !shaded[cell]));
    }
}

impl Yajilin {
    /// Shaded cells are not side by side, so at most every other cell of a stretch is one.
    fn too_large(&self, clue: Cell, count: u32, dir: Dir) -> Option<Citation> {
        let ray: Vec<Cell> = self.clues.size().ray(clue, dir).collect();
        let stretches = || ray.split(|&cell| self.clues[cell].is_some()).map(<[Cell]>::len);
        let room: usize = stretches().map(|len| len.div_ceil(2)).sum();
        (room < count as usize).then(|| {
            let needed = counted(count, "shaded cell");
            let fault = match stretches().sum::<usize>() as u32 {
                0 => "its arrow points at no free cell".to_owned(),
                1 => "its arrow points at only 1 free cell".to_owned(),
                free => format!("the {free} free cells along its arrow hold at most {room}, since no two may be side by side"),
            };
            Citation::clue(rule::COUNT, [clue], format!("the {count} at {clue} needs {needed}, but {fault}"))
        })
    }
}
