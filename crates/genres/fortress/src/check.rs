use quadrille_core::checks::{self, Tally, rows_and_columns};
use quadrille_core::{Board, Mark, Violations};
use quadrille_grid::Cell;

use crate::{Fortress, GUARDS};

pub(crate) fn rules(puzzle: &Fortress, board: &Board, found: &mut Violations) {
    for (line, index, cells) in rows_and_columns(board.size()) {
        let guards: Vec<Cell> =
            cells.iter().copied().filter(|&cell| puzzle.clues[cell].is_some()).collect();
        if let Some(has) = Tally::of(board, guards.iter().copied(), Mark::Shaded).miss(1) {
            let places = if guards.is_empty() { cells } else { guards };
            found.add(
                GUARDS,
                places,
                format!("Each {line} needs 1 guard on the wall, but {line} {index} {has}."),
            );
        }
    }
    checks::chain(board, None, "wall", found);
}
