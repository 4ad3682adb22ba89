use quadrille_grid::Grid;

use super::scratch::{Flood, Marks, Padded, pack, unpack};
use super::{Argument, Cost, Deductions, Propagator};
use crate::Lit;
use crate::search::Facts;

/// Every connected group of cells whose literals are true has `area` cells.
#[derive(Clone, Debug)]
pub(crate) struct SizedGroups {
    layout: Padded,
    lits: Vec<Lit>,
    area: usize,
    /// The cells that have changed since the last run.
    changed: Vec<u32>,
    /// Whether a run only looks at the groups beside each change, and leaves the floods for later.
    puts_off: bool,
    put_off: Vec<u32>,
    /// If it puts off: for each cell that was in a whole group, that group's last literal and its age.
    completed_by: Vec<(Lit, u32)>,
    /// In this run: the members whose group has been examined, and the cells known to have room.
    examined: Marks,
    roomy: Marks,
    flood: Flood,
    group: Vec<u32>,
}

/// The notes.
const TOO_MANY: usize = 0;
const NO_ROOM: usize = 1;
const NEEDED: usize = 2;

/// Stands for no cell. It is in the margin.
const NOWHERE: usize = 0;
/// Each candidate for a bottleneck costs a flood, so only the nearest are tried.
const BOTTLENECKS_TRIED: usize = 8;
/// So does each cell that may join two groups, and a huge group has thousands.
const JOINS_TRIED: usize = 32;

impl SizedGroups {
    pub(crate) fn new(cells: &Grid<Lit>, area: usize, puts_off: bool) -> SizedGroups {
        let layout = Padded::new(cells.size());
        SizedGroups {
            layout,
            lits: layout.spread(cells),
            area,
            changed: Vec::with_capacity(layout.len()),
            puts_off,
            put_off: Vec::with_capacity(layout.len()),
            completed_by: vec![(Lit::FALSE, 0); if puts_off { layout.len() } else { 0 }],
            examined: Marks::new(layout.len()),
            roomy: Marks::new(layout.len()),
            flood: Flood::new(layout.len()),
            group: Vec::with_capacity(area.min(layout.len()) + 4),
        }
    }

    /// Floods through the cells whose literals `passes` accepts.
    #[inline]
    fn flood(
        &mut self,
        from: usize,
        without: usize,
        enough: usize,
        passes: impl Fn(Lit) -> bool,
    ) -> bool {
        self.flood.fill_grid(self.layout, from, without, enough, |cell| passes(self.lits[cell]))
    }

    fn has_room(&mut self, from: usize, without: usize, facts: Facts<'_>) -> bool {
        self.flood(from, without, self.area, |lit| !facts.is_false(lit))
    }

    fn overflows(&mut self, from: usize, facts: Facts<'_>) -> bool {
        self.flood(from, NOWHERE, self.area + 1, |lit| facts.is_true(lit))
    }

    /// Rules out the space round `cell` if it is too small, and looks at a group that is in it.
    fn check_room(&mut self, cell: usize, facts: Facts<'_>, found: &mut Deductions) {
        if facts.is_false(self.lits[cell]) || self.roomy.contains(cell) {
            return;
        }
        let fits = self.has_room(cell, NOWHERE, facts);
        found.work += 4 * self.flood.queue.len();
        let mut member = None;
        for other in self.flood.queue.iter().map(|&other| other as usize) {
            self.roomy.insert(other);
            if !fits {
                found.imply(!self.lits[other], pack(NO_ROOM, [other, 0, 0]));
            } else if facts.is_true(self.lits[other]) && !self.examined.contains(other) {
                member.get_or_insert(other);
            }
        }
        if let Some(member) = member {
            self.check_group(member, facts, found);
        }
    }

    fn check_group(&mut self, member: usize, facts: Facts<'_>, found: &mut Deductions) {
        if self.examined.contains(member) || self.was_whole(member, facts) {
            return;
        }
        if self.puts_off {
            // `check_near` has been round the group already.
            self.overflows(member, facts);
            self.flood.queue.iter().for_each(|&cell| _ = self.examined.insert(cell as usize));
            if self.flood.queue.len() < self.area {
                self.take_bottlenecks(member, facts, found);
            }
        } else if self.check_exits(member, facts, found).is_some() {
            self.take_bottlenecks(member, facts, found);
        }
    }

