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
    nodes: Vec<Node>,
    root: usize,
    area: Option<usize>,
    /// The cells that the last spreading crossed, nearest first. There is one slot to spare.
    reached: Vec<Step>,
    back_cost: Vec<u32>,
    walk: Vec<Visit>,
    seen: Marks,
    queue: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    lit: Lit,
    neighbours: [u32; 4],
    /// [`OPEN`] or [`MEMBER`] while a spreading may still cross it, and otherwise 0.
    state: u32,
    /// How many open cells the island must take to get here.
    cost: u32,
    /// When the depth-first walk came here: 0 if not yet, and [`FAR`] if it never will.
    order: u32,
}

const OPEN: u32 = 1;
const MEMBER: u32 = 2;

#[derive(Clone, Copy, Debug, Default)]
struct Step {
    node: u32,
    /// The index of the step that it came from.
    from: u32,
    /// How many cells were reached through it, itself included.
    behind: u32,
}

/// What a depth-first walk knows of a cell and those that it went on to from there.
#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    node: u32,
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
        let node = |lit| Node { lit, neighbours: [OUTSIDE; 4], state: 0, cost: FAR, order: FAR };
        let lits = [Lit::FALSE].into_iter().chain(cells.iter().map(|&(_, lit)| lit));
        let mut nodes: Vec<Node> = lits.map(node).collect();
        let mut above = 0;
        for (index, &(cell, _)) in cells.iter().enumerate() {
            while (cells[above].0.row() + 1, cells[above].0.col()) < (cell.row(), cell.col()) {
                above += 1;
            }
            let mut link = |other: usize, (back, forth): (usize, usize)| {
                nodes[index + 1].neighbours[back] = other as u32 + 1;
                nodes[other + 1].neighbours[forth] = index as u32 + 1;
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
            nodes,
            root: cells.partition_point(|&(cell, _)| cell < root) + 1,
            area,
            reached: vec![Step::default(); len],
            back_cost: Vec::new(),
            walk: Vec::new(),
            seen: Marks::new(0),
            queue: Vec::new(),
        }
    }

    fn members(&self, facts: Facts<'_>) -> impl Iterator<Item = Lit> {
        self.nodes.iter().map(|node| node.lit).filter(move |&lit| facts.is_true(lit))
    }

    /// Readies the nodes for a spreading and a walk. Returns how many are members, and how many are
    /// or may become so. A cell that is ruled out counts as open if `through_anything`.
    #[inline]
    fn survey(&mut self, through_anything: bool, facts: Facts<'_>) -> (usize, usize) {
        let (mut taken, mut room) = (0, 0);
        for node in &mut self.nodes[1..] {
            let is_member = u32::from(facts.is_true(node.lit));
            let is_possible = u32::from(through_anything | !facts.is_false(node.lit));
            (node.state, node.cost) = (is_possible + is_member, FAR);
            node.order = FAR * (1 - is_possible);
            (taken, room) = (taken + is_member, room + is_possible);
        }
        (taken as usize, room as usize)
    }

    /// Crosses the cells that cost no more than `spare`, with `taken` members in all. Returns how
    /// many cost no more than `from`, and how many there are.
    fn spread(&mut self, from: usize, mut taken: usize, spare: u32) -> (usize, usize) {
        let (nodes, reached) = (&mut self.nodes[..], &mut self.reached[..]);
        let mut cost = u32::from(std::mem::take(&mut nodes[from].state) != MEMBER);
        taken -= usize::from(cost == 0);
        reached[0] = Step { node: from as u32, from: 0, behind: 1 };
        let (mut next, mut len, mut nearest) = (0, 1, None);
        // Members cost nothing, so all those that join on are taken before the next step.
        while next < len && (cost < spare || taken > 0) {
            let (mut layer_end, affordable) = (len, if cost < spare { OPEN } else { 0 });
            while next < layer_end {
                let node = &mut nodes[reached[next].node as usize];
                node.cost = cost;
                for other in node.neighbours {
                    let state = nodes[other as usize].state;
                    nodes[other as usize].state = state & OPEN & !affordable;
                    // Written in any case, since a branch here could not be predicted.
                    reached[len] = Step { node: other, from: next as u32, behind: 1 };
                    len += (state & affordable) as usize;
                    if state == MEMBER {
                        reached.swap(layer_end, len);
                        (layer_end, len, taken) = (layer_end + 1, len + 1, taken - 1);
                    }
                }
                next += 1;
            }
            nearest = nearest.or(Some(layer_end));
            cost += 1;
        }
        reached[next..len].iter().for_each(|step| nodes[step.node as usize].cost = cost);
        (nearest.unwrap_or(len), len)
    }

    /// Whether the last spreading, which found all `taken` members joined, shows that no one cell is
    /// needed: there is room for the area without the cells behind any open one.
    fn has_no_bottleneck(&mut self, taken: usize, room: usize) -> bool {
        let Some(area) = self.area else { return true };
        let mut most_lost = 0;
        for at in (taken..room).rev() {
            let Step { from, behind, .. } = self.reached[at];
            self.reached[from as usize].behind += behind;
            most_lost = most_lost.max(behind);
        }
        room - most_lost as usize >= area
    }

    /// Takes each cell without which a member is cut off, or too few cells are left.
    fn take_bottlenecks(&mut self, room: usize, facts: Facts<'_>, found: &mut Deductions) {
        let (nodes, path, mut order) = (&mut self.nodes[..], &mut self.walk, 0);
        let most_lost = room - self.area.unwrap_or(0);
        path.reserve(room);
        let mut enter = |nodes: &mut [Node], node: u32| {
            order += 1;
            nodes[node as usize].order = order;
            let member = if facts.is_true(nodes[node as usize].lit) { node } else { OUTSIDE };
            Visit { node, earliest_reached: order, cells: 1, member, behind: 0 }
        };
        let mut visit = enter(nodes, self.root as u32);
        loop {
            let Node { lit, neighbours, .. } = nodes[visit.node as usize];
            let order = |side: usize| nodes[neighbours[side] as usize].order;
            let orders = [order(0), order(1), order(2), order(3)];
            let new = (0..4).fold(0_u32, |set, side| set | u32::from(orders[side] == 0) << side);
            if let Some(&other) = neighbours.get(new.trailing_zeros() as usize) {
                path.push(visit);
                visit = enter(nodes, other);
                continue;
            }
            if (visit.behind as usize >= most_lost) & facts.is_open(lit) {
                found.imply(lit, pack(NEEDED_FOR_ROOM, [visit.node as usize, 0, 0]));
            }
            let Some(parent) = path.pop() else { break };
            let child = std::mem::replace(&mut visit, parent);
            let earliest_reached = orders.into_iter().fold(child.earliest_reached, u32::min);
            let Node { lit, order, .. } = nodes[visit.node as usize];
            let is_only_way = earliest_reached >= order;
            visit.earliest_reached = visit.earliest_reached.min(earliest_reached);
            visit.cells += child.cells;
            visit.member = visit.member.max(child.member);
            visit.behind += child.cells * u32::from(is_only_way);
            if is_only_way & (child.member != OUTSIDE) & facts.is_open(lit) {
                let note = pack(NEEDED_TO_JOIN, [visit.node as usize, child.member as usize, 0]);
                found.imply(lit, note);
            }
        }
    }

    /// Adds the ruled-out cells that enclose `from`, once `without` is taken away too.
    fn enclosure(&mut self, from: usize, without: usize, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        self.seen.clear_for(self.nodes.len());
        for node in [OUTSIDE as usize, without, from] {
            self.seen.insert(node);
        }
        self.queue.push(from as u32);
        while let Some(node) = self.queue.pop() {
            for other in self.nodes[node as usize].neighbours {
                let lit = self.nodes[other as usize].lit;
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
        let (taken, _) = self.survey(true, facts);
        let spare = (area - taken) as u32;
        reason.extend(self.members(facts).filter(|&lit| lit != self.nodes[cell].lit));
        self.spread(cell, taken, spare);
        self.back_cost.clear();
        self.back_cost.extend(self.nodes.iter().map(|node| node.cost));
        self.survey(false, facts);
        self.spread(self.root, taken, spare);
        for (node, &back_cost) in self.nodes.iter().zip(&self.back_cost) {
            let is_near = |&other: &u32| self.nodes[other as usize].cost + back_cost <= spare;
            if (back_cost <= spare) & facts.is_false(node.lit)
                && node.neighbours.iter().any(is_near)
            {
                reason.push(!node.lit);
            }
        }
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
        for &Node { lit, .. } in &self.nodes[1..] {
            watch(lit, 0);
            watch(!lit, 0);
        }
    }

    fn assigned(&mut self, _tag: u32) -> bool {
        true
    }

    fn propagate(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        found.work += 2 * self.nodes.len();
        let (taken, room) = self.survey(false, facts);
        found.work += 8 * room;
        let Some(spare) = self.area.unwrap_or(self.nodes.len()).checked_sub(taken) else {
            return found.fail(pack(TOO_MANY, [0; 3]));
        };
        let (joined, reached) = self.spread(self.root, taken, spare as u32);
        if reached < room {
            for (node, &Node { lit, state, .. }) in self.nodes.iter().enumerate() {
                if state != 0 {
                    found.imply(!lit, pack(OUT_OF_REACH, [node, 0, 0]));
                }
            }
        } else if room < self.area.unwrap_or(0) {
            found.fail(pack(NEEDED_FOR_ROOM, [OUTSIDE as usize, 0, 0]));
        } else if room > taken && (joined < taken || !self.has_no_bottleneck(taken, room)) {
            found.work += 12 * room;
            self.take_bottlenecks(room, facts, found);
        }
    }

    fn explain(&mut self, _lit: Lit, note: u64, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        let (kind, [cell, member, _]) = unpack(note);
        let area = self.area.unwrap_or(self.nodes.len());
        match kind {
            TOO_MANY => reason.extend(self.members(facts).take(area + 1)),
            NEEDED_FOR_ROOM => self.enclosure(self.root, cell, facts, reason),
            NEEDED_TO_JOIN => {
                self.separation(member, cell, facts, reason);
                reason.push(self.nodes[member].lit);
            }
            _ if self.separation(cell, OUTSIDE as usize, facts, reason) => {}
            _ => self.explain_distance(cell, area, facts, reason),
        }
    }
}
