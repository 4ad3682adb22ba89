use quadrille_grid::{Cell, Edge, Regions};

use super::rule;
use crate::{Board, Mark, Violations};

/// What the borders drawn so far say about the regions of a partition.
#[derive(Clone, Debug)]
pub struct Pieces {
    joined: Regions,
    enclosed: Regions,
}

impl Pieces {
    /// Finds the pieces, and reports each border that has the same region on both sides.
    pub fn check(board: &Board, found: &mut Violations) -> Pieces {
        let open = |a, b| Edge::between(a, b).is_some_and(|edge| board.get(edge) == Mark::Empty);
        let joined = Regions::flood(board.size(), |_| true, open);
        for (edge, [a, b]) in board.size().inner_edges() {
            if board.get(edge) == Mark::Line && joined.id(a) == joined.id(b) {
                found.add(
                    rule::LOOSE_END,
                    [edge],
                    format!("The border at {edge} has the same region on both sides."),
                );
            }
        }
        Pieces { joined, enclosed: board.regions() }
    }

    /// Groups of cells that are certain to be in one region.
    pub fn joined(&self) -> &Regions {
        &self.joined
    }

    /// Areas that borders enclose. Each will be one region or several.
    pub fn enclosed(&self) -> &Regions {
        &self.enclosed
    }

    /// Whether the region that holds `cell` is fully decided.
    pub fn is_settled(&self, cell: Cell) -> bool {
        self.joined.around(cell).len() == self.enclosed.around(cell).len()
    }

    /// Each region holds exactly one of `clues`. `noun` is what the genre calls them.
    pub fn one_clue_each(
        &self,
        clues: impl Iterator<Item = Cell>,
        noun: &str,
        found: &mut Violations,
    ) {
        let mut in_group = vec![0_u32; self.joined.count()];
        let mut in_area = vec![false; self.enclosed.count()];
        for (group, area) in
            clues.filter_map(|cell| self.joined.id(cell).zip(self.enclosed.id(cell)))
        {
            in_group[group] += 1;
            in_area[area] = true;
        }
        for (group, count) in self.joined.iter().zip(in_group).filter(|&(_, count)| count > 1) {
            let message = format!("The region at {} holds {count} {noun}s.", group[0]);
            found.add(rule::ONE_CLUE, group.iter().copied(), message);
        }
        for (area, _) in self.enclosed.iter().zip(in_area).filter(|&(_, has_clue)| !has_clue) {
            found.add(
                rule::ONE_CLUE,
                area.iter().copied(),
                format!("The region at {} holds no {noun}.", area[0]),
            );
        }
    }
}
