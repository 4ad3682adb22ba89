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

impl Placement {
    pub(crate) fn transformed(self, symmetry: Symmetry) -> Self {
        // The cells that a shape covers tell its spot.
        let geometry = geometry::of(self.module.shape());
        let images = self.covered_cells().map(|cell| FIELD.index(symmetry.cell(FIELD, cell)));
        let covered = images.fold(0, |covered, index| covered | 1 << index);
        let spot = { geometry.legal }.find(|&spot| geometry.footprint(spot).covered == covered);
        Self { spot: spot.unwrap_or(self.spot), ..self }
    }
}

impl Ondulo {
    /// The same puzzle, turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let modules = self.given().modules();
        let signals = self.given().signals().iter().map(|signal| signal.transformed(symmetry));
        let Some(field) = self.field() else { return Self::from_signals(modules, signals) };
        let spots = field.placements().map(|placement| placement.transformed(symmetry).spot);
        Self::with_answer(Field::from_spots(modules, spots), signals)
    }
}
