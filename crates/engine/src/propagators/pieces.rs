use super::scratch::{Marks, pack, unpack};
use super::{Cost, Deductions, Propagator};
use crate::Lit;
use crate::search::Facts;

/// The nodes of a graph that are present form connected pieces, and the lowest node of each piece
/// is marked as a first. Other nodes may be too, so only an upper limit on the firsts is one on
/// the pieces.
#[derive(Clone, Debug)]
pub(crate) struct Pieces {
    present: Vec<Lit>,
    firsts: Vec<Lit>,
    neighbours: Vec<Vec<u32>>,
    walk: Vec<Visit>,
    /// The nodes that the walk is in, each with how many of its neighbours it has tried.
    path: Vec<(u32, u32)>,
    seen: Marks,
    queue: Vec<u32>,
}

/// What a depth-first walk knows of a node and those that it went on to from there.
#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    /// From 1, in the order of the walk.
    time: u32,
    earliest_reached: u32,
    lowest_present: u32,
    lowest_possible_first: u32,
}

const NO_NODE: u32 = u32::MAX;

/// The kinds of note. Each names a node whose piece needs a first.
const STRANDED: usize = 0;
const BOTTLENECK: usize = 1;
const ONLY_FIRST: usize = 2;

impl Pieces {
    pub(crate) fn new(present: &[Lit], firsts: &[Lit], links: &[[usize; 2]]) -> Pieces {
        let mut neighbours = vec![Vec::new(); present.len()];
        for &[a, b] in links {
            neighbours[a].push(b as u32);
            neighbours[b].push(a as u32);
        }
        Pieces {
            present: present.to_vec(),
            firsts: firsts.to_vec(),
            neighbours,
            walk: vec![Visit::default(); present.len()],
            path: Vec::new(),
            seen: Marks::new(present.len()),
            queue: Vec::new(),
        }
    }

    fn enter(&mut self, node: u32, time: u32, facts: Facts<'_>) {
        let at = node as usize;
        let node_if = |holds: bool| if holds { node } else { NO_NODE };
        self.walk[at] = Visit {
            time,
            earliest_reached: time,
            lowest_present: node_if(facts.is_true(self.present[at])),
            lowest_possible_first: node_if(!facts.is_false(self.firsts[at])),
        };
        self.path.push((node, 0));
    }

    /// Walks all that may be one piece with `root`, and takes each node without which a present
    /// one would have no first.
    fn take_bottlenecks(&mut self, root: usize, facts: Facts<'_>, found: &mut Deductions) {
        let mut time = 1;
        let mut next_first = NO_NODE;
        self.enter(root as u32, time, facts);
        while let Some((node, tried)) = self.path.last_mut() {
            let node = *node as usize;
            if let Some(&other) = self.neighbours[node].get(*tried as usize) {
                *tried += 1;
                let reached = self.walk[other as usize].time;
                if reached != 0 {
                    self.walk[node].earliest_reached =
                        self.walk[node].earliest_reached.min(reached);
                } else if !facts.is_false(self.present[other as usize]) {
                    time += 1;
                    self.enter(other, time, facts);
                    next_first = next_first.min(self.walk[other as usize].lowest_possible_first);
                }
                continue;
            }
            self.path.pop();
            let Some(&(parent, _)) = self.path.last() else { break };
            let (parent, child) = (parent as usize, self.walk[node]);
            let visit = &mut self.walk[parent];
            visit.earliest_reached = visit.earliest_reached.min(child.earliest_reached);
            visit.lowest_present = visit.lowest_present.min(child.lowest_present);
            visit.lowest_possible_first =
                visit.lowest_possible_first.min(child.lowest_possible_first);
            if child.earliest_reached >= visit.time
                && child.lowest_present < child.lowest_possible_first
                && facts.is_open(self.present[parent])
            {
                let needy = child.lowest_present as usize;
                found.imply(self.present[parent], pack(BOTTLENECK, [needy, parent, 0]));
            }
        }
        let needy = self.walk[root].lowest_present;
        if needy < next_first {
            found.imply(self.firsts[root], pack(ONLY_FIRST, [needy as usize, root, 0]));
        }
    }
}

impl Propagator for Pieces {
    fn cost(&self) -> Cost {
        Cost::Global
    }

    fn watches(&self, watch: &mut dyn FnMut(Lit, u32)) {
        self.present.iter().flat_map(|&lit| [lit, !lit]).for_each(|lit| watch(lit, 0));
        self.firsts.iter().for_each(|&lit| watch(!lit, 0));
    }

    fn assigned(&mut self, _tag: u32) -> bool {
        true
    }

    fn propagate(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        found.work += 8 * self.present.len();
        self.walk.fill(Visit::default());
        for node in 0..self.present.len() {
            if self.walk[node].time != 0 || facts.is_false(self.present[node]) {
                continue;
            } else if facts.is_false(self.firsts[node]) {
                found.imply(!self.present[node], pack(STRANDED, [node, 0, 0]));
            } else {
                self.take_bottlenecks(node, facts, found);
            }
        }
    }

    /// Names what fences the needy node in, and that no lower node inside the fence is a first.
    fn explain(&mut self, _lit: Lit, note: u64, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        let (kind, [needy, deduced, _]) = unpack(note);
        self.seen.clear();
        self.seen.insert(needy);
        if kind != STRANDED {
            reason.push(self.present[needy]);
        }
        if kind == BOTTLENECK {
            self.seen.insert(deduced);
        }
        self.queue.push(needy as u32);
        while let Some(node) = self.queue.pop() {
            let node = node as usize;
            if node <= needy && facts.is_false(self.firsts[node]) {
                reason.push(!self.firsts[node]);
            }
            for &other in &self.neighbours[node] {
                let present = self.present[other as usize];
                match (self.seen.insert(other as usize), facts.is_false(present)) {
                    (true, true) => reason.push(!present),
                    (true, false) => self.queue.push(other),
                    _ => {}
                }
            }
        }
    }
}
