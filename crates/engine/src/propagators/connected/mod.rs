mod barriers;

use barriers::{Barriers, Cut};
use quadrille_grid::{Cell, Grid};

use super::scratch::{Marks, Padded, pack, unpack};
use super::{Argument, Cost, Deductions, Propagator};
use crate::Lit;
use crate::search::Facts;

/// The cells whose literals are true, those that are "in", are connected.
///
/// On a grid they can only be parted by a ring of cells that are out. Tracking those barriers
/// finds each cut where it forms, so the cost does not grow with the board.
#[derive(Clone, Debug)]
pub(crate) struct Connected {
    layout: Padded,
    lits: Vec<Lit>,
    is_frame: Vec<bool>,
    /// Whether the neighbours of a cell that is out are always in, so that every cut parts two
    /// cells that are in.
    outs_are_apart: bool,
    barriers: Barriers,
    in_count: usize,
    /// For a cell in a dead end, the cell that was last seen to be the only way to it.
    gate: Vec<u32>,
    check_all: bool,
    /// The cuts made since the last run.
    made: Vec<Cut>,
    suspects: Vec<u32>,
    suspected: Marks,
    seen: Marks,
    queue: Vec<u32>,
    other_queue: Vec<u32>,
    came_from: Vec<u32>,
}

/// The kind of a note is this, or the two ends of a cut.
const STRANDED: usize = 64;
/// Stands for a cell that is in where none needs naming. It is on the frame.
const NO_WITNESS: usize = 0;

impl Connected {
    pub(crate) fn new(cells: &Grid<Lit>, outs_are_apart: bool) -> Connected {
        let layout = Padded::new(cells.size());
        let mut is_frame = vec![true; layout.len()];
        for row in 0..cells.size().rows() {
            is_frame[layout.index(Cell::new(row, 0))..][..cells.size().cols()].fill(false);
        }
        let mut connected = Connected {
            layout,
            lits: layout.spread(cells),
            barriers: Barriers::new(cells.size()),
            is_frame,
            outs_are_apart,
            in_count: 0,
            gate: vec![0; layout.len()],
            check_all: true,
            made: Vec::new(),
            suspects: Vec::with_capacity(layout.len()),
            suspected: Marks::new(layout.len()),
            seen: Marks::new(layout.len()),
            queue: Vec::with_capacity(layout.len()),
            other_queue: Vec::with_capacity(layout.len()),
            came_from: vec![0; layout.len()],
        };
        for cell in 0..layout.len() {
            let lit = connected.lits[cell];
            if (lit.var() == Lit::TRUE.var()) & !connected.is_frame[cell] {
                connected.assigned((cell as u32) << 1 | u32::from(lit == Lit::TRUE));
            }
        }
        connected
    }

    /// Spreads from the cells in `queue`, avoiding `blocked` ones, until it meets one that `stops`.
    /// The blocked cells that it meets count as seen too.
    #[inline]
    fn flood(
        &mut self,
        blocked: impl Fn(Lit) -> bool,
        stops: impl Fn(Lit) -> bool,
    ) -> Option<usize> {
        let mut next = 0;
        while let Some(&cell) = self.queue.get(next) {
            next += 1;
            if stops(self.lits[cell as usize]) {
                return Some(cell as usize);
            }
            for other in self.layout.neighbours(cell as usize) {
                if self.seen.insert(other) && !blocked(self.lits[other]) {
                    self.queue.push(other as u32);
                }
            }
        }
        None
    }

    fn flood_from(&mut self, cell: usize, facts: Facts<'_>) {
        self.seen.clear();
        self.seen.insert(cell);
        self.queue.clear();
        self.queue.push(cell as u32);
        self.flood(|lit| facts.is_false(lit), |_| false);
    }

    /// The nearest cell that is in on one side of `cut`. If there is none, `queue` holds that side.
    fn witness(&mut self, cut: Cut, side: usize, facts: Facts<'_>) -> Option<usize> {
        self.seen.clear();
        self.seen.insert(cut.cell);
        self.queue.clear();
        let (ring, mut entrances) = (self.layout.ring(cut.cell), cut.sides[side]);
        while entrances != 0 {
            let cell = ring[entrances.trailing_zeros() as usize];
            entrances &= entrances - 1;
            self.seen.insert(cell);
            self.queue.push(cell as u32);
        }
        let made_at = facts.age(!self.lits[cut.cell]);
        self.flood(
            |lit| facts.is_false(lit) & (facts.age(!lit) <= made_at),
            |lit| facts.is_true(lit),
        )
    }

