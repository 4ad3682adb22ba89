mod islands;
mod work;

use quadrille_core::{Amount, ClueId};
use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Draft, Propose};
use quadrille_grid::Cell;

use self::islands::Islands;
use crate::Nurikabe;

impl Propose for Nurikabe {
    const SYMMETRY: Option<ClueSymmetry> = Some(ClueSymmetry::None);

    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let mut islands = Islands::none(brief);
        for cell in dice.shuffled(brief.size().cells()) {
            if islands.is_in_pool(cell) {
                islands.raise(cell, 2, dice);
            }
        }
        islands.into_draft(dice)
    }

    /// Moves a number, changes the coast by a cell, or forms an island anew.
    fn vary(draft: &Draft<Self>, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let mut islands = Islands::of(draft, brief);
        let near = dice.cell_near(brief.size(), at, 1);
        let is_changed = match dice.below(10) {
            0..4 if !draft.fills(at) => islands.move_number(at),
            0..7 => islands.grow(near) || islands.flood(near),
            _ => {
                islands.sink(at);
                islands.raise(near, 1, dice)
            }
        };
        let changed = is_changed.then(|| islands.into_draft(dice))??;
        (padding(changed.puzzle(), brief) <= padding(draft.puzzle(), brief)).then_some(changed)
    }

    fn estimate_work(draft: &Draft<Self>) -> Option<Vec<(Cell, u32)>> {
        Some(work::estimate(draft))
    }

    fn spare_clues(_: &Draft<Self>, _: &Brief, _: &mut Dice) -> Vec<Vec<ClueId>> {
        Vec::new()
    }
}

/// How many more 1s and 2s there are than a published puzzle would have. They are the easy way to
/// make a puzzle unique, so changes would otherwise fill the grid with them.
fn padding(puzzle: &Nurikabe, brief: &Brief) -> usize {
    let numbers = || puzzle.clues.values().iter().filter_map(|clue| clue.and_then(Amount::known));
    let excess = |most: u32, percent: usize| {
        let small = numbers().filter(|&number| number <= most).count();
        small.saturating_sub((numbers().count() * percent / 100).max(1))
    };
    excess(1, 19) + excess(2, brief.by_level_and_size([80, 55, 55, 55]))
}
