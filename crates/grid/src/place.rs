use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Dir;

/// Coordinates saturate far outside the largest grid, with room left for arithmetic.
#[inline]
const fn coordinate(value: usize) -> u16 {
    const FAR: usize = 30_000;
    if value > FAR { FAR as u16 } else { value as u16 }
}

macro_rules! position {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        pub struct $name {
            row: u16,
            col: u16,
        }

        impl $name {
            /// The one at `row` and `col`, both counted from 0.
            #[inline]
            pub const fn new(row: usize, col: usize) -> Self {
                Self { row: coordinate(row), col: coordinate(col) }
            }

            /// Its row, counted from 0.
            #[inline]
            pub const fn row(self) -> usize {
                self.row as usize
            }

            /// Its column, counted from 0.
            #[inline]
            pub const fn col(self) -> usize {
                self.col as usize
            }
        }
    };
}

position! {
    /// A cell, written `r3c5`. Cells sort in reading order.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    Cell
}

position! {
    /// A point where grid lines meet: the top left corner of the cell with the same coordinates.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
    Corner
}

position! {
    /// A corner, the middle of an edge or the centre of a cell, in half cells from the top left.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
    Point
}

impl Corner {
    /// As [`Corner::new`], for coordinates that are known not to saturate.
    #[inline]
    pub(crate) const fn at(row: usize, col: usize) -> Corner {
        Corner { row: row as u16, col: col as u16 }
    }
}

impl Cell {
    /// As [`Cell::new`], for coordinates that are known not to saturate.
    #[inline]
    pub(crate) const fn at(row: usize, col: usize) -> Cell {
        Cell { row: row as u16, col: col as u16 }
    }

    /// The number of steps through shared sides from here to `other`.
    #[inline]
    pub const fn distance(self, other: Cell) -> usize {
        self.row().abs_diff(other.row()) + self.col().abs_diff(other.col())
    }

    /// Its four sides, in the order of [`Dir::ALL`].
    #[inline]
    pub fn edges(self) -> [Edge; 4] {
        [
            Edge::of(self, Dir::Up),
            Edge::of(self, Dir::Right),
            Edge::of(self, Dir::Down),
            Edge::of(self, Dir::Left),
        ]
    }

    /// Its centre.
    pub const fn centre(self) -> Point {
        Point::new(2 * self.row() + 1, 2 * self.col() + 1)
    }
}

/// The side that two cells share, written `r3c5-r3c6`, or a side on the frame, `r0c2-r1c2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge {
    start: Corner,
    vertical: bool,
}

impl Edge {
    /// The side of `cell` that faces `dir`.
    #[inline]
    pub const fn of(cell: Cell, dir: Dir) -> Edge {
        let (row, col) = (cell.row(), cell.col());
        match dir {
            Dir::Up => Edge::starting_at(row, col, false),
            Dir::Right => Edge::starting_at(row, col + 1, true),
            Dir::Down => Edge::starting_at(row + 1, col, false),
            Dir::Left => Edge::starting_at(row, col, true),
        }
    }

    /// The side that `a` and `b` share, if they are side by side.
    #[inline]
    pub fn between(a: Cell, b: Cell) -> Option<Edge> {
        let last = a.max(b);
        (a.distance(b) == 1).then(|| Edge::starting_at(last.row(), last.col(), a.row == b.row))
    }

    #[inline]
    pub(crate) const fn starting_at(row: usize, col: usize, vertical: bool) -> Edge {
        Edge { start: Corner::at(row, col), vertical }
    }

    /// Whether it runs from top to bottom, between two cells of one row.
    #[inline]
    pub const fn is_vertical(self) -> bool {
        self.vertical
    }

    /// Its two ends, in reading order.
    #[inline]
    pub const fn corners(self) -> [Corner; 2] {
        let down = self.vertical as usize;
        [self.start, Corner::at(self.start.row() + down, self.start.col() + 1 - down)]
    }

    /// Its middle.
    pub const fn centre(self) -> Point {
        let down = self.vertical as usize;
        Point::new(2 * self.start.row() + down, 2 * self.start.col() + 1 - down)
    }
}

