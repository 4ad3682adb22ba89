use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Cell, Corner, Dir, Edge, Place, Point};

/// The rows and columns of a grid, from 1 to [`Size::MAX_SIDE`] each, and the geometry that
/// follows from them. It is written `COLSxROWS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedSize")]
pub struct Size {
    rows: u16,
    cols: u16,
}

#[derive(Deserialize)]
struct UncheckedSize {
    rows: u16,
    cols: u16,
}

impl TryFrom<UncheckedSize> for Size {
    type Error = SizeError;

    fn try_from(size: UncheckedSize) -> Result<Size, SizeError> {
        Size::new(size.rows.into(), size.cols.into())
    }
}

/// Why rows and columns do not make a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// There is no row or no column.
    #[error("a grid needs at least one row and one column")]
    Empty,
    /// A side is longer than [`Size::MAX_SIDE`].
    #[error("a grid of {cols}×{rows} is past the limit of {0}×{0}", Size::MAX_SIDE)]
    #[non_exhaustive]
    TooLarge {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// The rows are not all of one length.
    #[error("row {} is not as long as the first row", row + 1)]
    #[non_exhaustive]
    Ragged {
        /// The first row that differs, counted from 0.
        row: usize,
    },
}

impl Size {
    /// The most rows, and the most columns, that a grid can have.
    pub const MAX_SIDE: usize = 256;

    /// A grid of `rows` by `cols` cells.
    ///
    /// # Errors
    /// If a side is 0 or longer than [`Size::MAX_SIDE`].
    pub const fn new(rows: usize, cols: usize) -> Result<Size, SizeError> {
        if rows == 0 || cols == 0 {
            Err(SizeError::Empty)
        } else if rows > Size::MAX_SIDE || cols > Size::MAX_SIDE {
            Err(SizeError::TooLarge { rows, cols })
        } else {
            Ok(Size { rows: rows as u16, cols: cols as u16 })
        }
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// This size with rows and columns swapped.
    pub(crate) const fn transposed(self) -> Size {
        Size { rows: self.cols, cols: self.rows }
    }

    /// Whether a cell or an edge is on the grid. The frame is.
    #[inline]
    pub fn contains(self, place: impl Into<Place>) -> bool {
        match place.into() {
            Place::Cell(cell) => cell.row() < self.rows() && cell.col() < self.cols(),
            Place::Edge(edge) => {
                let end = edge.corners()[1];
                end.row() <= self.rows() && end.col() <= self.cols()
            }
        }
    }

    /// The position of `cell` in reading order.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        cell.row() * self.cols() + cell.col()
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let (mut row, mut col) = (0, 0);
        (0..self.area()).map(move |_| {
            let cell = Cell::at(row, col);
            (row, col) = if col + 1 == self.cols() { (row + 1, 0) } else { (row, col + 1) };
            cell
        })
    }

