//! What is known of a draft.

use quadrille_core::scene::Item;
use quadrille_core::{Board, Move};
use serde::{Deserialize, Serialize};

/// The result of [`inspect`](super::inspect), or as much of it as there is so far.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Findings {
    /// The [task](super::Editor::task) that they are for.
    pub task: String,
    /// How much has been found.
    pub progress: Progress,
    /// What the verdict means to the setter.
    pub standing: Standing,
    /// The verdict in a few words.
    pub headline: String,
    /// What is wrong, and what else was found.
    pub sentences: Vec<String>,
    /// What the verdict passes over, such as a clue that says nothing.
    pub warnings: Vec<String>,
    /// For several solutions, changes that each leave one.
    pub changes: Vec<SuggestedChange>,
    /// For a unique puzzle, its level and its rating.
    pub level: Option<String>,
    /// The hardest technique of its path, and the first step that takes it.
    pub hardest: Option<(String, usize)>,
    /// The steps that solve it.
    pub path: Vec<PathStep>,
    /// The marks that are forced.
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub forced: Option<Board>,
    /// What else is drawn over the clues.
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub overlay: Vec<Item>,
}

/// The stages of an inspection, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Progress {
    /// There is a verdict.
    Judged,
    /// What is forced is known too.
    Overlaid,
    /// So is all the rest.
    Done,
}

/// Where a draft stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Standing {
    /// It is no puzzle yet, so there is nothing to judge.
    Unfinished,
    /// It has exactly one solution.
    Unique,
    /// It has several.
    Multiple,
    /// It has none, but more clues may give it one.
    Early,
    /// It has none, or the file's solution is wrong.
    Broken,
    /// A limit was reached.
    Unknown,
}

/// A suggested change.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SuggestedChange {
    /// The change, as a sentence.
    pub text: String,
    /// For [`Edit::Replace`](super::Edit::Replace).
    pub clues: String,
}

/// One step of a solving path.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PathStep {
    /// The argument.
    pub text: String,
    /// The marks that it makes.
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub moves: Vec<Move>,
    /// Its reason and its conclusion on the board.
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub overlay: Vec<Item>,
}
