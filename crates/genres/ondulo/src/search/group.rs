//! Fields in which the known waves take the same routes.

use super::bundle::{Bundle, Kit};
use crate::geometry::{self, bits};
use crate::wave::{Board, Wave};
use crate::{Placement, Signal};
use quadrille_grid::Cell;

/// Fields that differ only in the modules that no known wave meets.
pub(crate) struct Group<'a> {
    kit: &'a Kit,
    bundle: &'a Bundle,
    board: Board,
}

impl<'a> Group<'a> {
    pub(super) fn new(kit: &'a Kit, bundle: &'a Bundle) -> Self {
        let mut board = Board::default();
        bits(!bundle.free & 0b1111).for_each(|slot| kit.add(&mut board, slot, bundle.spots[slot]));
        Self { kit, bundle, board }
    }

    pub(crate) fn fields(&self) -> u64 {
        self.bundle.count(self.kit)
    }

    /// Where the wave of a known signal meets a module, and which, in order. A return is listed as
    /// far as the flat face.
    pub(crate) fn route(&self, signal: Signal) -> Vec<(Cell, Placement)> {
        let mut route = Vec::new();
        self.board.follow(Wave::entering(signal.entry()), |cell| {
            let met = self.placed().find(|placed| placed.footprint().covered >> cell & 1 == 1);
            route.extend(met.map(|placed| (geometry::cell(cell), placed)));
        });
        route
    }

    fn placed(&self) -> impl Iterator<Item = Placement> {
        let placement = |slot: usize| Placement {
            module: self.kit.modules[slot],
            spot: self.bundle.spots[slot],
        };
        bits(!self.bundle.free & 0b1111).map(placement)
    }
}
