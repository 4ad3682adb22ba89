use quadrille_engine::propose::{Brief, Dice, Draft};
use quadrille_grid::{Cell, Dir, Grid};

use crate::{Clue, CrossSums, Run};

/// By whether gaps are allowed, a run's length and its sum: the digits that it could hold, as
/// bits. Bit 0 is a gap.
pub(super) static CANDIDATES: [[[u16; 46]; 10]; 2] = {
    let mut table = [[[0; 46]; 10]; 2];
    let mut set: u16 = 0;
    while set < 1 << 10 {
        let (count, mut sum, mut digit) = (set.count_ones() as usize, 0, 1);
        while digit <= 9 {
            sum += digit * (set as usize >> digit & 1);
            digit += 1;
        }
        table[0][count][sum] |= set;
        let mut len = count;
        while len <= 9 && len / 2 <= count {
            table[1][len][sum] |= set | (len > count) as u16;
            len += 1;
        }
        set += 2;
    }
    table
};

/// Digits in the white cells, with 0 for a gap. They drift towards sums that leave each cell few
/// candidates, since random digits would allow countless other solutions.
pub(super) struct Filling<const GAPS: bool> {
    puzzle: CrossSums<GAPS>,
    digits: Grid<u32>,
    /// Each run with its sum.
    runs: Vec<(Run, u32)>,
    /// The two runs of each white cell.
    crossing: Grid<[usize; 2]>,
    strictness: i32,
}

impl<const GAPS: bool> Filling<GAPS> {
    pub(super) fn new(puzzle: CrossSums<GAPS>, digits: Grid<u32>, brief: &Brief) -> Self {
        let runs: Vec<_> =
            puzzle.runs().map(|run| (run, run.cells().map(|cell| digits[cell]).sum())).collect();
        let mut crossing = Grid::new(digits.size(), [usize::MAX; 2]);
        for (index, (run, _)) in runs.iter().enumerate() {
            run.cells().for_each(|cell| crossing[cell][usize::from(run.dir == Dir::Down)] = index);
        }
        Filling {
            puzzle,
            digits,
            runs,
            crossing,
            strictness: brief.by_level_and_size([12, 9, 7, 6]),
        }
    }

    pub(super) fn digits(&self) -> &Grid<u32> {
        &self.digits
    }

    fn crossing_cells(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.crossing[cell].into_iter().flat_map(|run| self.runs[run].0.cells())
    }

    pub(super) fn fits(&self, cell: Cell, digit: u32) -> bool {
        let clashes =
            |other: Cell| self.digits[other] == digit && (digit > 0 || other.distance(cell) <= 1);
        self.puzzle.is_white(cell) && !self.crossing_cells(cell).any(clashes)
    }

    pub(super) fn put(&mut self, cell: Cell, digit: u32) {
        let old = std::mem::replace(&mut self.digits[cell], digit);
        self.crossing[cell]
            .into_iter()
            .for_each(|run| self.runs[run].1 = self.runs[run].1 + digit - old);
    }

    /// How much freedom the sums leave the cells that share a run with `cell`.
    fn slack(&self, cell: Cell) -> i32 {
        /// About four times the logarithm of the number of candidates.
        const SLACK: [i32; 11] = [0, 0, 4, 6, 8, 9, 10, 11, 12, 13, 13];
        /// Without it, half of the cells would be gaps.
        const COST_OF_GAP: i32 = 3;
        let candidates = |run: usize| {
            CANDIDATES[usize::from(GAPS)][self.runs[run].0.len][self.runs[run].1 as usize]
        };
        let slack = |other: Cell| {
            let [across, down] = self.crossing[other].map(candidates);
            SLACK[(across & down).count_ones() as usize]
        };
        self.crossing_cells(cell).map(slack).sum::<i32>() - slack(cell)
            + COST_OF_GAP * i32::from(self.digits[cell] == 0)
    }

    /// Counts the rectangles with a corner in `cell` whose digits could go up at two opposite
    /// corners and down at the others. That keeps every sum, and is how most other solutions arise.
    fn loose_rectangles(&self, cell: Cell) -> i32 {
        let others = |run: usize| self.runs[run].0.cells().filter(move |&other| other != cell);
        let [across, down] = self.crossing[cell];
        let rectangles =
            others(across).flat_map(|beside| others(down).map(move |below| (beside, below)));
        let is_loose = |&(beside, below): &(Cell, Cell)| {
            let far = Cell::new(below.row(), beside.col());
            let [bottom, side] = [self.crossing[below][0], self.crossing[beside][1]];
            self.crossing[far] == [bottom, side] && {
                let shifts = self.shifts(across, cell, beside) & self.shifts(down, cell, below);
                shifts != 0
                    && shifts & self.shifts(bottom, far, below) & self.shifts(side, far, beside)
                        != 0
            }
        };
        rectangles.filter(is_loose).count() as i32
    }

    /// How much the digit in `up` could gain from that in `down` with no repeat in their run: bit
    /// `9 + gain` for each gain but 0.
    fn shifts(&self, run: usize, up: Cell, down: Cell) -> u32 {
        let (up, down) = (self.digits[up], self.digits[down]);
        let used = self.runs[run].0.cells().fold(0, |used, cell| used | 1 << self.digits[cell]);
        let free: u32 = (!used | 1 << up | 1 << down) & 0b11_1111_1110 | u32::from(GAPS);
        let both_equal = if (up + down) % 2 == 0 { 1 << (9 + (up + down) / 2 - up) } else { 0 };
        free << 9 >> up & free.reverse_bits() >> (22 - down) & !both_equal & !(1 << 9)
    }

    pub(super) fn looseness(&self, cell: Cell) -> i32 {
        self.slack(cell) * self.strictness / 4 + 20 * self.loose_rectangles(cell)
    }

    pub(super) fn try_change(&mut self, cell: Cell, dice: &mut Dice) {
        let (old, new) = (self.digits[cell], dice.between(usize::from(!GAPS), 9) as u32);
        if self.fits(cell, new) {
            let before = self.looseness(cell);
            self.put(cell, new);
            if !dice.accepts(before - self.looseness(cell)) {
                self.put(cell, old);
            }
        }
    }

    pub(super) fn into_draft(mut self) -> Option<Draft<CrossSums<GAPS>>> {
        for (run, sum) in self.runs {
            let block = self.digits.size().step(run.cells().next()?, run.dir.opposite())?;
            if let Some(Clue::Block { down, across }) = &mut self.puzzle.clues[block] {
                *if run.dir == Dir::Down { down } else { across } = Some(sum);
            }
        }
        Draft::numbered(self.puzzle, &self.digits)
    }
}