    /// Draws the consequences of a cut, whose cell is out or still open.
    fn examine(&mut self, cut: Cut, facts: Facts<'_>, found: &mut Deductions) {
        let lit = self.lits[cut.cell];
        let note = |a, b| pack(usize::from(cut.ends[0] * 8 + cut.ends[1]), [cut.cell, a, b]);
        if self.outs_are_apart {
            return found.imply(lit, note(NO_WITNESS, NO_WITNESS));
        }
        let first = self.witness(cut, 0, facts);
        std::mem::swap(&mut self.queue, &mut self.other_queue);
        let second = self.witness(cut, 1, facts);
        found.work += 4 * (self.queue.len() + self.other_queue.len());
        let (witness, dead_end) = match (first, second) {
            (Some(a), Some(b)) => return found.imply(lit, note(a, b)),
            (None, None) => return,
            (Some(witness), None) => (witness, &self.queue),
            (None, Some(witness)) => (witness, &self.other_queue),
        };
        for cell in dead_end.iter().map(|&cell| cell as usize) {
            if facts.is_open(lit) {
                self.gate[cell] = cut.cell as u32;
            } else if facts.is_open(self.lits[cell]) {
                found.imply(!self.lits[cell], note(witness, cut.cell));
            }
        }
    }

    /// Puts out every cell that the oldest cell that is in cannot reach.
    fn strand_the_unreachable(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        let cells = 0..self.layout.len();
        let oldest = cells.clone().min_by_key(|&cell| facts.age(self.lits[cell]));
        let Some(witness) = oldest.filter(|&cell| facts.is_true(self.lits[cell])) else { return };
        self.flood_from(witness, facts);
        found.work += 4 * cells.len();
        for cell in
            cells.filter(|&cell| !self.seen.contains(cell) & !facts.is_false(self.lits[cell]))
        {
            found.imply(!self.lits[cell], pack(STRANDED, [cell, witness, 0]));
        }
    }

    /// Adds a short barrier between the two ends of the cut at `cell`, searching from both.
    fn trace_barrier(
        &mut self,
        cell: usize,
        ends: [usize; 2],
        facts: Facts<'_>,
        reason: &mut Vec<Lit>,
    ) {
        const FROM_SECOND: u32 = 1 << 31;
        let made_at = facts.age(!self.lits[cell]);
        self.seen.clear();
        self.seen.insert(cell);
        self.queue.clear();
        let mut tips = [None; 2];
        for (side, end) in ends.into_iter().enumerate() {
            if self.is_frame[end] {
                tips[side] = Some(cell);
            } else {
                self.seen.insert(end);
                self.came_from[end] = cell as u32 | if side == 1 { FROM_SECOND } else { 0 };
                self.queue.push(end as u32);
            }
        }
        let mut next = 0;
        while tips.contains(&None) {
            let at = self.queue[next] as usize;
            let side = self.came_from[at] & FROM_SECOND;
            next += 1;
            for other in self.layout.ring(at) {
                let lit = self.lits[other];
                if self.is_frame[other] {
                    tips[usize::from(side != 0)].get_or_insert(at);
                } else if other == cell || !facts.is_false(lit) || facts.age(!lit) > made_at {
                    continue;
                } else if self.seen.insert(other) {
                    self.came_from[other] = at as u32 | side;
                    self.queue.push(other as u32);
                } else if self.came_from[other] & FROM_SECOND != side {
                    tips = [Some(at), Some(other)];
                    break;
                }
            }
        }
        for mut at in tips.into_iter().flatten() {
            while at != cell {
                reason.push(!self.lits[at]);
                at = (self.came_from[at] & !FROM_SECOND) as usize;
            }
        }
    }
}

impl Propagator for Connected {
    fn cost(&self) -> Cost {
        Cost::Local
    }

