use quadrille_grid::Cell;

use super::scratch::{Marks, pack, unpack};
use super::{Argument, Cost, Deductions, Propagator};
use crate::Lit;
use crate::search::Facts;

const FAR: u32 = u32::MAX / 2;
/// Node 0 stands for every cell that the island can never have.
const OUTSIDE: u32 = 0;

/// The cells whose literals are true are connected to a root, and there are `area` of them.
#[derive(Clone, Debug)]
pub(crate) struct Island {
    lits: Vec<Lit>,
    neighbours: Vec<[u32; 4]>,
    root: usize,
    area: Option<usize>,
    /// How many open cells the island must take to get to each cell.
    cost: Vec<u32>,
    back_cost: Vec<u32>,
    /// The cells that the last measuring crossed, nearest first, each with the index here of the
    /// cell that it came from.
    reached: Vec<(u32, u32)>,
    /// For each of those, how many were reached through it.
    behind: Vec<u32>,
    walk: Vec<Visit>,
    path: Vec<(u32, u8)>,
    seen: Marks,
    queue: Vec<u32>,
}

/// What a depth-first walk knows of a cell and those that it went on to from there.
#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    order: u32,
    earliest_reached: u32,
    cells: u32,
    /// A cell of the island among them.
    member: u32,
    /// How many of them can only be reached through this cell.
    behind: u32,
}

/// The notes.
const TOO_MANY: usize = 0;
const OUT_OF_REACH: usize = 1;
const NEEDED_FOR_ROOM: usize = 2;
const NEEDED_TO_JOIN: usize = 3;

impl Island {
    /// `cells` are in reading order, and hold `root`.
    pub(crate) fn new(cells: &[(Cell, Lit)], root: Cell, area: Option<usize>) -> Island {
        let len = cells.len() + 1;
        let mut neighbours = vec![[OUTSIDE; 4]; len];
        let mut above = 0;
        for (index, &(cell, _)) in cells.iter().enumerate() {
            while (cells[above].0.row() + 1, cells[above].0.col()) < (cell.row(), cell.col()) {
                above += 1;
            }
            let mut link = |other: usize, (back, forth): (usize, usize)| {
                neighbours[index + 1][back] = other as u32 + 1;
                neighbours[other + 1][forth] = index as u32 + 1;
            };
            if Cell::new(cells[above].0.row() + 1, cells[above].0.col()) == cell {
                link(above, (0, 2));
            }
            if index > 0
                && Cell::new(cells[index - 1].0.row(), cells[index - 1].0.col() + 1) == cell
            {
                link(index - 1, (3, 1));
            }
        }
        Island {
            lits: [Lit::FALSE].into_iter().chain(cells.iter().map(|&(_, lit)| lit)).collect(),
            neighbours,
            root: cells.partition_point(|&(cell, _)| cell < root) + 1,
            area,
            cost: vec![FAR; len],
            back_cost: Vec::new(),
            reached: Vec::with_capacity(len),
            behind: Vec::new(),
            walk: Vec::new(),
            path: Vec::new(),
            seen: Marks::new(0),
            queue: Vec::new(),
        }
    }

    fn members(&self, facts: Facts<'_>) -> impl Iterator<Item = Lit> {
        self.lits.iter().copied().filter(move |&lit| facts.is_true(lit))
    }

    /// Fills `cost` as far as `spare`. A cell that is ruled out gets its cost too, but is crossed
    /// only if `through_anything`.
    fn measure(&mut self, from: usize, spare: u32, through_anything: bool, facts: Facts<'_>) {
        self.cost.clear();
        self.cost.resize(self.lits.len(), FAR);
        self.cost[OUTSIDE as usize] = 0;
        self.cost[from] = u32::from(!facts.is_true(self.lits[from]));
        self.reached.clear();
        self.reached.push((from as u32, 0));
        // Members cost nothing, so all those that join on are taken before the next step.
        let (mut layer_start, mut cost) = (0, self.cost[from]);
        while layer_start < self.reached.len() {
            let (mut next, mut layer_end) = (layer_start, self.reached.len());
            while next < layer_end {
                for other in self.neighbours[self.reached[next].0 as usize] {
                    if self.cost[other as usize] != FAR {
                        continue;
                    }
                    let lit = self.lits[other as usize];
                    if facts.is_true(lit) {
                        self.cost[other as usize] = cost;
                        self.reached.push((other, next as u32));
                        let last = self.reached.len() - 1;
                        self.reached.swap(layer_end, last);
                        layer_end += 1;
                    } else if cost < spare {
                        self.cost[other as usize] = cost + 1;
                        if through_anything || !facts.is_false(lit) {
                            self.reached.push((other, next as u32));
                        }
                    }
                }
                next += 1;
            }
            (layer_start, cost) = (layer_end, cost + 1);
        }
    }

