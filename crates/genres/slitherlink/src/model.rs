use quadrille_core::checks::rule;
use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, Model, Solvable};

use crate::Slitherlink;

impl Solvable for Slitherlink {
    fn model(&self, model: &mut Model<'_>) {
        let lines = model.edges();
        for (cell, amount) in self.clues.filled() {
            if let Some(count) = amount.known() {
                model.cite(|| {
                    Citation::clue(rule::COUNT, [cell], format!("the {count} at {cell}"))
                        .needs_exactly(count, "line", "round it")
                        .with_obvious_empties()
                });
                model.exactly(count as usize, lines.around(cell));
            }
        }
        model.lattice_loop(&lines);
    }

    fn techniques(&self) -> Techniques<'_> {
        crate::techniques::of(self)
    }
}
