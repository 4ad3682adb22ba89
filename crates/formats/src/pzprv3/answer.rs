//! The marks that a player left in a pzprv3 file.

use std::collections::BTreeSet;

use quadrille_core::{AnswerKind, Board, Mark, Move, Problem};
use quadrille_grid::{Cell, Edge, Place};

use super::numbers::Numbers;
use crate::parts::Parts;

pub(crate) struct Answer {
    board: Board,
    /// The borders drawn in a genre whose answer is numbers, where they can stand for those.
    borders: BTreeSet<Edge>,
}

impl Answer {
    pub(crate) fn new(parts: &Parts) -> Answer {
        Answer { board: Board::new(parts.size(), parts.genre.answer), borders: BTreeSet::new() }
    }

    pub(crate) fn put(&mut self, place: impl Into<Place>, mark: Mark) {
        let place = place.into();
        if let (Err(_), Place::Edge(edge), Mark::Line) =
            (self.board.apply(Move::Set(place, mark)), place, mark)
        {
            self.borders.insert(edge);
        }
    }

    /// Marks a cell if `token` is a mark, and says whether it is.
    pub(super) fn mark(&mut self, cell: Cell, token: &str) -> bool {
        match token {
            "#" => self.put(cell, self.board.kind().mark_for(cell).unwrap_or_default()),
            "+" => self.put(cell, Mark::Empty),
            _ => return false,
        }
        true
    }

    /// If there are marks: the solution, unless they all say empty, and the text of the attempt.
    pub(crate) fn finish(mut self, parts: &mut Parts) -> Option<(Option<Board>, String)> {
        if self.board.moves().next().is_none() && self.borders.is_empty() {
            return None;
        }
        let cut_off = if parts.genre.id == "fillomino" { self.apply_borders(parts) } else { None };
        if self.board.kind() == AnswerKind::Partition {
            self.settle_loose_borders(parts);
        }
        let moves = self.board.moves().chain(cut_off.map(|cell| Move::set(cell, Mark::Empty)));
        let attempt: String = moves.map(|step| format!("{step}\n")).collect();
        let answers = self
            .board
            .places()
            .any(|place| !matches!(self.board.get(place), Mark::Undecided | Mark::Empty));
        if let AnswerKind::Numbers(_) = self.board.kind() {
            let givens = parts.size().cells().filter_map(|cell| Some((cell, parts.number(cell)?)));
            givens.for_each(|(cell, number)| self.put(cell, Mark::Number(number)));
        }
        (!attempt.is_empty()).then(|| (answers.then_some(self.board), attempt))
    }

    /// Writes the numbers that a Fillomino's borders imply. A board holds no borders beside its
    /// numbers, so a border between equal ones is kept as a fault by emptying the cell that it cuts
    /// off, which is returned.
    fn apply_borders(&mut self, parts: &mut Parts) -> Option<Cell> {
        for (cell, number) in Numbers::new(parts, &self.board, &self.borders).implied() {
            self.put(cell, Mark::Number(number));
        }
        let (edge, cell) = Numbers::new(parts, &self.board, &self.borders).stray_border()?;
        parts.warnings.push(Problem::new(format!(
            "the answer's border {edge} parts two equal numbers, so {cell} counts as not filled; \
             `solution` leaves the border out"
        )));
        Some(cell)
    }

    /// Warns of a border with one region on both sides, which labels cannot express. puzz.link
    /// accepts a Galaxies in spite of those that keep clear of the centres, so they are rubbed out
    /// once every centre has a region to itself.
    fn settle_loose_borders(&mut self, parts: &mut Parts) {
        let (size, regions) = (self.board.size(), self.board.regions());
        let is_loose = |&(edge, [a, b]): &(Edge, [Cell; 2])| {
            self.board.get(edge) == Mark::Line && regions.id(a) == regions.id(b)
        };
        let loose: Vec<_> = size.inner_edges().filter(is_loose).collect();
        let Some(&(first, _)) = loose.first() else { return };
        let centres =
            |cells: &[Cell]| cells.iter().filter(|&&cell| parts.tokens[cell].is_some()).count();
        let are_spare = parts.genre.id == "galaxies"
            && regions.iter().all(|cells| centres(cells) == 1)
            && !loose.iter().any(|&(_, cells)| share_a_centre(parts, cells));
        let outcome = if are_spare { "it is ignored" } else { "`solution` leaves it out" };
        let message = format!("the answer's border {first} parts no two regions, so {outcome}");
        parts.warnings.push(Problem::new(message));
        if are_spare {
            loose.into_iter().for_each(|(edge, _)| self.put(edge, Mark::Empty));
        }
    }
}

/// Whether one centre of a Galaxies touches both cells, of which `b` is right of `a` or below it.
fn share_a_centre(parts: &Parts, [a, b]: [Cell; 2]) -> bool {
    let holds = |cell, token| parts.tokens[cell].as_deref() == Some(token);
    let (on_edge, beside) = if a.row() == b.row() {
        (">", a.row().checked_sub(1).map(|row| Cell::new(row, a.col())))
    } else {
        ("v", a.col().checked_sub(1).map(|col| Cell::new(a.row(), col)))
    };
    holds(a, on_edge) || holds(a, "+") || beside.is_some_and(|cell| holds(cell, "+"))
}
