use quadrille_core::checks::{self, Tally, counted, rule};
use quadrille_core::{Board, Mark, Violations};

use crate::HorseSnake;

pub(crate) fn rules(puzzle: &HorseSnake, board: &Board, found: &mut Violations) {
    for (clue, count, jumps) in puzzle.counts() {
        if let Some(has) = Tally::of(board, jumps, Mark::Shaded).miss(count) {
            found.add(
                rule::COUNT,
                [clue],
                format!(
                    "The {count} at {clue} needs {} a knight's move away, but {has}.",
                    counted(count, "snake cell")
                ),
            );
        }
    }
    checks::chain(board, Some(puzzle.ends), "snake", found);
}
