//! The one trait behind every job. Its two implementations are the pencil genres and Ondulo.

use quadrille_core::Document;
use quadrille_engine::{Interrupt, Limits};
use quadrille_generator::GenerateError;

use super::attempt::Attempt;
use super::figure::Figure;
use super::load::Loaded;
use super::options::{ExplainOptions, GenerateOptions, HintOptions, SolveOptions, VerifyOptions};
use super::reply::Refusal;
use super::results::checked::Checked;
use super::results::drawn::Drawn;
use super::results::explained::Explained;
use super::results::hinted::Hinted;
use super::results::solved::Solved;
use super::results::techniques::TechniqueEntry;
use super::results::values::Rating;
use super::results::verified::{Redundancy, Verified};
use crate::any_puzzle::each_family;
use crate::{AnyGenre, AnyPuzzle, AnyState, PuzzleFile};

/// Genres that are solved, judged and taught by the same code. `loaded` is the file that holds
/// `self`.
pub(crate) trait Family {
    fn solve(&self, options: &SolveOptions, limits: &Limits<'_>) -> Solved;

    /// The verdict, and its diagnosis if that is wanted.
    fn verify(&self, loaded: &Loaded, options: &VerifyOptions, limits: &Limits<'_>) -> Verified;

    /// The spare clues of a unique puzzle.
    fn redundant(&self, limits: &Limits<'_>) -> Result<Redundancy, Interrupt>;

    /// The rating of a unique puzzle.
    fn rate(&self, limits: &Limits<'_>) -> Result<Rating, Refusal>;

    /// Where `attempt` leads, or else the moves or marks of the puzzle's own file, if it has any.
    fn progress(
        &self,
        loaded: &Loaded,
        attempt: Option<Attempt>,
        limits: &Limits<'_>,
    ) -> Result<Option<AnyState>, Refusal>;

    /// Judges `progress`, or else the file's own answer.
    fn check(&self, loaded: &Loaded, progress: Option<&AnyState>) -> Result<Checked, Refusal>;

    /// A hint from `progress`, or else from the start.
    fn hint(
        &self,
        progress: Option<&AnyState>,
        options: &HintOptions,
        limits: &Limits<'_>,
    ) -> Result<Hinted, Refusal>;

    fn explain(
        &self,
        loaded: &Loaded,
        options: &ExplainOptions,
        limits: &Limits<'_>,
    ) -> Result<Explained, Refusal>;

    /// Chooses the figure to draw: the puzzle, or its solution.
    fn depict(
        &self,
        loaded: &Loaded,
        solution: bool,
        limits: &Limits<'_>,
    ) -> Result<Drawn, Refusal>;

    /// The puzzle before any move.
    fn blank(&self) -> Figure;

    /// A unique puzzle as it is solved on paper, at about `level` if that is open, and its `answer`
    /// drawn.
    #[cfg(feature = "print")]
    fn on_paper(
        &self,
        answer: &super::Answer,
        level: Option<quadrille_tutor::Difficulty>,
        limits: &Limits<'_>,
    ) -> Result<(AnyPuzzle, Option<Figure>), Refusal>;

    /// The answer that `file` gives, if it gives one.
    fn given_answer(&self, file: &PuzzleFile) -> Option<Figure>;

    /// The named techniques of `genre`, in the order to learn them within each level.
    fn techniques(genre: AnyGenre) -> Vec<TechniqueEntry>
    where
        Self: Sized;

    /// Fails with the reason if `options` has one that is not for this family.
    fn check_options(options: &GenerateOptions) -> Result<(), &'static str>
    where
        Self: Sized;

    fn generate(
        genre: AnyGenre,
        options: &GenerateOptions,
        limits: &Limits<'_>,
    ) -> Result<Made, GenerateError>
    where
        Self: Sized;
}

/// A new puzzle, before it is named and signed.
pub(crate) struct Made {
    pub(super) puzzle: AnyPuzzle,
    /// With its `solution`, and its `difficulty` if it was rated.
    pub(super) document: Document,
    /// The options of `quadrille generate` that make it again.
    pub(super) flags: String,
    pub(super) shortfall: Option<String>,
}

pub(crate) fn family(puzzle: &AnyPuzzle) -> &dyn Family {
    each_family!(AnyPuzzle, puzzle, puzzle => puzzle)
}
