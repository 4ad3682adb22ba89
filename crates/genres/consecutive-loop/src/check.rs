use quadrille_core::checks;
use quadrille_core::{AnswerKind, Board, Mark, Move, Violations};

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
    let mut segments = Board::new(board.size(), AnswerKind::LatticeLoop);
    for edge in board.size().edges() {
        let applied = segments.apply(Move::set(edge, puzzle.segment(board, edge)));
        debug_assert_eq!(applied, Ok(()));
    }
    checks::one_loop(&segments, found);
}
