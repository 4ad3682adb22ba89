use quadrille_core::{Board, Document};
use quadrille_engine::Interrupt;
use quadrille_engine::propose::ClueSymmetry;
use quadrille_grid::{Cell, Place};
use quadrille_tutor::{Difficulty, Rating};

use super::Obstacle;

/// How a draft is to be completed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    /// With one release, a draft and equal wishes give equal puzzles.
    pub seed: u64,
    /// Whether clues go only where the draft has them.
    pub exact: bool,
    /// The level that the tutor must give it.
    pub difficulty: Option<Difficulty>,
    /// How the places of its clues must repeat.
    pub symmetry: Option<ClueSymmetry>,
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
    pub is_hurried: bool,
}

/// Why a draft was not completed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unmet {
    /// The genre does not take the wishes or the size. It holds the reason.
    Refused(String),
    /// The first cell has a clue, and its image in the symmetry may not get one.
    Asymmetric([Cell; 2]),
    /// No answer allows these parts.
    Blocked(Obstacle),
    /// The draft leaves no choice, and has solutions that differ at these places.
    Ambiguous(Vec<Place>),
    /// The draft leaves no choice, and is unique but at this other level.
    OtherLevel(Difficulty),
    /// The search ended with no puzzle.
    NotFound {
        /// The limit that ended it, unless it gave up.
        interrupt: Option<Interrupt>,
        /// Where the solutions of its best try differed. There are none if no try had an answer.
        doubts: Vec<Place>,
        /// Whether a try was unique, though not at the level.
        was_unique: bool,
    },
}

impl From<Interrupt> for Unmet {
    fn from(interrupt: Interrupt) -> Unmet {
        Unmet::NotFound { interrupt: Some(interrupt), doubts: Vec::new(), was_unique: false }
    }
}
