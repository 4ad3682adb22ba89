//! Finding every place where deduction stops short of a draft's answer, in one pass.
//!
//! Each time that nothing more follows, one mark of the answer is given away and deduction goes on.
//! That takes no search, so it is as quick on a draft with countless solutions as on a unique one.

use quadrille_core::Board;
use quadrille_grid::{Cell, Grid, Place};

use crate::limits::Budget;
use crate::model::{Answers, Built, Meaning, Mode};
use crate::search::Propagation;
use crate::{Interrupt, Limits, Lit, Model, Solvable};

/// The first consequences of a mark lie near it. Later ones say little of where the trouble is.
const MOST_CELLS: usize = 12;

/// For each mark of `answer` that had to be given away, its cell and those that then followed
/// first. If there is none, there is no other solution. With `probes`, a mark also follows if its
/// opposite fails without a search.
///
/// # Errors
/// If the limits are reached.
#[doc(hidden)] // For the generator.
pub fn gaps(
    puzzle: &dyn Solvable,
    answer: &Board,
    probes: bool,
    limits: &Limits<'_>,
) -> Result<Vec<Vec<Cell>>, Interrupt> {
    let Built { propagation, answers, budget, .. } =
        Model::of(puzzle, Mode::Plain(0), Budget::new(limits)).build()?;
    let Some(propagation) = propagation else { return Ok(vec![answer.size().cells().collect()]) };
    let mut walk = Walk::new(propagation, &answers, answer, probes, &budget);
    walk.deduce(None);
    let known = walk.known();
    let mut marks = answers.saying(answer);
    marks.retain(|&(_, lit)| walk.is_open(lit));
    marks.sort_by_key(|&(place, _)| cell_of(place, answer));
    let given: Vec<Lit> =
        marks.into_iter().map(|(_, lit)| lit).filter(|&lit| walk.give(lit).is_some()).collect();
    // An early mark may only have been waiting for a later one.
    walk.propagation.backtrack(known);
    let mut gaps: Vec<_> = given.into_iter().rev().filter_map(|lit| walk.give(lit)).collect();
    // A number too large to have a literal cannot be given away.
    let left = answers.list.iter().find(|it| walk.is_open(it.lit));
    gaps.extend(left.map(|it| vec![cell_of(it.place, answer)]));
    budget.check().map(|()| gaps)
}

/// The cell at a place, or one beside it.
fn cell_of(place: Place, board: &Board) -> Cell {
    let (centre, size) = (place.centre(), board.size());
    Cell::new((centre.row() / 2).min(size.rows() - 1), (centre.col() / 2).min(size.cols() - 1))
}

struct Walk<'a> {
    propagation: Propagation,
    budget: &'a Budget<'a>,
    /// The cell of each variable of the answer.
    cells: Vec<Option<Cell>>,
    /// The literals that the answer contradicts, with their cells, in order. Empty without probes.
    wrong: Vec<(Cell, Lit)>,
    /// The cells to probe, because something near them has been decided.
    waiting: Vec<Cell>,
    is_waiting: Grid<bool>,
}

impl<'a> Walk<'a> {
    fn new(
        propagation: Propagation,
        answers: &Answers,
        answer: &Board,
        probes: bool,
        budget: &'a Budget<'a>,
    ) -> Walk<'a> {
        let trail = &propagation.network.trail;
        let (mut cells, mut wrong) = (vec![None; trail.var_count()], Vec::new());
        for it in answers.list.iter().filter(|it| trail.is_open(it.lit)) {
            let cell = cell_of(it.place, answer);
            cells[it.lit.var()] = Some(cell);
            if let (Meaning::MarkOrEmpty(mark) | Meaning::OneOf(mark), true) = (it.meaning, probes)
            {
                wrong.push((cell, it.lit.when(answer.get(it.place) != mark)));
            }
        }
        wrong.sort_by_key(|&(cell, _)| cell);
        let waiting = answer.size().cells().filter(|_| probes).collect();
        let is_waiting = Grid::new(answer.size(), probes);
        Walk { propagation, budget, cells, wrong, waiting, is_waiting }
    }

    fn known(&self) -> usize {
        self.propagation.network.trail.len()
    }

    fn is_open(&self, lit: Lit) -> bool {
        self.propagation.network.trail.is_open(lit)
    }

    /// The cells of the answer's literals from this position of the trail on.
    fn decided(&self, from: usize) -> impl Iterator<Item = Cell> {
        self.propagation.network.trail.lits()[from..].iter().filter_map(|lit| self.cells[lit.var()])
    }

    /// Makes `lit` true if it is open, and gives the first cells that this decides.
    fn give(&mut self, lit: Lit) -> Option<Vec<Cell>> {
        let known = self.known();
        self.is_open(lit).then(|| {
            self.deduce(Some(lit));
            self.decided(known).take(MOST_CELLS).collect()
        })
    }

    fn deduce(&mut self, given: Option<Lit>) {
        self.assume(given);
        while let Some(cell) = self.waiting.pop() {
            self.is_waiting[cell] = false;
            let mut at = self.wrong.partition_point(|&(other, _)| other < cell);
            while let Some(&(_, lit)) = self.wrong.get(at).filter(|&&(other, _)| other == cell) {
                at += 1;
                if self.is_open(lit) && self.budget.check().is_ok() && self.fails(lit) {
                    self.assume(Some(!lit));
                }
            }
        }
    }

    fn fails(&mut self, lit: Lit) -> bool {
        let known = self.known();
        let fails = self.propagation.assume(lit, self.budget).is_err();
        self.propagation.backtrack(known);
        fails
    }

    /// Propagates, after making `lit` true. The answer has it, so nothing can fail.
    fn assume(&mut self, lit: Option<Lit>) {
        let known = self.known();
        match lit {
            Some(lit) => self.propagation.assume(lit, self.budget).ok(),
            None => self.propagation.run(self.budget).ok(),
        };
        if !self.wrong.is_empty() {
            let size = self.is_waiting.size();
            let decided: Vec<Cell> = self.decided(known).collect();
            let around = |cell| size.ring(cell).into_iter().flatten().chain([cell]);
            let near = decided.into_iter().flat_map(around);
            self.waiting
                .extend(near.filter(|&it| !std::mem::replace(&mut self.is_waiting[it], true)));
        }
    }
}