    /// Whether the last measuring shows that no one cell is needed: all `taken` members are joined,
    /// and there is room for the area without the cells behind any open one.
    fn has_no_bottleneck(&mut self, taken: usize) -> bool {
        let are_joined = self.cost[self.reached[taken - 1].0 as usize] == 0;
        let (Some(area), true) = (self.area, are_joined) else { return are_joined };
        self.behind.clear();
        self.behind.resize(self.reached.len(), 1);
        for at in (taken..self.reached.len()).rev() {
            self.behind[self.reached[at].1 as usize] += self.behind[at];
        }
        self.behind[taken..].iter().all(|&lost| self.reached.len() - lost as usize >= area)
    }

    /// Takes each cell without which a member is cut off, or too few cells are left.
    fn take_bottlenecks(&mut self, room: usize, facts: Facts<'_>, found: &mut Deductions) {
        self.walk.clear();
        self.walk.resize(self.lits.len(), Visit::default());
        self.path.reserve(room);
        let mut order = 0;
        let mut enter = |island: &mut Island, node: u32| {
            order += 1;
            let member = if facts.is_true(island.lits[node as usize]) { node } else { OUTSIDE };
            island.walk[node as usize] =
                Visit { order, earliest_reached: order, cells: 1, member, behind: 0 };
            island.path.push((node, 0));
        };
        enter(self, self.root as u32);
        while let Some((node, tried)) = self.path.last_mut() {
            let node = *node as usize;
            if let Some(&other) = self.neighbours[node].get(usize::from(*tried)) {
                *tried += 1;
                let order = self.walk[other as usize].order;
                if order != 0 {
                    self.walk[node].earliest_reached = self.walk[node].earliest_reached.min(order);
                } else if !facts.is_false(self.lits[other as usize]) {
                    enter(self, other);
                }
                continue;
            }
            self.path.pop();
            let child = self.walk[node];
            if facts.is_open(self.lits[node])
                && room - 1 - (child.behind as usize) < self.area.unwrap_or(0)
            {
                found.imply(self.lits[node], pack(NEEDED_FOR_ROOM, [node, 0, 0]));
            }
            let Some(&(parent, _)) = self.path.last() else { break };
            let visit = &mut self.walk[parent as usize];
            visit.earliest_reached = visit.earliest_reached.min(child.earliest_reached);
            visit.cells += child.cells;
            visit.member = visit.member.max(child.member);
            if child.earliest_reached >= visit.order {
                visit.behind += child.cells;
                if child.member != OUTSIDE && facts.is_open(self.lits[parent as usize]) {
                    found.imply(
                        self.lits[parent as usize],
                        pack(NEEDED_TO_JOIN, [parent as usize, child.member as usize, 0]),
                    );
                }
            }
        }
    }

    /// Adds the ruled-out cells that enclose `from`, once `without` is taken away too.
    fn enclosure(&mut self, from: usize, without: usize, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        self.seen.clear_for(self.lits.len());
        for node in [OUTSIDE as usize, without, from] {
            self.seen.insert(node);
        }
        self.queue.push(from as u32);
        while let Some(node) = self.queue.pop() {
            for other in self.neighbours[node as usize] {
                let lit = self.lits[other as usize];
                match (self.seen.insert(other as usize), facts.is_false(lit)) {
                    (true, true) => reason.push(!lit),
                    (true, false) => self.queue.push(other),
                    _ => {}
                }
            }
        }
    }

