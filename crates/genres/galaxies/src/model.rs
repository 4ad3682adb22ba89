use quadrille_engine::teach::Techniques;
use quadrille_engine::{Lit, Model, Owners, Solvable};

use crate::reach::Reach;
use crate::{Galaxies, flaw, techniques};

impl Solvable for Galaxies {
    fn model(&self, model: &mut Model<'_>) {
        if !model.wants_shortcuts() {
            return self.cited(model);
        } else if flaw::unpaired_cell(self).is_some() {
            return model.require(Lit::FALSE);
        }
        let size = self.clues.size();
        let borders = model.edges();
        let Some(reach) = Reach::of(self, model) else { return model.require(Lit::FALSE) };
        let mut galaxies = Vec::new();
        for id in 0..self.centres().count() {
            let mut cells = Vec::with_capacity(2 * reach.pairs(id).len());
            for ([cell, opposite], is_sure) in reach.pairs(id) {
                // A cell and the one opposite share a literal, which is all that symmetry takes.
                let member = if is_sure { Lit::TRUE } else { model.fresh() };
                cells.push((cell, member));
                cells.extend((opposite != cell).then_some((opposite, member)));
            }
            if !model.proceed(16 * cells.len()) {
                return;
            }
            galaxies.push(cells);
        }
        let owners = Owners::new(size, &galaxies);
        for cell in size.cells().filter(|&cell| owners.of(cell).ne([Lit::TRUE])) {
            model.exactly(1, owners.of(cell));
        }
        for (id, (home, _)) in self.centres().enumerate().filter(|&(id, _)| !reach.is_settled(id)) {
            galaxies[id].sort_unstable_by_key(|&(cell, _)| size.index(cell));
            model.island(&galaxies[id], home, None);
        }
        model.borders_between(&owners, &borders);
    }

    fn techniques(&self) -> Techniques<'_> {
        techniques::of(self)
    }
}
