use std::fmt;
use std::str::FromStr;

use quadrille_grid::{Cell, ParsePlaceError, Place};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Notation, Token};

/// What a cell or an edge holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// Nothing is decided: `.`.
    #[default]
    Undecided,
    /// Known to hold nothing: `x`.
    Empty,
    /// A shaded cell: `#`.
    Shaded,
    /// A bulb or a star: `*`.
    Object,
    /// A number in a cell.
    Number(u32),
    /// A piece of a loop, or a border, on an edge: `line`.
    Line,
    /// A line that only one of its two ends has, in a mistyped layer. It is always wrong.
    HalfLine,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Mark::Undecided => f.write_str("."),
            Mark::Empty => f.write_str("x"),
            Mark::Shaded => f.write_str("#"),
            Mark::Object => f.write_str("*"),
            Mark::Number(number) => number.fmt(f),
            Mark::Line => f.write_str("line"),
            Mark::HalfLine => f.write_str("half-line"),
        }
    }
}

impl Token for Mark {
    fn from_token(token: &str) -> Option<Mark> {
        match token {
            "." => Some(Mark::Undecided),
            "x" => Some(Mark::Empty),
            "#" => Some(Mark::Shaded),
            "*" => Some(Mark::Object),
            "line" => Some(Mark::Line),
            "half-line" => Some(Mark::HalfLine),
            _ => u32::from_token(token).map(Mark::Number),
        }
    }
}

/// A move in a pencil puzzle, written as a place and a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Puts a mark on a place: `r3c5 #`, `r3c5-r3c6 line`.
    Set(Place, Mark),
    /// Notes that a cell does not hold a number: `r3c5 not 7`.
    Exclude(Cell, u32),
    /// Notes that a cell may hold a number: `r3c5 maybe 7`. It claims nothing, so checks and hints
    /// pass over it.
    Candidate(Cell, u32),
    /// Takes away either note about a number: `r3c5 erase 7`.
    EraseNote(Cell, u32),
}

impl Move {
    /// The move that puts `mark` on a cell or an edge.
    pub fn set(place: impl Into<Place>, mark: Mark) -> Move {
        Move::Set(place.into(), mark)
    }

    /// Where the move is made.
    pub fn place(self) -> Place {
        match self {
            Move::Set(place, _) => place,
            Move::Exclude(cell, _) | Move::Candidate(cell, _) | Move::EraseNote(cell, _) => {
                cell.into()
            }
        }
    }
}

impl Notation for Move {}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Set(place, mark) => write!(f, "{place} {mark}"),
            Move::Exclude(cell, number) => write!(f, "{cell} not {number}"),
            Move::Candidate(cell, number) => write!(f, "{cell} maybe {number}"),
            Move::EraseNote(cell, number) => write!(f, "{cell} erase {number}"),
        }
    }
}

/// Text that is not a [`Move`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// It does not start with a place.
    #[error(transparent)]
    Place(#[from] ParsePlaceError),
    /// What follows the place is not a value.
    #[error(
        "a move is a place and then `#`, `*`, `x`, `.`, `line`, a number, or `not`, `maybe` or `erase` and a number"
    )]
    Value,
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let text = text.to_lowercase();
        let step = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [cell, word @ ("not" | "maybe" | "erase"), number] => {
                let note = match word {
                    "not" => Move::Exclude,
                    "maybe" => Move::Candidate,
                    _ => Move::EraseNote,
                };
                let cell = cell.parse()?;
                u32::from_token(number).map(|number| note(cell, number))
            }
            [place, mark] => Some(place.parse()?)
                .zip(Mark::from_token(mark))
                .map(|(place, mark)| Move::Set(place, mark)),
            _ => None,
        };
        step.ok_or(ParseMoveError::Value)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_move_round_trips() {
        for text in [
            "r3c5 #",
            "r3c5 *",
            "r3c5 7",
            "r3c5 not 7",
            "r3c5 maybe 7",
            "r3c5 erase 7",
            "r3c5-r3c6 line",
            "r0c2-r1c2 x",
            "r1c1 .",
        ] {
            assert_eq!(text.parse::<Move>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn malformed_moves_are_refused() {
        for text in ["", "r3c5", "r3c5 q", "3 #", "r3c5 not", "r1c1-r1c2 not 3", "r1c1 # #"] {
            assert!(text.parse::<Move>().is_err(), "{text}");
        }
    }
}
