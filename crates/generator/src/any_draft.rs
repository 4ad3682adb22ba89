//! A draft of any genre. The search sees only this, so it is compiled once, and each genre adds
//! just the adapter here.

use std::cell::OnceCell;
use std::rc::Rc;

use quadrille_core::{Board, ClueId};
use quadrille_engine::propose::{Brief, Dice, Draft, Propose};
use quadrille_engine::{Interrupt, Limits, Solvable};
use quadrille_grid::{Cell, Place};

/// Clues that stay or go together.
pub(crate) type Group = Vec<ClueId>;

/// A [`Draft`] whose genre is hidden. It never changes, so clones share it.
pub(crate) type AnyDraft<'a> = Rc<dyn ErasedDraft<'a> + 'a>;

/// What the search needs of [`Draft`] and [`Propose`].
pub(crate) trait ErasedDraft<'a> {
    fn puzzle(&self) -> &dyn Solvable;

    fn answer(&self) -> &Board;

    fn rivals(
        &self,
        most: usize,
        may_differ: Option<&dyn Fn(Place) -> bool>,
        limits: &Limits<'_>,
    ) -> Result<Vec<Board>, Interrupt>;

    fn left_open(&self, limits: &Limits<'_>) -> u64;

    fn spare_clues(&self, brief: &Brief, dice: &mut Dice) -> Vec<Group>;

    fn is_too_bare(&self, _brief: &Brief) -> bool {
        false
    }

    fn estimate_work(&self) -> Option<Vec<(Cell, u32)>> {
        None
    }

    /// One of the genre's random changes near `at`, unless it leaves the puzzle as it is.
    fn vary(&self, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<AnyDraft<'a>>;

    /// The same answer, and the puzzle without the clues of `groups`.
    fn without(&self, groups: &[Group]) -> AnyDraft<'a>;

    /// The same puzzle with another answer.
    fn with_answer(&self, answer: Board) -> AnyDraft<'a>;

    /// Puts the puzzle, as its own type, in the `output` given to [`erase`].
    fn write_output(&self);
}

/// Hides the genre of `draft`. The typed puzzle comes back through `output`, since a downcast would
/// need `P: 'static`.
pub(crate) fn erase<'a, P: Propose>(draft: Draft<P>, output: &'a OnceCell<P>) -> AnyDraft<'a> {
    Rc::new(Adapter { draft, output })
}

struct Adapter<'a, P> {
    draft: Draft<P>,
    output: &'a OnceCell<P>,
}

impl<'a, P: Propose> ErasedDraft<'a> for Adapter<'a, P> {
    fn puzzle(&self) -> &dyn Solvable {
        self.draft.puzzle()
    }

    fn answer(&self) -> &Board {
        self.draft.answer()
    }

    fn rivals(
        &self,
        most: usize,
        may_differ: Option<&dyn Fn(Place) -> bool>,
        limits: &Limits<'_>,
    ) -> Result<Vec<Board>, Interrupt> {
        self.draft.rivals(most, may_differ, limits)
    }

    fn left_open(&self, limits: &Limits<'_>) -> u64 {
        self.draft.left_open(limits)
    }

    fn spare_clues(&self, brief: &Brief, dice: &mut Dice) -> Vec<Group> {
        P::spare_clues(&self.draft, brief, dice)
    }

    fn is_too_bare(&self, brief: &Brief) -> bool {
        P::is_too_bare(&self.draft, brief)
    }

    fn estimate_work(&self) -> Option<Vec<(Cell, u32)>> {
        P::estimate_work(&self.draft)
    }

    fn vary(&self, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<AnyDraft<'a>> {
        let changed = P::vary(&self.draft, at, brief, dice)?;
        (changed.puzzle() != self.draft.puzzle()).then(|| erase(changed, self.output))
    }

    fn without(&self, groups: &[Group]) -> AnyDraft<'a> {
        let mut puzzle = self.draft.puzzle().clone();
        for &clue in groups.iter().flatten() {
            puzzle.remove_clue(clue);
        }
        erase(self.draft.with(puzzle), self.output)
    }

    fn with_answer(&self, answer: Board) -> AnyDraft<'a> {
        erase(Draft::new(self.draft.puzzle().clone(), answer), self.output)
    }

    fn write_output(&self) {
        self.output.get_or_init(|| self.draft.puzzle().clone());
    }
}
