//! What one run says about its undecided cells.

use quadrille_grid::{Cell, Grid};

use crate::Run;
use crate::candidates::{self, ALL_DIGITS, Digits, GAP, LONGEST, NO_SET, Sets};

/// The digits that each of some cells can hold.
type Cells = [Digits; LONGEST];

/// The undecided cells of a run, and what is left for them.
pub(crate) struct OpenRun<const GAPS: bool> {
    cells: Cells,
    /// Where each of them is in the run.
    positions: [u8; LONGEST],
    len: usize,
    /// The digits of the decided cells.
    placed: Digits,
    /// What the undecided cells add up to, if the run has a sum.
    pub(crate) rest: Option<u32>,
}

impl<const GAPS: bool> OpenRun<GAPS> {
    /// `None` if the decided cells of `run`, which is no longer than [`LONGEST`], break its rules.
    #[inline]
    pub(crate) fn new(run: Run, digits: &Grid<Digits>) -> Option<Self> {
        let (mut cells, mut positions) = ([0; LONGEST], [0; LONGEST]);
        let (mut len, mut placed, mut repeated, mut total, mut gaps) = (0, 0, 0, 0, 0_u32);
        // No branches here: which cells are decided cannot be predicted.
        for (at, cell) in run.cells().enumerate() {
            let held = digits[cell];
            let is_open = held & held.wrapping_sub(1) != 0;
            let decided = if is_open { 0 } else { held };
            (cells[len], positions[len]) = (held, at as u8);
            len += usize::from(is_open);
            repeated |= placed & decided;
            placed |= decided & !GAP;
            total += decided.trailing_zeros() % Digits::BITS;
            gaps |= u32::from(decided & GAP) << at;
        }
        if repeated != 0 || gaps & gaps << 1 != 0 {
            return None;
        }
        cells.iter_mut().for_each(|cell| *cell &= !placed);
        if GAPS {
            let beside_gaps = gaps << 1 | gaps >> 1;
            (0..len).for_each(|at| cells[at] &= !(GAP & (beside_gaps >> positions[at]) as Digits));
        }
        let rest = match run.sum {
            Some((_, sum)) => Some(sum.checked_sub(total)?),
            None => None,
        };
        Some(OpenRun { cells, positions, len, placed, rest })
    }

    /// The undecided cells of `run`, from which this was made.
    #[inline]
    pub(crate) fn cells(&self, run: Run) -> impl ExactSizeIterator<Item = Cell> {
        self.positions[..self.len].iter().map(move |&at| run.cell(at.into()))
    }

    /// Whether [`OpenRun::narrowed`] leaves only digits that are part of a way to fill the run.
    #[inline]
    pub(crate) fn is_narrowed_exactly(&self) -> bool {
        self.len <= if self.rest.is_some() { 2 } else { 1 }
    }

    /// What each undecided cell can still hold, or `None` if one can hold nothing. To look `closely`
    /// is to try each combination on its own.
    #[inline]
    pub(crate) fn narrowed(&self, closely: bool) -> Option<Cells> {
        let mut after = self.cells;
        match (self.rest, self.len) {
            (None, _) => {}
            (Some(rest), 0) => (rest == 0).then_some(())?,
            (Some(rest), 1) => after[0] &= complements(GAP, rest),
            (Some(rest), 2) => {
                // Equal digits would repeat, and two gaps may not be side by side.
                let may_be_equal = rest % 2 == 1 || (rest == 0 && !self.are_side_by_side(0));
                let half = if may_be_equal { 0 } else { complements(GAP, rest / 2) };
                after[0] &= complements(after[1], rest) & !half;
                after[1] = complements(after[0], rest);
            }
            (Some(rest), len) => {
                after = [0; LONGEST];
                let mut add =
                    |cells: Cells| after.iter_mut().zip(cells).for_each(|(all, cell)| *all |= cell);
                self.for_each_count(rest, |sets, cells| {
                    if closely {
                        sets.iter()
                            .filter(|&&set| set != NO_SET)
                            .filter_map(|&set| fit(set, cells, len))
                            .for_each(&mut add);
                    } else {
                        add(at_a_glance(sets, cells, len));
                    }
                });
            }
        }
        after[..self.len].iter().all(|&cell| cell != 0).then_some(after)
    }

    /// The sets of digits that the undecided cells could hold between them. None without a sum.
    pub(crate) fn combinations(&self) -> Vec<Digits> {
        let mut found = Vec::new();
        let Some(rest) = self.rest else { return found };
        self.for_each_count(rest, |sets, cells| {
            found.extend(
                sets.iter().filter(|&&set| set != NO_SET && fit(set, cells, self.len).is_some()),
            );
        });
        found
    }