    /// Whether the group of `member` was found whole, and its last cell has stayed since. A wrong
    /// yes only loses a deduction.
    #[inline]
    fn was_whole(&self, member: usize, facts: Facts<'_>) -> bool {
        self.completed_by.get(member).is_some_and(|&(last, age)| facts.age(last) == age)
    }

    /// Closes the exits that would make the group too large. If it must grow, returns its first and
    /// last exits.
    fn check_exits(
        &mut self,
        member: usize,
        facts: Facts<'_>,
        found: &mut Deductions,
    ) -> Option<[usize; 2]> {
        if self.overflows(member, facts) {
            // That is a conflict, which every other cell of the group would only find again.
            self.changed.clear();
            found.imply(!self.lits[member], pack(TOO_MANY, [member, 0, 0]));
            return None;
        }
        let mut group = std::mem::take(&mut self.group);
        std::mem::swap(&mut group, &mut self.flood.queue);
        found.work += 16 * self.area;
        group.iter().for_each(|&cell| _ = self.examined.insert(cell as usize));
        let (is_whole, mut tries) = (group.len() == self.area, JOINS_TRIED);
        let mut exits = [usize::MAX, NOWHERE];
        for &cell in &group {
            let around = self.layout.neighbours(cell as usize);
            let mut open = (0..4)
                .fold(0_u8, |set, at| set | u8::from(facts.is_open(self.lits[around[at]])) << at);
            while open != 0 {
                let exit = around[open.trailing_zeros() as usize % 4];
                open &= open - 1;
                if is_whole || self.joins_too_many(exit, &mut tries, facts) {
                    found.imply(!self.lits[exit], pack(TOO_MANY, [exit, 0, 0]));
                }
                exits = [exits[0].min(exit), exits[1].max(exit)];
            }
        }
        if is_whole && self.puts_off {
            let lits = group.iter().map(|&cell| self.lits[cell as usize]);
            let last = lits.max_by_key(|&lit| facts.age(lit)).unwrap_or(Lit::TRUE);
            group
                .iter()
                .for_each(|&cell| self.completed_by[cell as usize] = (last, facts.age(last)));
        }
        self.group = group;
        (!is_whole).then_some(exits)
    }

    /// Takes each near cell without which the group of `member` would have too little room.
    fn take_bottlenecks(&mut self, member: usize, facts: Facts<'_>, found: &mut Deductions) {
        if !self.has_room(member, NOWHERE, facts) {
            return found.imply(!self.lits[member], pack(NO_ROOM, [member, 0, 0]));
        }
        // Only a cell that this way of finding room has used can be needed by every way.
        let mut doubts = std::mem::take(&mut self.group);
        doubts.clear();
        let is_open = |&&cell: &&u32| facts.is_open(self.lits[cell as usize]);
        doubts.extend(self.flood.queue[..self.area].iter().filter(is_open).take(BOTTLENECKS_TRIED));
        doubts.reverse();
        while let Some(cell) = doubts.pop().map(|cell| cell as usize) {
            if self.has_room(member, cell, facts) {
                doubts.retain(|&other| self.flood.seen.contains(other as usize));
            } else {
                found.imply(self.lits[cell], pack(NEEDED, [member, cell, 0]));
            }
        }
        self.group = doubts;
    }

