use quadrille_core::{Board, Puzzle};
use quadrille_engine::{Limits, Solvable, forced};
use serde::{Deserialize, Serialize};

use crate::path::{Path, drop_unused};
use crate::rating::Tally;
use crate::{Rating, Step, TutorError, words};

/// The whole way from the clues to the solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    steps: Vec<Step>,
    board: Board,
    rating: Rating,
}

impl Explanation {
    /// The steps, in order. Each rests only on the clues and on the steps before it.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Where the steps lead: the solution, or what all solutions share.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The solution, if there is only one.
    pub fn solution(&self) -> Option<&Board> {
        self.board.is_complete().then_some(&self.board)
    }

    /// How hard the steps are.
    pub fn rating(&self) -> Rating {
        self.rating
    }
}

/// Solves a puzzle as a person would, always by the easiest step found. If it has several
/// solutions, the steps end when nothing more is forced.
///
/// # Errors
/// If the puzzle has no solution, or the limits are reached.
pub fn explain<P: Solvable + ?Sized>(
    puzzle: &P,
    limits: &Limits<'_>,
) -> Result<Explanation, TutorError> {
    let start = puzzle.start();
    let goal = forced(puzzle, &start, limits)?.ok_or(TutorError::NoSolution)?;
    let mut path = Path::new(puzzle, &start, &goal, true, limits)?;
    let (mut deductions, mut tally) = (Vec::new(), Tally::new(path.levels()));
    while let Some(deduction) = path.next()? {
        tally.add(&deduction);
        deductions.push(deduction);
    }
    drop_unused(&mut deductions, goal.is_complete(), path.reasoner());
    let mut steps = Vec::new();
    for deduction in deductions {
        steps.push(words::step(&deduction, path.reasoner(), &start));
        path.reasoner().spend(start.size().area())?;
    }
    Ok(Explanation { steps, board: goal.clone(), rating: tally.rating() })
}
