use quadrille_core::checks::{Tally, counted, rule};
use quadrille_core::{Board, Mark, Violations};
use quadrille_grid::Cell;

use crate::{Akari, BULBS_FACING, Clue, Stretches, UNLIT};

pub(crate) fn rules(puzzle: &Akari, board: &Board, found: &mut Violations) {
    let size = board.size();
    let stretches = Stretches::new(&puzzle.clues);
    // For each stretch, its bulbs and whether it has or may get one.
    let mut lights = vec![(0_u32, false); stretches.all.len()];
    for cell in size
        .cells()
        .filter(|&cell| board.allows(cell, Mark::Object) && puzzle.clues[cell].is_none())
    {
        for id in stretches.through(cell) {
            lights[id] = (lights[id].0 + u32::from(board.get(cell) == Mark::Object), true);
        }
    }
    for (stretch, _) in stretches.all.iter().zip(&lights).filter(|(_, (bulbs, _))| *bulbs > 1) {
        let bulbs: Vec<Cell> =
            stretch.cells().filter(|&cell| board.get(cell) == Mark::Object).collect();
        let message = format!("The bulbs at {} and {} light each other.", bulbs[0], bulbs[1]);
        found.add(BULBS_FACING, bulbs, message);
    }
    for (cell, clue) in puzzle.clues.filled() {
        if let Clue::Count(count) = clue
            && let Some(has) = Tally::of(board, size.neighbours(cell), Mark::Object).miss(count)
        {
            found.add(
                rule::COUNT,
                [cell],
                format!(
                    "The {count} at {cell} needs {} beside it, but {has}.",
                    counted(count, "bulb")
                ),
            );
        }
    }
    for cell in size.cells().filter(|&cell| puzzle.clues[cell].is_none()) {
        let [across, down] = stretches.through(cell);
        if !(lights[across].1 | lights[down].1) {
            found.add(UNLIT, [cell], format!("No bulb lights {cell}."));
        }
    }
}
