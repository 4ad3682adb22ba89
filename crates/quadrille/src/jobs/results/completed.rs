use serde::Serialize;

use super::generated::NewPuzzle;
use crate::jobs::figure::Figure;
use crate::jobs::reply::{JobOutput, Outcome};

/// The result of [`complete`](crate::jobs::complete). It serialises as the puzzle's document.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Completed {
    pub(in crate::jobs) puzzle: NewPuzzle,
    #[serde(skip)]
    pub(in crate::jobs) sentences: Vec<String>,
    #[serde(skip)]
    pub(in crate::jobs) figure: Figure,
}

impl Completed {
    /// The finished puzzle, with the draft's metadata and its `solution`.
    pub fn puzzle(&self) -> &NewPuzzle {
        &self.puzzle
    }

    /// What was added and chosen.
    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        self.sentences.iter().map(String::as_str)
    }

    /// The puzzle, with what was added and chosen marked.
    pub fn figure(&self) -> &Figure {
        &self.figure
    }
}

impl JobOutput for Completed {
    fn outcome(&self) -> Outcome {
        Outcome::Passed
    }

    fn stands_alone(&self) -> bool {
        true
    }
}
