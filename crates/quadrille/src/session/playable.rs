//! What a session needs of a puzzle beyond its moves, controls, picture and hints.

use quadrille_core::{AnswerKind, Draw, Move, Pencil, Puzzle, Report, Scene};
use quadrille_engine::Limits;
use quadrille_grid::Place;

use super::view::Row;
use crate::any_puzzle::each_family;
use crate::{AnyMove, AnyPencil, AnyPuzzle, AnyState};

/// The defaults are those of a puzzle with no score and nothing beside its board.
pub(super) trait Playable {
    /// What to announce, once the game is over.
    fn ending(&self, state: &AnyState, report: &Report) -> Option<String>;

    /// Moves from the start that lead to `state`, but for what only final moves can do.
    fn moves_to(&self, state: &AnyState) -> Vec<AnyMove>;

    /// The picture of a game that is over, if it differs from the usual one.
    fn draw_ending(&self, _state: &AnyState) -> Option<Scene> {
        None
    }

    /// The largest number that a cell can hold; 0 if it holds none.
    fn largest_number(&self) -> u32 {
        0
    }

    /// What the player calls `place`.
    fn name_of(&self, place: Place) -> String {
        place.to_string()
    }

    /// Whether it has a score, and so gives hints only in practice.
    fn has_score(&self) -> bool {
        false
    }

    /// What came of the last move, if it was final.
    fn last_result(&self, _state: &AnyState) -> Option<String> {
        None
    }

    /// What stands beside the board.
    fn panel(&self, _state: &AnyState) -> Vec<Row> {
        Vec::new()
    }

    /// A picture to show a hint on in place of the board, with a sentence on how to read it.
    fn hint_background(&self, _state: &AnyState) -> Option<(Scene, &'static str)> {
        None
    }

    /// Whether a game that is over has anything to look back on.
    fn has_review(&self, _state: &AnyState) -> bool {
        false
    }

    /// That look back, which replaces the panel. It is slow, and empty if it was stopped.
    fn review(&self, _state: &AnyState, _limits: &Limits<'_>) -> Vec<Row> {
        Vec::new()
    }
}

pub(super) fn playable(puzzle: &AnyPuzzle) -> &dyn Playable {
    each_family!(AnyPuzzle, puzzle, puzzle => puzzle)
}

impl Playable for AnyPencil {
    fn ending(&self, _: &AnyState, report: &Report) -> Option<String> {
        report.is_solved().then(|| "Solved! Every rule holds.".to_owned())
    }

    fn moves_to(&self, state: &AnyState) -> Vec<AnyMove> {
        let start = self.start();
        let is_new = |step: &Move| !matches!(*step, Move::Set(at, mark) if start.get(at) == mark);
        let moves = state.as_pencil().into_iter().flat_map(|board| board.moves());
        moves.filter(is_new).map(Into::into).collect()
    }

    /// Without the player's notes, as an answer is printed.
    fn draw_ending(&self, state: &AnyState) -> Option<Scene> {
        state.as_pencil().map(|board| self.draw(&board.clone().completed()))
    }

    fn largest_number(&self) -> u32 {
        if let AnswerKind::Numbers(largest) = self.answer_kind() { largest } else { 0 }
    }
}
