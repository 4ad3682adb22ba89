use super::scratch::Flood;
use super::{Cost, Deductions, Propagator};
use crate::Lit;
use crate::search::Facts;

/// The links whose literals are true connect all the nodes of a small graph.
#[derive(Clone, Debug)]
pub(crate) struct Spanning {
    /// For each node, its links and where they lead.
    links: Vec<Vec<(Lit, usize)>>,
    /// For each node, when a depth-first walk came to it and the earliest that it leads back to.
    times: Vec<(u32, u32)>,
    flood: Flood,
}

impl Spanning {
    /// No two links may join the same nodes.
    pub(crate) fn new(node_count: usize, joins: &[(Lit, [usize; 2])]) -> Spanning {
        let mut links = vec![Vec::new(); node_count];
        for &(lit, [a, b]) in joins {
            links[a].push((lit, b));
            links[b].push((lit, a));
        }
        Spanning { links, times: vec![(0, 0); node_count], flood: Flood::new(node_count) }
    }
}

impl Propagator for Spanning {
    fn cost(&self) -> Cost {
        Cost::Global
    }

    fn watches(&self, watch: &mut dyn FnMut(Lit, u32)) {
        for (node, links) in self.links.iter().enumerate() {
            links.iter().filter(|&&(_, other)| node < other).for_each(|&(lit, _)| watch(!lit, 0));
        }
    }

    fn assigned(&mut self, _tag: u32) -> bool {
        true
    }

    /// Requires every bridge. The note is a node on its far side.
    fn propagate(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        found.work += 12 * self.links.len();
        self.times.fill((0, 0));
        self.times[0] = (1, 1);
        let mut clock = 1;
        let mut path = vec![(0, 0)];
        while let Some(&(node, tried)) = path.last() {
            let depth = path.len() - 1;
            let parent = depth.checked_sub(1).map(|above| path[above]);
            if let Some(&(lit, other)) = self.links[node].get(tried) {
                path[depth].1 += 1;
                if facts.is_false(lit) || parent.is_some_and(|(parent, _)| parent == other) {
                    continue;
                } else if self.times[other].0 == 0 {
                    clock += 1;
                    self.times[other] = (clock, clock);
                    path.push((other, 0));
                }
                self.times[node].1 = self.times[node].1.min(self.times[other].0);
                continue;
            }
            path.pop();
            let Some((parent, tried)) = parent else { break };
            self.times[parent].1 = self.times[parent].1.min(self.times[node].1);
            if self.times[node].1 > self.times[parent].0 {
                found.imply(self.links[parent][tried - 1].0, node as u64);
            }
        }
        if let Some(unreached) = self.times.iter().position(|&(time, _)| time == 0) {
            found.fail(unreached as u64);
        }
    }

    fn explain(&mut self, bridge: Lit, note: u64, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        self.flood.fill(note as usize, None, usize::MAX, |node| {
            let passable =
                self.links[node].iter().filter(|&&(lit, _)| lit != bridge && !facts.is_false(lit));
            passable.map(|&(_, other)| other)
        });
        let Flood { seen, queue: side } = &self.flood;
        let leaving = side
            .iter()
            .flat_map(|&node| &self.links[node as usize])
            .filter(|&&(_, other)| !seen.contains(other));
        reason.extend(leaving.filter(|&&(lit, _)| facts.is_false(lit)).map(|&(lit, _)| !lit));
    }
}
