use quadrille_core::{Board, Mark, Puzzle, Value};
use quadrille_engine::{Limits, Verdict, conflict, forced};
use quadrille_grid::Place;
use serde::{Deserialize, Serialize};

use crate::{Judgement, PuzzleFile, Verification, verify};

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

    /// Whether a limit was reached first.
    pub fn is_interrupted(&self) -> bool {
        self.interrupted
    }
}

/// Finds out why the pencil puzzle in `file` got `verification`. There is nothing to say of one
/// that passed or ran out of time.
pub fn diagnose(file: &PuzzleFile, verification: &Verification, limits: &Limits<'_>) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    let Some(puzzle) = file.puzzle().as_pencil() else { return diagnosis };
    match verification.judgement() {
        Judgement::WrongSolution => {}
        Judgement::Solver(Verdict::Multiple) => {
            diagnosis.common = forced(puzzle, &puzzle.start(), limits).ok().flatten();
            diagnosis.interrupted = diagnosis.common.is_none();
            diagnosis.ambiguous = ambiguous(diagnosis.common.as_ref(), verification);
        }
        Judgement::Solver(Verdict::None) => {
            diagnosis.conflict = conflict(puzzle, limits).ok().flatten();
            diagnosis.interrupted = diagnosis.conflict.is_none();
        }
        Judgement::Solver(_) => return diagnosis,
    }
    diagnosis.other_reading = other_reading(file, limits);
    diagnosis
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

fn other_reading(file: &PuzzleFile, limits: &Limits<'_>) -> Option<(String, bool)> {
    let key = file.genre.reading?;
    let mut document = file.puzzle().to_document();
    let flipped = document.get(key) != Some(&Value::Flag(true));
    document.set(key, flipped);
    let reread = PuzzleFile::from_document_as(document, file.genre).ok()?;
    let verification = verify(reread.puzzle().as_pencil()?, file.solution(), limits);
    verification.judgement().passes().then(|| (key.to_owned(), flipped))
}