/// A cell or an edge: what a move marks and a message points at.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// A cell.
    Cell(Cell),
    /// An edge.
    Edge(Edge),
}

impl Place {
    /// Its centre.
    pub const fn centre(self) -> Point {
        match self {
            Place::Cell(cell) => cell.centre(),
            Place::Edge(edge) => edge.centre(),
        }
    }
}

impl From<Cell> for Place {
    #[inline]
    fn from(cell: Cell) -> Place {
        Place::Cell(cell)
    }
}

impl From<Edge> for Place {
    #[inline]
    fn from(edge: Edge) -> Place {
        Place::Edge(edge)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.col + 1)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = (self.start.row + 1, self.start.col + 1);
        let before = if self.vertical { (row, col - 1) } else { (row - 1, col) };
        write!(f, "r{}c{}-r{row}c{col}", before.0, before.1)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Cell(cell) => cell.fmt(f),
            Place::Edge(edge) => edge.fmt(f),
        }
    }
}

/// Text that does not name the cell, edge or place that was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is not {expected}", text.escape_debug())]
pub struct ParsePlaceError {
    text: String,
    expected: &'static str,
}

fn parsed<T>(value: Option<T>, text: &str, expected: &'static str) -> Result<T, ParsePlaceError> {
    value.ok_or_else(|| ParsePlaceError { text: text.to_owned(), expected })
}

/// The row and column as written, so 0 is just outside the grid.
fn written_coordinates(text: &str) -> Option<(usize, usize)> {
    let (row, col) = text.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let number = |digits: &str| {
        let plain = digits.len() <= 4 && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|_| plain)
    };
    Some((number(row)?, number(col)?))
}

fn parse_cell(text: &str) -> Option<Cell> {
    let (row, col) = written_coordinates(text)?;
    Some(Cell::new(row.checked_sub(1)?, col.checked_sub(1)?))
}

fn parse_edge(text: &str) -> Option<Edge> {
    let (a, b) = text.split_once('-')?;
    let (a, b) = (written_coordinates(a)?, written_coordinates(b)?);
    let (row, col) = a.max(b);
    let edge = Edge::starting_at(row.checked_sub(1)?, col.checked_sub(1)?, a.0 == b.0);
    (a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1).then_some(edge)
}

fn parse_place(text: &str) -> Option<Place> {
    parse_cell(text).map(Place::Cell).or_else(|| parse_edge(text).map(Place::Edge))
}

macro_rules! written_as_text {
    ($name:ident, $parse:ident, $expected:literal) => {
        impl FromStr for $name {
            type Err = ParsePlaceError;

            fn from_str(text: &str) -> Result<Self, ParsePlaceError> {
                parsed($parse(text), text, $expected)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

written_as_text!(Cell, parse_cell, "a cell such as r3c5");
written_as_text!(Edge, parse_edge, "an edge between two cells side by side, such as r3c5-r3c6");
written_as_text!(Place, parse_place, "a cell such as r3c5 or an edge such as r3c5-r3c6");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frame_edges_name_the_row_or_column_outside() {
        let names = Cell::new(0, 0).edges().map(|edge| edge.to_string());
        assert_eq!(names, ["r0c1-r1c1", "r1c1-r1c2", "r1c1-r2c1", "r1c0-r1c1"]);
        assert_eq!(names.map(|name| name.parse::<Edge>().unwrap()), Cell::new(0, 0).edges());
    }

    #[test]
    fn an_edge_reads_from_either_side() {
        assert_eq!("R2C2-r1c2".parse(), Ok(Edge::of(Cell::new(0, 1), Dir::Down)));
    }

    #[test]
    fn malformed_places_are_refused() {
        for text in ["", "r0c1", "r1", "r+1c1", "r1c1-r2c2", "r1c1-r1c1", "r0c1-r0c2", "r99999c1"] {
            assert!(text.parse::<Place>().is_err(), "{text}");
        }
    }
}
