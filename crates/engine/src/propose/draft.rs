use quadrille_core::{Board, Mark, Move, Pencil, Puzzle};
use quadrille_grid::{Cell, Grid, Place, Regions};

use crate::limits::Budget;
use crate::model::{Built, Mode};
use crate::solve::with_solutions;
use crate::{Interrupt, Limits, Model, Solvable};

/// A puzzle in the making, with the answer that it is meant to have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft<P> {
    puzzle: P,
    answer: Board,
}

impl<P: Pencil> Draft<P> {
    /// `puzzle` with this complete board as its answer.
    pub fn new(puzzle: P, answer: Board) -> Draft<P> {
        Draft { puzzle, answer }
    }

    /// `puzzle`, whose answer has its shading, objects or lines at these places. `None` if one of
    /// them takes no such mark.
    pub fn marked(puzzle: P, places: impl IntoIterator<Item: Into<Place>>) -> Option<Draft<P>> {
        let mut answer = puzzle.start();
        for place in places.into_iter().map(Into::into) {
            answer.apply(Move::Set(place, answer.kind().mark_for(place)?)).ok()?;
        }
        Some(Draft::new(puzzle, answer.completed()))
    }

    /// `puzzle`, whose answer has these numbers, with 0 for an empty cell.
    pub fn numbered(puzzle: P, numbers: &Grid<u32>) -> Option<Draft<P>> {
        let mut answer = puzzle.start();
        for (cell, &number) in numbers.iter().filter(|&(_, &number)| number > 0) {
            answer.apply(Move::set(cell, Mark::Number(number))).ok()?;
        }
        Some(Draft::new(puzzle, answer.completed()))
    }

    /// `puzzle`, whose answer is these regions.
    pub fn partitioned(puzzle: P, regions: &Regions) -> Option<Draft<P>> {
        let edges = regions.size().inner_edges();
        let borders = edges.filter(|&(_, [a, b])| regions.id(a) != regions.id(b));
        Draft::marked(puzzle, borders.map(|(edge, _)| edge))
    }

    /// Another puzzle with the same answer.
    #[must_use]
    pub fn with(&self, puzzle: P) -> Draft<P> {
        Draft::new(puzzle, self.answer.clone())
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// The answer.
    pub fn answer(&self) -> &Board {
        &self.answer
    }

    /// Whether the answer has anything in `cell`.
    pub fn fills(&self, cell: Cell) -> bool {
        !matches!(self.answer.get(cell), Mark::Empty | Mark::Undecided)
    }
}

impl<P: Solvable> Draft<P> {
    /// `puzzle`, with some solution that keeps the marks of `hints`, if one is found in time.
    pub fn solved(puzzle: P, hints: &Board, limits: &Limits<'_>) -> Option<Draft<P>> {
        let answer = first_solution(&puzzle, hints, limits)?;
        Some(Draft::new(puzzle, answer))
    }

    /// Up to `most` solutions other than the answer. Each differs at a place where those before it
    /// agree. With `may_differ`, only those that keep the answer everywhere else.
    ///
    /// # Errors
    /// If the limits are reached first.
    pub fn rivals(
        &self,
        most: usize,
        may_differ: Option<&dyn Fn(Place) -> bool>,
        limits: &Limits<'_>,
    ) -> Result<Vec<Board>, Interrupt> {
        rivals(&self.puzzle, &self.answer, most, may_differ, limits)
    }

    /// The percentage of the answer, rounded up, that the rules leave open when nothing is supposed.
    /// At 0 there is no other solution. It is several times quicker than solving.
    pub fn left_open(&self, limits: &Limits<'_>) -> u64 {
        left_open(&self.puzzle, limits)
    }
}

// These take `dyn`, so that the search is compiled once and not for each genre.

fn first_solution(puzzle: &dyn Solvable, hints: &Board, limits: &Limits<'_>) -> Option<Board> {
    with_solutions(puzzle, Some(hints), limits, |solutions| solutions.next()).ok()?
}

fn rivals(
    puzzle: &dyn Solvable,
    answer: &Board,
    most: usize,
    may_differ: Option<&dyn Fn(Place) -> bool>,
    limits: &Limits<'_>,
) -> Result<Vec<Board>, Interrupt> {
    let fixed = may_differ.map(|may_differ| {
        let mut fixed = answer.clone();
        for place in answer.places().filter(|&place| may_differ(place)) {
            let cleared = fixed.apply(Move::Set(place, Mark::Undecided));
            debug_assert_eq!(cleared, Ok(()));
        }
        fixed
    });
    with_solutions(puzzle, fixed.as_ref(), limits, |solutions| solutions.rivals(answer, most))
}

fn left_open(puzzle: &dyn Solvable, limits: &Limits<'_>) -> u64 {
    let built = Model::of(puzzle, Mode::Plain(0), Budget::new(limits)).build();
    let Ok(Built { propagation: Some(mut propagation), answers, budget, .. }) = built else {
        return 100;
    };
    if propagation.run(&budget).is_err() {
        return 100;
    }
    let open = answers.list.iter().filter(|answer| propagation.network.trail.is_open(answer.lit));
    (100 * open.count() as u64).div_ceil(answers.list.len().max(1) as u64)
}
