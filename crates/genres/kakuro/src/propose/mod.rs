mod complete;
mod filling;
mod layout;
mod work;

use quadrille_core::ClueId;
use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Draft, Propose};
use quadrille_grid::{Cell, Grid};

use self::filling::Filling;
use self::layout::layout;
use crate::{Clue, CrossSums};

const BLOCK: Clue = Clue::Block { down: None, across: None };

impl<const GAPS: bool> Propose for CrossSums<GAPS> {
    const SYMMETRY: Option<ClueSymmetry> = Some(ClueSymmetry::HalfTurn);

    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let white = layout(brief, GAPS, dice)?;
        let is_white = |cell| brief.size().offset(cell, (-1, -1)).is_some_and(|inner| white[inner]);
        let blank = CrossSums {
            clues: Grid::from_fn(brief.size(), |cell| (!is_white(cell)).then_some(BLOCK)),
        };
        let mut filling = Filling::new(blank, Grid::new(brief.size(), 0), brief);
        let cells: Vec<Cell> = brief.size().cells().filter(|&cell| is_white(cell)).collect();
        for &cell in &cells {
            let digit = dice.pick((1..=9).filter(|&digit| filling.fits(cell, digit)))?;
            filling.put(cell, digit);
        }
        for _ in 0..100 * cells.len() {
            filling.try_change(cells[dice.below(cells.len())], dice);
        }
        filling.into_draft()
    }

    /// Changes a few digits, and so the sums.
    fn vary(draft: &Draft<Self>, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let digits = Grid::from_fn(brief.size(), |cell| draft.answer().number(cell).unwrap_or(0));
        let mut filling = Filling::new(draft.puzzle().clone(), digits, brief);
        let lowest = if GAPS { 0 } else { 1 };
        let digit = dice.pick((lowest..=9).filter(|&digit| filling.fits(at, digit)))?;
        filling.put(at, digit);
        for _ in 0..40 {
            filling.try_change(dice.cell_near(brief.size(), at, 1), dice);
        }
        filling.into_draft()
    }

    fn estimate_work(draft: &Draft<Self>) -> Option<Vec<(Cell, u32)>> {
        Some(work::estimate(draft))
    }

    fn spare_clues(_: &Draft<Self>, _: &Brief, _: &mut Dice) -> Vec<Vec<ClueId>> {
        Vec::new()
    }
}
