//! Clicks and drags on a pencil puzzle.

use std::collections::HashSet;

use quadrille_grid::{Cell, Place, Point, Size};

use super::keys::toggled;
use super::{Button, place_at};
use crate::pencil::fixed_mark;
use crate::{AnswerKind, Board, Mark, Move, Pencil};

pub(super) fn drag<P: Pencil + ?Sized>(
    puzzle: &P,
    board: &Board,
    path: &[Point],
    button: Button,
) -> Vec<Move> {
    let (size, kind) = (puzzle.size(), puzzle.answer_kind());
    let (Some(&start), Some(&end)) = (path.first(), path.last()) else { return Vec::new() };
    let is_open = |&place: &Place| {
        kind.takes(size, place, Mark::Undecided) && fixed_mark(puzzle, place).is_none()
    };
    let moves = match (kind, button, cell_at(start)) {
        (AnswerKind::Partition, Button::Primary, Some(from)) if path.len() > 1 => {
            enclose(board, from, size.touching(end).min_by_key(|to| to.distance(from)))
        }
        (AnswerKind::Numbers(_), Button::Primary, from) => {
            let number = from.and_then(|cell| board.number(cell)).map(Mark::Number);
            let copy = |cell: Cell| Some((cell.into(), number?));
            path.iter().filter_map(|&point| copy(cell_at(point)?)).collect()
        }
        _ => paint(board, swept(kind, path, button).into_iter().filter(is_open).collect(), button),
    };
    let mut seen = HashSet::new();
    let changes = |&(place, mark): &(Place, Mark)| {
        is_open(&place) && board.get(place) != mark && seen.insert(place)
    };
    moves.into_iter().filter(changes).map(|(place, mark)| Move::Set(place, mark)).collect()
}

fn cell_at(point: Point) -> Option<Cell> {
    if let Place::Cell(cell) = place_at(point)? { Some(cell) } else { None }
}

/// The cells or the edges that a path means.
fn swept(kind: AnswerKind, path: &[Point], button: Button) -> Vec<Place> {
    let one_at_a_time = matches!(kind, AnswerKind::Objects(_)) && button == Button::Primary;
    if !kind.marks_edges() {
        let cells = path.iter().filter_map(|&point| cell_at(point).map(Place::Cell));
        return cells.take(if one_at_a_time { 1 } else { path.len() }).collect();
    }
    // From cell to cell, the second button marks the edges that it crosses as having no line.
    let joins_cells = button == Button::Secondary && cell_at(path[0]).is_some();
    let edges = walk(path, usize::from(kind.crosses_edges() || joins_cells));
    if edges.is_empty() { place_at(path[0]).into_iter().collect() } else { edges }
}

/// The first place decides whether the whole stroke marks or clears.
fn paint(board: &Board, places: Vec<Place>, button: Button) -> Vec<(Place, Mark)> {
    let Some(&first) = places.first() else { return Vec::new() };
    let wanted = match button {
        Button::Primary => board.kind().mark_for(first).unwrap_or_default(),
        Button::Secondary => Mark::Empty,
    };
    let mark = toggled(board, first, wanted);
    // Sweeping on never wipes out marks of another sort.
    let reaches = |&place: &Place| place == first || board.allows(place, wanted);
    places.into_iter().filter(reaches).map(|place| (place, mark)).collect()
}

/// The edges passed by a pen that follows `path` from node to node. Nodes are the points whose
/// coordinates both have this `parity`. The pen moves only once the pointer has gone the whole
/// way, so a wavering hand draws a straight line.
fn walk(path: &[Point], parity: usize) -> Vec<Place> {
    let coordinates = |point: &Point| [point.row(), point.col()];
    let mut pen = [0, 1].map(|axis| {
        let start = coordinates(&path[0])[axis];
        let next = path.iter().map(|point| coordinates(point)[axis]).find(|&at| at != start);
        // Between two nodes, start from the one that the pointer moves away from.
        match (start % 2 == parity, next) {
            (true, _) => start,
            (false, next) if start == 0 || next.is_some_and(|next| next < start) => start + 1,
            (false, _) => start - 1,
        }
    });
    let mut edges = Vec::new();
    for target in path.iter().map(coordinates) {
        while let Some(axis) = (0..2).find(|&axis| pen[axis].abs_diff(target[axis]) >= 2) {
            let half_step = if target[axis] > pen[axis] { 1 } else { -1 };
            pen[axis] = pen[axis].saturating_add_signed(half_step);
            edges.extend(place_at(Point::new(pen[0], pen[1])));
            pen[axis] = pen[axis].saturating_add_signed(half_step);
        }
    }
    edges
}

/// Borders round the rectangle between two cells, and none inside it.
fn enclose(board: &Board, from: Cell, to: Option<Cell>) -> Vec<(Place, Mark)> {
    let (size, to): (Size, Cell) = (board.size(), to.unwrap_or(from));
    let between = |at: usize, a: usize, b: usize| (a.min(b)..=a.max(b)).contains(&at);
    let inside = |cell: Cell| {
        between(cell.row(), from.row(), to.row()) && between(cell.col(), from.col(), to.col())
    };
    let marks = size.inner_edges().filter_map(|(edge, sides)| match sides.map(inside) {
        [false, false] => None,
        [true, true] => (board.get(edge) == Mark::Line).then_some((edge.into(), Mark::Undecided)),
        _ => Some((edge.into(), Mark::Line)),
    });
    marks.collect()
}
