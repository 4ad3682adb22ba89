use quadrille_core::checks::{self, Tally};
use quadrille_core::{Board, Mark, Violations};

use crate::exits::Exits;
use crate::{DoubleBack, VISITS};

pub(crate) fn rules(puzzle: &DoubleBack, board: &Board, found: &mut Violations) {
    let exits = Exits::new(&puzzle.rooms);
    for region in puzzle.rooms.regions().iter() {
        region.iter().for_each(|&cell| checks::visits(board, cell, "the cell", found));
        if let Some(has) = Tally::of(board, exits.of(region), Mark::Line).miss(4) {
            let message = format!(
                "The region at {} needs 4 crossings of its border for two visits, but {has}.",
                region[0]
            );
            found.add(VISITS, region.iter().copied(), message);
        }
    }
    checks::one_loop(board, found);
}
