use quadrille_engine::{Lit, Model, Owners, Solvable};
use quadrille_grid::{Cell, Grid};

use crate::Galaxies;

impl Solvable for Galaxies {
    fn model(&self, model: &mut Model<'_>) {
        if !model.wants_shortcuts() {
            return self.teach(model);
        }
        let size = self.clues.size();
        let borders = model.edges();
        let mut touched = Grid::new(size, false);
        self.centres()
            .flat_map(|(_, centre)| size.touching(centre))
            .for_each(|cell| touched[cell] = true);
        let mut reached_from = Grid::new(size, None);
        let mut galaxies = Vec::new();
        for (home, centre) in self.centres() {
            // A cell and the one opposite share a literal, which is all that symmetry takes.
            let mut cells: Vec<(Cell, Lit)> =
                size.touching(centre).map(|cell| (cell, Lit::TRUE)).collect();
            let mut next = 0;
            while let Some(&(from, _)) = cells.get(next) {
                next += 1;
                for cell in size.neighbours(from).filter(|&cell| !touched[cell]) {
                    let Some(opposite) =
                        size.opposite(cell, centre).filter(|&opposite| !touched[opposite])
                    else {
                        continue;
                    };
                    if reached_from[cell.min(opposite)].replace(home) != Some(home) {
                        let member = model.fresh();
                        cells.extend([(cell, member), (opposite, member)]);
                    }
                }
            }
            cells.sort_unstable();
            if !model.proceed(16 * cells.len()) {
                return;
            }
            galaxies.push(cells);
        }
        let owners = Owners::new(size, &galaxies);
        for cell in size.cells() {
            model.exactly(1, owners.of(cell));
        }
        for ((home, _), cells) in self.centres().zip(&galaxies) {
            model.island(cells, home, None);
        }
        model.borders_between(&owners, &borders);
    }
}
