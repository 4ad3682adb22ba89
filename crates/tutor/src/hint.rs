use quadrille_core::scene::Highlight;
use quadrille_core::{Board, Mark, Move, Puzzle, Scene};
use quadrille_engine::{Interrupt, Limits, Solvable, forced};
use quadrille_grid::Place;
use serde::{Deserialize, Serialize};

use crate::path::Path;
use crate::{Step, TutorError, words};

/// What the tutor says of an attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Hint {
    /// No solution has all of its marks.
    Mistakes(Mistakes),
    /// It is right so far, and this is the easiest way on.
    Step(Step),
    /// It is a solution.
    Solved,
    /// It is right so far, but the puzzle has several solutions and nothing more is forced.
    Stuck,
}

/// The marks that keep an attempt from being solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistakes {
    places: Vec<Place>,
    text: String,
    nudge: String,
}

impl Mistakes {
    /// Where they are, in order. With these cleared, the attempt can be solved.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// A sentence that names them.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A sentence that only says how many there are, and roughly where.
    pub fn nudge(&self) -> &str {
        &self.nudge
    }

    /// Marks them on a picture of the board.
    pub fn highlight(&self, scene: &mut Scene) {
        scene.highlight(self.places.iter().copied(), Highlight::Fault);
    }
}

/// Finds the mistakes in `attempt`, or else the easiest next step.
///
/// The step takes obvious empties as read, and makes those that it rests on. Where the attempt does
/// not keep its empties marked, it may tell up to three deductions that lead to the next other mark.
///
/// # Errors
/// If the puzzle has no solution, the attempt is for another puzzle, or the limits are reached.
pub fn hint<P: Solvable + ?Sized>(
    puzzle: &P,
    attempt: &Board,
    limits: &Limits<'_>,
) -> Result<Hint, TutorError> {
    let start = puzzle.start();
    if (attempt.size(), attempt.kind()) != (start.size(), start.kind()) {
        return Err(TutorError::OtherPuzzle);
    } else if puzzle.check(attempt).is_solved() {
        return Ok(Hint::Solved);
    }
    let shared = forced(puzzle, &start, limits)?.ok_or(TutorError::NoSolution)?;
    let mut scratch = start.clone();
    let (mut wrong, possible): (Vec<Move>, Vec<Move>) = attempt
        .moves()
        .filter(|step| !matches!(step, Move::Candidate(..)))
        .partition(|&step| contradicts(&shared, step) || puzzle.play(&mut scratch, step).is_err());
    let goal = if shared.is_complete() {
        shared
    } else {
        keep_consistent(puzzle, (start.clone(), shared), &possible, &mut wrong, limits)?.1
    };
    if !wrong.is_empty() {
        let mut places: Vec<Place> = wrong.iter().map(|step| step.place()).collect();
        places.sort_unstable();
        places.dedup();
        let (text, nudge) = words::mistakes(&places, start.size());
        return Ok(Hint::Mistakes(Mistakes { places, text, nudge }));
    }
    let mut path = Path::new(puzzle, &with(&start, &possible), &goal, true, limits)?;
    let is_own_empty = |step: &Move| matches!(*step, Move::Set(place, Mark::Empty) if start.get(place) == Mark::Undecided);
    let deductions = path.hint(possible.iter().any(is_own_empty))?;
    Ok(words::hint(&deductions, path.reasoner(), &start).map_or(Hint::Stuck, Hint::Step))
}

fn contradicts(shared: &Board, step: Move) -> bool {
    match step {
        Move::Set(place, mark) => !shared.allows(place, mark),
        Move::Exclude(cell, number) => shared.get(cell) == Mark::Number(number),
        _ => false,
    }
}

fn with(board: &Board, moves: &[Move]) -> Board {
    let mut board = board.clone();
    for &step in moves {
        let applied = board.apply(step);
        debug_assert_eq!(applied, Ok(()), "the move came from a board like this one");
    }
    board
}

/// Adds to a board, which comes with what it forces, those of `moves` that leave it a solution.
/// Among several solutions each mark may be possible alone, so the later of two that clash is blamed.
fn keep_consistent<P: Solvable + ?Sized>(
    puzzle: &P,
    kept: (Board, Board),
    moves: &[Move],
    wrong: &mut Vec<Move>,
    limits: &Limits<'_>,
) -> Result<(Board, Board), Interrupt> {
    let board = with(&kept.0, moves);
    if let Some(goal) = forced(puzzle, &board, limits)? {
        return Ok((board, goal));
    } else if moves.len() <= 1 {
        wrong.extend(moves);
        return Ok(kept);
    }
    let (first, second) = moves.split_at(moves.len() / 2);
    let kept = keep_consistent(puzzle, kept, first, wrong, limits)?;
    keep_consistent(puzzle, kept, second, wrong, limits)
}
