use quadrille_core::checks::Pieces;
use quadrille_core::{Board, Violations};

use crate::{CENTRE, Galaxies, SYMMETRY};

pub(crate) fn rules(puzzle: &Galaxies, board: &Board, found: &mut Violations) {
    let size = board.size();
    let pieces = Pieces::check(board, found);
    pieces.one_clue_each(puzzle.centres().map(|(cell, _)| cell), "centre", found);
    let mut judged = vec![false; pieces.joined().count()];
    for (home, centre) in puzzle.centres() {
        let is_within = |cell| pieces.enclosed().id(cell) == pieces.enclosed().id(home);
        if !size.touching(centre).all(is_within) {
            found.add(
                CENTRE,
                size.touching(centre),
                format!("A border runs through the centre at {home}."),
            );
        } else if pieces
            .joined()
            .id(home)
            .is_some_and(|id| !std::mem::replace(&mut judged[id], true))
        {
            let region = pieces.joined().around(home).iter().copied();
            let mut unmatched = region
                .filter(|&cell| !size.opposite(cell, centre).is_some_and(is_within))
                .peekable();
            if let Some(&cell) = unmatched.peek() {
                found.add(
                    SYMMETRY,
                    unmatched,
                    format!("The galaxy at {home} has {cell} but not the cell opposite it."),
                );
            }
        }
    }
}
