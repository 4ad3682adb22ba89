use std::fmt;

use quadrille_core::{Board, Move, Pencil, Puzzle};
use quadrille_grid::Place;
use serde::{Deserialize, Serialize};

use crate::limits::Budget;
use crate::model::{Answers, Built, Mode};
use crate::search::Search;
use crate::teach::Techniques;
use crate::{Interrupt, Limits, Lit, Model};

/// A pencil puzzle whose rules are also stated as constraints.
///
/// The model and [`Pencil::find_violations`] are two independent statements of the rules. A board
/// counts as a solution only when both accept it.
pub trait Solvable: Pencil {
    /// Adds the rules to `model`.
    fn model(&self, model: &mut Model<'_>);

    /// Adds the rules to a model that hints and diagnoses reason with. Override it to add cited
    /// constraints for what follows from the rules and solvers see at a glance.
    fn teach(&self, model: &mut Model<'_>) {
        self.model(model);
    }

    /// The techniques that hints look for and call by name.
    fn techniques(&self) -> Techniques<'_> {
        Techniques::new()
    }
}

/// How many solutions a puzzle has, or why that is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Verdict {
    /// It has no solution.
    None,
    /// It has exactly one.
    Unique,
    /// It has two or more.
    Multiple,
    /// The time or the effort ran out.
    Timeout,
    /// The memory ran out.
    TooLarge,
}

impl From<Interrupt> for Verdict {
    fn from(interrupt: Interrupt) -> Verdict {
        match interrupt {
            Interrupt::Stopped => Verdict::Timeout,
            Interrupt::TooLarge => Verdict::TooLarge,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::None => "none",
            Verdict::Unique => "unique",
            Verdict::Multiple => "multiple",
            Verdict::Timeout => "timeout",
            Verdict::TooLarge => "too-large",
        })
    }
}

/// What [`solve`] or [`count`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    verdict: Verdict,
    solution: Option<Board>,
    other: Option<Board>,
    count: u64,
}

impl Outcome {
    /// How many solutions there are, or why that is not known.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The first solution. One may have been found even if the time then ran out.
    pub fn solution(&self) -> Option<&Board> {
        self.solution.as_ref()
    }

    /// A second solution.
    pub fn other(&self) -> Option<&Board> {
        self.other.as_ref()
    }

    /// How many solutions were found, up to the number asked for.
    pub fn count(&self) -> u64 {
        self.count
    }
}

/// Finds a solution, and proves it the only one or finds another.
pub fn solve<P: Solvable + ?Sized>(puzzle: &P, limits: &Limits<'_>) -> Outcome {
    count(puzzle, 2, limits)
}

/// Counts solutions, up to `most`. It looks for a second one in any case, to give a verdict.
pub fn count<P: Solvable + ?Sized>(puzzle: &P, most: u64, limits: &Limits<'_>) -> Outcome {
    let mut outcome = Outcome { verdict: Verdict::None, solution: None, other: None, count: 0 };
    let searched = with_solutions(puzzle, None, limits, |solutions| {
        let mut found = 0;
        while found < most.max(2)
            && let Some(board) = solutions.next()?
        {
            found += 1;
            outcome.count = outcome.count.max(found);
            match found {
                1 => (outcome.verdict, outcome.solution) = (Verdict::Unique, Some(board)),
                2 => (outcome.verdict, outcome.other) = (Verdict::Multiple, Some(board)),
                _ => {}
            }
        }
        Ok(())
    });
    if let Err(interrupt) = searched {
        outcome.verdict = interrupt.into();
    }
    outcome.count = outcome.count.min(most);
    outcome
}

/// The solutions of a puzzle, one after another.
pub(crate) struct Solutions<'a> {
    search: Search<'a>,
    pub(crate) answers: &'a Answers,
    accepts: &'a dyn Fn(&Board) -> bool,
    /// Whether the search still stands on the solution last returned.
    on_solution: bool,
}

