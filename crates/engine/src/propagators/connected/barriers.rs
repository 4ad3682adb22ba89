//! The cells that are out, grouped by touching at sides or corners, with the frame as one group.

use quadrille_grid::{Cell, Size};

use crate::propagators::scratch::Padded;

/// The ways through a cell: each is a run of open cells in its ring that holds a side neighbour.
#[derive(Clone, Copy)]
pub(super) struct Passages {
    pub(super) count: usize,
    /// A ring position in each passage, clockwise.
    pub(super) entrance: [u8; 4],
    /// A ring position of the barrier that follows each passage.
    pub(super) barrier: [u8; 4],
}

/// By the set of ring positions that are out.
static PASSAGES: [Passages; 256] = {
    let mut table = [Passages { count: 0, entrance: [0; 4], barrier: [0; 4] }; 256];
    let mut out = 0;
    while out < 256 {
        let mut side = 0;
        while side < 8 {
            let (corner, next_side) = (side + 1, (side + 2) % 8);
            if out >> side & 1 == 0 && (out >> corner & 1 == 1 || out >> next_side & 1 == 1) {
                let passages = &mut table[out];
                passages.entrance[passages.count] = side as u8;
                passages.barrier[passages.count] =
                    if out >> next_side & 1 == 1 { next_side } else { corner } as u8;
                passages.count += 1;
            }
            side += 2;
        }
        out += 1;
    }
    table
};

/// A cell that, when out, closes a barrier into a ring and so parts the grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cut {
    pub(super) cell: usize,
    /// The ring positions of the barrier's two ends.
    pub(super) ends: [u8; 2],
    /// The ring positions of the entrances on each side, as sets.
    pub(super) sides: [u8; 2],
}

/// The bit of each ring position, row by row.
const POSITIONS: [[u8; 3]; 3] =
    [[1 << 7, 1, 1 << 1], [1 << 6, 0, 1 << 2], [1 << 5, 1 << 4, 1 << 3]];

/// Added to the ring of a cell that is known to be in or out.
const DECIDED: u16 = 1 << 8;

/// By a cell's ring: whether it is undecided, and has more than one way through it.
static IS_NARROW: [bool; 512] = {
    let (mut table, mut out) = ([false; 512], 0);
    while out < 256 {
        table[out] = PASSAGES[out].count > 1;
        out += 1;
    }
    table
};

#[derive(Clone, Debug)]
pub(super) struct Barriers {
    layout: Padded,
    /// For each cell that is out, the cell that names its barrier.
    group: Vec<u32>,
    /// For each cell, the positions of its ring that are out, as a set of bits, and [`DECIDED`].
    rings: Vec<u16>,
    /// Each barrier is a circular list.
    next: Vec<u32>,
    sizes: Vec<u32>,
    /// Each merge: the group that went, and the one that took it in.
    merges: Vec<(u32, u32)>,
    merges_before: Vec<u32>,
}

impl Barriers {
    pub(super) fn new(size: Size) -> Barriers {
        let layout = Padded::new(size);
        let mut rings = vec![DECIDED; layout.len()];
        for row in 0..size.rows() {
            let start = layout.index(Cell::new(row, 0));
            let cells = start..start + size.cols();
            let above = if row == 0 { 0b1000_0011 } else { 0 };
            let below = if row + 1 == size.rows() { 0b0011_1000 } else { 0 };
            rings[cells.clone()].fill(above | below);
            rings[start] |= 0b1110_0000;
            rings[cells.end - 1] |= 0b0000_1110;
        }
        let mut sizes = vec![1; layout.len()];
        // The frame is never the one to be renamed.
        sizes[0] = layout.len() as u32;
        Barriers {
            layout,
            group: vec![0; layout.len()],
            rings,
            next: (0..layout.len() as u32).collect(),
            sizes,
            merges: Vec::with_capacity(layout.len()),
            merges_before: Vec::with_capacity(layout.len()),
        }
    }

    /// Whether `cell` is undecided, and has more than one way through it. Only then can it be a cut.
    #[inline]
    pub(super) fn is_narrow(&self, cell: usize) -> bool {
        IS_NARROW[usize::from(self.rings[cell]) % IS_NARROW.len()]
    }

