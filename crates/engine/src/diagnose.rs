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
    // What is found stays true if a harder model takes over.
    let mut found: Option<Board> = None;
    with_solutions(puzzle, Some(board), limits, |solutions| {
        if found.is_none() {
            found = solutions.next()?;
        }
        let Some(shared) = &mut found else { return Ok(()) };
        // Asked one at a time, each mark is a local question, and its answer helps with the next.
        let doubts = solutions.answers.saying(shared);
        for (at, &(place, lit)) in doubts.iter().enumerate() {
            if shared.get(place) == Mark::Undecided || solutions.is_certain(lit) {
                continue;
            }
            // The more marks a solution changes, the fewer are left to ask about.
            let open = doubts[at..].iter().filter(|it| shared.get(it.0) != Mark::Undecided);
            solutions.prefer(open.map(|&(_, lit)| !lit));
            if let Some(other) = solutions.any_with(&[!lit])? {
                keep_shared(shared, &other);
            }
        }
        // That leaves the numbers that no one literal stands for.
        let mut other = solutions.any_with(&[])?;
        while let Some(board) = other {
            keep_shared(shared, &board);
            solutions.skip_unless_different_at(|place| shared.get(place) != Mark::Undecided);
            other = solutions.next()?;
        }
        Ok(())
    })?;
    Ok(found)
}

/// Clears each mark of `shared` that `other` does not have.
fn keep_shared(shared: &mut Board, other: &Board) {
    for place in shared.places() {
        if !shared.allows(place, other.get(place)) {
            let cleared = shared.apply(Move::Set(place, Mark::Undecided));
            debug_assert_eq!(cleared, Ok(()));
        }
    }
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
