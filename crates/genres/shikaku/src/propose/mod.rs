mod tiling;

use quadrille_core::{Amount, ClueId};
use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Draft, Propose};
use quadrille_grid::{Cell, Grid};

use self::tiling::Tiling;
use crate::Shikaku;

impl Propose for Shikaku {
    const SYMMETRY: Option<ClueSymmetry> = Some(ClueSymmetry::HalfTurn);

    /// The places of the numbers come first, so that they can be symmetric when the answer is not.
    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let size = brief.size();
        // Larger grids have larger rectangles.
        let mean_area = brief.by_level_and_size([51, 55, 60, 62]) * (size.area().isqrt() + 30);
        let wanted = (400 * size.area() / mean_area + dice.below(2)).max(3);
        let (mut places, mut count) = (Grid::new(size, false), 0);
        while count < wanted {
            for cell in brief.images(dice.cell(size)) {
                count += usize::from(!std::mem::replace(&mut places[cell], true));
            }
        }
        let mut tiling = Tiling::around(places, brief, dice);
        for _ in 0..2 * count {
            tiling.change(dice.cell(size), true, dice);
        }
        for _ in 0..40 {
            let Some(speck) = dice.pick(tiling.specks()) else { break };
            (0..3).for_each(|_| _ = tiling.change(speck, true, dice));
        }
        (tiling.specks().count() <= size.area() / 200).then(|| tiling.into_draft())?
    }

    fn vary(draft: &Draft<Self>, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let mut tiling = Tiling::of(draft, brief)?;
        let changed = tiling.change(at, false, dice).then(|| tiling.into_draft())??;
        (padding(changed.puzzle()) <= padding(draft.puzzle())).then_some(changed)
    }

    fn spare_clues(_: &Draft<Self>, _: &Brief, _: &mut Dice) -> Vec<Vec<ClueId>> {
        Vec::new()
    }
}

/// How many more 2s there are than a published puzzle would have.
fn padding(puzzle: &Shikaku) -> usize {
    let clues = puzzle.clues.values().iter().flatten();
    let twos = clues.clone().filter(|&&clue| clue == Amount::Exactly(2)).count();
    twos.saturating_sub((clues.count() / 5).max(2))
}
