//! The edges by which a line can leave a region.

use quadrille_core::Rooms;
use quadrille_grid::{Cell, Edge, Grid};

/// For each cell, a bit for each side that is a border or a wall, in the order of `Cell::edges`.
pub(crate) struct Exits(Grid<u8>);

impl Exits {
    pub(crate) fn new(rooms: &Rooms) -> Exits {
        let size = rooms.regions().size();
        let mut sides = vec![0; size.area()];
        for row in 0..size.rows() {
            for col in 0..size.cols() {
                let (cell, at) = (Cell::new(row, col), row * size.cols() + col);
                if row > 0 {
                    let is_exit = u8::from(rooms.separates(Cell::new(row - 1, col), cell));
                    sides[at] |= is_exit;
                    sides[at - size.cols()] |= is_exit << 2;
                }
                if col > 0 {
                    let is_exit = u8::from(rooms.separates(Cell::new(row, col - 1), cell));
                    sides[at] |= is_exit << 3;
                    sides[at - 1] |= is_exit << 1;
                }
            }
        }
        Exits(Grid::from_fn(size, |cell| sides[size.index(cell)]))
    }

    /// The edges by which a line leaves the cells of `region`. A wall inside it comes twice.
    #[inline]
    pub(crate) fn of(&self, region: &[Cell]) -> impl Iterator<Item = Edge> {
        let (mut cells, mut edges, mut sides) = (region.iter(), Cell::new(0, 0).edges(), 0_u8);
        std::iter::from_fn(move || {
            while sides == 0 {
                let &cell = cells.next()?;
                (edges, sides) = (cell.edges(), self.0[cell]);
            }
            let side = sides.trailing_zeros() as usize;
            sides &= sides - 1;
            Some(edges[side % 4])
        })
    }
}
