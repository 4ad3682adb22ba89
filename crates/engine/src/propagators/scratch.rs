//! Small tools for walking a grid without allocating.

use quadrille_grid::{Cell, Grid, Size};

use crate::Lit;

/// A set of small numbers that is emptied in one step.
#[derive(Clone, Debug)]
pub(crate) struct Marks {
    stamps: Vec<u32>,
    current: u32,
}

impl Marks {
    pub(crate) fn new(len: usize) -> Marks {
        Marks { stamps: vec![0; len], current: 1 }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        if self.current == u32::MAX {
            self.stamps.fill(0);
            self.current = 0;
        }
        self.current += 1;
    }

    /// Empties the set, and makes room for numbers below `len`.
    #[inline]
    pub(crate) fn clear_for(&mut self, len: usize) {
        self.stamps.resize(len, 0);
        self.clear();
    }

    /// Returns whether `index` is new.
    #[inline]
    pub(crate) fn insert(&mut self, index: usize) -> bool {
        std::mem::replace(&mut self.stamps[index], self.current) != self.current
    }

    #[inline]
    pub(crate) fn contains(&self, index: usize) -> bool {
        self.stamps[index] == self.current
    }
}

/// A breadth-first walk, and what it reached.
#[derive(Clone, Debug)]
pub(crate) struct Flood {
    pub(crate) seen: Marks,
    /// The nodes reached, nearest first.
    pub(crate) queue: Vec<u32>,
}

impl Flood {
    pub(crate) fn new(len: usize) -> Flood {
        Flood { seen: Marks::new(len), queue: Vec::with_capacity(len.min(64)) }
    }

    /// Gathers what `onward` leads to from `from`, avoiding `without`, which counts as seen.
    /// Returns whether it stopped because there are `enough`.
    #[inline]
    pub(crate) fn fill<I: Iterator<Item = usize>>(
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

    /// As `fill`, through the cells of a grid that `passes` lets in. It does not branch on each
    /// cell, since the processor cannot predict which those are.
    #[inline]
    pub(crate) fn fill_grid(
        &mut self,
        layout: Padded,
        from: usize,
        without: usize,
        enough: usize,
        passes: impl Fn(usize) -> bool,
    ) -> bool {
        self.seen.clear();
        self.seen.insert(from);
        self.seen.insert(without);
        self.queue.clear();
        self.queue.push(from as u32);
        let (mut next, current) = (0, self.seen.current);
        while (next < self.queue.len()) & (self.queue.len() < enough) {
            let (mut found, mut count) = ([0; 4], 0);
            for other in layout.neighbours(self.queue[next] as usize) {
                let stamp = &mut self.seen.stamps[other];
                let is_new = (*stamp != current) & passes(other);
                *stamp = std::hint::select_unpredictable(is_new, current, *stamp);
                found[count % 4] = other as u32;
                count += usize::from(is_new);
            }
            self.queue.extend_from_slice(&found);
            self.queue.truncate(self.queue.len() + count - 4);
            next += 1;
        }
        self.queue.len() >= enough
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
    pub(crate) fn spread(self, grid: &Grid<Lit>) -> Vec<Lit> {
        let mut lits = vec![Lit::FALSE; self.len];
        for (row, values) in grid.values().chunks(self.width - 2).enumerate() {
            lits[self.index(Cell::new(row, 0))..][..values.len()].copy_from_slice(values);
        }
        lits
    }

    /// In the order of `Dir::ALL`.
    #[inline]
    pub(crate) fn neighbours(self, index: usize) -> [usize; 4] {
        [index - self.width, index + 1, index + self.width, index - 1]
    }

    /// Clockwise from the cell above.
    #[inline]
    pub(crate) fn ring(self, index: usize) -> [usize; 8] {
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
