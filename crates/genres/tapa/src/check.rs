use quadrille_core::checks;
use quadrille_core::{Board, Mark, Violations};

use crate::{STRETCHES, Tapa};

pub(crate) fn rules(puzzle: &Tapa, board: &Board, found: &mut Violations) {
    for (cell, clue) in puzzle.clues.filled() {
        let marks = board
            .size()
            .ring(cell)
            .map(|other| other.map_or(Mark::Empty, |other| board.get(other)));
        let bits = |mark| (0..8).fold(0_u8, |bits, at| bits | u8::from(marks[at] == mark) << at);
        let (shaded, open) = (bits(Mark::Shaded), bits(Mark::Undecided));
        if !clue.shadings(puzzle.allow_zero).any(|shading| shading & !open == shaded) {
            found.add(
                STRETCHES,
                [cell],
                format!("The shaded cells round the {clue} at {cell} do not fit it."),
            );
        }
    }
    checks::connected(board, Mark::Shaded, found);
    checks::no_square(board, found);
}
