//! The ways to fill a few cells that keep the order of the snail and repeat no digit in a line.

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::Finding;
use quadrille_grid::Cell;

use crate::Snail;

/// This keeps the search for the ways short on any board.
const MOST_TRIES: usize = 2000;

/// A board, read along the snail.
pub(crate) struct Reading<'a> {
    pub(crate) puzzle: &'a Snail,
    pub(crate) board: &'a Board,
    /// The steps of the path whose cells are not empty. An index into this is a position.
    steps: Vec<usize>,
}

impl<'a> Reading<'a> {
    pub(crate) fn new(puzzle: &'a Snail, board: &'a Board) -> Reading<'a> {
        let steps = (0..puzzle.path.len()).filter(|&at| board.get(puzzle.path[at]) != Mark::Empty);
        Reading { puzzle, board, steps: steps.collect() }
    }

    pub(crate) fn cell(&self, position: usize) -> Cell {
        self.puzzle.path[self.steps[position]]
    }

    /// The positions of the undecided cells.
    pub(crate) fn free(&self) -> Vec<usize> {
        (0..self.steps.len()).filter(|&at| self.board.number(self.cell(at)).is_none()).collect()
    }

    /// The cells before and after `position` that are not empty. `None` at the ends of the snail.
    pub(crate) fn sides(&self, position: usize) -> [Option<Cell>; 2] {
        let after = Some(position + 1).filter(|&at| at < self.steps.len());
        [position.checked_sub(1), after].map(|side| side.map(|at| self.cell(at)))
    }

    /// The digits before and after `position`, if they are known. The snail reads as if the largest
    /// digit came before it, and a 1 after it.
    pub(crate) fn digits_beside(&self, position: usize) -> [Option<u32>; 2] {
        let [before, after] = self.sides(position);
        let digit = |side: Option<Cell>, end| side.map_or(Some(end), |it| self.board.number(it));
        [digit(before, self.puzzle.digits), digit(after, 1)]
    }

    pub(crate) fn following(&self, digit: u32) -> u32 {
        digit % self.puzzle.digits + 1
    }

    pub(crate) fn preceding(&self, digit: u32) -> u32 {
        if digit > 1 { digit - 1 } else { self.puzzle.digits }
    }

    /// The cell that keeps `digit` out of `cell`: one in line with it, or itself by a note.
    pub(crate) fn obstacle(&self, cell: Cell, digit: u32) -> Option<Cell> {
        let size = self.board.size();
        let mut in_line = size.row(cell.row()).chain(size.col(cell.col()));
        let noted = || self.board.excluded(cell).any(|it| it == digit).then_some(cell);
        in_line.find(|&other| self.board.number(other) == Some(digit)).or_else(noted)
    }

    /// The row or column that holds both cells. None if they are the same.
    fn line_through(&self, a: Cell, b: Cell) -> Vec<Cell> {
        match (a.row() == b.row(), a.col() == b.col()) {
            (true, false) => self.board.size().row(a.row()).collect(),
            (false, true) => self.board.size().col(a.col()).collect(),
            _ => Vec::new(),
        }
    }

    /// The decided cells from the one before `position` to the one after it.
    fn marks_round(&self, position: usize) -> impl Iterator<Item = Cell> {
        let first = position.checked_sub(1).map_or(0, |at| self.steps[at]);
        let end = self.steps.get(position + 1).map_or(self.puzzle.path.len(), |step| step + 1);
        let cells = self.puzzle.path[first..end].iter().copied();
        cells.filter(|&cell| self.board.get(cell) != Mark::Undecided)
    }
}

/// The ways to fill the undecided cells at some positions.
pub(crate) struct Ways<'a> {
    reading: &'a Reading<'a>,
    positions: &'a [usize],
    /// For each way, the digit of each cell, or 0 if it is empty.
    pub(crate) all: Vec<Vec<u32>>,
    /// Each cell in which a digit was refused, with the cell that is the reason.
    refusals: Vec<[Cell; 2]>,
    tries: usize,
}

