use quadrille_core::{Board, Document};
use quadrille_engine::Interrupt;
use quadrille_grid::{Cell, Place};
use quadrille_tutor::{Difficulty, Rating};

use super::Obstacle;

/// What came of a draft.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The puzzle, or why there is none.
    pub result: Result<Completion, Unmet>,
    /// Whether the draft's `solution` was taken as a whole one, if that was in question.
    pub is_picture_whole: Option<bool>,
}

/// A completed draft.
#[derive(Clone, Debug)]
pub struct Completion {
    /// The puzzle, with no metadata.
    pub puzzle: Document,
    /// Its only solution.
    pub solution: Board,
    /// Its rating, if a level was asked for.
    pub rating: Option<Rating>,
    /// Each clue that was added, with its token.
    pub added: Vec<(Cell, String)>,
    /// Each clue whose value was chosen, with its token.
    pub chosen: Vec<(Cell, String)>,
    /// The cells that were given a region.
    pub placed: Vec<Cell>,
    /// Whether some of those joined a region of the draft.
    pub has_joined: bool,
    /// Whether the limits cut short the search for fewer clues.
    pub is_cut_short: bool,
}

/// Why a draft was not completed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unmet {
    /// The genre does not take the options or the size. It holds the reason.
    Refused(String),
    /// The first cell has a clue, and its image in the symmetry may not get one.
    Asymmetric([Cell; 2]),
    /// No answer allows these parts.
    Blocked(Obstacle),
    /// The draft leaves no choice, and has solutions that differ at these places.
    Ambiguous(Vec<Place>),
    /// The draft leaves no choice, and is unique but at this other level.
    OtherLevel(Difficulty),
    /// The search ended with no puzzle: at this limit, unless it gave up.
    NotFound(Option<Interrupt>, Progress),
}

/// How far the best attempt came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// No answer was found.
    NoAnswer,
    /// An answer was, but its solutions could not be counted.
    Unsolved,
    /// A puzzle with several solutions.
    Ambiguous {
        /// How many marks of its answer are not proved.
        unproved: usize,
        /// Where two solutions differ.
        doubts: Vec<Place>,
    },
    /// A unique puzzle, which was not brought to this level.
    OtherLevel(Difficulty),
}

impl Progress {
    /// Becomes `other` if that is further.
    pub(super) fn advance(&mut self, other: Progress) {
        let left_to_do = |progress: &Progress| match progress {
            Progress::NoAnswer => usize::MAX,
            Progress::Unsolved => usize::MAX - 1,
            Progress::Ambiguous { unproved, .. } => 1 + unproved,
            Progress::OtherLevel(_) => 0,
        };
        if left_to_do(&other) < left_to_do(self) {
            *self = other;
        }
    }
}

impl From<Interrupt> for Unmet {
    fn from(interrupt: Interrupt) -> Unmet {
        Unmet::NotFound(Some(interrupt), Progress::NoAnswer)
    }
}
