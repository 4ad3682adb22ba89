//! Solving by trying every mark and asking `check`, with no part of the engine.

use quadrille::grid::Place;
use quadrille::{AnswerKind, AnyPencil, Board, Mark, Move, Pencil, Puzzle, Violations};

/// Up to this many boards are all tried. Beyond it, a partial board that is already wrong is given
/// up, and a check that does so too soon loses solutions that the solver has.
const TRIED_IN_FULL: f64 = 512.0;
const MOST_STEPS: usize = 30_000;

/// Every solution, unless there are too many boards to try.
pub(super) fn solutions(puzzle: &AnyPencil) -> Option<Vec<Board>> {
    let board = puzzle.start();
    let mut open: Vec<Place> =
        board.places().filter(|&place| board.get(place) == Mark::Undecided).collect();
    open.sort_by_key(|place| (place.centre().row(), place.centre().col()));
    let boards: f64 = open.iter().map(|&place| marks(board.kind(), place).len() as f64).product();
    let prunes = boards > TRIED_IN_FULL;
    let mut search = Search { puzzle, board, prunes, steps: 0, found: Vec::new() };
    search.fill(&open)?;
    Some(search.found)
}

/// The marks that decide `place`.
pub(super) fn marks(kind: AnswerKind, place: Place) -> Vec<Mark> {
    let numbers = if let AnswerKind::Numbers(largest) = kind { largest } else { 0 };
    let filled = kind.mark_for(place).into_iter().chain((1..=numbers).map(Mark::Number));
    filled.chain([Mark::Empty]).collect()
}

struct Search<'a> {
    puzzle: &'a AnyPencil,
    board: Board,
    prunes: bool,
    steps: usize,
    found: Vec<Board>,
}

impl Search<'_> {
    fn fill(&mut self, open: &[Place]) -> Option<()> {
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return None;
        }
        let Some((&place, rest)) = open.split_first() else {
            if self.puzzle.check(&self.board).is_solved() {
                self.found.push(self.board.clone());
            }
            return Some(());
        };
        if self.prunes {
            let mut violations = Violations::default();
            self.puzzle.find_violations(&self.board, &mut violations);
            if !violations.is_empty() {
                return Some(());
            }
        }
        for mark in marks(self.board.kind(), place) {
            self.board.apply(Move::Set(place, mark)).unwrap();
            self.fill(rest)?;
        }
        self.board.apply(Move::Set(place, Mark::Undecided)).unwrap();
        Some(())
    }
}
