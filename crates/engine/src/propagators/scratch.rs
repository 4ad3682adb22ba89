//! Small tools for walking a grid without allocating.

use quadrille_grid::{Cell, Grid, Size};

use crate::Lit;

/// A set of small numbers that is emptied in one step.
#[derive(Clone, Debug)]
pub(super) struct Marks {
    stamps: Vec<u32>,
    current: u32,
}

impl Marks {
    pub(super) fn new(len: usize) -> Marks {
        Marks { stamps: vec![0; len], current: 1 }
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        if self.current == u32::MAX {
            self.stamps.fill(0);
            self.current = 0;
        }
        self.current += 1;
    }

    /// Empties the set, and makes room for numbers below `len`.
    #[inline]
    pub(super) fn clear_for(&mut self, len: usize) {
        self.stamps.resize(len, 0);
        self.clear();
    }

    /// Returns whether `index` is new.
    #[inline]
    pub(super) fn insert(&mut self, index: usize) -> bool {
        std::mem::replace(&mut self.stamps[index], self.current) != self.current
    }

    #[inline]
    pub(super) fn contains(&self, index: usize) -> bool {
        self.stamps[index] == self.current
    }
}

/// A breadth-first walk, and what it reached.
#[derive(Clone, Debug)]
pub(super) struct Flood {
    pub(super) seen: Marks,
    /// The nodes reached, nearest first.
    pub(super) queue: Vec<u32>,
}

impl Flood {
    pub(super) fn new(len: usize) -> Flood {
        Flood { seen: Marks::new(len), queue: Vec::with_capacity(32) }
    }

    /// Gathers what `onward` leads to from `from`, avoiding `without`, which counts as seen.
    /// Returns whether it stopped because there are `enough`.
    #[inline]
    pub(super) fn fill<I: Iterator<Item = usize>>(
        &mut self,
        from: usize,
        without: Option<usize>,
        enough: usize,
        onward: impl Fn(usize) -> I,
    ) -> bool {
        self.seen.clear();
        self.seen.insert(from);
        if let Some(without) = without {
            self.seen.insert(without);
        }
        self.queue.clear();
        self.queue.push(from as u32);
        let mut next = 0;
        while self.queue.len() < enough {
            let Some(&node) = self.queue.get(next) else { return false };
            next += 1;
            onward(node as usize).for_each(|other| {
                if self.seen.insert(other) {
                    self.queue.push(other as u32);
                }
            });
        }
        true
    }
}

/// Numbers the cells of a grid that has a margin of one cell, so that no step needs a check.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Padded {
    width: usize,
    len: usize,
}

impl Padded {
    pub(crate) fn new(size: Size) -> Padded {
        Padded { width: size.cols() + 2, len: (size.rows() + 2) * (size.cols() + 2) }
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn index(self, cell: Cell) -> usize {
        (cell.row() + 1) * self.width + cell.col() + 1
    }

    /// The literals of `grid`, with the margin false.
    pub(super) fn spread(self, grid: &Grid<Lit>) -> Vec<Lit> {
        let mut lits = vec![Lit::FALSE; self.len];
        for (row, values) in grid.values().chunks(self.width - 2).enumerate() {
            lits[self.index(Cell::new(row, 0))..][..values.len()].copy_from_slice(values);
        }
        lits
    }

    /// In the order of `Dir::ALL`.
    #[inline]
    pub(super) fn neighbours(self, index: usize) -> [usize; 4] {
        [index - self.width, index + 1, index + self.width, index - 1]
    }

    /// Clockwise from the cell above.
    #[inline]
    pub(super) fn ring(self, index: usize) -> [usize; 8] {
        let (above, below) = (index - self.width, index + self.width);
        [above, above + 1, index + 1, below + 1, below, below - 1, index - 1, above - 1]
    }
}

/// Enough bits for any index into a padded grid.
const FIELD_BITS: usize = 18;

/// A propagator's note: a kind below 1,024 and three indices.
#[inline]
pub(super) fn pack(kind: usize, fields: [usize; 3]) -> u64 {
    fields.iter().fold(kind as u64, |note, &field| note << FIELD_BITS | field as u64)
}

#[inline]
pub(super) fn unpack(note: u64) -> (usize, [usize; 3]) {
    let field =
        |from_end: usize| (note >> (from_end * FIELD_BITS)) as usize & ((1 << FIELD_BITS) - 1);
    (field(3), [field(2), field(1), field(0)])
}
