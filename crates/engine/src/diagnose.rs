//! Why a puzzle is not unique, and which clues it can spare.

use quadrille_core::{Board, ClueId, Mark, Move};

use crate::solve::with_solutions;
use crate::{Interrupt, Limits, Solvable, Verdict, solve};

/// The marks that all solutions share, of those that keep the marks of `board`. `None` if there is
/// no such solution.
///
/// # Errors
/// If the limits are reached first.
pub fn forced<P: Solvable + ?Sized>(
    puzzle: &P,
    board: &Board,
    limits: &Limits<'_>,
) -> Result<Option<Board>, Interrupt> {
    with_solutions(puzzle, Some(board), limits, |solutions| {
        let Some(mut shared) = solutions.next()? else { return Ok(None) };
        loop {
            solutions.skip_unless_different_at(|place| shared.get(place) != Mark::Undecided);
            let Some(other) = solutions.next()? else { return Ok(Some(shared)) };
            for place in shared.differences(&other).collect::<Vec<_>>() {
                let cleared = shared.apply(Move::Set(place, Mark::Undecided));
                debug_assert_eq!(cleared, Ok(()));
            }
        }
    })
}

/// The clues that could each be dropped while the puzzle stays unique. None if it is not unique.
///
/// # Errors
/// If the limits are reached first.
pub fn redundant<P: Solvable + Clone>(
    puzzle: &P,
    limits: &Limits<'_>,
) -> Result<Vec<ClueId>, Interrupt> {
    let is_unique = |puzzle: &P| match solve(puzzle, limits).verdict() {
        Verdict::Timeout => Err(Interrupt::Stopped),
        Verdict::TooLarge => Err(Interrupt::TooLarge),
        verdict => Ok(verdict == Verdict::Unique),
    };
    let mut spare = Vec::new();
    if is_unique(puzzle)? {
        for clue in puzzle.clue_ids() {
            if is_unique(&without(puzzle, &[clue]))? {
                spare.push(clue);
            }
        }
    }
    Ok(spare)
}

pub(crate) fn without<P: Solvable + Clone>(puzzle: &P, clues: &[ClueId]) -> P {
    let mut weaker = puzzle.clone();
    clues.iter().for_each(|&clue| weaker.drop_clue(clue));
    weaker
}
