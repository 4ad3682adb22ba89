use crate::{Facing, Module, Placement, Shape};
use quadrille_grid::Cell;

/// Why a field, a signal or a date was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A word is none of the shapes, colours or facings.
    #[error("{found:?} is not a {what}: expected one of {expected}")]
    #[non_exhaustive]
    UnknownName {
        /// What kind of word was wanted.
        what: &'static str,
        /// The word as given.
        found: String,
        /// The words that would do.
        expected: String,
    },
    /// A word is none of the 32 ports.
    #[error("{0:?} is not a port: the ports are T1-T8, B1-B8, L1-L8 and R1-R8")]
    UnknownPort(String),
    /// A signal does not have three words.
    #[error("{0:?} is not a signal: expected entry, exit and colour, such as \"T6 L3 blue\"")]
    NotASignal(String),
    /// A text is no move.
    #[error(
        "{0:?} is not a move: expected probe, place, turn, remove, submit or give up, such as \"probe T4\" or \"place 1 r2c2 horizontal\""
    )]
    NotAMove(String),
    /// A text or three numbers are no day of the calendar.
    #[error("{0:?} is not a date: expected a day of the calendar, written YYYY-MM-DD")]
    NotADate(String),
    /// A module lacks the facing that its shape needs, or has one that its shape cannot take.
    #[error("a {shape} {}", facing_rule(*shape, *facing))]
    #[non_exhaustive]
    Facing {
        /// The module's shape.
        shape: Shape,
        /// The facing as given.
        facing: Option<Facing>,
    },
    /// A module's box reaches past the edge of the field.
    #[error("the {module} at {at} is off the board: its box must lie within the 8×8 field")]
    #[non_exhaustive]
    OffBoard {
        /// The module.
        module: Module,
        /// The top left cell of its box.
        at: Cell,
    },
    /// Two boxes share a cell.
    #[error("the {first} and the {second} overlap at {cell}")]
    #[non_exhaustive]
    Overlap {
        /// The earlier module.
        first: Placement,
        /// The later module.
        second: Placement,
        /// The first cell that both claim.
        cell: Cell,
    },
    /// A field does not hold the modules that the game is played with.
    #[error("the field does not hold this game's four modules")]
    OtherModules,
}

/// The caller's `stop` function ended a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
#[non_exhaustive]
pub struct Stopped;

impl Stopped {
    /// Fails if `stop` says so.
    pub(crate) fn check(stop: &dyn Fn() -> bool) -> Result<(), Stopped> {
        if stop() { Err(Stopped) } else { Ok(()) }
    }
}

/// The result of `search` when nothing stops it.
pub(crate) fn unstopped<T>(search: impl FnOnce(&dyn Fn() -> bool) -> Result<T, Stopped>) -> T {
    search(&|| false).expect("only its `stop` function stops a search")
}

fn facing_rule(shape: Shape, found: Option<Facing>) -> String {
    let names: Vec<_> = shape.facings().iter().map(|facing| facing.name()).collect();
    match found {
        _ if names.is_empty() => "has no facing".to_owned(),
        None => format!("needs a facing: one of {}", names.join(", ")),
        Some(found) => format!("cannot face {found}: expected one of {}", names.join(", ")),
    }
}
