use crate::{Cell, Dir, Edge, Grid, Point, Regions, Size};

/// One of the eight ways to turn or mirror a grid. Each method takes the size before the change
/// and expects what it moves to be on that grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

const FLIP_ROWS: u8 = 1;
const FLIP_COLS: u8 = 2;
/// Applied after the flips.
const SWAP_AXES: u8 = 4;

impl Symmetry {
    /// Leaves everything where it is.
    pub const IDENTITY: Symmetry = Symmetry(0);

    /// All eight, starting with [`Symmetry::IDENTITY`].
    pub fn all() -> impl Iterator<Item = Symmetry> + Clone {
        (0..8).map(Symmetry)
    }

    #[inline]
    fn has(self, part: u8) -> bool {
        self.0 & part != 0
    }

    /// The size of the grid afterwards.
    pub fn size(self, size: Size) -> Size {
        if self.has(SWAP_AXES) { size.transposed() } else { size }
    }

    /// Where `point` goes.
    pub fn point(self, size: Size, point: Point) -> Point {
        let flip = |part, half: usize, side: usize| {
            if self.has(part) { (2 * side).saturating_sub(half) } else { half }
        };
        let row = flip(FLIP_ROWS, point.row(), size.rows());
        let col = flip(FLIP_COLS, point.col(), size.cols());
        if self.has(SWAP_AXES) { Point::new(col, row) } else { Point::new(row, col) }
    }

    /// Where `cell` goes.
    #[inline]
    pub fn cell(self, size: Size, cell: Cell) -> Cell {
        let flip = |part, at: usize, side: usize| {
            if self.has(part) { side.saturating_sub(at + 1) } else { at }
        };
        let row = flip(FLIP_ROWS, cell.row(), size.rows());
        let col = flip(FLIP_COLS, cell.col(), size.cols());
        if self.has(SWAP_AXES) { Cell::new(col, row) } else { Cell::new(row, col) }
    }

    /// Where `edge` goes.
    pub fn edge(self, size: Size, edge: Edge) -> Edge {
        let centre = self.point(size, edge.centre());
        Edge::starting_at(centre.row() / 2, centre.col() / 2, centre.row() % 2 == 1)
    }

    /// Where `dir` points afterwards.
    pub fn dir(self, dir: Dir) -> Dir {
        let vertical = matches!(dir, Dir::Up | Dir::Down);
        let dir = if self.has(if vertical { FLIP_ROWS } else { FLIP_COLS }) {
            dir.opposite()
        } else {
            dir
        };
        if self.has(SWAP_AXES) { Dir::ALL[3 - dir as usize] } else { dir }
    }

    /// `grid` with its values moved.
    pub fn grid<T: Clone>(self, grid: &Grid<T>) -> Grid<T> {
        let mut moved = Grid::new(self.size(grid.size()), grid[Cell::new(0, 0)].clone());
        for (cell, value) in grid.iter() {
            moved[self.cell(grid.size(), cell)] = value.clone();
        }
        moved
    }

    /// `regions` with their cells moved.
    pub fn regions(self, regions: &Regions) -> Regions {
        let labels = self.grid(&regions.labels());
        if regions.are_connected() {
            Regions::from_labels(&labels)
        } else {
            Regions::by_label(&labels)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_edges_and_directions_move_together() {
        let size = Size::new(2, 3).unwrap();
        for symmetry in Symmetry::all() {
            for (cell, dir) in size.cells().flat_map(|cell| Dir::ALL.map(|dir| (cell, dir))) {
                let moved = Edge::of(symmetry.cell(size, cell), symmetry.dir(dir));
                assert_eq!(symmetry.edge(size, Edge::of(cell, dir)), moved);
                assert!(symmetry.size(size).contains(moved));
            }
        }
    }
}