impl<'a> Ways<'a> {
    /// `positions` are in order. `None` if there are no ways, or too many to go through.
    pub(crate) fn of(reading: &'a Reading<'a>, positions: &'a [usize]) -> Option<Ways<'a>> {
        let mut ways = Ways { reading, positions, all: Vec::new(), refusals: Vec::new(), tries: 0 };
        ways.extend(&mut Vec::new(), None)?;
        ways.refusals.sort_unstable();
        ways.refusals.dedup();
        (!ways.all.is_empty()).then_some(ways)
    }

    /// Adds the ways that start with `way`, after which `next` is the digit to come, if it is known.
    fn extend(&mut self, way: &mut Vec<u32>, next: Option<u32>) -> Option<()> {
        let (reading, at) = (self.reading, way.len());
        let Some(&position) = self.positions.get(at) else {
            self.all.push(way.clone());
            return Some(());
        };
        let goes_on = at > 0 && self.positions[at - 1] + 1 == position;
        let [before, after] = reading.digits_beside(position);
        let next = if goes_on { next } else { before.map(|it| reading.following(it)) };
        let digits = next.map_or(1..=reading.puzzle.digits, |next| next..=next);
        for digit in digits.chain([0]) {
            let then = if digit == 0 { next } else { Some(reading.following(digit)) };
            if then.zip(after).is_some_and(|(then, after)| then != after) {
                continue;
            }
            self.tries += 1;
            (self.tries <= MOST_TRIES).then_some(())?;
            if let Some(obstacle) = self.obstacle(way, digit) {
                self.refusals.push([self.cell(at), obstacle]);
            } else {
                way.push(digit);
                self.extend(way, then)?;
                way.pop();
            }
        }
        Some(())
    }

    /// What keeps `digit` out of the cell that comes after `way`.
    fn obstacle(&self, way: &[u32], digit: u32) -> Option<Cell> {
        let cell = Some(self.cell(way.len())).filter(|_| digit > 0)?;
        let mut twins = (0..way.len()).filter(|&at| way[at] == digit).map(|at| self.cell(at));
        let twin = twins.find(|twin| twin.row() == cell.row() || twin.col() == cell.col());
        twin.or_else(|| self.reading.obstacle(cell, digit))
    }

    pub(crate) fn cell(&self, at: usize) -> Cell {
        self.reading.cell(self.positions[at])
    }

    /// The digits and empties that all the ways share.
    pub(crate) fn marks(&self) -> Vec<Move> {
        let Some(first) = self.all.first() else { return Vec::new() };
        let shared = (0..first.len()).filter(|&at| self.all.iter().all(|it| it[at] == first[at]));
        let mark = |digit| if digit == 0 { Mark::Empty } else { Mark::Number(digit) };
        shared.map(|at| Move::set(self.cell(at), mark(first[at]))).collect()
    }

    /// Notes of the digits that no way has in a cell, unless its row or column shows that already.
    pub(crate) fn notes(&self) -> Vec<Move> {
        let unused = |at: usize| {
            let cell = self.cell(at);
            (1..=self.reading.puzzle.digits)
                .filter(move |&digit| self.all.iter().all(|way| way[at] != digit))
                .filter(move |&digit| self.reading.obstacle(cell, digit).is_none())
                .map(move |digit| Move::Exclude(cell, digit))
        };
        (0..self.all.first().map_or(0, Vec::len)).flat_map(unused).collect()
    }

    /// That `moves` follow from these being all the ways.
    pub(crate) fn finding(&self, moves: Vec<Move>) -> Finding {
        let reading = self.reading;
        let is_mark = |&[cell, obstacle]: &[Cell; 2]| {
            (cell == obstacle || reading.board.number(obstacle).is_some()).then_some(obstacle)
        };
        Finding::new(moves)
            .from_marks(self.positions.iter().flat_map(|&at| reading.marks_round(at)))
            .from_marks(self.refusals.iter().filter_map(is_mark))
            .within(self.refusals.iter().flat_map(|&[a, b]| reading.line_through(a, b)))
    }
}
