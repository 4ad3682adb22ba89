//! What is left to decide once the plain bulbs are placed. A count for each stretch does this far
//! quicker than clauses would.

use quadrille_engine::Model;
use quadrille_grid::{Cell, Dir, Grid};

use crate::{Akari, Clue, Stretches};

/// Each round passes over all that is open, so a long chain of deductions is left to the engine.
const MOST_ROUNDS: usize = 24;

/// A board with some bulbs placed, and the demands that they have not met.
pub(crate) struct Open<'a> {
    stretches: &'a Stretches,
    /// Whether each cell has a bulb, if that is decided.
    pub(crate) bulbs: Grid<Option<bool>>,
    /// For each stretch, how many of its cells are undecided.
    pub(crate) room: Vec<u16>,
    has_bulb: Vec<bool>,
    pub(crate) counts: Vec<(Cell, u32)>,
    pub(crate) unlit: Vec<Cell>,
    has_changed: bool,
}

impl<'a> Open<'a> {
    /// The board with nothing placed.
    pub(crate) fn new(puzzle: &Akari, stretches: &'a Stretches) -> Open<'a> {
        let area = puzzle.clues.size().area();
        let (mut counts, mut unlit) = (Vec::with_capacity(area / 2), Vec::with_capacity(area));
        for (cell, clue) in puzzle.clues.iter() {
            match *clue {
                None => unlit.push(cell),
                Some(Clue::Count(count)) => counts.push((cell, count)),
                Some(Clue::Wall) => {}
            }
        }
        Open {
            stretches,
            bulbs: puzzle.clues.map(|clue| clue.map(|_| false)),
            room: stretches.all.iter().map(|stretch| stretch.cells().len() as u16).collect(),
            has_bulb: vec![false; stretches.all.len()],
            counts,
            unlit,
            has_changed: false,
        }
    }

    /// Decides what a count or an unlit cell forces. A demand that cannot be met stays open.
    pub(crate) fn narrow(&mut self, model: &mut Model<'_>) {
        let (mut counts, mut unlit) =
            (std::mem::take(&mut self.counts), std::mem::take(&mut self.unlit));
        for _ in 0..MOST_ROUNDS {
            counts.retain(|&(cell, count)| !self.meet_count(cell, count));
            // Counts are fewer than cells, so they go first for as long as they get anywhere.
            if !std::mem::take(&mut self.has_changed) {
                unlit.retain(|&cell| !self.light(cell));
                if !std::mem::take(&mut self.has_changed) {
                    break;
                }
            }
            if !model.proceed(4 * counts.len() + unlit.len()) {
                break;
            }
        }
        unlit.retain(|&cell| !self.is_lit(cell));
        (self.counts, self.unlit) = (counts, unlit);
    }

    /// Returns whether the count is met, with all its neighbours decided.
    fn meet_count(&mut self, clue: Cell, count: u32) -> bool {
        let size = self.bulbs.size();
        let (mut placed, mut room) = (0, 0);
        for dir in Dir::ALL {
            let bulb = size.step(clue, dir).map_or(Some(false), |cell| self.bulbs[cell]);
            placed += u32::from(bulb == Some(true));
            room += u32::from(bulb.is_none());
        }
        if placed == count {
            size.neighbours(clue).for_each(|cell| self.rule_out(cell));
        } else if placed + room == count {
            // The wall keeps these from lighting each other.
            size.neighbours(clue).for_each(|cell| self.place(cell));
        } else {
            if placed + room == count + 1 {
                self.rule_out_corners(clue);
            }
            return false;
        }
        true
    }

    /// A count that can spare only one neighbour allows no bulb that would light two.
    fn rule_out_corners(&mut self, clue: Cell) {
        let size = self.bulbs.size();
        for (rows, cols) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            let Some(corner) = size.offset(clue, (rows, cols)) else { continue };
            let sides = [Cell::new(corner.row(), clue.col()), Cell::new(clue.row(), corner.col())];
            if self.bulbs[sides[0]].is_none()
                & self.bulbs[sides[1]].is_none()
                & self.bulbs[corner].is_none()
            {
                self.rule_out(corner);
            }
        }
    }

    #[inline]
    fn is_lit(&self, cell: Cell) -> bool {
        let [across, down] = self.stretches.through(cell);
        self.has_bulb[across] | self.has_bulb[down]
    }

    /// Places the bulb if only one can light `cell`. Returns whether it is lit.
    #[inline]
    fn light(&mut self, cell: Cell) -> bool {
        if self.is_lit(cell) {
            return true;
        }
        let [across, down] = self.stretches.through(cell);
        let is_open = self.bulbs[cell].is_none();
        let is_forced = self.room[across] + self.room[down] == 1 + u16::from(is_open);
        if is_forced {
            let stretch = self.stretches.all[if self.room[across] > 0 { across } else { down }];
            stretch.cells().for_each(|cell| self.place(cell));
        } else if (self.room[across] == 1) & (self.room[down] == 1) {
            self.rule_out_rival(across, down);
        }
        is_forced
    }

    /// One of two stretches with one undecided cell each needs a bulb, so no bulb may light both cells.
    fn rule_out_rival(&mut self, across: usize, down: usize) {
        let last =
            |id: usize| self.stretches.all[id].cells().find(|&cell| self.bulbs[cell].is_none());
        let Some((in_row, in_col)) = last(across).zip(last(down)) else { return };
        let rival = Cell::new(in_col.row(), in_row.col());
        if self.stretches.through(rival)
            == [self.stretches.through(in_col)[0], self.stretches.through(in_row)[1]]
        {
            self.rule_out(rival);
        }
    }

    /// Puts a bulb in `cell` if that is undecided.
    #[inline]
    fn place(&mut self, cell: Cell) {
        if self.bulbs[cell].is_none() {
            for id in self.stretches.through(cell) {
                self.has_bulb[id] = true;
                self.stretches.all[id].cells().for_each(|cell| self.rule_out(cell));
            }
            self.bulbs[cell] = Some(true);
        }
    }

    /// Leaves `cell` without a bulb if that is undecided.
    #[inline]
    fn rule_out(&mut self, cell: Cell) {
        if self.bulbs[cell].is_none() {
            self.bulbs[cell] = Some(false);
            self.stretches.through(cell).into_iter().for_each(|id| self.room[id] -= 1);
            self.has_changed = true;
        }
    }
}
