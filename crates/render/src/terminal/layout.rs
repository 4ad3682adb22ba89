use std::ops::Range;

use quadrille_core::scene::{Item, Ruling, Scene, Stroke};
use quadrille_grid::{Cell, Point, Size};

use super::{Terminal, margins, symbols};
use crate::{is_labelled_all_round, visible};

/// Where the parts of a grid stand in a [`Picture`](crate::Picture), in characters from its top
/// left: `x` across and `y` down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) size: Size,
    pub(super) cell_width: usize,
    /// No line of text lies between two rows of cells.
    pub(super) flat: bool,
    /// The room outside the frame, in the order of `Dir::ALL`.
    margins: [usize; 4],
}

impl Layout {
    pub(super) fn new(scene: &Scene, terminal: Terminal) -> Layout {
        let needed = visible(scene).map(symbols::width).max().unwrap_or(0).max(1);
        let roomy = Layout {
            size: scene.size(),
            cell_width: needed.max(3) | 1,
            flat: false,
            margins: margins::needed(scene, terminal),
        };
        let Some(room) = terminal.max_width.filter(|&room| roomy.width() > room) else {
            return roomy;
        };
        let flat = scene.ruling() != Ruling::Dots && !visible(scene).any(lies_between_rows);
        let narrow = Layout { cell_width: needed, flat: flat && needed == 1, ..roomy };
        let has_highlights = visible(scene).any(|item| matches!(item, Item::Highlight(..)));
        let needs_room = (has_highlights && !terminal.colour) || is_labelled_all_round(scene);
        if narrow.width() <= room && !needs_room { narrow } else { roomy }
    }

    /// The `x` and `y` of a cell's centre, an edge's middle or a corner.
    pub fn position(self, point: Point) -> (usize, usize) {
        let into_cell = point.col() % 2 * self.cell_width.div_ceil(2);
        let x = point.col() / 2 * (self.cell_width + 1) + into_cell;
        let y = match point.row() {
            row if !self.flat || row == 0 => row,
            row => row / 2 + 1,
        };
        (self.margins[3] + x, self.margins[0] + y)
    }

    /// The cell, edge or corner that the character at `x` and `y` belongs to, if it is in the
    /// picture. A margin belongs to the part of the frame beside it.
    pub fn point_at(self, x: usize, y: usize) -> Option<Point> {
        if x >= self.width() || y >= self.height() {
            return None;
        }
        let (x, y) = (x.saturating_sub(self.margins[3]), y.saturating_sub(self.margins[0]));
        let pitch = self.cell_width + 1;
        let col = 2 * (x / pitch) + usize::from(x % pitch > 0);
        let row = if self.flat { (2 * y).saturating_sub(1) } else { y };
        Some(Point::new(row.min(2 * self.size.rows()), col.min(2 * self.size.cols())))
    }

    /// The frame's lower right corner.
    pub(super) fn far_corner(self) -> Point {
        Point::new(2 * self.size.rows(), 2 * self.size.cols())
    }

    pub(super) fn width(self) -> usize {
        self.position(self.far_corner()).0 + 1 + self.margins[1]
    }

    pub(super) fn height(self) -> usize {
        self.position(self.far_corner()).1 + 1 + self.margins[2]
    }

    /// The characters of a cell, an edge or a corner, and their line.
    pub(super) fn span(self, point: Point) -> (Range<usize>, usize) {
        let (x, y) = self.position(Point::new(point.row(), point.col() & !1));
        (if point.col() % 2 == 1 { x + 1..x + 1 + self.cell_width } else { x..x + 1 }, y)
    }

    pub(super) fn cell(self, cell: Cell) -> (Range<usize>, usize) {
        self.span(cell.centre())
    }
}

fn lies_between_rows(item: &Item) -> bool {
    match item {
        Item::Stroke(_, stroke) => *stroke != Stroke::Across,
        Item::Highlight(place, _) => place.centre().row() % 2 == 0,
        _ => matches!(item, Item::Centre(_) | Item::Trace(..)),
    }
}
