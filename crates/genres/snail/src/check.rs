use quadrille_core::checks;
use quadrille_core::{Board, Mark, Violations};
use quadrille_grid::Cell;

use crate::{ORDER, Snail};

pub(crate) fn rules(puzzle: &Snail, board: &Board, found: &mut Violations) {
    checks::once_per_line(board, puzzle.digits, found);
    let digits = puzzle.digits as usize;
    let mut last: Option<(Cell, u32)> = None;
    let mut open_between = 0;
    for &cell in &puzzle.path {
        open_between += usize::from(board.get(cell) == Mark::Undecided);
        let Some(digit) = board.number(cell).filter(|digit| (1..=puzzle.digits).contains(digit))
        else {
            continue;
        };
        let missing_between =
            (digit as usize + digits - 1 - last.map_or(0, |(_, before)| before as usize) % digits)
                % digits;
        match last {
            _ if missing_between <= open_between => {}
            Some((from, before)) => found.add(ORDER, [from, cell], format!("Along the snail, the {before} at {from} cannot be followed by the {digit} at {cell}.")),
            None => found.add(ORDER, [cell], format!("The snail must start with 1, not with the {digit} at {cell}.")),
        }
        (last, open_between) = (Some((cell, digit)), 0);
    }
}
