use quadrille_core::{Amount, ClueId};
use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, Dice, Draft, Propose, random_rectangles};
use quadrille_grid::{Cell, Grid};

use crate::Shikaku;

impl Propose for Shikaku {
    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let size = brief.size();
        let mean_area = brief.by_level([4, 5, 6, 6]) * (size.area().isqrt() + 10) / 20;
        let regions = random_rectangles(size, mean_area, dice);
        if regions.count() < 3
            || regions.iter().filter(|cells| cells.len() == 1).count() > size.area() / 200
        {
            return None;
        }
        let mut clues = Grid::new(size, None);
        for cells in regions.iter() {
            clues[*dice.pick(cells.iter())?] = Some(Amount::Exactly(cells.len() as u32));
        }
        for _ in 0..brief.by_level([0, 0, 2, 2]) {
            regions.iter().for_each(|cells| move_to_most_choice(&mut clues, cells, dice));
        }
        Draft::partitioned(Shikaku { clues }, &regions)
    }

    /// Moves a number within its rectangle.
    fn vary(draft: &Draft<Self>, at: Cell, _: &Brief, _: &mut Dice) -> Option<Draft<Self>> {
        let mut clues = draft.puzzle().clues.clone();
        clues[at] = draft.answer().regions().around(at).iter().find_map(|&cell| clues[cell].take());
        Some(draft.with(Shikaku { clues }))
    }

    fn spare_clues(_: &Draft<Self>, _: &Brief, _: &mut Dice) -> Vec<Vec<ClueId>> {
        Vec::new()
    }
}

/// Moves the number of a rectangle to the cell from which it could be drawn in the most ways.
fn move_to_most_choice(clues: &mut Grid<Option<Amount>>, cells: &[Cell], dice: &mut Dice) {
    let number = cells.iter().find_map(|&cell| clues[cell].take());
    let shuffled = dice.shuffled(cells.iter().copied()).into_iter();
    if let Some(cell) = shuffled.take(12).max_by_key(|&cell| ways(clues, cell, cells.len())) {
        clues[cell] = number;
    }
}

/// How many rectangles of this area hold `cell` and no clue.
fn ways(clues: &Grid<Option<Amount>>, cell: Cell, area: usize) -> usize {
    let spans = |at: usize, len: usize| {
        (at.saturating_sub(len - 1)..=at).map(move |first| first..first + len)
    };
    let heights = (1..=area).filter(|&rows| area.is_multiple_of(rows));
    let rectangles = heights.flat_map(|height| {
        spans(cell.row(), height).flat_map(move |rows| {
            spans(cell.col(), area / height).map(move |cols| (rows.clone(), cols))
        })
    });
    let is_clear = |row, col| clues.get(Cell::new(row, col)) == Some(&None);
    rectangles
        .filter(|(rows, cols)| rows.clone().all(|row| cols.clone().all(|col| is_clear(row, col))))
        .count()
}
