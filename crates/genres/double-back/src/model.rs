use quadrille_engine::{Citation, Lit, Model, Solvable};

use crate::{DoubleBack, VISITS};

impl Solvable for DoubleBack {
    fn model(&self, model: &mut Model<'_>) {
        let lines = model.edges();
        let regions = self.rooms.regions();
        model.cell_loop(&lines, |cell| regions.id(cell).map(|_| Lit::TRUE));
        for region in regions.iter() {
            model.cite(|| {
                Citation::area(
                    VISITS,
                    region.iter().copied(),
                    format!("the twice-visited region at {}", region[0]),
                )
                .needs_exactly(4, "line", "across its border")
            });
            model.exactly(4, self.exits(region).map(|edge| lines[edge]));
        }
    }
}
