//! What a session needs of a puzzle beyond its moves, controls, picture and hints.

use quadrille_core::{Report, Scene};
use quadrille_engine::Limits;
use quadrille_grid::Place;

use super::aim::Targets;
use super::view::{Piece, Row, Tools};
use crate::any_puzzle::each_family;
use crate::jobs::Step;
use crate::{AnyMove, AnyPuzzle, AnyState};

/// The defaults are those of a puzzle with no score and nothing beside its board.
pub(super) trait Playable {
    /// What to announce, once the game is over.
    fn ending(&self, state: &AnyState, report: &Report) -> Option<String>;

    /// Moves from the start that lead to `state`, but for what only final moves can do.
    fn moves_to(&self, state: &AnyState) -> Vec<AnyMove>;

    /// What can be pointed at.
    fn targets(&self) -> Targets;

    /// The buttons that stand in for its keys.
    fn tools(&self) -> Tools;

    /// What the player puts on the board.
    fn pieces(&self, _state: &AnyState) -> Vec<Piece> {
        Vec::new()
    }

    /// How a game with a score went, in words that give nothing away.
    fn result(&self, _state: &AnyState) -> Option<String> {
        None
    }

    /// How to read the marks that the game itself has made on the board.
    fn legend(&self, _state: &AnyState) -> Option<&'static str> {
        None
    }

    /// The way of reasoning that `step` takes, without its place.
    fn technique_of(&self, _step: &Step) -> Option<String> {
        None
    }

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
