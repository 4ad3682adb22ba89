use quadrille_grid::{Edge, Grid};

use super::scratch::{Flood, Marks, Padded, pack, unpack};
use super::{Cost, Deductions, Propagator};
use crate::search::Facts;
use crate::{EdgeLits, Lit};

/// The groups whose size has no literals of its own, because it is large and no clue names it.
///
/// Their cells are joined by links. Each group has at least `least` cells, has every link between
/// its own cells, and is beside no group of its size.
#[derive(Clone, Debug)]
pub(crate) struct LargeGroups {
    layout: Padded,
    is_large: Vec<Lit>,
    links: Vec<[Lit; 4]>,
    least: usize,
    /// The sizes from `least` up that do have literals in some cells.
    listed: Vec<(usize, Vec<Lit>)>,
    changed: Vec<u32>,
    roomy: Marks,
    flood: Flood,
}

/// The notes.
const NO_ROOM: usize = 0;
const MISSING_LINK: usize = 1;
const TWINS: usize = 2;
const BESIDE_LISTED: usize = 3;
const SHOULD_BE_LISTED: usize = 4;

impl LargeGroups {
    pub(crate) fn new(
        is_large: &Grid<Lit>,
        links: &EdgeLits,
        least: usize,
        listed: &[(u32, Grid<Lit>)],
    ) -> LargeGroups {
        let layout = Padded::new(is_large.size());
        let mut cell_links = vec![[Lit::FALSE; 4]; layout.len()];
        for cell in is_large.size().cells() {
            cell_links[layout.index(cell)] = cell.edges().map(|edge: Edge| links[edge]);
        }
        let listed = listed.iter().filter(|(area, _)| *area as usize >= least);
        LargeGroups {
            layout,
            is_large: layout.spread(is_large),
            links: cell_links,
            least,
            listed: listed.map(|(area, lits)| (*area as usize, layout.spread(lits))).collect(),
            changed: Vec::new(),
            roomy: Marks::new(layout.len()),
            flood: Flood::new(layout.len()),
        }
    }

    fn steps(&self, cell: usize) -> impl Iterator<Item = (Lit, usize)> + use<> {
        self.links[cell].into_iter().zip(self.layout.neighbours(cell))
    }

    /// Gathers what `from` may be linked to, and returns whether that is `enough`.
    fn flood(&mut self, from: usize, enough: usize, facts: Facts<'_>) -> bool {
        self.flood.fill(from, None, enough, |cell| {
            let steps = self.links[cell].into_iter().zip(self.layout.neighbours(cell));
            steps.filter_map(|(link, other)| (!facts.is_false(link)).then_some(other))
        })
    }

    fn listed_lits(&self, area: usize) -> Option<&[Lit]> {
        self.listed.iter().find(|(listed, _)| *listed == area).map(|(_, lits)| &lits[..])
    }

    /// Adds the links, inside or round it, that make the group of `cell` what it is.
    fn describe(
        &mut self,
        cell: usize,
        inside: bool,
        round: bool,
        facts: Facts<'_>,
        reason: &mut Vec<Lit>,
    ) {
        self.flood(cell, usize::MAX, facts);
        for (link, other) in self.flood.queue.iter().flat_map(|&cell| self.steps(cell as usize)) {
            if round && !self.flood.seen.contains(other) {
                reason.push(!link);
            } else if inside && facts.is_true(link) {
                reason.push(link);
            }
        }
    }

    /// The note for what is wrong with the group just flooded. `areas` has those of earlier groups.
    fn fault(&self, areas: &[usize], facts: Facts<'_>) -> Option<u64> {
        let (first, area) = (self.flood.queue[0] as usize, self.flood.queue.len());
        let cells = self.flood.queue.iter().map(|&cell| cell as usize);
        let listed = self.listed_lits(area);
        if listed.is_some_and(|lits| cells.clone().all(|cell| lits[cell] != Lit::FALSE)) {
            return Some(pack(SHOULD_BE_LISTED, [first, 0, 0]));
        }
        let mut borders = cells.flat_map(|cell| {
            self.steps(cell).enumerate().map(move |(side, step)| (cell, side, step))
        });
        borders.find_map(|(cell, side, (link, other))| match () {
            () if facts.is_true(link) => None,
            () if self.flood.seen.contains(other) => Some(pack(MISSING_LINK, [cell, side, 0])),
            () if areas[other] == area => Some(pack(TWINS, [cell, other, 0])),
            () => listed
                .filter(|lits| facts.is_true(lits[other]))
                .map(|_| pack(BESIDE_LISTED, [cell, other, 0])),
        })
    }
}

impl Propagator for LargeGroups {
    fn cost(&self) -> Cost {
        Cost::Local
    }

    fn watches(&self, watch: &mut dyn FnMut(Lit, u32)) {
        for (cell, links) in (0..).zip(&self.links) {
            links.iter().filter(|&&link| link != Lit::FALSE).for_each(|&link| watch(!link, cell));
        }
    }

    fn assigned(&mut self, cell: u32) -> bool {
        self.changed.push(cell);
        true
    }

    fn wake(&mut self) {
        self.changed.extend(0..self.layout.len() as u32);
    }

    fn forget(&mut self) {
        self.changed.clear();
    }

    fn propagate(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        self.roomy.clear();
        while let Some(cell) = self.changed.pop() {
            if facts.is_false(self.is_large[cell as usize]) || self.roomy.contains(cell as usize) {
                continue;
            }
            let fits = self.flood(cell as usize, self.least, facts);
            found.work += 4 * self.flood.queue.len();
            for other in self.flood.queue.iter().map(|&other| other as usize) {
                self.roomy.insert(other);
                if !fits {
                    found.imply(!self.is_large[other], pack(NO_ROOM, [other, 0, 0]));
                }
            }
        }
    }

    fn settle(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        let mut areas = vec![0; self.layout.len()];
        found.work += 8 * areas.len();
        for cell in 0..areas.len() {
            if areas[cell] == 0 && facts.is_true(self.is_large[cell]) {
                self.flood(cell, usize::MAX, facts);
                if let Some(note) = self.fault(&areas, facts) {
                    return found.fail(note);
                }
                self.flood
                    .queue
                    .iter()
                    .for_each(|&member| areas[member as usize] = self.flood.queue.len());
            }
        }
    }

    fn explain(&mut self, _lit: Lit, note: u64, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        let (kind, [cell, other, _]) = unpack(note);
        self.describe(cell, kind != NO_ROOM, kind != MISSING_LINK, facts, reason);
        match kind {
            MISSING_LINK => reason.push(!self.links[cell][other]),
            TWINS => self.describe(other, true, true, facts, reason),
            BESIDE_LISTED => {
                reason.extend(self.listed_lits(self.flood.queue.len()).map(|lits| lits[other]))
            }
            _ => {}
        }
    }
}
