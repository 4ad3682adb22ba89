use super::scratch::{Marks, pack, unpack};
use super::{Argument, Cost, Deductions, Propagator};
use crate::Lit;
use crate::search::Facts;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Node {
    /// The links that meet here, as many as there are.
    links: [u32; 4],
    /// Where each of them leads.
    neighbours: [u32; 4],
    /// The drawn links that meet here.
    drawn: [u32; 2],
    /// If this is the end of a path: its other end, and its length.
    far_end: u32,
    length: u32,
}

#[derive(Clone, Copy, Debug)]
enum Change {
    /// The link joined two paths, whose far ends were these nodes with these lengths.
    Joined([(u32, u32); 2]),
    /// The link closed a ring of this length.
    Closed(u32),
    /// The link made a branch, which is for the degree clauses to refuse.
    Branched,
}

/// The drawn links of a graph close no ring that leaves other links out, and there are some.
/// With clauses that give each node no link or two, that makes one loop.
///
/// It tracks the two ends of every path, so each drawn link costs a constant.
#[derive(Clone, Debug)]
pub(crate) struct SingleLoop {
    links: Vec<(Lit, [u32; 2])>,
    nodes: Vec<Node>,
    history: Vec<(u32, Change)>,
    /// Where in `history` the first ring was closed.
    ring: Option<usize>,
    ends_to_check: Vec<u32>,
    on_path: Marks,
}

/// The notes: a path whose ends must not meet, a ring that excludes all else, and no link at all.
const OPEN_PATH: usize = 0;
const RING: usize = 1;
const NOTHING_DRAWN: usize = 2;

impl SingleLoop {
    /// No node may have more than four links.
    pub(crate) fn new(node_count: usize, links: Vec<(Lit, [u32; 2])>) -> SingleLoop {
        let node = |id| Node {
            links: [NONE; 4],
            neighbours: [NONE; 4],
            drawn: [NONE; 2],
            far_end: id,
            length: 0,
        };
        let mut nodes: Vec<Node> = (0..node_count as u32).map(node).collect();
        for (id, &(_, [a, b])) in (0..).zip(&links) {
            for (end, other) in [(a, b), (b, a)] {
                let node = &mut nodes[end as usize];
                let slot = node.links.iter().filter(|&&link| link != NONE).count();
                (node.links[slot], node.neighbours[slot]) = (id, other);
            }
        }
        let on_path = Marks::new(links.len());
        SingleLoop {
            history: Vec::with_capacity(node_count),
            links,
            nodes,
            ring: None,
            ends_to_check: Vec::new(),
            on_path,
        }
    }

    fn across(&self, link: u32, from: u32) -> u32 {
        let [a, b] = self.links[link as usize].1;
        a ^ b ^ from
    }

    fn draw(&mut self, link: u32) -> Change {
        let ends = self.links[link as usize].1;
        let (a, b) = (self.nodes[ends[0] as usize], self.nodes[ends[1] as usize]);
        if a.drawn[1] != NONE || b.drawn[1] != NONE {
            return Change::Branched;
        }
        for end in ends {
            let drawn = &mut self.nodes[end as usize].drawn;
            drawn[usize::from(drawn[0] != NONE)] = link;
        }
        if a.far_end == ends[1] {
            self.ring.get_or_insert(self.history.len());
            return Change::Closed(a.length + 1);
        }
        for (end, far_end) in [(a.far_end, b.far_end), (b.far_end, a.far_end)] {
            let node = &mut self.nodes[end as usize];
            (node.far_end, node.length) = (far_end, a.length + b.length + 1);
        }
        let around = self.nodes[a.far_end as usize].neighbours;
        if around.iter().fold(false, |meets, &node| meets | (node == b.far_end))
            & (a.length + b.length > 0)
        {
            self.ends_to_check.push(a.far_end);
        }
        Change::Joined([(a.far_end, a.length), (b.far_end, b.length)])
    }

    /// Adds the links of the path between the ends of `gap`.
    fn walk(&mut self, gap: u32, reason: &mut Vec<Lit>, facts: Facts<'_>) {
        let [mut node, goal] = self.links[gap as usize].1;
        let mut came_by = gap;
        self.on_path.clear();
        self.on_path.insert(gap as usize);
        while node != goal {
            let onward = |&link: &u32| {
                link != came_by && link != NONE && facts.is_true(self.links[link as usize].0)
            };
            let Some(link) = self.nodes[node as usize].drawn.into_iter().find(onward) else {
                unreachable!("the path was whole when it was noted");
            };
            reason.push(self.links[link as usize].0);
            self.on_path.insert(link as usize);
            (node, came_by) = (self.across(link, node), link);
        }
    }
}

