//! The pieces that fit in each region.

use quadrille_core::Rooms;
use quadrille_grid::Cell;

/// A set of the cells near one cell: eight rows of eight bits, from one row above it and three
/// columns to its left. That takes in any piece that starts there, and the cells round the piece.
pub(crate) type Window = u64;

pub(crate) const WINDOW_ORIGIN: (usize, usize) = (1, 3);

const fn bit((rows, cols): (isize, isize)) -> Window {
    1 << (8 * (WINDOW_ORIGIN.0 as isize + rows) + WINDOW_ORIGIN.1 as isize + cols)
}

/// A piece in its place.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    /// Its first cell in reading order.
    pub(crate) first: Cell,
    /// Which of `PIECES` it is.
    way: u8,
}

impl Piece {
    /// 0 to 3 for L, I, T and S.
    #[inline]
    pub(crate) fn shape(self) -> usize {
        PIECES[usize::from(self.way)].0
    }

    #[inline]
    pub(crate) fn cells(self) -> [Cell; 4] {
        let cell = |at: usize| {
            let (rows, cols) = PIECES[usize::from(self.way)].1[at];
            Cell::new(
                self.first.row().wrapping_add_signed(rows),
                self.first.col().wrapping_add_signed(cols),
            )
        };
        [self.first, cell(0), cell(1), cell(2)]
    }

    /// Its cells, as seen from its first.
    #[inline]
    pub(crate) fn window(self) -> Window {
        WINDOWS[usize::from(self.way)]
    }

    #[inline]
    pub(crate) fn covers(self, cell: Cell) -> bool {
        let row = (cell.row() + WINDOW_ORIGIN.0).wrapping_sub(self.first.row());
        let col = (cell.col() + WINDOW_ORIGIN.1).wrapping_sub(self.first.col());
        (row | col < 8) & (self.window() >> (row % 8 * 8 + col % 8) & 1 == 1)
    }
}

/// The pieces that lie within region `id` and cross no wall.
pub(crate) fn fitting(rooms: &Rooms, id: usize) -> Vec<Piece> {
    const NEAR: [(isize, isize); 12] = [
        (0, 1),
        (0, 2),
        (0, 3),
        (1, -2),
        (1, -1),
        (1, 0),
        (1, 1),
        (1, 2),
        (2, -1),
        (2, 0),
        (2, 1),
        (3, 0),
    ];
    let regions = rooms.regions();
    let region = regions.cells(id);
    let mut pieces = Vec::with_capacity(4 * region.len());
    for &first in &region[..region.len().saturating_sub(3)] {
        let is_inside = |delta| {
            regions.size().offset(first, delta).is_some_and(|cell| regions.id(cell) == Some(id))
        };
        let inside = NEAR.into_iter().fold(bit((0, 0)), |inside, delta| {
            inside | if is_inside(delta) { bit(delta) } else { 0 }
        });
        let mut ways = (0..)
            .zip(WINDOWS)
            .fold(0_u32, |ways, (way, window)| ways | u32::from(window & !inside == 0) << way);
        while ways != 0 {
            pieces.push(Piece { first, way: ways.trailing_zeros() as u8 });
            ways &= ways - 1;
        }
    }
    if rooms.walls().next().is_some() {
        pieces.retain(|piece| {
            let cells = piece.cells();
            !cells
                .iter()
                .any(|&a| cells.iter().any(|&b| a.distance(b) == 1 && rooms.separates(a, b)))
        });
    }
    pieces
}

const WINDOWS: [Window; PIECES.len()] = {
    let (mut windows, mut way) = ([0; PIECES.len()], 0);
    while way < PIECES.len() {
        let [a, b, c] = PIECES[way].1;
        windows[way] = bit((0, 0)) | bit(a) | bit(b) | bit(c);
        way += 1;
    }
    windows
};

const L: usize = 0;
const I: usize = 1;
const T: usize = 2;
const S: usize = 3;

/// Each way that a piece can lie: its shape, and its other cells as seen from its first.
const PIECES: [(usize, [(isize, isize); 3]); 18] = [
    (L, [(1, 0), (2, 0), (2, 1)]),
    (L, [(1, 0), (2, 0), (2, -1)]),
    (L, [(0, 1), (1, 0), (2, 0)]),
    (L, [(0, 1), (1, 1), (2, 1)]),
    (L, [(0, 1), (0, 2), (1, 0)]),
    (L, [(0, 1), (0, 2), (1, 2)]),
    (L, [(1, 0), (1, 1), (1, 2)]),
    (L, [(1, 0), (1, -1), (1, -2)]),
    (I, [(0, 1), (0, 2), (0, 3)]),
    (I, [(1, 0), (2, 0), (3, 0)]),
    (T, [(0, 1), (0, 2), (1, 1)]),
    (T, [(1, -1), (1, 0), (1, 1)]),
    (T, [(1, 0), (2, 0), (1, 1)]),
    (T, [(1, 0), (2, 0), (1, -1)]),
    (S, [(0, 1), (1, 0), (1, -1)]),
    (S, [(0, 1), (1, 1), (1, 2)]),
    (S, [(1, 0), (1, 1), (2, 1)]),
    (S, [(1, 0), (1, -1), (2, -1)]),
];
