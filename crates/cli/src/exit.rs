//! How a run ends.

use std::io;
use std::process::ExitCode;

use quadrille::Problem;
use quadrille::engine::Verdict;

use crate::output::{Level, OutputArgs, to_stderr};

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

impl Exit {
    pub(crate) fn failed_unless(passed: bool) -> Exit {
        if passed { Exit::Success } else { Exit::Failed }
    }

    /// For a command that is content with any solution.
    pub(crate) fn of_solving(verdict: Verdict) -> Exit {
        match verdict {
            Verdict::Unique | Verdict::Multiple => Exit::Success,
            Verdict::None => Exit::Failed,
            _ => Exit::RanOut,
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
    #[error("cannot write {target}: {}", cause(error))]
    Write { target: String, error: io::Error },
}

impl Failure {
    pub(crate) fn report(&self, output: &OutputArgs) -> Exit {
        // Whoever closed the pipe has seen enough.
        let closed = matches!(self, Failure::Write { error, .. } if error.kind() == io::ErrorKind::BrokenPipe);
        if !closed {
            let problem = Problem::new(self.to_string());
            to_stderr(&Level::Error.show(None, &problem, output.stderr_look()));
        }
        Exit::Unusable
    }
}

/// The system's words for an error, without its number.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or(&text);
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
