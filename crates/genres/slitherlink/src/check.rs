use quadrille_core::checks::{self, Tally, counted, rule};
use quadrille_core::{Board, Mark, Violations};

use crate::Slitherlink;

pub(crate) fn rules(puzzle: &Slitherlink, board: &Board, found: &mut Violations) {
    for (cell, amount) in puzzle.clues.filled() {
        if let Some(count) = amount.known()
            && let Some(has) = Tally::of(board, cell.edges(), Mark::Line).miss(count)
        {
            found.add(
                rule::COUNT,
                [cell],
                format!(
                    "The {count} at {cell} needs {} round it, but {has}.",
                    counted(count, "line")
                ),
            );
        }
    }
    checks::one_loop(board, found);
}
