//! Playing a puzzle whose genre is chosen at run time.

use std::fmt;
use std::str::FromStr;

use quadrille_core::controls::{Button, Key};
use quadrille_core::{
    Board, Controls, Document, Draw, IllegalMove, Move, Notation, Puzzle, Report, Scene, Violations,
};
use quadrille_grid::{Place, Point};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::any_puzzle::{AnyPuzzle, each_family};

/// A move in any genre. It is written, parsed and stored as that genre's own move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyMove {
    /// A move in a pencil puzzle.
    Pencil(Move),
    /// A move in Ondulo.
    #[cfg(feature = "ondulo")]
    Ondulo(quadrille_ondulo::Move),
}

/// A player's progress in any genre.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AnyState {
    /// The marks on a pencil puzzle.
    Pencil(Board),
    /// A game of Ondulo.
    #[cfg(feature = "ondulo")]
    Ondulo(quadrille_ondulo::State),
}

impl AnyState {
    /// The marks, if it is the state of a pencil puzzle.
    pub fn as_pencil(&self) -> Option<&Board> {
        match self {
            AnyState::Pencil(board) => Some(board),
            #[cfg(feature = "ondulo")]
            AnyState::Ondulo(_) => None,
        }
    }

    /// The game, if it is one of Ondulo.
    #[cfg(feature = "ondulo")]
    pub fn as_ondulo(&self) -> Option<&quadrille_ondulo::State> {
        if let AnyState::Ondulo(state) = self { Some(state) } else { None }
    }
}

/// Text that is a move in no genre.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseAnyMoveError(String);

impl From<Move> for AnyMove {
    fn from(step: Move) -> AnyMove {
        AnyMove::Pencil(step)
    }
}

#[cfg(feature = "ondulo")]
impl From<quadrille_ondulo::Move> for AnyMove {
    fn from(step: quadrille_ondulo::Move) -> AnyMove {
        AnyMove::Ondulo(step)
    }
}

impl Notation for AnyMove {
    fn is_final(&self) -> bool {
        each_family!(AnyMove, self, step => step.is_final())
    }
}

impl fmt::Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each_family!(AnyMove, self, step => step.fmt(f))
    }
}

impl FromStr for AnyMove {
    type Err = ParseAnyMoveError;

    fn from_str(text: &str) -> Result<AnyMove, ParseAnyMoveError> {
        fn parse<M: Notation + Into<AnyMove>>(text: &str) -> Result<AnyMove, ParseAnyMoveError> {
            text.parse::<M>().map(Into::into).map_err(|error| ParseAnyMoveError(error.to_string()))
        }
        // A pencil move starts with a place, such as `r3c5`, and one of Ondulo's with a verb.
        #[cfg(feature = "ondulo")]
        if text.split_whitespace().next().is_some_and(|word| !word.contains(char::is_numeric)) {
            return parse::<quadrille_ondulo::Move>(text);
        }
        parse::<Move>(text)
    }
}

impl Serialize for AnyMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for AnyMove {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<AnyMove, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// Evaluates `$body` with the puzzle and the state as their own types, or `$otherwise` if the state
/// is of another genre.
macro_rules! with_state {
    ($any:expr, $puzzle:ident, $state:ident => $body:expr, else $otherwise:expr) => {
        match ($any, $state) {
            (AnyPuzzle::Pencil($puzzle), AnyState::Pencil($state)) => $body,
            #[cfg(feature = "ondulo")]
            (AnyPuzzle::Ondulo($puzzle), AnyState::Ondulo($state)) => $body,
            #[allow(unreachable_patterns, reason = "it is reached only if Ondulo is enabled")]
            _ => $otherwise,
        }
    };
}

const OTHER_GENRE: &str = "the state belongs to a puzzle of another genre";

impl Puzzle for AnyPuzzle {
    type State = AnyState;
    type Move = AnyMove;

    fn start(&self) -> AnyState {
        match self {
            AnyPuzzle::Pencil(puzzle) => AnyState::Pencil(puzzle.start()),
            #[cfg(feature = "ondulo")]
            AnyPuzzle::Ondulo(puzzle) => AnyState::Ondulo(puzzle.start()),
        }
    }

    fn play(&self, state: &mut AnyState, step: AnyMove) -> Result<(), IllegalMove> {
        match (self, state, step) {
            (AnyPuzzle::Pencil(puzzle), AnyState::Pencil(board), AnyMove::Pencil(step)) => {
                puzzle.play(board, step)
            }
            #[cfg(feature = "ondulo")]
            (AnyPuzzle::Ondulo(puzzle), AnyState::Ondulo(state), AnyMove::Ondulo(step)) => {
                puzzle.play(state, step)
            }
            #[cfg(feature = "ondulo")]
            _ => Err(IllegalMove::new(format!("`{step}` is not a move in this game"))),
        }
    }

    fn check(&self, state: &AnyState) -> Report {
        with_state!(self, puzzle, state => puzzle.check(state), else {
            let (mut found, nowhere): (_, [Place; 0]) = (Violations::default(), []);
            let message = format!("This cannot be judged: {OTHER_GENRE}.");
            found.add(quadrille_core::checks::rule::GIVEN, nowhere, message);
            Report::wrong(found)
        })
    }

    fn matches_document(&self, document: &Document) -> bool {
        each_family!(AnyPuzzle, self, puzzle => puzzle.matches_document(document))
    }
}

impl Draw for AnyPuzzle {
    fn draw(&self, state: &AnyState) -> Scene {
        with_state!(self, puzzle, state => puzzle.draw(state), else self.draw(&self.start()))
    }
}

impl Controls for AnyPuzzle {
    fn takes_cursor(&self, place: Place) -> bool {
        each_family!(AnyPuzzle, self, puzzle => puzzle.takes_cursor(place))
    }

    fn press(
        &self,
        state: &AnyState,
        cursor: &mut Place,
        key: Key,
    ) -> Result<AnyMove, IllegalMove> {
        with_state!(
            self, puzzle, state => puzzle.press(state, cursor, key).map(AnyMove::from),
            else Err(IllegalMove::new(OTHER_GENRE))
        )
    }

    fn drag(
        &self,
        state: &AnyState,
        path: &[Point],
        button: Button,
    ) -> Result<Vec<AnyMove>, IllegalMove> {
        with_state!(
            self, puzzle, state => {
                Ok(puzzle.drag(state, path, button)?.into_iter().map(AnyMove::from).collect())
            },
            else Err(IllegalMove::new(OTHER_GENRE))
        )
    }

    fn bindings(&self) -> &'static [(&'static str, &'static str)] {
        each_family!(AnyPuzzle, self, puzzle => puzzle.bindings())
    }
}
