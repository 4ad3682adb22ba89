use quadrille_core::{Board, Mark, Puzzle, Value};
use quadrille_engine::reasoning::blame;
use quadrille_engine::{Interrupt, Limits, Verdict, forced};
use quadrille_grid::Place;
use serde::{Deserialize, Serialize};

use crate::{AnyPencil, Judgement, PuzzleFile, Verification, verify};

/// Why a puzzle failed [`verify`], as far as that was found within the limits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    common: Option<Board>,
    ambiguous: Vec<Place>,
    conflict: Option<Vec<Place>>,
    other_reading: Option<(String, bool)>,
    interrupted: bool,
}

impl Diagnosis {
    /// With several solutions, the marks that all of them share.
    pub fn common(&self) -> Option<&Board> {
        self.common.as_ref()
    }

    /// With several solutions, the places where they differ. If the diagnosis was interrupted,
    /// these are only the places where the first two do.
    pub fn ambiguous(&self) -> &[Place] {
        &self.ambiguous
    }

    /// With no solution, a small set of clues that contradict each other. It is empty if the
    /// grid has no solution whatever its clues.
    pub fn conflict(&self) -> Option<&[Place]> {
        self.conflict.as_deref()
    }

    /// A flag of the file, such as `allow_zero`, and the value with which the puzzle would pass.
    pub fn other_reading(&self) -> Option<(&str, bool)> {
        self.other_reading.as_ref().map(|(key, value)| (key.as_str(), *value))
    }

    /// Whether a limit cut any part of it short. The conflict may then be missing or have more
    /// clues than it needs, and the other reading may be untried.
    pub fn is_interrupted(&self) -> bool {
        self.interrupted
    }
}

/// Finds out why the pencil puzzle in `file` got `verification`. There is nothing to say of one
/// that passed or ran out of time.
pub fn diagnose(file: &PuzzleFile, verification: &Verification, limits: &Limits<'_>) -> Diagnosis {
    diagnose_with(file, verification, &[], limits).0
}

/// A part of a diagnosis that was left unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gap {
    Ambiguous,
    Conflict,
    /// There is a conflict, but fewer clues may do.
    SmallerConflict,
    OtherReading,
}

/// What the jobs say of a diagnosis besides what it holds.
#[derive(Debug, Default)]
pub(crate) struct Details {
    /// Each comes with the limit that left it, unless the search gave up by itself.
    pub(crate) gaps: Vec<(Gap, Option<Interrupt>)>,
    /// If the conflict is not of clues, the names of its regions and other parts.
    pub(crate) parts: Vec<String>,
}

/// As [`diagnose`], with the clues at `suspects` tried first for a conflict.
pub(crate) fn diagnose_with(
    file: &PuzzleFile,
    verification: &Verification,
    suspects: &[Place],
    limits: &Limits<'_>,
) -> (Diagnosis, Details) {
    let (mut diagnosis, mut details) = (Diagnosis::default(), Details::default());
    let Some(puzzle) = file.puzzle().as_pencil() else { return (diagnosis, details) };
    match verification.judgement() {
        Judgement::WrongSolution => {}
        Judgement::Solver(Verdict::Multiple) => {
            match forced(puzzle, &puzzle.start(), limits) {
                Ok(common) => diagnosis.common = common,
                Err(interrupt) => details.gaps.push((Gap::Ambiguous, Some(interrupt))),
            }
            diagnosis.ambiguous = ambiguous(diagnosis.common.as_ref(), verification);
        }
        Judgement::Solver(Verdict::None) => {
            diagnosis.conflict = conflict(puzzle, suspects, limits, &mut details);
        }
        Judgement::Solver(_) => return (diagnosis, details),
    }
    match other_reading(file, limits) {
        Ok(reading) => diagnosis.other_reading = reading,
        Err(interrupt) => details.gaps.push((Gap::OtherReading, Some(interrupt))),
    }
    diagnosis.interrupted = details.gaps.iter().any(|(_, interrupt)| interrupt.is_some());
    (diagnosis, details)
}

pub(crate) fn conflict(
    puzzle: &AnyPencil,
    suspects: &[Place],
    limits: &Limits<'_>,
    details: &mut Details,
) -> Option<Vec<Place>> {
    let found = blame(puzzle, suspects, limits);
    let found =
        found.map_err(|interrupt| details.gaps.push((Gap::Conflict, Some(interrupt)))).ok()?;
    if !found.is_minimal {
        details.gaps.push((Gap::SmallerConflict, found.interrupt));
    }
    details.parts = found.parts;
    Some(found.places)
}

fn ambiguous(common: Option<&Board>, verification: &Verification) -> Vec<Place> {
    match (common, verification.solution().zip(verification.other())) {
        (Some(common), _) => {
            common.places().filter(|&place| common.get(place) == Mark::Undecided).collect()
        }
        (None, Some((solution, other))) => solution.differences(other).collect(),
        (None, None) => Vec::new(),
    }
}

fn other_reading(
    file: &PuzzleFile,
    limits: &Limits<'_>,
) -> Result<Option<(String, bool)>, Interrupt> {
    let Some(key) = file.genre.reading else { return Ok(None) };
    let mut document = file.puzzle().to_document();
    let flipped = document.get(key) != Some(&Value::Flag(true));
    document.set(key, flipped);
    let reread = PuzzleFile::from_document_as(document, file.genre).ok();
    let Some(puzzle) = reread.as_ref().and_then(|it| it.puzzle().as_pencil()) else {
        return Ok(None);
    };
    match verify(puzzle, file.solution(), limits).judgement() {
        Judgement::Solver(Verdict::Timeout) => Err(Interrupt::Stopped),
        Judgement::Solver(Verdict::TooLarge) => Err(Interrupt::TooLarge),
        judgement => Ok(judgement.passes().then(|| (key.to_owned(), flipped))),
    }
}
