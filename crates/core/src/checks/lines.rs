use quadrille_grid::{Cell, Corner, Dir, Edge, Size};

use super::{Tally, rule};
use crate::{Board, Mark, Violations};

/// The points that a loop joins: the centres of cells, or the corners.
#[derive(Clone, Copy)]
struct Nodes {
    size: Size,
    through_cells: bool,
}

impl Nodes {
    /// A cell is named by its top left corner.
    fn all(self) -> impl Iterator<Item = Corner> {
        self.size.corners().filter(move |node| {
            !self.through_cells || self.size.contains(Cell::new(node.row(), node.col()))
        })
    }

    #[inline]
    fn arm(self, node: Corner, dir: Dir) -> Option<Edge> {
        if self.through_cells {
            Some(Edge::of(Cell::new(node.row(), node.col()), dir))
        } else {
            self.size.arm(node, dir)
        }
    }

    #[inline]
    fn arms(self, node: Corner) -> impl Iterator<Item = Edge> + Clone {
        Dir::ALL.into_iter().filter_map(move |dir| self.arm(node, dir))
    }

    #[inline]
    fn ends(self, edge: Edge) -> [Option<Corner>; 2] {
        if self.through_cells {
            self.size.sides(edge).map(|side| side.map(|cell| Corner::new(cell.row(), cell.col())))
        } else {
            edge.corners().map(Some)
        }
    }

    fn name(self, node: Corner) -> String {
        let (row, col) =
            (node.row().min(self.size.rows() - 1), node.col().min(self.size.cols() - 1));
        let cell = Cell::new(row, col);
        if self.through_cells {
            return cell.to_string();
        }
        let height = if row < node.row() { "bottom" } else { "top" };
        let side = if col < node.col() { "right" } else { "left" };
        format!("the {height} {side} corner of {cell}")
    }
}

/// The loop goes through `cell`. `what` says what the cell is, as in "the pearl at".
#[inline]
pub fn visits(board: &Board, cell: Cell, what: &str, found: &mut Violations) {
    let lines = Tally::of(board, cell.edges(), Mark::Line);
    if lines.least() == 0 && lines.most() < 2 {
        found.add(rule::UNVISITED, [cell], format!("The loop does not go through {what} {cell}."));
    }
}

/// Whether a walk from the first line comes back to it, past no branch and along every line.
fn is_one_ring(board: &Board, nodes: Nodes) -> bool {
    // A bit for each direction in which a line leaves.
    let ways = |node| {
        let way = |dir| {
            let is_line = nodes.arm(node, dir).is_some_and(|edge| board.get(edge) == Mark::Line);
            u32::from(is_line) << dir as u32
        };
        way(Dir::Up) | way(Dir::Right) | way(Dir::Down) | way(Dir::Left)
    };
    let Some(first) = nodes.all().find(|&node| ways(node) != 0) else { return false };
    // The first node of a ring is a top left corner, and the walk comes up to it.
    let (mut node, mut back, mut length) = (first, Dir::Down, 0);
    loop {
        let onward = ways(node) ^ 1 << back as u32;
        if !onward.is_power_of_two() || onward == 1 << back as u32 {
            return false;
        }
        let dir = Dir::ALL[onward.trailing_zeros() as usize];
        let (rows, cols) = dir.delta();
        node =
            Corner::new(node.row().wrapping_add_signed(rows), node.col().wrapping_add_signed(cols));
        (back, length) = (dir.opposite(), length + 1);
        if node == first {
            return length == board.count_edges(Mark::Line);
        }
    }
}

/// The lines of `board` make one loop.
pub fn one_loop(board: &Board, found: &mut Violations) {
    let size = board.size();
    let nodes = Nodes { size, through_cells: board.kind().crosses_edges() };
    if is_one_ring(board, nodes) {
        return;
    }
    let mark = |edge: Edge| board.get(edge);
    // Each piece is its lines, and whether it is a closed ring.
    let mut pieces: Vec<(Vec<Edge>, bool)> = Vec::new();
    let mut node_seen = vec![false; size.edge_slots() / 2];
    let mut edge_seen = vec![false; size.edge_slots()];
    let mut waiting = Vec::new();
    for first in nodes.all() {
        let (mut lines, mut is_ring) = (Vec::new(), true);
        waiting.push(first);
        while let Some(node) = waiting.pop() {
            if std::mem::replace(&mut node_seen[size.corner_index(node)], true) {
                continue;
            }
            let (mut degree, mut open) = (0, false);
            for edge in nodes.arms(node) {
                let held = mark(edge);
                open |= held == Mark::Undecided || held == Mark::HalfLine;
                degree += usize::from(held == Mark::Line);
                if held == Mark::Line
                    && !std::mem::replace(&mut edge_seen[size.edge_index(edge)], true)
                {
                    lines.push(edge);
                    is_ring &= !nodes.ends(edge).contains(&None);
                    waiting.extend(nodes.ends(edge).into_iter().flatten());
                }
            }
            is_ring &= degree == 2;
            let arms = || nodes.arms(node).filter(|&edge| mark(edge) == Mark::Line);
            if degree > 2 {
                let does = if degree == 3 { "branches" } else { "crosses itself" };
                found.add(
                    rule::BRANCH,
                    arms(),
                    format!("The loop {does} at {}.", nodes.name(node)),
                );
            } else if degree == 1 && !open {
                found.add(
                    rule::LOOSE_END,
                    arms(),
                    format!("The line stops at {}.", nodes.name(node)),
                );
            }
        }
        if !lines.is_empty() {
            pieces.push((lines, is_ring));
        }
    }
    if pieces.is_empty() && size.edges().all(|edge| mark(edge) == Mark::Empty) {
        found.add(rule::NO_LOOP, size.cells(), "There is no loop.");
    }
    // The longest piece is taken for the loop, unless it is the only ring.
    pieces.sort_by_key(|(lines, _)| std::cmp::Reverse(lines.len()));
    let others_closed = pieces.iter().skip(1).any(|&(_, is_ring)| is_ring);
    let blamed = if pieces.len() > 1 && !others_closed { 0 } else { 1 };
    for (lines, _) in pieces.into_iter().skip(blamed).filter(|&(_, is_ring)| is_ring) {
        let message =
            format!("The line at {} closes a loop that leaves out other lines.", lines[0]);
        found.add(rule::SECOND_LOOP, lines, message);
    }
}
