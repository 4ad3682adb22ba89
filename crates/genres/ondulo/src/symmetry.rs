//! Turning and mirroring.

use crate::geometry::{self, FIELD};
use crate::{Field, Ondulo, Placement, Port, Signal};
use quadrille_grid::Symmetry;

impl Port {
    pub(crate) fn transformed(self, symmetry: Symmetry) -> Self {
        Self::at(symmetry.edge(FIELD, self.edge())).unwrap_or(self)
    }
}

impl Signal {
    pub(crate) fn transformed(self, symmetry: Symmetry) -> Self {
        Self::new(
            self.entry().transformed(symmetry),
            self.exit().transformed(symmetry),
            self.tint(),
        )
    }
}

impl Ondulo {
    /// The same puzzle, turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let modules = self.given().modules();
        let signals = self.given().signals().iter().map(|signal| signal.transformed(symmetry));
        let Some(field) = self.field() else { return Self::from_signals(modules, signals) };
        // The cells that a shape covers tell its spot.
        let spots = field.placements().map(|Placement { module, spot }| {
            let geometry = geometry::of(module.shape());
            let cells = geometry::cells(geometry.footprint(spot).covered);
            let images = cells.map(|cell| FIELD.index(symmetry.cell(FIELD, cell)));
            let covered = images.fold(0, |covered, index| covered | 1 << index);
            { geometry.legal }
                .find(|&spot| geometry.footprint(spot).covered == covered)
                .unwrap_or(spot)
        });
        Self::with_answer(Field::from_spots(modules, spots), signals)
    }
}
