//! Which pieces cover each cell of a region.

use quadrille_engine::Lit;
use quadrille_grid::{Cell, Grid, Regions};

use crate::pieces::Piece;

/// Sorts by counting, region after region, in the same memory.
pub(crate) struct Covers {
    /// For each cell and shape, its number of pieces, and then its next free place in `list`.
    slots: Grid<[u32; 4]>,
    list: Vec<(Cell, usize, Lit)>,
}

impl Covers {
    pub(crate) fn new(regions: &Regions) -> Covers {
        Covers { slots: Grid::new(regions.size(), [0; 4]), list: Vec::new() }
    }

    /// Each cell of each piece with the piece's shape and literal, in order of cell and shape. Each
    /// region may be asked for once.
    pub(crate) fn sorted(
        &mut self,
        region: &[Cell],
        pieces: &[(Piece, Lit)],
    ) -> &[(Cell, usize, Lit)] {
        for (piece, _) in pieces {
            piece.cells().into_iter().for_each(|cell| self.slots[cell][piece.shape()] += 1);
        }
        let mut total = 0;
        for &cell in region {
            self.slots[cell].iter_mut().for_each(|slot| total += std::mem::replace(slot, total));
        }
        self.list.resize(total as usize, (Cell::new(0, 0), 0, Lit::FALSE));
        for &(piece, lit) in pieces {
            for cell in piece.cells() {
                let slot = &mut self.slots[cell][piece.shape()];
                self.list[*slot as usize] = (cell, piece.shape(), lit);
                *slot += 1;
            }
        }
        &self.list
    }
}
