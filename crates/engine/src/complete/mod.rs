//! What a genre states so that a setter's draft can be completed.
//!
//! The generator finds an answer that the draft allows, by the genre's [loose
//! model](Complete::loose_model). The genre [fills in](Complete::fill) clues for that answer, and
//! both are changed a little at a time until no other solution is left.

mod answers;
mod rooms;
mod spec;

pub use answers::{Loose, Survey, survey};
use quadrille_core::{Board, ClueId, Genre, Mark, Reader};
use quadrille_grid::{Cell, Size};
pub use spec::Spec;

use crate::Model;
use crate::propose::{Brief, ClueSymmetry, Dice, Draft, Propose};

/// A genre whose drafts can be completed. In each method, `self` is the draft read as a puzzle, with
/// a stand-in for each `?` of `grid`, and a region for each patch of `?` in `regions`.
pub trait Complete: Propose + Genre {
    /// What the answer has under a `?`, if its stand-in does not say.
    const UNDER_CLUE: Option<Mark> = None;

    /// Whether an added clue can be written as `?` again, to have its value chosen anew.
    const REOPENS: bool = true;

    /// What could get round a conflict but is not added for that, as in "another block".
    const NOT_ADDED: Option<&'static str> = None;

    /// The token that is read in place of one with a `?`.
    fn stand_in(token: &str) -> String {
        if token == "?" { "." } else { token }.to_owned()
    }

    /// Reads a draft, which may lack what a puzzle must have.
    fn read_draft(reader: &mut Reader<'_>) -> Option<Self> {
        Self::read(reader)
    }

    /// Makes at random the choices that must come before an answer is sought, if there are any.
    fn lay_out(&self, _spec: &Spec, _dice: &mut Dice) -> Option<(Self, Spec)> {
        None
    }

    /// The rules that the answer keeps however the draft is completed.
    fn loose_model(&self, _spec: &Spec, model: &mut Model<'_>) {
        self.model(model);
    }

    /// The rules that the editor shows the consequences of, while the draft has no solution.
    fn early_model(&self, spec: &Spec, model: &mut Model<'_>) {
        self.loose_model(spec, model);
    }

    /// The draft with every clue that may be added for `answer`, which keeps the loose model. Where
    /// there is a choice, it follows the puzzle that it should be `like`. The generator discards
    /// the result if it breaks a rule or loses part of the draft.
    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        like: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Draft<Self>>;

    /// A small random change near `at`, which is then [filled](Complete::fill) again.
    fn adjust(
        &self,
        draft: &Draft<Self>,
        at: Cell,
        brief: &Brief,
        dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        Self::vary(draft, at, brief, dice)
    }

    /// The clues that [`Propose::remove_clue`] can take away while the answer stays a solution.
    fn removable(draft: &Draft<Self>) -> Vec<ClueId> {
        draft.puzzle().clue_ids()
    }

    /// `cell` and the cells that must have a clue if it does.
    fn images(symmetry: ClueSymmetry, size: Size, cell: Cell) -> Vec<Cell> {
        symmetry.images(size, cell)
    }

    /// The tokens worth trying in `cell` of a finished puzzle's `grid`, to make it unique.
    fn tokens(&self, _cell: Cell) -> Vec<String> {
        Vec::new()
    }
}

/// Each of `values` as a token.
pub fn tokens(values: impl IntoIterator<Item: ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}