    /// The cells of one row, from the left.
    pub fn row(self, row: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cols()).map(move |col| Cell::new(row, col))
    }

    /// The cells of one column, from the top.
    pub fn col(self, col: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows()).map(move |row| Cell::new(row, col))
    }

    /// The cell `rows` down and `cols` to the right of `cell`, if it is on the grid.
    #[inline]
    pub fn offset(self, cell: Cell, (rows, cols): (isize, isize)) -> Option<Cell> {
        let row = cell.row().wrapping_add_signed(rows);
        let col = cell.col().wrapping_add_signed(cols);
        (row < self.rows() && col < self.cols()).then_some(Cell::at(row, col))
    }

    /// The cell beside `cell` in direction `dir`, if it is on the grid.
    #[inline]
    pub fn step(self, cell: Cell, dir: Dir) -> Option<Cell> {
        self.offset(cell, dir.delta())
    }

    /// The cells that share a side with `cell`.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let (mut found, mut count) = ([cell; 4], 0);
        for dir in Dir::ALL {
            if let Some(other) = self.step(cell, dir) {
                found[count] = other;
                count += 1;
            }
        }
        (0..count).map(move |at| found[at])
    }

    /// The eight positions round `cell`, clockwise from the one above it.
    #[inline]
    pub fn ring(self, cell: Cell) -> [Option<Cell>; 8] {
        let at = |rows, cols| self.offset(cell, (rows, cols));
        [at(-1, 0), at(-1, 1), at(0, 1), at(1, 1), at(1, 0), at(1, -1), at(0, -1), at(-1, -1)]
    }

    /// The cells from `cell`, not included, to the frame in direction `dir`.
    #[inline]
    pub fn ray(self, cell: Cell, dir: Dir) -> impl Iterator<Item = Cell> + Clone {
        let len = match dir {
            _ if self.step(cell, dir).is_none() => 0,
            Dir::Up => cell.row(),
            Dir::Right => self.cols() - 1 - cell.col(),
            Dir::Down => self.rows() - 1 - cell.row(),
            Dir::Left => cell.col(),
        };
        let (rows, cols) = dir.delta();
        (1..len as isize + 1).map(move |steps| {
            let row = cell.row().wrapping_add_signed(steps * rows);
            Cell::at(row, cell.col().wrapping_add_signed(steps * cols))
        })
    }

    /// Every 2×2 square, as top left, top right, bottom left and bottom right.
    #[inline]
    pub fn squares(self) -> impl Iterator<Item = [Cell; 4]> + Clone {
        Size { rows: self.rows - 1, cols: self.cols - 1 }.cells().map(|first| {
            let (row, col) = (first.row(), first.col());
            [first, Cell::at(row, col + 1), Cell::at(row + 1, col), Cell::at(row + 1, col + 1)]
        })
    }

    /// Every edge, those of the frame included.
    #[inline]
    pub fn edges(self) -> impl Iterator<Item = Edge> + Clone {
        // Corner by corner, across and then down. `flat_map` is slower to run and to compile.
        let (rows, cols) = (self.rows(), self.cols());
        let (mut row, mut col, mut vertical) = (0, 0, false);
        (0..2 * self.area() + rows + cols).map(move |_| {
            let edge = Edge::starting_at(row, col, vertical);
            (row, col, vertical) = match vertical {
                false if row < rows => (row, col, true),
                true if col == cols => (row + 1, 0, false),
                _ => (row, col + 1, col + 1 == cols),
            };
            edge
        })
    }

    /// The edges of the frame.
    pub fn frame(self) -> impl Iterator<Item = Edge> + Clone {
        let across = (0..self.cols())
            .flat_map(move |col| [0, self.rows()].map(|row| Edge::starting_at(row, col, false)));
        across.chain(
            (0..self.rows())
                .flat_map(move |row| [0, self.cols()].map(|col| Edge::starting_at(row, col, true))),
        )
    }

    /// Every edge that is not on the frame, with its two cells in reading order.
    #[inline]
    pub fn inner_edges(self) -> impl Iterator<Item = (Edge, [Cell; 2])> + Clone {
        // Cell by cell, to the right and then down.
        let (rows, cols) = (self.rows(), self.cols());
        let (mut row, mut col, mut down) = (0, 0, cols == 1);
        (0..2 * self.area() - rows - cols).map(move |_| {
            let (next_row, next_col) = (row + usize::from(down), col + usize::from(!down));
            let cells = [Cell::at(row, col), Cell::at(next_row, next_col)];
            let edge = Edge::starting_at(next_row, next_col, !down);
            (row, col, down) = match down {
                false if row + 1 < rows => (row, col, true),
                true if col + 1 == cols => (row + 1, 0, cols == 1),
                _ => (row, col + 1, col + 2 == cols),
            };
            (edge, cells)
        })
    }

    /// A number of its own for each edge, below [`Size::edge_slots`]. Not every number is used.
    #[inline]
    #[doc(hidden)] // For tables in core and the engine. The numbering may change.
    pub const fn edge_index(self, edge: Edge) -> usize {
        2 * self.corner_index(edge.corners()[0]) + edge.is_vertical() as usize
    }

    /// The length of a table that is indexed by [`Size::edge_index`].
    #[inline]
    #[doc(hidden)] // Hidden with `edge_index`.
    pub const fn edge_slots(self) -> usize {
        2 * (self.rows() + 1) * (self.cols() + 1)
    }

    /// The cells on either side of `edge`, in reading order. One is missing on the frame.
    #[inline]
    pub fn sides(self, edge: Edge) -> [Option<Cell>; 2] {
        let start = edge.corners()[0];
        let after = Cell::at(start.row(), start.col());
        let back = if edge.is_vertical() { Dir::Left } else { Dir::Up };
        [self.step(after, back), self.offset(after, (0, 0))]
    }

    /// Every corner, in reading order.
    #[inline]
    pub fn corners(self) -> impl Iterator<Item = Corner> + Clone {
        let (mut row, mut col) = (0, 0);
        (0..(self.rows() + 1) * (self.cols() + 1)).map(move |_| {
            let corner = Corner::at(row, col);
            (row, col) = if col == self.cols() { (row + 1, 0) } else { (row, col + 1) };
            corner
        })
    }

    /// The position of `corner` in reading order.
    #[inline]
    pub const fn corner_index(self, corner: Corner) -> usize {
        corner.row() * (self.cols() + 1) + corner.col()
    }

    /// The edge that leaves `corner` in direction `dir`, if it is on the grid.
    #[inline]
    pub fn arm(self, corner: Corner, dir: Dir) -> Option<Edge> {
        // A corner that was read from a file has not been saturated.
        let corner = Corner::new(corner.row(), corner.col());
        let (row, col) = (corner.row(), corner.col());
        let edge = match dir {
            Dir::Up => Edge::starting_at(row.checked_sub(1)?, col, true),
            Dir::Right => Edge::starting_at(row, col, false),
            Dir::Down => Edge::starting_at(row, col, true),
            Dir::Left => Edge::starting_at(row, col.checked_sub(1)?, false),
        };
        self.contains(edge).then_some(edge)
    }

    /// The cells that `point` lies in or on: up to four.
    #[inline]
    pub fn touching(self, point: Point) -> impl Iterator<Item = Cell> + Clone {
        let span = |half: usize, side: usize| {
            let first = half.saturating_sub(1) / 2;
            (first, (half / 2 + 1).min(side).saturating_sub(first))
        };
        let ((top, rows), (left, cols)) =
            (span(point.row(), self.rows()), span(point.col(), self.cols()));
        let part = Size { rows: rows as u16, cols: cols as u16 };
        part.cells().map(move |cell| Cell::at(top + cell.row(), left + cell.col()))
    }

    /// Where a half turn about `centre` takes `cell`, if that is on the grid.
    #[inline]
    pub fn opposite(self, cell: Cell, centre: Point) -> Option<Cell> {
        let row = centre.row().checked_sub(cell.row() + 1)?;
        let col = centre.col().checked_sub(cell.col() + 1)?;
        self.offset(Cell::at(row, col), (0, 0))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

/// Text that is not a [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSizeError {
    /// It is neither `COLSxROWS` nor one number.
    #[error("a size is columns and rows, such as 10x8, or one number for a square")]
    Malformed,
    /// Its numbers make no grid.
    #[error(transparent)]
    Size(#[from] SizeError),
}

/// Reads `10x8` as ten columns and eight rows, and `10` as a square. `X`, `×` or `*` may stand for
/// the `x`.
impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Size, ParseSizeError> {
        let (cols, rows) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        let side = |side: &str| side.trim().parse().map_err(|_| ParseSizeError::Malformed);
        Ok(Size::new(side(rows)?, side(cols)?)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_non_square_grid_has_the_right_parts() {
        let size = Size::new(2, 3).unwrap();
        assert_eq!(size.cells().last(), Some(Cell::new(1, 2)));
        assert_eq!(size.edges().count(), 17);
        assert_eq!(size.inner_edges().count(), 7);
        assert_eq!(size.squares().count(), 2);
        for (edge, cells) in size.inner_edges() {
            assert_eq!(size.sides(edge), cells.map(Some));
            assert_eq!(Edge::between(cells[1], cells[0]), Some(edge));
        }
    }

    #[test]
    fn a_size_is_read_as_columns_then_rows() {
        let size = Size::new(8, 10).unwrap();
        for text in [&size.to_string(), "10x8", "10X8", " 10 × 8 ", "10*8"] {
            assert_eq!(text.parse(), Ok(size), "{text}");
        }
        assert_eq!("7".parse(), Ok(Size::new(7, 7).unwrap()));
    }

    #[test]
    fn a_bad_size_says_what_is_wrong() {
        for text in ["", "x", "10x", "3x4x5", "-3", "ten", "99999999999999999999"] {
            assert_eq!(text.parse::<Size>(), Err(ParseSizeError::Malformed), "{text}");
        }
        assert_eq!("0x3".parse::<Size>(), Err(SizeError::Empty.into()));
        let message = "257x2".parse::<Size>().unwrap_err().to_string();
        assert_eq!(message, "a grid of 257×2 is past the limit of 256×256");
    }

    #[test]
    fn edges_come_corner_by_corner_across_and_then_down() {
        for (rows, cols) in [(1, 1), (1, 4), (4, 1), (2, 3), (256, 256)] {
            let size = Size::new(rows, cols).unwrap();
            let corners = (0..=rows).flat_map(|row| (0..=cols).map(move |col| (row, col)));
            assert!(size.corners().eq(corners.clone().map(|(row, col)| Corner::new(row, col))));
            let edges = corners
                .flat_map(|(row, col)| [false, true].map(|down| Edge::starting_at(row, col, down)));
            assert!(size.edges().eq(edges.filter(|&edge| size.contains(edge))), "{size}");
        }
    }

    #[test]
    fn walks_agree_with_single_steps_on_narrow_grids_too() {
        for (rows, cols) in [(1, 1), (1, 4), (4, 1), (2, 2), (3, 4)] {
            let size = Size::new(rows, cols).unwrap();
            let pairs = size.cells().flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)]);
            let inner = pairs.filter_map(|(cell, dir)| {
                Some((Edge::of(cell, dir), [cell, size.step(cell, dir)?]))
            });
            assert!(size.inner_edges().eq(inner), "{size}");
            assert_eq!(size.squares().count(), (rows - 1) * (cols - 1));
            for cell in Size::new(rows + 2, cols + 2).unwrap().cells() {
                for dir in Dir::ALL {
                    let steps =
                        std::iter::successors(size.step(cell, dir), |&it| size.step(it, dir));
                    assert!(size.ray(cell, dir).eq(steps), "{size} {cell} {dir:?}");
                }
            }
        }
    }

    #[test]
    fn sides_are_limited() {
        assert_eq!(Size::new(0, 3), Err(SizeError::Empty));
        assert!(Size::new(256, 256).is_ok());
        assert!(Size::new(1, 257).unwrap_err().to_string().contains("256×256"));
    }
}
