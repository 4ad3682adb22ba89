//! The plainest deductions about groups of their own size. Made before any literal is, they save a
//! dozen for each cell that they fill.

use quadrille_core::Mark;
use quadrille_grid::Grid;

use super::Model;
use super::answers::put;
use crate::limits::Budget;
use crate::propagators::{Flood, Marks, Padded};

/// Sizes up to this one have a literal in every cell that has room for them.
pub(super) const SMALL: u32 = 9;
/// In a set of sizes, this bit is for a new group of any larger size.
pub(super) const LARGE: u32 = SMALL + 1;
pub(super) const ANY_SIZE: u16 = u16::MAX;

const EMPTY: u32 = 0;
const MARGIN: u32 = u32::MAX;
/// A larger group is left to the propagators, since each step would walk all of it again.
const LARGEST_GROWN: u32 = 32;
/// Each sweep of the board gains less than the last.
const MOST_SWEEPS: usize = 4;

struct Numbers {
    layout: Padded,
    numbers: Vec<u32>,
    /// Whether a cell's group has all the cells that it may.
    is_full: Vec<bool>,
    group: Flood,
    joined: Flood,
}

impl Model<'_> {
    /// Adds the numbers that plainly follow to the givens, and returns the set of sizes that each
    /// empty cell could still have.
    pub(super) fn narrow_sizes(&mut self) -> Grid<u16> {
        let (size, start) = (self.size(), &mut self.answers.start);
        let (layout, len) = (Padded::new(size), Padded::new(size).len());
        let mut numbers = vec![MARGIN; len];
        size.cells()
            .for_each(|cell| numbers[layout.index(cell)] = start.number(cell).unwrap_or(EMPTY));
        let (group, joined) = (Flood::new(len), Flood::new(len));
        let mut board = Numbers { layout, numbers, is_full: vec![false; len], group, joined };
        board.grow_groups(&self.budget);
        for cell in size.cells().filter(|&cell| board.numbers[layout.index(cell)] != EMPTY) {
            put(start, cell.into(), Mark::Number(board.numbers[layout.index(cell)]));
        }
        let sizes = board.sizes();
        Grid::from_fn(size, |cell| sizes[layout.index(cell)])
    }
}

impl Numbers {
    /// Lets each group that is too small take its only way out, while it has just one.
    fn grow_groups(&mut self, budget: &Budget<'_>) {
        let len = self.layout.len();
        let mut examined = Marks::new(len);
        for sweep in 0..MOST_SWEEPS {
            let mut has_grown = false;
            examined.clear();
            for step in 0..len {
                let first = if sweep % 2 == 0 { step } else { len - 1 - step };
                let area = self.numbers[first];
                if !self.is_full[first]
                    & !examined.contains(first)
                    & (1..=LARGEST_GROWN).contains(&area)
                {
                    while let Some(exit) = self.only_exit(first) {
                        budget.spend(16 * self.group.queue.len());
                        (self.numbers[exit], has_grown) = (area, true);
                    }
                    self.group.queue.iter().for_each(|&cell| _ = examined.insert(cell as usize));
                }
            }
            if !has_grown {
                return;
            }
        }
    }

    /// Walks the group of `member`, and notes if it is full.
    fn only_exit(&mut self, member: usize) -> Option<usize> {
        let Numbers { layout, numbers, is_full, group, joined } = self;
        let area = numbers[member] as usize;
        let is_equal = |cell: usize| numbers[cell] == numbers[member];
        if group.fill_grid(*layout, member, 0, area, is_equal) {
            group.queue.iter().for_each(|&cell| is_full[cell as usize] = true);
            return None;
        }
        let mut only = None;
        for &cell in &group.queue {
            for exit in layout.neighbours(cell as usize) {
                let is_of_another = |cell| is_equal(cell) & !group.seen.contains(cell);
                let is_closed = numbers[exit] != EMPTY
                    || (layout.neighbours(exit).into_iter().any(is_of_another)
                        && joined.fill_grid(*layout, exit, 0, area + 1, is_equal));
                if !is_closed && *only.get_or_insert(exit) != exit {
                    return None;
                }
            }
        }
        only
    }

    /// An empty cell's group fits in its empty space or joins an unfinished one round that, and is
    /// not beside a full one of its size.
    fn sizes(&mut self) -> Vec<u16> {
        let Numbers { layout, numbers, is_full, group: space, .. } = self;
        let beside = |cell: u32, full: bool| {
            let bit = |other: usize| {
                u16::from((is_full[other] == full) & (numbers[other] <= SMALL))
                    << (numbers[other] % 16)
            };
            layout.neighbours(cell as usize).into_iter().fold(0, |set, other| set | bit(other))
        };
        let mut sizes = vec![0; layout.len()];
        for first in 0..layout.len() {
            if numbers[first] == EMPTY && sizes[first] == 0 {
                space.fill_grid(*layout, first, 0, usize::MAX, |cell| numbers[cell] == EMPTY);
                let fitting = (2 << space.queue.len().min(LARGE as usize)) - 1;
                let possible =
                    space.queue.iter().fold(fitting, |set, &cell| set | beside(cell, false));
                // Bit 0 stands for no size, and shows that the cell is done.
                space
                    .queue
                    .iter()
                    .for_each(|&cell| sizes[cell as usize] = possible & !beside(cell, true) | 1);
            }
        }
        sizes
    }
}