impl Solutions<'_> {
    pub(crate) fn next(&mut self) -> Result<Option<Board>, Interrupt> {
        self.skip_unless_different_at(|_| true);
        self.any_with(&[])
    }

    /// A solution in which `assumed` hold. It may be one that was given before.
    pub(crate) fn any_with(&mut self, assumed: &[Lit]) -> Result<Option<Board>, Interrupt> {
        loop {
            self.on_solution = false;
            let Some(trail) = self.search.solve(assumed)? else { return Ok(None) };
            let board = self.answers.board(trail);
            self.on_solution = true;
            if (self.accepts)(&board) {
                return Ok(Some(board));
            }
            self.skip_unless_different_at(|_| true);
        }
    }

    /// Up to `most` solutions other than `answer`. Each differs at a place where those before it
    /// agree.
    pub(crate) fn rivals(&mut self, answer: &Board, most: usize) -> Result<Vec<Board>, Interrupt> {
        let mut found: Vec<Board> = Vec::new();
        while found.len() <= most
            && let Some(board) = self.next()?
        {
            let agreed = |place| found.iter().all(|other| other.get(place) == board.get(place));
            self.skip_unless_different_at(agreed);
            found.push(board);
        }
        found.retain(|board| board != answer);
        found.truncate(most);
        Ok(found)
    }

    /// Whether `lit` is already known to hold in every solution that is left.
    pub(crate) fn is_certain(&self, lit: Lit) -> bool {
        match &self.search {
            Search::Open(sat) => sat.certain().is_true(lit),
            _ => true,
        }
    }

    /// Makes the next search try `lits` rather than their opposites.
    pub(crate) fn prefer(&mut self, lits: impl IntoIterator<Item = Lit>) {
        if let Search::Open(sat) = &mut self.search {
            self.on_solution = false;
            sat.prefer(lits);
        }
    }

    /// Leaves out the solutions that agree with the last one at every place that `matters`.
    pub(crate) fn skip_unless_different_at(&mut self, matters: impl Fn(Place) -> bool) {
        if std::mem::take(&mut self.on_solution) {
            self.search.exclude(|trail| self.answers.differing(trail, matters));
        }
    }
}

/// Hands `take` the solutions of `puzzle`, or only those that keep the marks of `from`.
///
/// If the puzzle proves hard and its genre has a more thorough model, `take` is called again and
/// must start afresh.
pub(crate) fn with_solutions<P: Solvable + ?Sized, T>(
    puzzle: &P,
    from: Option<&Board>,
    limits: &Limits<'_>,
    mut take: impl FnMut(&mut Solutions<'_>) -> Result<T, Interrupt>,
) -> Result<T, Interrupt> {
    let (mut start, mut mode) = (puzzle.start(), Mode::Plain(limits.effort_assumed));
    loop {
        let model = Model::starting_from(start, from, puzzle, mode, Budget::new(limits));
        let Built { propagation, answers, budget, patience, .. } = model.build()?;
        let may_try_again = budget.limit_effort(patience);
        let accepts = |board: &Board| {
            let report = puzzle.check(board);
            debug_assert!(
                report.is_solved(),
                "the model allows what the check refuses: {report:?}\n{board}"
            );
            budget.spend(32 * board.size().area());
            report.is_solved()
                && from.is_none_or(|from| from.moves().all(|step| keeps(board, step)))
        };
        let search = Search::new(propagation, &answers, &budget)?;
        let mut solutions =
            Solutions { search, answers: &answers, accepts: &accepts, on_solution: false };
        let taken = take(&mut solutions);
        match &solutions.search {
            Search::Open(sat) if taken.is_err() && may_try_again && budget.effort_is_spent() => {
                (start, mode) = (answers.marks(sat.settled()), Mode::Plain(patience));
            }
            _ => return taken,
        }
    }
}

fn keeps(solution: &Board, step: Move) -> bool {
    match step {
        Move::Set(place, mark) => solution.get(place) == mark,
        Move::Exclude(cell, number) => solution.number(cell) != Some(number),
        Move::Candidate(..) => true,
        _ => false,
    }
}
