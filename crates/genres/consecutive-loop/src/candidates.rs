//! The digits that each cell can hold, by its row, its column and its notes.

use quadrille_core::Board;
use quadrille_engine::teach::Finding;
use quadrille_grid::{Cell, Grid};

/// A set of digits: bit `d` is the digit `d`.
pub(crate) type Digits = u64;

pub(crate) fn members(digits: Digits) -> impl Iterator<Item = u32> {
    (1..Digits::BITS - digits.leading_zeros()).filter(move |digit| digits >> digit & 1 == 1)
}

fn set(digits: impl Iterator<Item = u32>) -> Digits {
    digits.fold(0, |set, digit| set | Digits::checked_shl(1, digit).unwrap_or(0))
}

pub(crate) struct Candidates<'b> {
    pub(crate) board: &'b Board,
    pub(crate) cells: Grid<Digits>,
    pub(crate) all: Digits,
}

impl<'b> Candidates<'b> {
    pub(crate) fn new(board: &'b Board) -> Candidates<'b> {
        let size = board.size();
        let all = set(1..=size.rows() as u32);
        let number = |cell| board.number(cell);
        let rows: Vec<_> =
            (0..size.rows()).map(|it| set(size.row(it).filter_map(number))).collect();
        let cols: Vec<_> =
            (0..size.cols()).map(|it| set(size.col(it).filter_map(number))).collect();
        let cells = Grid::from_fn(size, |cell| match board.number(cell) {
            Some(digit) => set([digit].into_iter()),
            None => all & !(rows[cell.row()] | cols[cell.col()] | set(board.excluded(cell))),
        });
        Candidates { board, cells, all }
    }

    /// The digits that go with one of `digits` across a segment, or across an edge without one.
    pub(crate) fn partners(&self, digits: Digits, is_segment: bool) -> Digits {
        let of =
            |digit: u32| if is_segment { 0b101 << (digit - 1) } else { !(0b111 << (digit - 1)) };
        members(digits).map(of).fold(0, |all, partners: Digits| all | partners) & self.all
    }

    /// Makes `finding` rest on what keeps `digits` out of `cell`.
    pub(crate) fn ruling_out(&self, mut finding: Finding, cell: Cell, digits: Digits) -> Finding {
        let size = self.board.size();
        if self.board.number(cell).is_some() {
            return finding.from_marks([cell]);
        }
        let lines: [Vec<Cell>; 2] =
            [size.row(cell.row()).collect(), size.col(cell.col()).collect()];
        for digit in members(digits) {
            let holds = |other: &&Cell| self.board.number(**other) == Some(digit);
            finding = match lines.iter().find_map(|line| Some((line, line.iter().find(holds)?))) {
                Some((line, &place)) => finding.from_marks([place]).within(line.iter().copied()),
                None => finding.from_marks([cell]),
            };
        }
        finding
    }

    /// Makes `finding` rest on `a` and `b`, which are side by side, having different digits.
    pub(crate) fn differing(&self, finding: Finding, a: Cell, b: Cell) -> Finding {
        let size = self.board.size();
        if a.row() == b.row() {
            finding.within(size.row(a.row()))
        } else {
            finding.within(size.col(a.col()))
        }
    }
}
