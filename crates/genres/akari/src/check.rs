use quadrille_core::checks::{Tally, counted, rule};
use quadrille_core::{Board, Mark, Violations};
use quadrille_grid::Cell;

use crate::{Akari, BULBS_FACING, Clue, UNLIT};

pub(crate) fn rules(puzzle: &Akari, board: &Board, found: &mut Violations) {
    let size = board.size();
    let mut may_be_lit = puzzle.clues.map(Option::is_some);
    for stretch in puzzle.stretches() {
        let bulbs = Tally::of(board, stretch.clone(), Mark::Object);
        if bulbs.most() > 0 {
            stretch.clone().for_each(|cell| may_be_lit[cell] = true);
        }
        if bulbs.least() > 1 {
            let bulbs: Vec<Cell> =
                stretch.filter(|&cell| board.get(cell) == Mark::Object).collect();
            let message = format!("The bulbs at {} and {} light each other.", bulbs[0], bulbs[1]);
            found.add(BULBS_FACING, bulbs, message);
        }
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
    for cell in size.cells().filter(|&cell| !may_be_lit[cell]) {
        found.add(UNLIT, [cell], format!("No bulb lights {cell}."));
    }
}
