//! A loop crosses the boundary of any area an even number of times.

use std::ops::Range;

use quadrille_core::{Board, Mark, Move};
use quadrille_grid::{Cell, Edge, Size};

use super::shared::ONE_GAP;
use super::{Finding, Term};

/// In nodes. The way round a larger area is too long to check by eye.
const LARGEST_POCKET: usize = 24;

/// Finds each undecided edge that is the last on the boundary of some area.
///
/// The loop's nodes are joined by the undecided edges. Such an edge is a bridge of that graph, and
/// the area is what lies beyond it.
pub(super) fn last_crossings(board: &Board, found: &mut Vec<Finding>) {
    let graph = Graph::of(board);
    let count = graph.links.len();
    // Nodes in depth-first order, so that those beyond a bridge are a run of them.
    let (mut order, mut number, mut lowest) = (Vec::new(), vec![usize::MAX; count], vec![0; count]);
    for root in 0..count {
        if number[root] != usize::MAX {
            continue;
        }
        let (first, mut bridges) = (order.len(), Vec::new());
        let mut stack: Vec<(usize, Option<Edge>, usize)> = vec![(root, None, 0)];
        while let Some((node, via, next)) = stack.pop() {
            if next == 0 {
                (number[node], lowest[node]) = (order.len(), order.len());
                order.push(node);
            }
            if let Some(&link) = graph.links[node].get(next) {
                stack.push((node, via, next + 1));
                let is_open = |&(edge, _): &(Edge, usize)| {
                    Some(edge) != via && board.get(edge) == Mark::Undecided
                };
                match link.filter(is_open) {
                    Some((edge, to)) if number[to] == usize::MAX => stack.push((to, Some(edge), 0)),
                    Some((_, to)) => lowest[node] = lowest[node].min(number[to]),
                    None => {}
                }
            } else if let Some((edge, &(parent, ..))) = via.zip(stack.last()) {
                lowest[parent] = lowest[parent].min(lowest[node]);
                if lowest[node] > number[parent] {
                    bridges.push((edge, number[node]..order.len()));
                }
            }
        }
        let rest = |beyond: &Range<usize>| order.len() - first - beyond.len();
        let extent = |(_, beyond): &(Edge, Range<usize>)| beyond.len().min(rest(beyond));
        let smallest = bridges.into_iter().min_by_key(extent);
        if let Some((edge, beyond)) = smallest.filter(|it| extent(it) <= LARGEST_POCKET) {
            let is_smaller = beyond.len() <= rest(&beyond);
            let is_in = |node: usize| {
                (first..order.len()).contains(&number[node])
                    && beyond.contains(&number[node]) == is_smaller
            };
            found.push(graph.finding(board, edge, &order[first..], is_in));
        }
    }
}

struct Graph {
    /// For each node, its edges with the nodes that they lead to.
    links: Vec<[Option<(Edge, usize)>; 4]>,
}

impl Graph {
    fn of(board: &Board) -> Graph {
        let size: Size = board.size();
        let ends = |edge: Edge| match size.sides(edge) {
            _ if !board.kind().crosses_edges() => {
                Some(edge.corners().map(|it| size.corner_index(it)))
            }
            [Some(a), Some(b)] => Some([a, b].map(|cell| size.index(cell))),
            _ => None,
        };
        let mut links = vec![[None; 4]; size.edge_slots() / 2];
        for (edge, [a, b]) in size.edges().filter_map(|edge| Some((edge, ends(edge)?))) {
            let slot = 2 * usize::from(edge.is_vertical());
            links[a][slot] = Some((edge, b));
            links[b][slot + 1] = Some((edge, a));
        }
        Graph { links }
    }

    fn finding(
        &self,
        board: &Board,
        last: Edge,
        nodes: &[usize],
        is_in: impl Fn(usize) -> bool,
    ) -> Finding {
        let inside: Vec<usize> = nodes.iter().copied().filter(|&node| is_in(node)).collect();
        let links = inside.iter().flat_map(|&node| self.links[node].into_iter().flatten());
        let boundary: Vec<Edge> =
            links.filter(|&(_, to)| !is_in(to)).map(|(edge, _)| edge).collect();
        let lines = boundary.iter().filter(|&&edge| board.get(edge) == Mark::Line).count() as u32;
        let mark = if lines % 2 == 1 { Mark::Line } else { Mark::Empty };
        let pocket: Vec<Cell> = inside.iter().map(|&node| cell_at(board, node)).collect();
        let finding = Finding::new([Move::set(last, mark)])
            .from_marks(boundary)
            .with("lines", lines)
            .costing(inside.len() as u32);
        let finding = if board.kind().crosses_edges() {
            finding.within(pocket.iter().copied()).with("cells", Term::Area(pocket))
        } else {
            finding.with("points", pocket.len() as u32).with("near", pocket[pocket.len() / 2])
        };
        if lines == 0 { finding.saying(ONE_GAP) } else { finding }
    }
}

/// The cell that a node is, or is a corner of.
fn cell_at(board: &Board, node: usize) -> Cell {
    let size = board.size();
    let width = size.cols() + usize::from(!board.kind().crosses_edges());
    Cell::new((node / width).min(size.rows() - 1), (node % width).min(size.cols() - 1))
}
