//! The unbroken stretches of white cells, along which bulbs shine.

use quadrille_grid::{Cell, Grid};

use crate::Clue;

/// White cells in a row or a column, from wall to wall.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    first: Cell,
    len: u16,
    is_down: bool,
}

impl Stretch {
    #[inline]
    pub(crate) fn cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let down = usize::from(self.is_down);
        (0..usize::from(self.len)).map(move |at| {
            Cell::new(self.first.row() + at * down, self.first.col() + at * (1 - down))
        })
    }
}

/// Every stretch of a grid.
pub(crate) struct Stretches {
    /// Those across and then those down, each in reading order of their first cells.
    pub(crate) all: Vec<Stretch>,
    /// For each white cell, its place among the stretches across, and among those down.
    places: Grid<[u32; 2]>,
    count_across: usize,
}

impl Stretches {
    pub(crate) fn new(clues: &Grid<Option<Clue>>) -> Stretches {
        let size = clues.size();
        let (mut across, mut down) =
            (Vec::with_capacity(size.area()), Vec::with_capacity(size.area() / 2));
        let mut places = Grid::new(size, [0; 2]);
        // The stretch that goes on in this row, and in each column.
        let mut in_cols = vec![None; size.cols()];
        for row in 0..size.rows() {
            let mut in_row = None;
            for (cell, in_col) in size.row(row).zip(&mut in_cols) {
                if clues[cell].is_none() {
                    places[cell] = [
                        extend(&mut across, &mut in_row, cell, false),
                        extend(&mut down, in_col, cell, true),
                    ];
                } else {
                    (in_row, *in_col) = (None, None);
                }
            }
        }
        let count_across = across.len();
        across.append(&mut down);
        Stretches { all: across, places, count_across }
    }

    /// Where in `all` the two stretches of a white cell are: across, then down.
    #[inline]
    pub(crate) fn through(&self, cell: Cell) -> [usize; 2] {
        let [across, down] = self.places[cell];
        [across as usize, self.count_across + down as usize]
    }
}

/// Adds `cell` to the `current` one of `stretches`, or starts one with it. Returns which that is.
#[inline]
fn extend(
    stretches: &mut Vec<Stretch>,
    current: &mut Option<u32>,
    cell: Cell,
    is_down: bool,
) -> u32 {
    let id = *current.get_or_insert_with(|| {
        stretches.push(Stretch { first: cell, len: 0, is_down });
        stretches.len() as u32 - 1
    });
    stretches[id as usize].len += 1;
    id
}
