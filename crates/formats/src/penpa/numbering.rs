//! How Penpa+ numbers the points of a square grid.
//!
//! The canvas has two hidden cells on every side. Its cells are numbered first, then their lower
//! right corners, their lower edges, their right edges, and their quarters.

use std::fmt;

use quadrille_core::controls::place_at;
use quadrille_grid::{Cell, Corner, Edge, Grid, Place, Point, Size};

/// The hidden cells on each side of the canvas.
const HIDDEN: usize = 2;

/// A row and a column in quarters of a cell, or a direction.
pub(super) type Offset = (i64, i64);

/// Where a point lies on the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spot {
    Cell(Cell),
    Edge(Edge),
    Corner(Corner),
    /// The quarters of a cell are numbered 0 to 3 in reading order.
    Quarter(Cell, usize),
    Outside,
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Spot::Cell(cell) => write!(f, "at {cell}"),
            Spot::Edge(edge) => write!(f, "at {edge}"),
            Spot::Corner(corner) => {
                let cell = Cell::new(corner.row().max(1) - 1, corner.col().max(1) - 1);
                write!(f, "on a corner of {cell}")
            }
            Spot::Quarter(cell, _) => write!(f, "in a corner of {cell}"),
            Spot::Outside => f.write_str("outside the board"),
        }
    }
}

/// The canvas, and how it is turned on the screen.
#[derive(Clone, Copy)]
pub(super) struct Canvas {
    width: usize,
    height: usize,
    /// Clockwise, before the mirroring.
    quarter_turns: usize,
    /// Left to right, and top to bottom.
    mirrored: [bool; 2],
}

impl Canvas {
    pub(super) fn new(rows: usize, cols: usize) -> Canvas {
        let (width, height) = (cols + 2 * HIDDEN, rows + 2 * HIDDEN);
        Canvas { width, height, quarter_turns: 0, mirrored: [false; 2] }
    }

    pub(super) fn turned(self, quarter_turns: usize, mirrored: [bool; 2]) -> Canvas {
        Canvas { quarter_turns, mirrored, ..self }
    }

    fn area(self) -> usize {
        self.width * self.height
    }

    /// The number of a point, which is given in halves of a cell from the first visible corner.
    pub(super) fn index(self, point: Point) -> usize {
        let (row, col) = (point.row() + 2 * HIDDEN - 1, point.col() + 2 * HIDDEN - 1);
        let block = [[0, 3], [2, 1]][row % 2][col % 2];
        block * self.area() + row / 2 * self.width + col / 2
    }

    pub(super) fn quarter_index(self, cell: Cell, quarter: usize) -> usize {
        4 * (self.area() + self.index(cell.centre())) + quarter
    }

    /// A direction or a position as the screen shows it.
    pub(super) fn shown(self, offset: Offset) -> Offset {
        let (row, col) = (0..self.quarter_turns).fold(offset, |(row, col), _| (col, -row));
        (if self.mirrored[1] { -row } else { row }, if self.mirrored[0] { -col } else { col })
    }

    fn position(self, index: usize) -> Option<Offset> {
        let (cell, (down, right)) = match index / self.area() {
            block @ 0..4 => (index % self.area(), [(2, 2), (4, 4), (4, 2), (2, 4)][block]),
            4..8 => (index / 4 - self.area(), [(1, 1), (1, 3), (3, 1), (3, 3)][index % 4]),
            _ => return None,
        };
        let (row, col) = ((cell / self.width) as i64, (cell % self.width) as i64);
        Some(self.shown((4 * row + down, 4 * col + right)))
    }
}

/// The board on its canvas, as the screen shows it.
pub(super) struct Numbering {
    pub(super) canvas: Canvas,
    /// The board's upper left corner.
    origin: Offset,
    /// The cells of the board's rectangle that are cut out of it.
    pub(super) missing: Grid<bool>,
}

impl Numbering {
    /// The smallest rectangle that holds the cells with these numbers.
    pub(super) fn new(canvas: Canvas, cells: &[usize]) -> Result<Numbering, String> {
        let centre = |&index: &usize| canvas.position(index).filter(|_| index < canvas.area());
        let centres: Option<Vec<Offset>> = cells.iter().map(centre).collect();
        let centres =
            centres.ok_or("the Penpa+ link's board has a cell that is not on its grid")?;
        let span = |side: fn(&Offset) -> i64| {
            let (least, most) = (centres.iter().map(side).min()?, centres.iter().map(side).max()?);
            Some((least - 2, (most - least) as usize / 4 + 1))
        };
        let ((top, rows), (left, cols)) = (span(|centre| centre.0).zip(span(|centre| centre.1)))
            .ok_or("the Penpa+ link's board has no cells")?;
        let size = Size::new(rows, cols).map_err(|error| error.to_string())?;
        let mut missing = Grid::new(size, true);
        for (row, col) in centres {
            missing[Cell::new((row - top) as usize / 4, (col - left) as usize / 4)] = false;
        }
        Ok(Numbering { canvas, origin: (top, left), missing })
    }

    pub(super) fn size(&self) -> Size {
        self.missing.size()
    }

    /// The point that a key of a layer names. `None` is a point that no genre uses.
    pub(super) fn spot(&self, key: &str) -> Option<Spot> {
        // An `E` marks what lies over a grid line.
        self.position(key.strip_suffix('E').unwrap_or(key)).map(|at| self.spot_at(at))
    }

    fn position(&self, key: &str) -> Option<Offset> {
        let (row, col) = self.canvas.position(key.parse().ok()?)?;
        Some((row - self.origin.0, col - self.origin.1))
    }

    fn spot_at(&self, (row, col): Offset) -> Spot {
        let within = |at: i64, cells: usize| usize::try_from(at).ok().filter(|&at| at <= 4 * cells);
        let (Some(row), Some(col)) =
            (within(row, self.size().rows()), within(col, self.size().cols()))
        else {
            return Spot::Outside;
        };
        if row % 2 == 1 {
            return Spot::Quarter(Cell::new(row / 4, col / 4), row % 4 / 2 * 2 + col % 4 / 2);
        }
        match place_at(Point::new(row / 2, col / 2)) {
            Some(Place::Cell(cell)) => Spot::Cell(cell),
            Some(Place::Edge(edge)) => Spot::Edge(edge),
            None => Spot::Corner(Corner::new(row / 4, col / 4)),
        }
    }

    /// The edges that a straight line on the board follows or crosses, and whether it follows them.
    pub(super) fn run(&self, from: &str, to: &str) -> Option<(Vec<Edge>, bool)> {
        let (from, to) = (self.position(from)?, self.position(to)?);
        let follows = match (self.spot_at(from), self.spot_at(to)) {
            _ if (from.0 == to.0) == (from.1 == to.1) => return None,
            (Spot::Corner(_), Spot::Corner(_)) => true,
            (Spot::Cell(_), Spot::Cell(_)) => false,
            _ => return None,
        };
        let (down, right) = (to.0 - from.0, to.1 - from.1);
        let middles = (2..down.abs() + right.abs()).step_by(4);
        let edges = middles.filter_map(|far| {
            match self.spot_at((from.0 + far * down.signum(), from.1 + far * right.signum())) {
                Spot::Edge(edge) => Some(edge),
                _ => None,
            }
        });
        Some((edges.collect(), follows))
    }
}
