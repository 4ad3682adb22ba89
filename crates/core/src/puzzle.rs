use std::fmt::Display;
use std::str::FromStr;

use crate::{Document, Report};

/// A puzzle that can be played. The puzzle never changes; the player's progress is a `State`.
pub trait Puzzle {
    /// The player's progress.
    type State: Clone;
    /// One thing that the player does.
    type Move;

    /// The state before any move.
    fn start(&self) -> Self::State;

    /// Makes a move. A move may be legal and still be a mistake: [`Puzzle::check`] judges that.
    ///
    /// # Errors
    /// If the move cannot be made. The state is then unchanged.
    fn play(&self, state: &mut Self::State, step: Self::Move) -> Result<(), IllegalMove>;

    /// Judges a state by the rules alone, without solving.
    fn check(&self, state: &Self::State) -> Report;

    /// False if `document` holds a different puzzle, so that [`Game::resume`](crate::Game::resume)
    /// refuses its saved game. By default every document matches.
    ///
    /// A [`Genre`](crate::Genre) implements it by calling [`Document::could_describe`]. A
    /// [`Pencil`](crate::Pencil) does so in [`agrees_with`](crate::Pencil::agrees_with) instead.
    fn matches_document(&self, _document: &Document) -> bool {
        true
    }
}

/// A move that a [`Game`](crate::Game) can record: it has a text form of one line, without `;`.
pub trait Notation: Clone + Display + FromStr<Err: Display> {
    /// Whether the move can never be taken back, so that undo passes over it. Such a move must
    /// have the same effect whichever of the other moves before it are undone.
    fn is_final(&self) -> bool {
        false
    }
}

/// Why a move cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct IllegalMove {
    message: String,
}

impl IllegalMove {
    /// A refusal that gives `message` as its cause.
    pub fn new(message: impl Into<String>) -> IllegalMove {
        IllegalMove { message: message.into() }
    }
}
