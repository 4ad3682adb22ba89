//! How a run ends.

use std::io;
use std::process::ExitCode;

use quadrille::jobs::Outcome;

/// An exit code. Of several, the greatest applies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    /// 0: all is well.
    #[default]
    Success,
    /// 1: a puzzle or attempt was read and failed.
    Failed,
    /// 3: time or memory ran out.
    RanOut,
    /// 2: bad usage, input that cannot be read, or output that cannot be written.
    Unusable,
}

impl From<Outcome> for Exit {
    fn from(outcome: Outcome) -> Exit {
        match outcome {
            Outcome::Passed => Exit::Success,
            Outcome::Failed => Exit::Failed,
            Outcome::Interrupted => Exit::RanOut,
            Outcome::Invalid => Exit::Unusable,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> ExitCode {
        ExitCode::from(match exit {
            Exit::Success => 0,
            Exit::Failed => 1,
            Exit::Unusable => 2,
            Exit::RanOut => 3,
        })
    }
}

/// What ends a whole run, as opposed to one puzzle of it.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    RanOut(String),
    #[error("{0}")]
    Failed(String),
    #[error("cannot write {target}: {}", cause(error))]
    Write { target: String, error: io::Error },
}

impl Failure {
    /// For a puzzle that was not made: the search gave up, or the draft or the request was at fault.
    pub(crate) fn not_made(outcome: Outcome, message: String) -> Failure {
        match outcome {
            Outcome::Interrupted => Failure::RanOut(message),
            Outcome::Failed => Failure::Failed(message),
            _ => Failure::Usage(message),
        }
    }
}

/// The system's words for an error, without its number.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or(&text);
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
