//! What every job says of a puzzle, besides its result.

use std::fmt;
use std::ops::Deref;

use quadrille_core::{Problem, ReadError};
use quadrille_engine::{Interrupt, Limits, Verdict};
use quadrille_tutor::TutorError;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::origin::Origin;
use super::source::Source;

/// The reply of a job: its result, or why there is none.
pub type JobResult<T> = Result<Reply<T>, Box<Reply<Refusal>>>;

/// How a job went, in the four cases that the command line has exit codes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Outcome {
    /// All is well.
    Passed,
    /// The puzzle or the attempt was read, and failed.
    Failed,
    /// A limit was reached.
    Interrupted,
    /// The input cannot be read, or the job cannot be done on it.
    Invalid,
}

impl Outcome {
    pub(super) fn passed_if(has_passed: bool) -> Outcome {
        if has_passed { Outcome::Passed } else { Outcome::Failed }
    }

    /// For a job that is content with any solution.
    pub(super) fn of_solving(verdict: Verdict) -> Outcome {
        match verdict {
            Verdict::Unique | Verdict::Multiple => Outcome::Passed,
            Verdict::None => Outcome::Failed,
            _ => Outcome::Interrupted,
        }
    }
}

/// What a [`Reply`] needs to know of the result that it holds.
pub(super) trait JobOutput {
    fn outcome(&self) -> Outcome;

    fn take_warnings(&mut self) -> Vec<Problem> {
        Vec::new()
    }

    /// Whether its JSON stands alone, without the keys that name the puzzle.
    fn stands_alone(&self) -> bool {
        false
    }
}

/// A job's result for one puzzle, to which it dereferences, with where the puzzle came from and the
/// warnings about it.
#[derive(Clone, Debug)]
pub struct Reply<T> {
    pub(super) header: Header,
    outcome: Outcome,
    stands_alone: bool,
    result: T,
}

/// What is known of a puzzle before any job is done on it.
#[derive(Clone, Debug)]
pub(super) struct Header {
    pub(super) origin: Origin,
    pub(super) warnings: Vec<Problem>,
    pub(super) notes: Vec<Problem>,
}

impl Header {
    pub(super) fn of(source: &Source) -> Header {
        Header { origin: source.origin.clone(), warnings: Vec::new(), notes: Vec::new() }
    }

    pub(super) fn reply<T: JobOutput>(mut self, mut result: T) -> Reply<T> {
        self.warnings.append(&mut result.take_warnings());
        let (outcome, stands_alone) = (result.outcome(), result.stands_alone());
        Reply { header: self, outcome, stands_alone, result }
    }

    pub(super) fn refuse(self, mut refusal: Refusal) -> Box<Reply<Refusal>> {
        if let Some((origin, _)) = refusal.unreadable.as_deref()
            && origin.input != self.origin.input
        {
            let located = refusal.message.lines().map(|line| format!("{}: {line}", origin.input));
            refusal.message = located.collect::<Vec<_>>().join("\n");
        }
        Box::new(self.reply(refusal))
    }
}

impl<T> Reply<T> {
    /// Where the puzzle came from, and what it calls itself.
    pub fn origin(&self) -> &Origin {
        &self.header.origin
    }

    /// How the job went.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// What was guessed, ignored or found amiss without stopping the job.
    pub fn warnings(&self) -> &[Problem] {
        &self.header.warnings
    }

    /// What the user should be told of the reading though nothing is amiss, such as the size that
    /// a bare grid was taken to have.
    pub fn notes(&self) -> &[Problem] {
        &self.header.notes
    }

    /// The result alone.
    pub fn into_result(self) -> T {
        self.result
    }
}

impl<T> Deref for Reply<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.result
    }
}

impl<T: Serialize> Serialize for Reply<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Keys<'a, T> {
            #[serde(flatten)]
            origin: &'a Origin,
            #[serde(flatten)]
            result: &'a T,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            warnings: Vec<String>,
        }
        if self.stands_alone {
            return self.result.serialize(serializer);
        }
        let Header { origin, warnings, notes } = &self.header;
        let warnings = warnings.iter().map(|warning| origin.describe(warning));
        let warnings = warnings.chain(notes.iter().map(|note| format!("note: {note}"))).collect();
        Keys { origin, result: &self.result, warnings }.serialize(serializer)
    }
}

/// Why a job has no result: the input is invalid, the puzzle has no solution to work from, or a
/// limit was reached. It displays as the cause, one problem a line.
#[derive(Clone, Debug)]
pub struct Refusal {
    verdict: Option<Verdict>,
    message: String,
    unreadable: Option<Box<(Origin, ReadError)>>,
}

impl Refusal {
    pub(super) fn invalid(origin: &Origin, error: impl Into<ReadError>) -> Refusal {
        let error: ReadError = error.into();
        let lines: Vec<String> = error.problems().iter().map(|it| origin.describe(it)).collect();
        let unreadable = Some(Box::new((origin.clone(), error)));
        Refusal { verdict: None, message: lines.join("\n"), unreadable }
    }

    pub(super) fn with_verdict(verdict: Verdict, message: impl Into<String>) -> Refusal {
        Refusal { verdict: Some(verdict), message: message.into(), unreadable: None }
    }

    pub(super) fn interrupted(interrupt: Interrupt, limits: &Limits<'_>) -> Refusal {
        Refusal::with_verdict(interrupt.into(), limits.describe(interrupt))
    }

    pub(super) fn of_tutor(error: TutorError, limits: &Limits<'_>) -> Refusal {
        match error {
            TutorError::Interrupted(interrupt) => Refusal::interrupted(interrupt, limits),
            _ => Refusal::with_verdict(Verdict::None, error.to_string()),
        }
    }

    /// Fails if the limits say to stop.
    pub(super) fn unless_in_time(limits: &Limits<'_>) -> Result<(), Refusal> {
        if limits.should_stop() {
            return Err(Refusal::interrupted(Interrupt::Stopped, limits));
        }
        Ok(())
    }

    /// What is known of the puzzle's solutions. `None` if the input is invalid.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// If the input is invalid: which one, the puzzle or the attempt, and all that is wrong with it.
    pub fn unreadable(&self) -> Option<(&Origin, &ReadError)> {
        self.unreadable.as_deref().map(|(origin, error)| (origin, error))
    }
}

impl JobOutput for Refusal {
    fn outcome(&self) -> Outcome {
        match self.verdict {
            None => Outcome::Invalid,
            Some(Verdict::Timeout | Verdict::TooLarge) => Outcome::Interrupted,
            Some(_) => Outcome::Failed,
        }
    }
}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut keys = serializer.serialize_map(None)?;
        match self.verdict {
            Some(verdict) => keys.serialize_entry("verdict", &verdict)?,
            None => {
                keys.serialize_entry("verdict", "invalid")?;
                keys.serialize_entry("message", &self.message)?;
            }
        }
        keys.end()
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl fmt::Display for Reply<Refusal> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.result.fmt(f)
    }
}

impl std::error::Error for Reply<Refusal> {}
