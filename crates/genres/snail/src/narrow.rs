//! Narrowing what each cell can hold before any literal is made.

use quadrille_engine::Model;
use quadrille_grid::{Cell, Grid};

use crate::{Clue, Snail};

/// A set of digits: bit `d` is the digit `d`, and bit 0 is an empty cell.
pub(crate) type Digits = u64;

const EMPTY: Digits = 1;

/// What is still possible.
pub(crate) struct Candidates {
    pub(crate) cells: Grid<Digits>,
    /// Before each step of the path, and after the last, the digits that can be the next to come.
    pub(crate) next: Vec<Digits>,
    largest: u32,
    has_changed: bool,
}

impl Candidates {
    /// Anything anywhere, but that 1 comes next at both ends.
    pub(crate) fn all(puzzle: &Snail) -> Candidates {
        let digits = (2 << puzzle.digits) - 2;
        let mut next = vec![digits; puzzle.path.len() + 1];
        (next[0], next[puzzle.path.len()]) = (1 << 1, 1 << 1);
        Candidates {
            cells: Grid::new(puzzle.clues.size(), digits | EMPTY),
            next,
            largest: puzzle.digits,
            has_changed: false,
        }
    }

    /// Applies the givens, the order and the lines until they agree. `None` if they cannot, or the
    /// model gives up.
    pub(crate) fn narrow(&mut self, puzzle: &Snail, model: &mut Model<'_>) -> Option<()> {
        let size = self.cells.size();
        for (cell, clue) in puzzle.clues.filled() {
            self.cells[cell] &= match clue {
                Clue::Given(digit) => Digits::checked_shl(1, digit)? & !EMPTY,
                Clue::Crossed => EMPTY,
            };
        }
        loop {
            self.follow(&puzzle.path);
            for line in 0..size.rows() {
                self.once_each(size.row(line))?;
                self.once_each(size.col(line))?;
            }
            model.proceed(8 * size.area()).then_some(())?;
            if !std::mem::take(&mut self.has_changed) {
                return Some(());
            }
        }
    }

    /// Keeps what fits the order of the digits, from the start of `path` and then from its end.
    fn follow(&mut self, path: &[Cell]) {
        let (last, all) = (self.largest, (2 << self.largest) - 2);
        let following = |digits: Digits| (digits << 1 | digits >> (last - 1)) & all;
        let preceding = |digits: Digits| (digits >> 1 | (digits & 2) << (last - 1)) & all;
        let if_empty = |held: Digits, digits| if held & EMPTY != 0 { digits } else { 0 };
        for (step, &cell) in path.iter().enumerate() {
            let (held, before) = (self.cells[cell], self.next[step]);
            self.next[step + 1] &= following(held & before) | if_empty(held, before);
        }
        for (step, &cell) in path.iter().enumerate().rev() {
            let (held, before, after) = (self.cells[cell], self.next[step], self.next[step + 1]);
            let (written, passed) =
                (held & before & preceding(after), if_empty(held, before & after));
            self.next[step] = written | passed;
            self.keep(cell, written | Digits::from(passed != 0));
        }
    }

    /// Keeps what lets `line` hold each digit once. `None` if nothing does.
    #[inline]
    fn once_each(&mut self, line: impl Iterator<Item = Cell> + Clone) -> Option<()> {
        let is_decided = |held: Digits| held & held.wrapping_sub(1) == 0;
        let (mut anywhere, mut twice, mut placed, mut is_broken) = (0, 0, 0, false);
        let (mut least, mut most) = (0, 0);
        for held in line.clone().map(|cell| self.cells[cell]) {
            let digit = if is_decided(held) { held & !EMPTY } else { 0 };
            is_broken |= (held == 0) | (placed & digit != 0);
            twice |= anywhere & held;
            anywhere |= held;
            placed |= digit;
            least += u32::from(held & EMPTY == 0);
            most += u32::from(held != EMPTY);
        }
        if is_broken
            || anywhere | EMPTY != (2 << self.largest) - 1
            || !(least..=most).contains(&self.largest)
        {
            return None;
        } else if (placed | EMPTY) == (anywhere | EMPTY) && least == most {
            return Some(());
        }
        for cell in line {
            let held = self.cells[cell];
            let only_here = held & !twice & !EMPTY;
            let kept = match () {
                () if is_decided(held) => held,
                () if only_here != 0 => only_here,
                () if least == self.largest && held & EMPTY != 0 => EMPTY,
                () if most == self.largest => !placed & !EMPTY,
                () => !placed,
            };
            self.keep(cell, kept);
        }
        Some(())
    }

    #[inline]
    fn keep(&mut self, cell: Cell, digits: Digits) {
        self.has_changed |= self.cells[cell] & !digits != 0;
        self.cells[cell] &= digits;
    }
}
