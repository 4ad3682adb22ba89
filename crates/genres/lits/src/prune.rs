//! Dropping pieces before they get literals.

use quadrille_engine::Model;
use quadrille_grid::{Cell, Size};

use crate::pieces::{Piece, WINDOW_ORIGIN, Window};

/// Each round passes over every open region, so a long chain of deductions is left to the engine.
const MOST_ROUNDS: usize = 8;

/// A set of cells that gives a [`Window`] on itself in one look-up.
#[derive(Clone)]
struct Cells {
    /// For each column in turn, a byte for each row, with the eight cells from there on.
    bytes: Vec<u8>,
    height: usize,
}

impl Cells {
    fn new(size: Size) -> Cells {
        let height = size.rows() + 8;
        Cells { bytes: vec![0; size.cols() * height], height }
    }

    fn insert(&mut self, cell: Cell) {
        let (row, last) = (cell.row() + WINDOW_ORIGIN.0, cell.col() + WINDOW_ORIGIN.1);
        for col in last.saturating_sub(7)..=last {
            if let Some(byte) = self.bytes.get_mut(col * self.height + row) {
                *byte |= 1 << (last - col);
            }
        }
    }

    #[inline]
    fn window(&self, cell: Cell) -> Window {
        let bytes = self.bytes[cell.col() * self.height + cell.row()..].first_chunk();
        bytes.map_or(0, |&bytes| Window::from_le_bytes(bytes))
    }
}

/// Drops the pieces that would fill a square or meet their own shape, given the cells that all the
/// pieces of a region cover. Returns those cells.
pub(crate) fn prune(regions: &mut [Vec<Piece>], size: Size, model: &mut Model<'_>) -> Vec<Cell> {
    let mut found = Vec::with_capacity(size.area());
    let mut shaded = Cells::new(size);
    let mut by_shape = [(); 4].map(|()| shaded.clone());
    // Each region with a choice, and how many pieces it had when its common cells were last sought.
    let mut open: Vec<_> = regions.iter_mut().map(|pieces| (pieces, usize::MAX)).collect();
    for _ in 0..MOST_ROUNDS {
        let mut progress = false;
        open.retain_mut(|(pieces, count)| {
            let mut kept = 0;
            for at in 0..pieces.len() {
                let (piece, own) = (pieces[at], pieces[at].window());
                let all = own | shaded.window(piece.first);
                // The mask keeps a square from wrapping round the end of a row.
                let squares = all & all >> 1 & all >> 8 & all >> 9 & 0x7F7F_7F7F_7F7F_7F7F;
                // What its own region has shaded is part of every piece that is left.
                let beside = (own << 1 | own >> 1 | own << 8 | own >> 8) & !own;
                pieces[kept] = piece;
                kept += usize::from(
                    squares | beside & by_shape[piece.shape()].window(piece.first) == 0,
                );
            }
            pieces.truncate(kept);
            model.proceed(4 * kept);
            let Some(&first) = pieces.first() else { return false };
            if std::mem::replace(count, kept) > kept {
                let has_one_shape = pieces.iter().all(|piece| piece.shape() == first.shape());
                for cell in first
                    .cells()
                    .into_iter()
                    .filter(|&cell| pieces.iter().rev().all(|piece| piece.covers(cell)))
                {
                    shaded.insert(cell);
                    if has_one_shape {
                        by_shape[first.shape()].insert(cell);
                    }
                    found.push(cell);
                    progress = true;
                }
            }
            kept > 1
        });
        if !progress || !model.proceed(0) {
            break;
        }
    }
    found
}