    /// Adds the enclosure of the root or of `cell`, whichever is shorter.
    fn separation(
        &mut self,
        cell: usize,
        without: usize,
        facts: Facts<'_>,
        reason: &mut Vec<Lit>,
    ) -> bool {
        let start = reason.len();
        self.enclosure(cell, without, facts, reason);
        if self.seen.contains(self.root) {
            reason.truncate(start);
            return false;
        }
        let middle = reason.len();
        self.enclosure(self.root, without, facts, reason);
        if reason.len() - middle < middle - start {
            reason.drain(start..middle);
        } else {
            reason.truncate(middle);
        }
        true
    }

    /// Adds the members, which use up the area, and the ruled-out cells on any path to `cell` that
    /// would otherwise be short enough.
    fn explain_distance(
        &mut self,
        cell: usize,
        area: usize,
        facts: Facts<'_>,
        reason: &mut Vec<Lit>,
    ) {
        let spare = (area - self.members(facts).count()) as u32;
        reason.extend(self.members(facts).filter(|&lit| lit != self.lits[cell]));
        self.measure(cell, spare, true, facts);
        std::mem::swap(&mut self.cost, &mut self.back_cost);
        self.measure(self.root, spare, false, facts);
        let in_the_way = |&node: &usize| {
            facts.is_false(self.lits[node]) && self.cost[node] + self.back_cost[node] <= spare + 1
        };
        reason.extend((1..self.lits.len()).filter(in_the_way).map(|node| !self.lits[node]));
    }
}

impl Propagator for Island {
    fn cost(&self) -> Cost {
        Cost::Global
    }

    fn argument(&self, _lit: Lit, note: u64, facts: Facts<'_>) -> Argument {
        match unpack(note).0 {
            TOO_MANY => Argument::TooLarge,
            NEEDED_FOR_ROOM => Argument::Grows,
            NEEDED_TO_JOIN => Argument::Joins,
            _ if self.area == Some(self.members(facts).count()) => Argument::Complete,
            _ => Argument::OutOfReach,
        }
    }

    fn watches(&self, watch: &mut dyn FnMut(Lit, u32)) {
        for &lit in &self.lits[1..] {
            watch(lit, 0);
            watch(!lit, 0);
        }
    }

    fn assigned(&mut self, _tag: u32) -> bool {
        true
    }

    fn propagate(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        found.work += 2 * self.lits.len();
        let (taken, room) = self.lits.iter().fold((0, 0), |(taken, room), &lit| {
            (taken + usize::from(facts.is_true(lit)), room + usize::from(!facts.is_false(lit)))
        });
        found.work += 8 * room;
        let Some(spare) = self.area.unwrap_or(self.lits.len()).checked_sub(taken) else {
            return found.fail(pack(TOO_MANY, [0; 3]));
        };
        self.measure(self.root, spare as u32, false, facts);
        if self.reached.len() < room {
            for (node, &lit) in self.lits.iter().enumerate() {
                if (self.cost[node] == FAR) & !facts.is_false(lit) {
                    found.imply(!lit, pack(OUT_OF_REACH, [node, 0, 0]));
                }
            }
        } else if room < self.area.unwrap_or(0) {
            found.fail(pack(NEEDED_FOR_ROOM, [OUTSIDE as usize, 0, 0]));
        } else if room > taken && !self.has_no_bottleneck(taken) {
            found.work += 12 * room;
            self.take_bottlenecks(room, facts, found);
        }
    }

    fn explain(&mut self, _lit: Lit, note: u64, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        let (kind, [cell, member, _]) = unpack(note);
        let area = self.area.unwrap_or(self.lits.len());
        match kind {
            TOO_MANY => reason.extend(self.members(facts).take(area + 1)),
            NEEDED_FOR_ROOM => self.enclosure(self.root, cell, facts, reason),
            NEEDED_TO_JOIN => {
                self.separation(member, cell, facts, reason);
                reason.push(self.lits[member]);
            }
            _ if self.separation(cell, OUTSIDE as usize, facts, reason) => {}
            _ => self.explain_distance(cell, area, facts, reason),
        }
    }
}