    fn argument(&self, lit: Lit, note: u64, _facts: Facts<'_>) -> Argument {
        let (kind, [cell, ..]) = unpack(note);
        if kind != STRANDED && lit == self.lits[cell] {
            Argument::OnlyWay
        } else {
            Argument::CutOff
        }
    }

    fn watches(&self, watch: &mut dyn FnMut(Lit, u32)) {
        // Constants were taken in at the start.
        for (cell, &lit) in (0..).zip(&self.lits).filter(|(_, lit)| lit.var() != Lit::TRUE.var()) {
            watch(!lit, cell << 1);
            if !self.outs_are_apart {
                watch(lit, cell << 1 | 1);
            }
        }
    }

    fn assigned(&mut self, tag: u32) -> bool {
        let cell = (tag >> 1) as usize;
        let Connected { layout, suspects, suspected, made, .. } = self;
        if tag & 1 == 1 {
            self.in_count += 1;
            self.barriers.flip_in(cell);
            // Until a cell is in, any part of the grid may be the one that holds them all.
            self.check_all |= self.in_count == 1;
            let gate = self.gate[cell];
            if gate != 0 && suspected.insert(gate as usize) {
                suspects.push(gate);
            }
            return self.check_all || gate != 0;
        }
        // A look at everything finds what a cut parts, if a cell is in, and finds every suspect.
        if !self.check_all || self.outs_are_apart {
            self.barriers.cuts_at(cell, |cut| made.push(cut));
        }
        if self.check_all {
            self.barriers.add(cell, |_, _| {});
            return true;
        }
        self.barriers.add(cell, |member, barriers| {
            let (ring, mut narrow) = (layout.ring(member), barriers.narrow_round(member));
            while narrow != 0 {
                let other = ring[narrow.trailing_zeros() as usize];
                narrow &= narrow - 1;
                if suspected.insert(other) {
                    suspects.push(other as u32);
                }
            }
        });
        !(made.is_empty() && suspects.is_empty())
    }

    fn keeps_state(&self) -> bool {
        true
    }

    fn retracted(&mut self, tag: u32) {
        if tag & 1 == 1 {
            self.in_count -= 1;
            self.barriers.flip_in((tag >> 1) as usize);
        } else {
            self.barriers.remove((tag >> 1) as usize);
        }
    }

    fn wake(&mut self) {
        self.check_all = true;
    }

    fn forget(&mut self) {
        self.check_all = false;
        self.made.clear();
        self.suspects.clear();
        self.suspected.clear();
    }

    fn propagate(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        if self.in_count == 0 && !self.outs_are_apart {
            return self.forget();
        }
        if self.check_all {
            self.strand_the_unreachable(facts, found);
            self.suspects.clear();
            let cells = 0..self.layout.len() as u32;
            self.suspects.extend(cells.filter(|&cell| self.barriers.is_narrow(cell as usize)));
        }
        let mut cuts = std::mem::take(&mut self.made);
        for &cell in self.suspects.iter().filter(|&&cell| facts.is_open(self.lits[cell as usize])) {
            self.barriers.cuts_at(cell as usize, |cut| cuts.push(cut));
        }
        // Many cuts round large empty areas would take quadratic time. `settle` catches the rest.
        let most_work = found.work + 64 * self.layout.len();
        for &cut in &cuts {
            if found.work < most_work {
                self.examine(cut, facts, found);
            }
        }
        self.made = cuts;
        self.forget();
    }

    fn settle(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        self.strand_the_unreachable(facts, found);
    }

    fn explain(&mut self, _lit: Lit, note: u64, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        let (kind, [cell, first, second]) = unpack(note);
        if kind == STRANDED {
            self.flood_from(cell, facts);
            self.seen.clear();
            for other in self.queue.iter().flat_map(|&cell| self.layout.neighbours(cell as usize)) {
                if facts.is_false(self.lits[other]) && self.seen.insert(other) {
                    reason.push(!self.lits[other]);
                }
            }
            return reason.push(self.lits[first]);
        }
        let ring = self.layout.ring(cell);
        self.trace_barrier(cell, [ring[kind / 8], ring[kind % 8]], facts, reason);
        for witness in [first, second].into_iter().filter(|&witness| witness != NO_WITNESS) {
            // Naming the cut's own cell says that it is out, and a dead end with it.
            reason.push(self.lits[witness].when(witness != cell));
        }
    }
}
