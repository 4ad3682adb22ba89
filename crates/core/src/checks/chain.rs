use quadrille_grid::{Cell, Regions};

use super::{Tally, no_square, rule};
use crate::{Board, Mark, Violations};

/// The shaded cells make one chain, one cell wide: from one of `ends` to the other, or closed if
/// there are none. `noun` is what the genre calls it.
pub fn chain(board: &Board, ends: Option<[Cell; 2]>, noun: &str, found: &mut Violations) {
    let size = board.size();
    let shaded = |cell| board.get(cell) == Mark::Shaded;
    let is_end = |cell| ends.is_some_and(|ends| ends.contains(&cell));
    let beside = |cell| Tally::of(board, size.neighbours(cell), Mark::Shaded);
    let wanted = |cell| if is_end(cell) { 1 } else { 2 };
    for cell in size.cells().filter(|&cell| shaded(cell)) {
        let beside = beside(cell);
        if beside.least() > wanted(cell) {
            let does = if is_end(cell) { "goes on past its end" } else { "branches" };
            found.add(rule::BRANCH, [cell], format!("The {noun} {does} at {cell}."));
        } else if beside.most() < wanted(cell) {
            found.add(rule::LOOSE_END, [cell], format!("The {noun} stops at {cell}."));
        }
    }
    no_square(board, found);
    for [a, b, c, d] in size.squares() {
        for (pair, between) in [([a, d], [b, c]), ([b, c], [a, d])] {
            if Tally::of(board, pair, Mark::Shaded).least()
                + Tally::of(board, between, Mark::Empty).least()
                == 4
            {
                let message = format!(
                    "The {noun} touches itself at the corner between {} and {}.",
                    pair[0], pair[1]
                );
                found.add(rule::DIAGONAL_TOUCH, pair, message);
            }
        }
    }
    let pieces = Regions::components(size, shaded);
    if ends.is_none() && size.cells().all(|cell| board.get(cell) == Mark::Empty) {
        found.add(rule::NO_LOOP, size.cells(), format!("There is no {noun}."));
    }
    let main = match ends {
        Some([head, _]) => pieces.id(head),
        None if pieces.count() == 1 => Some(0),
        None => None,
    };
    let is_ring = |piece: &[Cell]| piece.iter().all(|&cell| beside(cell).least() == 2);
    for (_, ring) in
        pieces.iter().enumerate().filter(|&(id, piece)| Some(id) != main && is_ring(piece))
    {
        let message = format!("The ring at {} is closed off from the rest of the {noun}.", ring[0]);
        found.add(rule::SECOND_LOOP, ring.iter().copied(), message);
    }
}
