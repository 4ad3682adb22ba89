use quadrille_core::checks::rule;
use quadrille_core::{Board, Mark, Violations};

use crate::{CrossSums, REPEAT, Run, SUM};

pub(crate) fn rules<const GAPS: bool>(
    puzzle: &CrossSums<GAPS>,
    board: &Board,
    found: &mut Violations,
) {
    let is_gap = |cell| puzzle.is_white(cell) & (board.get(cell) == Mark::Empty);
    if GAPS {
        for (_, [a, b]) in
            board.size().inner_edges().filter(|&(_, cells)| cells.into_iter().all(is_gap))
        {
            found.add(rule::ADJACENT, [a, b], format!("The gaps at {a} and {b} are side by side."));
        }
    } else {
        for cell in board.size().cells().filter(|&cell| is_gap(cell)) {
            found.add(rule::EMPTY_CELL, [cell], format!("{cell} needs a digit."));
        }
    }
    puzzle.runs().for_each(|run| check_run(run, GAPS, board, found));
}

fn check_run(run: Run, gaps: bool, board: &Board, found: &mut Violations) {
    // Sets with a bit for each digit. Bit 0 is anything else.
    let (mut used, mut repeated, mut total, mut open) = (0_u32, 0, 0_u64, 0);
    for cell in run.cells() {
        let digit = board.number(cell).unwrap_or(0);
        let bit = 1 << if digit > 9 { 0 } else { digit };
        repeated |= used & bit;
        used |= bit;
        total += u64::from(digit);
        open += usize::from(board.get(cell) == Mark::Undecided);
    }
    if repeated <= 1 && open == 0 && run.sum.is_none_or(|(_, sum)| total == u64::from(sum)) {
        return;
    }
    for digit in (1..=9).filter(|digit| repeated >> digit & 1 == 1) {
        let holders = run.cells().filter(|&cell| board.number(cell) == Some(digit));
        found.add(REPEAT, holders, format!("The {run} holds more than one {digit}."));
    }
    let Some((block, sum)) = run.sum else { return };
    let unused = (1..=9).filter(|digit| used >> digit & 1 == 0);
    let least = total + if gaps { 0 } else { unused.clone().take(open).sum() };
    let most = total + unused.rev().take(open).sum::<u64>();
    let reaches = match u64::from(sum) {
        sum if (least..=most).contains(&sum) => return,
        _ if open == 0 => format!("adds up to {total}"),
        sum if sum < least => format!("will add up to at least {least}"),
        _ => format!("can add up to at most {most}"),
    };
    found.add(
        SUM,
        [block].into_iter().chain(run.cells()),
        format!("The {run} {reaches}, but its sum is {sum}."),
    );
}
