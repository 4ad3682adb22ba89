//! Which cell, edge or corner a finger or a mouse means.

use quadrille_core::AnswerKind;
use quadrille_core::controls::Button;
use quadrille_grid::{Cell, Dir, Edge, Point, Size};

use super::input::Position;

// All in cells.
/// A press that strays less than this is a click.
const SLOP: f32 = 0.3;
/// A drag goes this far from one node before it is at the next, so that a wavering hand stays in line.
const HOLD: f32 = 0.62;
const NEAR_LINE: f32 = 0.16;
const NEAR_CORNER: f32 = 0.33;

/// What can be pointed at on a board.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Targets {
    /// The places of this kind of answer.
    Marks(AnswerKind, Size),
    /// The cells, and outside them the edges of the frame.
    #[cfg(feature = "ondulo")]
    CellsAndPorts(Size),
    /// The cells, and the grid lines between and round them.
    #[cfg(feature = "editor")]
    CellsAndLines(Size),
    /// The middles of the cells, their edges and their corners.
    #[cfg(feature = "editor")]
    Points(Size),
}

impl Targets {
    pub(super) fn size(self) -> Size {
        match self {
            Targets::Marks(_, size) => size,
            #[cfg(feature = "ondulo")]
            Targets::CellsAndPorts(size) => size,
            #[cfg(feature = "editor")]
            Targets::CellsAndLines(size) | Targets::Points(size) => size,
        }
    }
}

/// A pointer whose button is down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aim {
    size: Size,
    pressed: Position,
    /// The node that a drag has reached: the centre of a cell, or a corner.
    node: Point,
    is_dragging: bool,
}

impl Aim {
    /// The aim, if a drag can start here, and the point of a click. `None` off the board.
    pub(crate) fn press(
        targets: Targets,
        button: Button,
        at: Position,
    ) -> Option<(Option<Aim>, Point)> {
        let (size, click, follows_grid) = match targets {
            Targets::Marks(kind, size) => {
                // A line along the grid may start just outside the frame.
                let reach = if kind.marks_edges() && !kind.crosses_edges() { 0.5 } else { 0.0 };
                is_within(size, at, reach).then_some(())?;
                (size, click(kind, size, at), follows_grid(kind, button, at))
            }
            #[cfg(feature = "ondulo")]
            Targets::CellsAndPorts(size) if is_within(size, at, 0.0) => {
                (size, cell_at(size, at).centre(), false)
            }
            #[cfg(feature = "ondulo")]
            Targets::CellsAndPorts(size) => {
                let port = port_at(size, at)?;
                return Some((None, port));
            }
            #[cfg(feature = "editor")]
            Targets::CellsAndLines(size) => {
                is_within(size, at, 0.5).then_some(())?;
                let is_on_grid = follows_grid(AnswerKind::Partition, button, at);
                let is_on_grid = is_on_grid || !is_within(size, at, 0.0);
                let edge = click(AnswerKind::Partition, size, at);
                (size, if is_on_grid { edge } else { cell_at(size, at).centre() }, is_on_grid)
            }
            #[cfg(feature = "editor")]
            Targets::Points(size) => {
                let [col, row] = [at.x, at.y].map(|at| (2.0 * at).round() as usize);
                return is_within(size, at, 0.0).then_some((None, Point::new(row, col)));
            }
        };
        let node = if follows_grid { corner_at(size, at) } else { cell_at(size, at).centre() };
        Some((Some(Aim { size, pressed: at, node, is_dragging: false }), click))
    }

    /// The node that a drag starts from, when this move turns a click into one.
    pub(super) fn start_dragging(&mut self, to: Position) -> Option<Point> {
        let strayed = (to.x - self.pressed.x).abs().max((to.y - self.pressed.y).abs());
        let starts = !self.is_dragging && strayed > SLOP && self.next(to) != self.node;
        self.is_dragging |= starts;
        starts.then_some(self.node)
    }

    /// The node that a drag is at after this move.
    pub(super) fn drag_to(&mut self, to: Position) -> Option<Point> {
        self.is_dragging.then(|| {
            self.node = self.next(to);
            self.node
        })
    }

    fn next(&self, to: Position) -> Point {
        let follow = |node: usize, at: f32, cells: usize| {
            let odd = node % 2;
            if (at - node as f32 / 2.0).abs() < HOLD {
                return node;
            }
            2 * ((at - odd as f32 / 2.0).round() as usize).min(cells - odd) + odd
        };
        let (row, col) = (self.node.row(), self.node.col());
        Point::new(follow(row, to.y, self.size.rows()), follow(col, to.x, self.size.cols()))
    }
}

fn click(kind: AnswerKind, size: Size, at: Position) -> Point {
    let cell = cell_at(size, at);
    let (x, y) = (at.x - cell.col() as f32, at.y - cell.row() as f32);
    let sides = Dir::ALL.into_iter().zip([y, 1.0 - x, 1.0 - y, x]);
    let (dir, distance) = sides.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Dir::Up, y));
    let is_edge = kind.marks_edges() && (!kind.marks_cells() || distance < NEAR_LINE);
    if is_edge { Edge::of(cell, dir).centre() } else { cell.centre() }
}

/// Whether a drag from `at` goes from corner to corner rather than from cell to cell.
fn follows_grid(kind: AnswerKind, button: Button, at: Position) -> bool {
    let [x, y] = [at.x, at.y].map(|at| (at - at.round()).abs());
    let is_on_grid = x.min(y) < NEAR_LINE || x.max(y) < NEAR_CORNER;
    match kind {
        AnswerKind::LatticeLoop => is_on_grid || button == Button::Primary,
        AnswerKind::Partition => is_on_grid,
        _ => false,
    }
}

fn is_within(size: Size, at: Position, reach: f32) -> bool {
    let within = |at: f32, cells: usize| (-reach..=cells as f32 + reach).contains(&at);
    within(at.x, size.cols()) && within(at.y, size.rows())
}

/// The cell that is nearest.
pub(super) fn cell_at(size: Size, at: Position) -> Cell {
    Cell::new((at.y as usize).min(size.rows() - 1), (at.x as usize).min(size.cols() - 1))
}

fn corner_at(size: Size, at: Position) -> Point {
    let nearest = |at: f32, cells: usize| 2 * (at.round() as usize).min(cells);
    Point::new(nearest(at.y, size.rows()), nearest(at.x, size.cols()))
}

/// The edge of the frame beside `at`, unless that is off a corner or far away.
#[cfg(feature = "ondulo")]
fn port_at(size: Size, at: Position) -> Option<Point> {
    let beyond = [at.y < 0.0, at.x > size.cols() as f32, at.y > size.rows() as f32, at.x < 0.0];
    let mut sides = Dir::ALL.into_iter().filter(|&dir| beyond[dir as usize]);
    let side = sides.next().filter(|_| sides.next().is_none() && is_within(size, at, 1.2))?;
    Some(Edge::of(cell_at(size, at), side).centre())
}
