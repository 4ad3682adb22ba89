//! The marks that a player left in a pzprv3 file.

use std::collections::BTreeSet;

use quadrille_core::{AnswerKind, Board, Mark, Move, Problem, Token};
use quadrille_grid::{Cell, Edge, Place, Regions};

use crate::parts::Parts;

pub(super) struct Answer {
    board: Board,
    /// The borders drawn in a genre whose answer is numbers, where they can stand for those.
    borders: BTreeSet<Edge>,
}

impl Answer {
    pub(super) fn new(parts: &Parts) -> Answer {
        Answer { board: Board::new(parts.size(), parts.genre.answer), borders: BTreeSet::new() }
    }

    pub(super) fn put(&mut self, place: impl Into<Place>, mark: Mark) {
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
    pub(super) fn finish(mut self, parts: &mut Parts) -> Option<(Option<Board>, String)> {
        self.number_by_borders(parts);
        let attempt: String = self.board.moves().map(|step| format!("{step}\n")).collect();
        let answers = self
            .board
            .places()
            .any(|place| !matches!(self.board.get(place), Mark::Undecided | Mark::Empty));
        match self.board.kind() {
            AnswerKind::Numbers(_) => {
                let givens =
                    parts.size().cells().filter_map(|cell| Some((cell, given(parts, cell)?)));
                givens.for_each(|(cell, number)| self.put(cell, Mark::Number(number)));
            }
            AnswerKind::Partition => parts.warnings.extend(self.loose_border()),
            _ => {}
        }
        (!attempt.is_empty()).then(|| (answers.then_some(self.board), attempt))
    }

    /// A warning about a border with one region on both sides, which labels cannot express.
    fn loose_border(&self) -> Option<Problem> {
        let regions = self.board.regions();
        let mut drawn =
            self.board.size().inner_edges().filter(|&(edge, _)| self.board.get(edge) == Mark::Line);
        let (edge, _) = drawn.find(|&(_, [a, b])| regions.id(a) == regions.id(b))?;
        Some(Problem::new(format!(
            "the answer's border {edge} parts no two regions, so `solution` leaves it out"
        )))
    }

    /// A Fillomino is often solved by its borders alone. A region whose numbers are its size is
    /// filled with that; one without numbers only if all the others are finished too.
    fn number_by_borders(&mut self, parts: &Parts) {
        if self.borders.is_empty() {
            return;
        }
        let number = |cell| given(parts, cell).or(self.board.number(cell));
        let differ = |a, b| number(a).zip(number(b)).is_some_and(|(a, b)| a != b);
        let joined = |a, b| {
            !differ(a, b) && Edge::between(a, b).is_some_and(|edge| !self.borders.contains(&edge))
        };
        let regions = Regions::flood(parts.size(), |_| true, joined);
        let fits = |cells: &[Cell]| {
            cells
                .iter()
                .filter_map(|&cell| number(cell))
                .all(|number| number as usize == cells.len())
        };
        let all_fit = regions.iter().all(fits);
        let is_finished = |cells: &&[Cell]| {
            all_fit || (fits(cells) && cells.iter().any(|&cell| number(cell).is_some()))
        };
        for cells in regions.iter().filter(is_finished).collect::<Vec<_>>() {
            for &cell in cells.iter().filter(|&&cell| parts.tokens[cell].is_none()) {
                self.put(cell, Mark::Number(cells.len() as u32));
            }
        }
    }
}

fn given(parts: &Parts, cell: Cell) -> Option<u32> {
    parts.tokens[cell].as_deref().and_then(u32::from_token)
}
