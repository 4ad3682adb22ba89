use quadrille_core::checks::rows_and_columns;
use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, Model, Solvable};

use crate::{Fortress, GUARDS, techniques};

impl Solvable for Fortress {
    fn model(&self, model: &mut Model<'_>) {
        let wall = model.cells();
        for (line, index, cells) in rows_and_columns(wall.size()) {
            model.cite(|| {
                let guards = cells.iter().copied().filter(|&cell| self.clues[cell].is_some());
                Citation::clue(GUARDS, guards, format!("{line} {index}"))
                    .needs_exactly(1, "shaded guard", "")
                    .with_obvious_empties()
            });
            model.exactly(
                1,
                cells.iter().filter(|&&cell| self.clues[cell].is_some()).map(|&cell| wall[cell]),
            );
        }
        model.chain(&wall, None, "wall");
    }

    fn techniques(&self) -> Techniques<'_> {
        techniques::of(self)
    }
}
