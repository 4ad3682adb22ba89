use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, Lit, Model, Solvable};

use crate::exits::Exits;
use crate::{DoubleBack, VISITS, techniques};

impl Solvable for DoubleBack {
    fn model(&self, model: &mut Model<'_>) {
        let lines = model.edges();
        let regions = self.rooms.regions();
        model.cell_loop(&lines, |cell| regions.id(cell).map(|_| Lit::TRUE));
        let exits = Exits::new(&self.rooms);
        for region in regions.iter() {
            model.cite(|| {
                Citation::area(
                    VISITS,
                    region.iter().copied(),
                    format!("the twice-visited region at {}", region[0]),
                )
                .needs_exactly(4, "line", "across its border")
                .with_obvious_empties()
            });
            model.exactly(4, exits.of(region).map(|edge| lines[edge]));
        }
    }

    fn techniques(&self) -> Techniques<'_> {
        techniques::of(self)
    }
}