    /// Looks at the groups that are at or beside a changed cell, and takes a group's only exit.
    fn check_near(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        self.examined.clear();
        while let Some(cell) = self.changed.pop() {
            let (lit, around) = (self.lits[cell as usize], self.layout.neighbours(cell as usize));
            let near = if facts.is_false(lit) { &around[..] } else { &[cell as usize] };
            let (mut members, mut has_open) = (0_u8, false);
            for (at, &other) in near.iter().enumerate() {
                members |= u8::from(facts.is_true(self.lits[other])) << at;
                has_open |= facts.is_open(self.lits[other]);
            }
            let mut must_grow = false;
            while members != 0 {
                let member = near[members.trailing_zeros() as usize];
                members &= members - 1;
                if self.examined.contains(member) || self.was_whole(member, facts) {
                    continue;
                }
                match self.check_exits(member, facts, found) {
                    Some([_, NOWHERE]) => {
                        found.imply(!self.lits[member], pack(NO_ROOM, [member, 0, 0]))
                    }
                    Some([first, last]) if first == last => {
                        found.imply(self.lits[last], pack(NEEDED, [member, last, 0]))
                    }
                    Some(_) => must_grow = true,
                    None => {}
                }
            }
            if has_open || must_grow {
                self.put_off.push(cell);
            }
        }
        found.is_unfinished = !self.put_off.is_empty();
    }

    fn joins_too_many(&mut self, exit: usize, tries: &mut usize, facts: Facts<'_>) -> bool {
        let is_member = |other: usize| u8::from(facts.is_true(self.lits[other]));
        if *tries == 0 || self.layout.neighbours(exit).into_iter().map(is_member).sum::<u8>() < 2 {
            return false;
        }
        *tries -= 1;
        self.overflows(exit, facts)
    }
}

impl Propagator for SizedGroups {
    fn cost(&self) -> Cost {
        Cost::Local
    }

    fn argument(&self, _lit: Lit, note: u64, _facts: Facts<'_>) -> Argument {
        match unpack(note).0 {
            TOO_MANY => Argument::TooLarge,
            NO_ROOM => Argument::NoRoom,
            _ => Argument::Grows,
        }
    }

    fn watches(&self, watch: &mut dyn FnMut(Lit, u32)) {
        for (cell, &lit) in (0..).zip(&self.lits).filter(|&(_, &lit)| lit.var() != Lit::TRUE.var())
        {
            watch(lit, cell);
            watch(!lit, cell);
        }
    }

    fn assigned(&mut self, cell: u32) -> bool {
        self.changed.push(cell);
        true
    }

    fn wake(&mut self) {
        self.changed.clear();
        self.changed.extend(
            (0..self.lits.len() as u32).filter(|&cell| self.lits[cell as usize] != Lit::FALSE),
        );
    }

    fn forget(&mut self) {
        self.changed.clear();
        self.put_off.clear();
    }

    fn propagate(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        if self.puts_off { self.check_near(facts, found) } else { self.finish(facts, found) }
    }

    fn finish(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        self.changed.append(&mut self.put_off);
        self.examined.clear();
        self.roomy.clear();
        // With a huge area every flood is long. `settle` catches what is then skipped.
        let most_work = found.work + 256 * self.lits.len();
        while let Some(cell) = self.changed.pop() {
            let (cell, lit) = (cell as usize, self.lits[cell as usize]);
            if found.work > most_work {
                self.changed.clear();
            } else if facts.is_true(lit) {
                self.check_group(cell, facts, found);
            } else if facts.is_open(lit) {
                self.check_room(cell, facts, found);
            } else {
                for other in self.layout.neighbours(cell) {
                    self.check_room(other, facts, found);
                }
            }
        }
    }

    fn settle(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        self.examined.clear();
        for cell in 0..self.lits.len() {
            if facts.is_true(self.lits[cell])
                && found.implied.is_empty()
                && !self.examined.contains(cell)
                && self.check_exits(cell, facts, found).is_some()
            {
                found.imply(!self.lits[cell], pack(NO_ROOM, [cell, 0, 0]));
            }
        }
    }

    fn explain(&mut self, _lit: Lit, note: u64, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        let (kind, [cell, without, _]) = unpack(note);
        if kind == TOO_MANY {
            self.overflows(cell, facts);
            return reason.extend(
                self.flood.queue[1..=self.area].iter().map(|&member| self.lits[member as usize]),
            );
        }
        self.has_room(cell, without, facts);
        for other in self.flood.queue.iter().flat_map(|&cell| self.layout.neighbours(cell as usize))
        {
            if self.flood.seen.insert(other) {
                reason.push(!self.lits[other]);
            }
        }
        if kind == NEEDED {
            reason.push(self.lits[cell]);
        }
    }
}
