//! What is left to decide once the plain bulbs are placed. A count for each stretch does this far
//! quicker than clauses would.

use quadrille_engine::Model;
use quadrille_grid::{Cell, Dir, Grid};

use crate::{Akari, Clue, Stretches};

/// Each round passes over all that is open, so a long chain of deductions is left to the engine.
const MOST_ROUNDS: usize = 16;

/// A board with some bulbs placed, and the demands that they have not met.
pub(crate) struct Open<'a> {
    clues: &'a Grid<Option<Clue>>,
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
    pub(crate) fn new(puzzle: &'a Akari, stretches: &'a Stretches) -> Open<'a> {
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
            clues: &puzzle.clues,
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
            self.drop_lit(&mut unlit);
            unlit.iter().for_each(|&cell| self.light(cell));
            if !std::mem::take(&mut self.has_changed)
                || !model.proceed(4 * counts.len() + unlit.len())
            {
                break;
            }
        }
        self.drop_lit(&mut unlit);
        (self.counts, self.unlit) = (counts, unlit);
    }

    /// How many neighbours of `clue` have a bulb, and how many are undecided.
    #[inline]
    fn tally(&self, clue: Cell) -> (u32, u32) {
        Dir::ALL.into_iter().fold((0, 0), |(placed, room), dir| {
            let bulb =
                self.bulbs.size().step(clue, dir).map_or(Some(false), |cell| self.bulbs[cell]);
            (placed + u32::from(bulb == Some(true)), room + u32::from(bulb.is_none()))
        })
    }

    /// Returns whether the count is met, with all its neighbours decided.
    fn meet_count(&mut self, clue: Cell, count: u32) -> bool {
        let (size, (placed, room)) = (self.bulbs.size(), self.tally(clue));
        if placed == count {
            size.neighbours(clue).for_each(|cell| self.rule_out(cell));
        } else if placed + room == count {
            // The wall keeps these from lighting each other.
            size.neighbours(clue).for_each(|cell| self.place(cell));
        } else {
            if placed + room == count + 1 {
                self.use_corners(clue);
            }
            return false;
        }
        true
    }

    /// A count that can spare only one neighbour has a bulb on one side of each corner. So the corner
    /// has none, and a count there that lacks one bulb gets it from those sides.
    fn use_corners(&mut self, clue: Cell) {
        let size = self.bulbs.size();
        for (rows, cols) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            let Some(corner) = size.offset(clue, (rows, cols)) else { continue };
            let sides = [Cell::new(corner.row(), clue.col()), Cell::new(clue.row(), corner.col())];
            if self.bulbs[sides[0]].is_some() | self.bulbs[sides[1]].is_some() {
                continue;
            }
            self.rule_out(corner);
            if let Some(Clue::Count(count)) = self.clues[corner]
                && self.tally(corner).0 + 1 == count
            {
                let others = |wall| size.neighbours(wall).filter(|cell| !sides.contains(cell));
                others(corner).for_each(|cell| self.rule_out(cell));
                return others(clue).for_each(|cell| self.place(cell));
            }
        }
    }

    /// As `retain`, but with no branch: which cells are lit cannot be predicted.
    fn drop_lit(&self, cells: &mut Vec<Cell>) {
        let mut kept = 0;
        for at in 0..cells.len() {
            let [across, down] = self.stretches.through(cells[at]);
            cells[kept] = cells[at];
            kept += usize::from(!(self.has_bulb[across] | self.has_bulb[down]));
        }
        cells.truncate(kept);
    }

    /// Decides what follows if `cell` is unlit and only one or two bulbs can light it.
    #[inline]
    fn light(&mut self, cell: Cell) {
        let [across, down] = self.stretches.through(cell);
        let sources = self.room[across] + self.room[down] - u16::from(self.bulbs[cell].is_none());
        if (sources > 2) | self.has_bulb[across] | self.has_bulb[down] {
            return;
        }
        if sources == 1 {
            let stretch = self.stretches.all[if self.room[across] > 0 { across } else { down }];
            stretch.cells().for_each(|cell| self.place(cell));
        } else if (self.room[across] == 1) & (self.room[down] == 1) {
            self.rule_out_rival(across, down);
        }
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
