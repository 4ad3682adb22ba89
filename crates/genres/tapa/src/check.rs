use quadrille_core::checks;
use quadrille_core::{Board, Mark, Violations};

use crate::{STRETCHES, Tapa};

pub(crate) fn rules(puzzle: &Tapa, board: &Board, found: &mut Violations) {
    for (cell, clue) in puzzle.clues.filled() {
        let (mut shaded, mut open) = (0_u8, 0_u8);
        for (at, other) in board.size().ring(cell).into_iter().enumerate() {
            let mark = other.map_or(Mark::Empty, |other| board.get(other));
            shaded |= u8::from(mark == Mark::Shaded) << at;
            open |= u8::from(mark == Mark::Undecided) << at;
        }
        if !clue.allows(shaded, puzzle.allow_zero)
            && !clue.shadings(puzzle.allow_zero).any(|shading| shading & !open == shaded)
        {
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
