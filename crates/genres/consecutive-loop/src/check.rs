use quadrille_core::checks;
use quadrille_core::{Board, Mark, Violations};

use crate::{ConsecutiveLoop, SEGMENT};

pub(crate) fn rules(puzzle: &ConsecutiveLoop, board: &Board, found: &mut Violations) {
    checks::once_per_line(board, board.size().rows() as u32, found);
    for edge in puzzle.lines().filter(|&edge| puzzle.segment(board, edge) == Mark::Empty) {
        found.add(
            SEGMENT,
            [edge],
            format!("The given segment at {edge} does not lie between consecutive digits."),
        );
    }
    checks::one_lattice_loop(board.size(), |edge| puzzle.segment(board, edge), found);
}
