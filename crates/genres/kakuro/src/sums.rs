//! What the runs of a board still lack, and what each of them allows in its cells.

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::{Cell, Dir, Grid};

use crate::Run;
use crate::candidates::{ALL_DIGITS, Digits, GAP, LONGEST, members};
use crate::open_run::OpenRun;

/// The terms for a run in a sentence: its sum, its direction, its block, what is left of its sum, and
/// the word "remaining" if that is not all of it.
pub(crate) type Keys = [&'static str; 5];
pub(crate) const MAIN: Keys = ["sum", "way", "block", "amount", "remaining"];
pub(crate) const OTHER: Keys = ["sum2", "way2", "block2", "amount2", "remaining2"];

/// A board, read as runs.
pub(crate) struct Sums<'a, const GAPS: bool> {
    pub(crate) board: &'a Board,
    /// The digit or gap of each decided cell, and anything for the others.
    pub(crate) digits: Grid<Digits>,
    /// The runs that have undecided cells.
    pub(crate) runs: Vec<Run>,
    /// For each undecided cell, its runs across and down, with what each allows there by itself.
    through: Grid<[Option<(Run, Digits)>; 2]>,
}

impl<'a, const GAPS: bool> Sums<'a, GAPS> {
    pub(crate) const ANYTHING: Digits = if GAPS { ALL_DIGITS | GAP } else { ALL_DIGITS };

    pub(crate) fn new(runs: impl Iterator<Item = Run>, board: &'a Board) -> Self {
        let digits = Grid::from_fn(board.size(), |cell| match board.get(cell) {
            Mark::Number(digit @ 1..=9) => 1 << digit,
            Mark::Empty => GAP,
            _ => Self::ANYTHING,
        });
        let through = Grid::new(board.size(), [None; 2]);
        let mut sums = Sums { board, digits, runs: Vec::new(), through };
        for run in runs.filter(|run| run.len <= LONGEST) {
            let allowed = narrowed::<GAPS>(run, &sums.digits);
            sums.runs.extend((!allowed.is_empty()).then_some(run));
            for (cell, digits) in allowed {
                sums.through[cell][side(run)] = Some((run, digits));
            }
        }
        sums
    }

    pub(crate) fn free(&self, run: Run) -> impl Iterator<Item = Cell> {
        run.cells().filter(|&cell| self.board.get(cell) == Mark::Undecided)
    }

    /// What `run` allows in `cell` by itself.
    pub(crate) fn own(&self, run: Run, cell: Cell) -> Digits {
        self.through[cell][side(run)].map_or(Self::ANYTHING, |(_, digits)| digits)
    }

    /// The run that crosses `run` in `cell`, and what it allows there.
    pub(crate) fn crossing(&self, run: Run, cell: Cell) -> Option<(Run, Digits)> {
        self.through[cell][1 - side(run)]
    }

    /// The digits that notes rule out in `cell`.
    pub(crate) fn noted(&self, cell: Cell) -> Digits {
        let digits = self.board.excluded(cell).filter(|digit| (1..=9).contains(digit));
        digits.fold(0, |noted, digit| noted | 1 << digit)
    }

    /// What the crossing run and the notes allow in a cell of `run`.
    pub(crate) fn outside(&self, run: Run, cell: Cell) -> Digits {
        self.crossing(run, cell).map_or(Self::ANYTHING, |(_, digits)| digits) & !self.noted(cell)
    }

    /// What is left of the sum of `run`.
    pub(crate) fn rest(&self, run: Run) -> Option<u32> {
        run.sum?.1.checked_sub(run.cells().filter_map(|cell| self.board.number(cell)).sum())
    }

    /// Makes `finding` rest on `run` and its decided cells.
    pub(crate) fn citing(&self, finding: Finding, run: Run) -> Finding {
        let decided = run.cells().filter(|&cell| self.board.get(cell) != Mark::Undecided);
        finding.from_clues(run.sum.map(|(block, _)| block)).from_marks(decided).within(run.cells())
    }

    /// Makes `finding` rest on what keeps `digits` out of a cell of `run` from [outside](Self::outside).
    pub(crate) fn ruling_out(&self, it: Finding, run: Run, cell: Cell, digits: Digits) -> Finding {
        let noted = self.noted(cell);
        match self.crossing(run, cell) {
            Some((other, allowed)) if digits & !noted != 0 => {
                self.citing(it, other).from_marks((digits & allowed != 0).then_some(cell))
            }
            _ => it.from_marks([cell]),
        }
    }

    /// Cites `run`, and gives `finding` its terms.
    pub(crate) fn naming(&self, finding: Finding, run: Run, keys: Keys) -> Finding {
        let [sum, way, block, amount, remaining] = keys;
        let direction = if run.dir == Dir::Down { "down" } else { "across" };
        let finding = self.citing(finding, run).with(way, Term::Words(vec![direction]));
        let Some((at, total)) = run.sum else {
            let noun = Term::Words(vec!["run"]);
            return finding.with(sum, noun.clone()).with(amount, noun).with(block, run.cell(0));
        };
        let rest = self.rest(run).unwrap_or(total);
        let word = Term::Words(if rest < total { vec!["remaining"] } else { Vec::new() });
        finding.with(sum, total).with(block, at).with(amount, rest).with(remaining, word)
    }
}

fn side(run: Run) -> usize {
    usize::from(run.dir == Dir::Down)
}

/// What `run` leaves of `digits` in each of its cells that has a choice.
pub(crate) fn narrowed<const GAPS: bool>(run: Run, digits: &Grid<Digits>) -> Vec<(Cell, Digits)> {
    let open = OpenRun::<GAPS>::new(run, digits);
    open.and_then(|it| Some(it.cells(run).zip(it.narrowed(true)?).collect())).unwrap_or_default()
}

/// The move that fills `cell`, if `digits` leave it no choice.
pub(crate) fn filling(cell: Cell, digits: Digits) -> Option<Move> {
    let mark = members(digits).next().map_or(Mark::Empty, Mark::Number);
    digits.is_power_of_two().then_some(Move::set(cell, mark))
}

pub(crate) fn listed(digits: Digits) -> Term {
    const WORDS: [&str; 10] = ["a gap", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    let gap = (digits & GAP != 0).then_some(0);
    Term::Words(members(digits).chain(gap).map(|digit| WORDS[digit as usize]).collect())
}