impl Propagator for SingleLoop {
    fn cost(&self) -> Cost {
        Cost::Constant
    }

    fn argument(&self, _lit: Lit, note: u64, _facts: Facts<'_>) -> Argument {
        match unpack(note).0 {
            OPEN_PATH => Argument::ClosesEarly,
            RING => Argument::Closed,
            NOTHING_DRAWN => Argument::NoLoop,
            _ => Argument::Plain,
        }
    }

    fn watches(&self, watch: &mut dyn FnMut(Lit, u32)) {
        (0..).zip(&self.links).for_each(|(id, &(lit, _))| watch(lit, id));
    }

    fn assigned(&mut self, link: u32) -> bool {
        // A path that was the only one may close. With this link it might no longer be.
        if let Some(&(_, Change::Joined([(end, _), _]))) = self.history.last()
            && self.nodes[end as usize].length as usize == self.history.len()
        {
            self.ends_to_check.push(end);
        }
        let change = self.draw(link);
        self.history.push((link, change));
        !self.ends_to_check.is_empty() || self.ring.is_some()
    }

    fn keeps_state(&self) -> bool {
        true
    }

    fn retracted(&mut self, _link: u32) {
        let Some((link, change)) = self.history.pop() else { return };
        let ends = self.links[link as usize].1;
        match change {
            Change::Branched => return,
            Change::Closed(_) => self.ring = self.ring.filter(|&at| at < self.history.len()),
            Change::Joined(before) => {
                for (end, (far_end, length)) in ends.into_iter().zip(before) {
                    let node = &mut self.nodes[far_end as usize];
                    (node.far_end, node.length) = (end, length);
                }
            }
        }
        for end in ends {
            let drawn = &mut self.nodes[end as usize].drawn;
            drawn[usize::from(drawn[1] == link)] = NONE;
        }
    }

    fn wake(&mut self) {
        self.ends_to_check
            .extend(self.history.iter().flat_map(|&(link, _)| self.links[link as usize].1));
    }

    fn forget(&mut self) {
        self.ends_to_check.clear();
    }

    fn propagate(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        if let Some((last, Change::Closed(length))) = self.ring.map(|at| self.history[at]) {
            self.ends_to_check.clear();
            let note = pack(RING, [last as usize, 0, 0]);
            if self.history.len() > length as usize {
                return found.fail(note);
            }
            found.work += self.links.len();
            self.links
                .iter()
                .filter(|(lit, _)| facts.is_open(*lit))
                .for_each(|&(lit, _)| found.imply(!lit, note));
        }
        while let Some(end) = self.ends_to_check.pop() {
            let node = &self.nodes[end as usize];
            if node.drawn[1] != NONE
                || node.length < 2
                || node.length as usize == self.history.len()
            {
                continue;
            }
            let closing = node.neighbours.iter().position(|&it| it == node.far_end);
            let closing = closing.map(|slot| node.links[slot]);
            if let Some(link) = closing.filter(|&link| facts.is_open(self.links[link as usize].0)) {
                found.imply(!self.links[link as usize].0, pack(OPEN_PATH, [link as usize, 0, 0]));
            }
        }
    }

    fn settle(&mut self, _facts: Facts<'_>, found: &mut Deductions) {
        if self.history.is_empty() {
            found.fail(pack(NOTHING_DRAWN, [0; 3]));
        }
    }

    fn explain(&mut self, lit: Lit, note: u64, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        let (kind, [gap, ..]) = unpack(note);
        if kind == NOTHING_DRAWN {
            return reason.extend(self.links.iter().map(|&(lit, _)| !lit));
        }
        self.walk(gap as u32, reason, facts);
        if kind == RING {
            reason.push(self.links[gap].0);
        }
        if kind == OPEN_PATH || lit == Lit::FALSE {
            // The oldest link elsewhere makes the lesson hold longest.
            let outside =
                self.history.iter().find(|&&(link, _)| !self.on_path.contains(link as usize));
            reason.extend(outside.map(|&(link, _)| self.links[link as usize].0));
        }
    }
}
