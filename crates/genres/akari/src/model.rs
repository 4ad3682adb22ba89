use quadrille_core::checks::rule;
use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, Model, Solvable};

use crate::open::Open;
use crate::{Akari, BULBS_FACING, Stretches, UNLIT};

impl Solvable for Akari {
    fn model(&self, model: &mut Model<'_>) {
        let size = self.clues.size();
        let bulb = model.cells();
        let stretches = Stretches::new(&self.clues);
        let mut open = Open::new(self, &stretches);
        if model.wants_shortcuts() {
            open.narrow(model);
            open.bulbs.filled().for_each(|(cell, has)| model.require(bulb[cell].when(has)));
        }
        for &(cell, count) in &open.counts {
            model.cite(|| {
                Citation::clue(rule::COUNT, [cell], format!("the {count} at {cell}"))
                    .needs_exactly(count, "bulb", "beside it")
                    .with_obvious_empties()
            });
            model.exactly(count as usize, size.neighbours(cell).map(|other| bulb[other]));
        }
        // The literals of the undecided cells, stretch by stretch, and where each stretch starts.
        let mut lights = Vec::with_capacity(2 * size.area());
        let mut starts = Vec::with_capacity(stretches.all.len() + 1);
        for (stretch, &room) in stretches.all.iter().zip(&open.room) {
            let start = lights.len();
            starts.push(start);
            if room == 0 {
                continue;
            }
            lights.extend(
                stretch.cells().filter(|&cell| open.bulbs[cell].is_none()).map(|cell| bulb[cell]),
            );
            model.cite(|| {
                Citation::general(BULBS_FACING, "no bulb may light another").with_obvious_empties()
            });
            model.at_most(1, lights[start..].iter().copied());
            if lights.len() - start > LONG_STRETCH {
                let any = model.any(lights.drain(start..));
                lights.push(any);
            }
        }
        starts.push(lights.len());
        for &cell in &open.unlit {
            let [across, down] = stretches.through(cell).map(|id| starts[id]..starts[id + 1]);
            model.cite(|| {
                Citation::area(UNLIT, [cell], format!("there is no other way to light {cell}"))
                    .if_broken(format!("nothing can light {cell}"))
                    .about(cell.to_string())
            });
            model.clause(
                lights[across]
                    .iter()
                    .chain(lights[down].iter().filter(|&&lit| lit != bulb[cell]))
                    .copied(),
            );
        }
    }

    fn techniques(&self) -> Techniques<'_> {
        crate::techniques::of(self)
    }
}

/// A longer stretch gets one literal for being lit, or the clauses would grow with its square.
const LONG_STRETCH: usize = 24;
