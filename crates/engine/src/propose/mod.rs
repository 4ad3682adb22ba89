//! How a genre proposes new puzzles to the generator.
//!
//! A genre draws an answer and clues that fit it, and may offer small random changes. It need not
//! care whether the result is unique or how hard it is: the generator takes care of both.
//!
//! These draw the common kinds of answer. What they give for a seed may change between releases.
//!
//! | answer | helpers |
//! | --- | --- |
//! | a loop | [`Route`] |
//! | a snake or a wall of cells | [`random_chain`] |
//! | regions | [`random_rectangles`], [`grow_regions`], [`reassign_cell`] |
//! | shading | [`completes_square`], [`stays_connected`] |

mod brief;
mod chain;
mod dice;
mod draft;
mod gaps;
mod partition;
mod path;
mod route;
mod shading;

pub use brief::{Brief, ClueSymmetry, RoomShape, Setting};
pub use chain::random_chain;
pub use dice::Dice;
pub use draft::Draft;
pub use gaps::gaps;
pub use partition::{grow_regions, random_rectangles, reassign_cell};
pub use path::shortest_path;
use quadrille_core::ClueId;
use quadrille_grid::Cell;
pub use route::Route;
pub use shading::{completes_square, stays_connected};

use crate::{Limits, Solvable};

/// A genre that can propose puzzles. All its choices must come from the dice, so that a seed gives
/// one puzzle everywhere.
pub trait Propose: Solvable + Clone + PartialEq {
    /// The side of its grid unless a size is asked for.
    const USUAL_SIDE: usize = 10;

    /// The symmetry of its clues unless another is asked for. `None` if they cannot have any.
    const SYMMETRY: Option<ClueSymmetry> = None;

    /// The number that it lets the user choose, if there is one.
    const SETTING: Option<Setting> = None;

    /// Whether it has rooms, and keeps them to the brief's [`RoomShape`].
    const SHAPES_ROOMS: bool = false;

    /// Why no puzzle of this genre fits `brief`, if that is known beforehand.
    fn objection(_brief: &Brief) -> Option<String> {
        None
    }

    /// A random answer, with enough clues that the puzzle has few other solutions. `None` means
    /// that this try failed, and the generator asks again.
    fn propose(brief: &Brief, dice: &mut Dice, limits: &Limits<'_>) -> Option<Draft<Self>>;

    /// A small random change at or near the cell `at`, to the clues and perhaps to the answer.
    /// The generator discards it if the answer then breaks a rule.
    fn vary(
        _draft: &Draft<Self>,
        _at: Cell,
        _brief: &Brief,
        _dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        None
    }

    /// The clues that the puzzle might do without, in groups that stay or go together, and in the
    /// order in which to try that.
    fn spare_clues(draft: &Draft<Self>, brief: &Brief, dice: &mut Dice) -> Vec<Vec<ClueId>> {
        dice.shuffled(brief.symmetric_groups(draft.puzzle().clue_ids()))
    }

    /// Whether a draft has lost clues that a published puzzle would keep, even if it can do without.
    fn is_too_bare(_draft: &Draft<Self>, _brief: &Brief) -> bool {
        false
    }

    /// A quick estimate of where the tutor would have work with a draft, and how much each step
    /// would add to the sum behind the rating. It speeds up the search for an easy puzzle.
    #[doc(hidden)] // Its unit follows the tutor's formula, which must stay free to change.
    fn estimate_work(_draft: &Draft<Self>) -> Option<Vec<(Cell, u32)>> {
        None
    }

    /// Takes away one of the [`spare_clues`](Propose::spare_clues).
    fn remove_clue(&mut self, clue: ClueId) {
        self.drop_clue(clue);
    }
}
