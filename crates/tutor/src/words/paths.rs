//! Naming lines through cells as the paths that they make.

use std::collections::BTreeSet;

use quadrille_grid::{Cell, Dir, Edge, Size};

use super::places::listed;

/// "from r1c1 to r1c3 to r2c3 and from r5c1 to r5c2". Only the ends and the turns are named.
pub(super) fn paths(edges: &[Edge], size: Size, conjunction: &str) -> String {
    let mut left: BTreeSet<Edge> = edges.iter().copied().collect();
    let mut named = Vec::new();
    while !left.is_empty() {
        let cells: BTreeSet<Cell> = left.iter().flat_map(|&it| size.sides(it)).flatten().collect();
        let is_end =
            |cell: &&Cell| cell.edges().iter().filter(|it| left.contains(it)).count() % 2 == 1;
        let Some(&(mut at)) = cells.iter().find(is_end).or(cells.first()) else { break };
        let (mut stops, mut heading) = (Vec::new(), None);
        while let Some(dir) =
            heading.into_iter().chain(Dir::ALL).find(|&it| left.remove(&Edge::of(at, it)))
        {
            if heading.replace(dir) != Some(dir) {
                stops.push(at.to_string());
            }
            at = size.step(at, dir).unwrap_or(at);
        }
        named.push(format!("from {} to {at}", stops.join(" to ")));
    }
    listed(named, conjunction)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_named_by_its_turns() {
        let edges = [(0, 0, Dir::Right), (0, 1, Dir::Right), (0, 2, Dir::Down), (2, 0, Dir::Right)];
        let edges = edges.map(|(row, col, dir)| Edge::of(Cell::new(row, col), dir));
        let said = paths(&edges, Size::new(3, 3).unwrap(), "and");
        assert_eq!(said, "from r1c1 to r1c3 to r2c3 and from r3c1 to r3c2");
    }
}
