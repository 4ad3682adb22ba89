use quadrille_core::checks::{self, Tally, counted, rule};
use quadrille_core::{Board, Mark, Violations};

use crate::{SHADED_ON_LOOP, Yajilin};

pub(crate) fn rules(puzzle: &Yajilin, board: &Board, found: &mut Violations) {
    for (clue, count, dir) in puzzle.counts() {
        if let Some(has) = Tally::of(board, board.size().ray(clue, dir), Mark::Shaded).miss(count) {
            found.add(
                rule::COUNT,
                [clue],
                format!(
                    "The {count} at {clue} needs {} along its arrow, but {has}.",
                    counted(count, "shaded cell")
                ),
            );
        }
    }
    for cell in board.size().cells().filter(|&cell| puzzle.clues[cell].is_none()) {
        match board.get(cell) {
            Mark::Empty => checks::visits(board, cell, "the unshaded cell", found),
            Mark::Shaded if Tally::of(board, cell.edges(), Mark::Line).least() > 0 => {
                found.add(
                    SHADED_ON_LOOP,
                    [cell],
                    format!("The loop enters the shaded cell {cell}."),
                );
            }
            _ => {}
        }
    }
    checks::apart(board, found);
    checks::one_loop(board, found);
}
