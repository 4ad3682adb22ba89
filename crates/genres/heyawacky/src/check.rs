use quadrille_core::checks::{self, Tally, counted, rows_and_columns, rule};
use quadrille_core::{Board, Mark, Violations};

use crate::{Heyawacky, LONG_STRETCH};

pub(crate) fn rules(puzzle: &Heyawacky, board: &Board, found: &mut Violations) {
    let regions = puzzle.rooms.regions();
    for (clue, count) in puzzle.clues.filled() {
        let room = regions.around(clue).iter().copied();
        if let Some(has) = Tally::of(board, room.clone(), Mark::Shaded).miss(count) {
            found.add(
                rule::COUNT,
                room,
                format!(
                    "The region with the {count} at {clue} needs {}, but {has}.",
                    counted(count, "shaded cell")
                ),
            );
        }
    }
    checks::apart(board, found);
    checks::connected(board, Mark::Empty, found);
    for (_, _, line) in rows_and_columns(board.size()) {
        for stretch in
            line.split(|&cell| board.get(cell) != Mark::Empty).filter(|stretch| stretch.len() > 2)
        {
            let fault = if puzzle.reentry {
                let touched: std::collections::BTreeSet<_> =
                    stretch.iter().map(|&cell| regions.id(cell)).collect();
                (touched.len() > 2).then_some("touch more than two regions")
            } else {
                let crossed =
                    stretch.windows(2).filter(|pair| puzzle.rooms.separates(pair[0], pair[1]));
                (crossed.count() > 1).then_some("cross more than one border")
            };
            if let Some(fault) = fault {
                let message = format!(
                    "The unshaded cells from {} to {} {fault}.",
                    stretch[0],
                    stretch[stretch.len() - 1]
                );
                found.add(LONG_STRETCH, stretch.iter().copied(), message);
            }
        }
    }
}