    /// The positions in the ring of `cell` that are narrow, as a set of bits.
    #[inline]
    pub(super) fn narrow_round(&self, cell: usize) -> u8 {
        let [above, _, below, _] = self.layout.neighbours(cell);
        let mut narrow = 0;
        for (middle, positions) in [above, cell, below].into_iter().zip(POSITIONS) {
            for (&ring, position) in self.rings[middle - 1..middle + 2].iter().zip(positions) {
                narrow |= position * u8::from(IS_NARROW[usize::from(ring) % IS_NARROW.len()]);
            }
        }
        narrow
    }

    /// Notes that `cell` is in, or undoes that.
    #[inline]
    pub(super) fn flip_in(&mut self, cell: usize) {
        self.rings[cell] ^= DECIDED;
    }

    /// Reports each way in which the open `cell` would part the grid.
    #[inline]
    pub(super) fn cuts_at(&self, cell: usize, mut report: impl FnMut(Cut)) {
        let Passages { count, entrance, barrier } = PASSAGES[usize::from(self.rings[cell] as u8)];
        if count < 2 {
            return;
        }
        let ring = self.layout.ring(cell);
        let group = |passage: usize| self.group[ring[usize::from(barrier[passage])]];
        let entrances =
            |passages: std::ops::Range<usize>| passages.fold(0, |set, at| set | 1 << entrance[at]);
        for last in 1..count {
            for first in (0..last).filter(|&first| group(first) == group(last)) {
                let inner: u8 = entrances(first + 1..last + 1);
                report(Cut {
                    cell,
                    ends: [barrier[first], barrier[last]],
                    sides: [inner, entrances(0..count) & !inner],
                });
            }
        }
    }

    /// Puts `cell` out, and reports each cell whose barrier gets a new name.
    #[inline]
    pub(super) fn add(&mut self, cell: usize, mut renamed: impl FnMut(usize, &Barriers)) {
        self.merges_before.push(self.merges.len() as u32);
        self.group[cell] = cell as u32;
        self.flip_in_rings(cell);
        renamed(cell, self);
        // Cells that follow each other round the ring touch, so one of each run is enough.
        let (ring, out) = (self.layout.ring(cell), self.rings[cell] as u8);
        let mut firsts = if out == u8::MAX { 1 } else { out & !out.rotate_left(1) };
        while firsts != 0 {
            let other = ring[firsts.trailing_zeros() as usize];
            firsts &= firsts - 1;
            let (ours, theirs) = (self.group[cell], self.group[other]);
            if theirs == ours {
                continue;
            }
            let (small, large) = if self.sizes[ours as usize] <= self.sizes[theirs as usize] {
                (ours, theirs)
            } else {
                (theirs, ours)
            };
            self.rename(small, large, |member, barriers| {
                if member != cell {
                    renamed(member, barriers);
                }
            });
            self.next.swap(small as usize, large as usize);
            self.sizes[large as usize] += self.sizes[small as usize];
            self.merges.push((small, large));
        }
    }

    /// Undoes the last [`Barriers::add`], which was of `cell`.
    #[inline]
    pub(super) fn remove(&mut self, cell: usize) {
        let kept = self.merges_before.pop().unwrap_or(0) as usize;
        while self.merges.len() > kept {
            let Some((small, large)) = self.merges.pop() else { break };
            self.next.swap(small as usize, large as usize);
            self.sizes[large as usize] -= self.sizes[small as usize];
            self.rename(small, small, |_, _| {});
        }
        self.flip_in_rings(cell);
    }

    #[inline]
    fn flip_in_rings(&mut self, cell: usize) {
        let [above, _, below, _] = self.layout.neighbours(cell);
        for (middle, positions) in [above, cell, below].into_iter().zip(POSITIONS) {
            for (ring, position) in self.rings[middle - 1..middle + 2].iter_mut().zip(positions) {
                // Each of them has `cell` at the opposite position.
                *ring ^= if position == 0 { DECIDED } else { position.rotate_left(4).into() };
            }
        }
    }

    #[inline]
    fn rename(&mut self, first: u32, name: u32, mut each: impl FnMut(usize, &Barriers)) {
        let mut member = first as usize;
        loop {
            self.group[member] = name;
            each(member, self);
            member = self.next[member] as usize;
            if member == first as usize {
                break;
            }
        }
    }
}
