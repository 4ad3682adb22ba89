use quadrille_core::checks::{counted, rule};
use quadrille_engine::{Citation, Lit, Model, Solvable};
use quadrille_grid::Cell;

use crate::{DoubleBack, VISITS};

impl Solvable for DoubleBack {
    fn model(&self, model: &mut Model<'_>) {
        let lines = model.edges();
        let regions = self.rooms.regions();
        model.cell_loop(&lines, |cell| regions.id(cell).map(|_| Lit::TRUE));
        model.flaw(|| self.unequal_colours());
        for region in regions.iter() {
            model.flaw(|| self.too_small(region));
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

impl DoubleBack {
    fn too_small(&self, region: &[Cell]) -> Option<Citation> {
        let exits = self.exits(region).count() as u32;
        let fault = match region {
            [_] => "it has only one cell".to_owned(),
            _ if exits < 4 => {
                format!("that takes 4 crossings, and its border has {}", counted(exits, "place"))
                    + " to cross"
            }
            _ => return None,
        };
        let text = format!("the loop cannot visit the region at {} twice: {fault}", region[0]);
        Some(Citation::area(VISITS, region.iter().copied(), text))
    }

    fn unequal_colours(&self) -> Option<Citation> {
        let cells = || self.rooms.regions().iter().flatten();
        let dark = cells().filter(|cell| (cell.row() + cell.col()) % 2 == 0).count();
        let light = cells().count() - dark;
        (dark != light).then(|| {
            let text = format!(
                "on a chessboard the loop would pass dark and light cells in turn, but it has {dark} of one colour to visit and {light} of the other"
            );
            Citation::general(rule::UNVISITED, text).unspoken()
        })
    }
}