    /// For each number of digits that the cells could have, visits the sets of so many that make
    /// `rest` and are not plainly ruled out, and what the cells can then hold.
    #[inline]
    fn for_each_count(&self, rest: u32, mut visit: impl FnMut(&Sets, Cells)) {
        for gaps in 0..1 + if GAPS { self.len } else { 0 } {
            let mut sets = *candidates::sets(self.len - gaps, rest);
            if sets[0] == NO_SET {
                continue;
            }
            let Some(cells) = (if GAPS { self.with_gaps(gaps) } else { Some(self.cells) }) else {
                return;
            };
            let mut anywhere = 0;
            for &cell in &cells[..self.len] {
                anywhere |= cell;
                sets.iter_mut()
                    .for_each(|set| *set = if (*set | GAP) & cell == 0 { NO_SET } else { *set });
            }
            let missing = !anywhere | self.placed;
            sets.iter_mut().for_each(|set| *set = if *set & missing != 0 { NO_SET } else { *set });
            visit(&sets, cells);
        }
    }

    /// Whether the undecided cell `at` and the next one are side by side.
    #[inline]
    fn are_side_by_side(&self, at: usize) -> bool {
        self.positions[at] + 1 == self.positions[at + 1]
    }

    /// What the cells can hold if just `gaps` of them are gaps. `None` if there is no room for so many.
    fn with_gaps(&self, gaps: usize) -> Option<Cells> {
        let mut cells = self.cells;
        if gaps == 0 {
            return Some(cells.map(|cell| cell & !GAP));
        }
        // A row of cells that could each be a gap has room for one in every other cell.
        let (mut room, mut start) = (0, 0);
        for at in 0..self.len {
            let goes_on =
                at + 1 < self.len && self.are_side_by_side(at) && self.cells[at + 1] & GAP != 0;
            if self.cells[at] & GAP == 0 {
                start = at + 1;
            } else if !goes_on {
                room += (at - start) / 2 + 1;
                if (at - start) % 2 == 0 {
                    (start..=at)
                        .for_each(|it| cells[it] &= if (it - start) % 2 == 0 { GAP } else { !GAP });
                }
                start = at + 1;
            }
        }
        // Those gaps are certain only if all the room is needed.
        (room >= gaps).then_some(if room == gaps { cells } else { self.cells })
    }
}

/// What makes `sum` with one of `digits`. A gap counts as 0.
#[inline]
fn complements(digits: Digits, sum: u32) -> Digits {
    (u32::from(digits).reverse_bits() >> (31 - sum.min(31))) as Digits & (ALL_DIGITS | GAP)
}

/// What each of `len` cells can still hold, by the digits that are in any of `sets` and in all.
#[inline]
fn at_a_glance(sets: &Sets, mut cells: Cells, len: usize) -> Cells {
    let in_any = sets.iter().fold(0, |any, &set| any | if set == NO_SET { 0 } else { set });
    let in_all = sets.iter().fold(NO_SET, |all, &set| all & set);
    if in_all == NO_SET {
        return [0; LONGEST];
    }
    let (_, twice) = cells[..len]
        .iter()
        .fold((0, 0), |(anywhere, twice), &cell| (anywhere | cell, twice | anywhere & cell));
    for cell in &mut cells {
        let only_here = *cell & in_all & !twice;
        *cell = if only_here == 0 { *cell & (in_any | GAP) } else { only_here };
    }
    cells
}

/// What each of `len` cells can still hold if together they hold just `combination`.
fn fit(combination: Digits, mut cells: Cells, len: usize) -> Option<Cells> {
    cells.iter_mut().for_each(|cell| *cell &= combination | GAP);
    loop {
        let (mut anywhere, mut twice, mut placed, mut is_stuck) = (0, 0, 0, false);
        for &cell in &cells[..len] {
            let decided = if cell & cell.wrapping_sub(1) == 0 { cell & !GAP } else { 0 };
            is_stuck |= (cell == 0) | (placed & decided != 0);
            twice |= anywhere & cell;
            anywhere |= cell;
            placed |= decided;
        }
        let mut changed = false;
        for cell in &mut cells[..len] {
            let only_here = *cell & !twice & !GAP;
            is_stuck |= only_here & only_here.wrapping_sub(1) != 0;
            let taken = if *cell & cell.wrapping_sub(1) == 0 { 0 } else { placed };
            let narrowed = if only_here == 0 { *cell & !taken } else { only_here };
            changed |= std::mem::replace(cell, narrowed) != narrowed;
        }
        if is_stuck || anywhere & !GAP != combination {
            return None;
        } else if !changed {
            return Some(cells);
        }
    }
}
