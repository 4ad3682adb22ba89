use quadrille_grid::{Cell, Edge, Regions};

use super::rule;
use crate::{Board, Mark, Violations};

/// What the borders drawn so far say about the regions of a partition.
#[derive(Clone, Debug)]
pub struct Pieces {
    joined: Regions,
    enclosed: Regions,
    /// Borders that enclose nothing yet, each with the area that it stands in.
    open_borders: Vec<(Edge, usize)>,
}

impl Pieces {
    /// Finds the pieces, and reports each border that has the same region on both sides.
    pub fn check(board: &Board, found: &mut Violations) -> Pieces {
        let (enclosed, mut open_borders) = (board.regions(), Vec::new());
        let is_decided = board.kind().marks_edges()
            && board.is_complete()
            && board.count_edges(Mark::HalfLine) == 0;
        let open = |a, b| Edge::between(a, b).is_some_and(|edge| board.get(edge) == Mark::Empty);
        let joined = if is_decided {
            enclosed.clone()
        } else {
            Regions::flood(board.size(), |_| true, open)
        };
        for (edge, [a, b]) in board.size().inner_edges() {
            // One test that nearly always goes the same way is quicker than two that do not.
            if (board.get(edge) != Mark::Line) | (enclosed.id(a) != enclosed.id(b)) {
                continue;
            }
            if joined.id(a) == joined.id(b) {
                loose_border(edge, found);
            } else {
                open_borders.extend(enclosed.id(a).map(|area| (edge, area)));
            }
        }
        Pieces { joined, enclosed, open_borders }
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
        let mut in_area = vec![0_u32; self.enclosed.count()];
        for (group, area) in
            clues.filter_map(|cell| self.joined.id(cell).zip(self.enclosed.id(cell)))
        {
            in_group[group] += 1;
            in_area[area] += 1;
        }
        for (group, count) in self.joined.iter().zip(in_group).filter(|&(_, count)| count > 1) {
            let message = format!("The region at {} holds {count} {noun}s.", group[0]);
            found.add(rule::ONE_CLUE, group.iter().copied(), message);
        }
        // An area with one clue cannot be cut again, so a border inside it is there for nothing.
        for &(edge, _) in self.open_borders.iter().filter(|&&(_, area)| in_area[area] == 1) {
            loose_border(edge, found);
        }
        for (area, _) in self.enclosed.iter().zip(in_area).filter(|&(_, count)| count == 0) {
            found.add(
                rule::ONE_CLUE,
                area.iter().copied(),
                format!("The region at {} holds no {noun}.", area[0]),
            );
        }
    }
}

fn loose_border(edge: Edge, found: &mut Violations) {
    let message = format!("The border at {edge} has the same region on both sides.");
    found.add(rule::LOOSE_END, [edge], message);
}
