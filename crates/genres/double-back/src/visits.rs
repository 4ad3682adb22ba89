//! Listing the ways to visit a small region twice.

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::Finding;
use quadrille_grid::{Cell, Edge};

use crate::DoubleBack;
use crate::exits::Exits;

/// Nobody lists the ways for a region with more undecided edges, or more ways, than this.
const MOST_EDGES: usize = 20;
const MOST_WAYS: usize = 12;
/// A step makes no more moves than can be listed.
const MOST_MOVES: usize = 10;

/// Some of a region's undecided edges, a bit for each, of which `least` to `most` are lines.
struct Count {
    edges: u32,
    least: usize,
    most: usize,
}

/// Finds what all the ways of a region share. It may also mind the cells `next_door`.
pub(crate) fn finder(
    puzzle: &DoubleBack,
    next_door: bool,
) -> impl FnMut(&Board, &mut Vec<Finding>) {
    let exits = Exits::new(&puzzle.rooms);
    move |board, found| {
        let regions = puzzle.rooms.regions();
        for region in regions.iter() {
            let exits: Vec<Edge> = exits.of(region).collect();
            let beyond = exits.iter().flat_map(|&edge| board.size().sides(edge)).flatten();
            let mut cells = region.to_vec();
            cells.extend(beyond.filter(|&cell| next_door && regions.id(cell).is_some()));
            cells.sort_unstable();
            cells.dedup();
            found.extend(shared(region, &exits, &cells, board));
        }
    }
}

/// What follows from four lines across `exits`, and two at each of `cells`.
fn shared(region: &[Cell], exits: &[Edge], cells: &[Cell], board: &Board) -> Option<Finding> {
    let is_inner = |edge: &Edge| board.size().sides(*edge).iter().all(Option::is_some);
    let is_open = |edge: &Edge| is_inner(edge) && board.get(*edge) == Mark::Undecided;
    let mut open: Vec<Edge> = region.iter().flat_map(|cell| cell.edges()).filter(is_open).collect();
    open.sort_unstable();
    open.dedup();
    // A wall inside a region is crossed out of it and into it at once, which bits cannot count.
    let is_wall =
        |edge: &Edge| board.size().sides(*edge).iter().flatten().all(|it| region.contains(it));
    if open.is_empty()
        || open.len() > MOST_EDGES
        || exits.iter().filter(|it| is_open(it)).any(is_wall)
    {
        return None;
    }
    let count = |edges: &[Edge], lines: usize| {
        let made =
            edges.iter().filter(|&edge| is_inner(edge) && board.get(*edge) == Mark::Line).count();
        let bits: u32 =
            edges.iter().filter_map(|it| open.binary_search(it).ok()).map(|at| 1 << at).sum();
        let elsewhere = edges.iter().filter(|it| is_open(it)).count() - bits.count_ones() as usize;
        let most = lines.saturating_sub(made);
        Count { edges: bits, least: most.saturating_sub(elsewhere), most }
    };
    let mut counts = vec![count(exits, 4)];
    let mut marks = exits.to_vec();
    for cell in cells.iter().filter(|cell| cell.edges().iter().any(|it| open.contains(it))) {
        counts.push(count(&cell.edges(), 2));
        marks.extend(cell.edges());
    }
    let mut ways = Vec::new();
    list(&counts, (1 << open.len()) - 1, 0, &mut ways);
    if !(1..=MOST_WAYS).contains(&ways.len()) {
        return None;
    }
    let all = |mark| {
        let has = |at: usize, way: &u32| (way >> at & 1 == 1) == (mark == Mark::Line);
        let edges = (0..open.len()).filter(|&at| ways.iter().all(|way| has(at, way)));
        edges.map(|at| Move::set(open[at], mark)).collect::<Vec<_>>()
    };
    let moves = all(Mark::Line).into_iter().chain(all(Mark::Empty)).take(MOST_MOVES);
    let finding = Finding::new(moves).from_marks(marks).within(region.iter().copied());
    Some(finding.with("region", region[0]).costing(ways.len() as u32 - 1))
}

/// Adds the ways to decide the `open` edges after `lines`, until there are too many.
fn list(counts: &[Count], open: u32, lines: u32, ways: &mut Vec<u32>) {
    let is_possible = |count: &Count| {
        let among = |edges: u32| (edges & count.edges).count_ones() as usize;
        among(lines) <= count.most && among(lines | open) >= count.least
    };
    if ways.len() > MOST_WAYS || !counts.iter().all(is_possible) {
        return;
    } else if open == 0 {
        return ways.push(lines);
    }
    let next = 1 << open.trailing_zeros();
    list(counts, open ^ next, lines | next, ways);
    list(counts, open ^ next, lines, ways);
}
