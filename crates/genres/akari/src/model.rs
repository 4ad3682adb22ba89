use quadrille_core::checks::rule;
use quadrille_engine::{Citation, Model, Solvable};
use quadrille_grid::Grid;

use crate::{Akari, BULBS_FACING, Clue, Stretch, Stretches, UNLIT};

impl Solvable for Akari {
    fn model(&self, model: &mut Model<'_>) {
        let size = self.clues.size();
        let bulb = model.cells();
        for (cell, clue) in self.clues.filled() {
            if let Clue::Count(count) = clue {
                model.cite(|| {
                    Citation::clue(rule::COUNT, [cell], format!("the {count} at {cell}"))
                        .needs_exactly(count, "bulb", "beside it")
                });
                model.exactly(count as usize, size.neighbours(cell).map(|other| bulb[other]));
            }
        }
        // The literals of all stretches in a row, and for each cell where its two stretches lie.
        let mut lights = Vec::with_capacity(2 * size.area());
        let mut sources = Grid::new(size, [0..0, 0..0]);
        for stretch in Stretches::new(&self.clues).all.into_iter().map(Stretch::cells) {
            let start = lights.len();
            lights.extend(stretch.clone().map(|cell| bulb[cell]));
            model.cite(|| Citation::general(BULBS_FACING, "no bulb may light another"));
            model.at_most(1, lights[start..].iter().copied());
            if lights.len() - start > LONG_STRETCH {
                let any = model.any(lights.drain(start..));
                lights.push(any);
            }
            stretch.for_each(|cell| {
                sources[cell].swap(0, 1);
                sources[cell][0] = start..lights.len();
            });
        }
        for cell in size.cells().filter(|&cell| self.clues[cell].is_none()) {
            let [down, across] = sources[cell].clone();
            model.cite(|| {
                Citation::area(UNLIT, [cell], format!("there is no other way to light {cell}"))
                    .if_broken(format!("nothing can light {cell}"))
                    .about(format!("how {cell} can be lit"))
            });
            model.clause(
                lights[across]
                    .iter()
                    .chain(lights[down].iter().filter(|&&lit| lit != bulb[cell]))
                    .copied(),
            );
        }
    }
}

/// A longer stretch gets one literal for being lit, or the clauses would grow with its square.
const LONG_STRETCH: usize = 24;
