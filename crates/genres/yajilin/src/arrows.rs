//! The ways to fit an arrow's shaded cells.

use quadrille_core::{Board, Mark};
use quadrille_engine::teach::{Finding, Packing};
use quadrille_grid::{Cell, Dir, Edge};

use crate::Yajilin;

/// Some cells in line, and how many of them are shaded.
pub(crate) struct Stretch {
    /// One arrow, or two of which the second accounts for the rest of the line.
    clues: Vec<Cell>,
    cells: Vec<Cell>,
    count: u32,
}

/// What each arrow points at.
pub(crate) fn whole(puzzle: &Yajilin) -> Vec<Stretch> {
    let stretch = |(clue, count, dir)| Stretch {
        clues: vec![clue],
        cells: puzzle.clues.size().ray(clue, dir).collect(),
        count,
    };
    puzzle.counts().map(stretch).collect()
}

/// What lies between each arrow and the next that points the same way.
pub(crate) fn between(puzzle: &Yajilin) -> Vec<Stretch> {
    let stretch = |(clue, count, dir): (Cell, u32, Dir)| {
        let ray = puzzle.clues.size().ray(clue, dir);
        let (later, rest) = ray.clone().find_map(|cell| match puzzle.clues[cell]? {
            crate::Clue::Arrow(rest, other) if other == dir => Some((cell, rest.known()?)),
            _ => None,
        })?;
        let cells = ray.take_while(|&cell| cell != later).chain([later]).collect();
        Some(Stretch { clues: vec![clue, later], cells, count: count.checked_sub(rest)? })
    };
    puzzle.counts().filter_map(stretch).collect()
}

/// Finds what all packings of each stretch share. If it `avoids_dead_ends`, those are dropped that
/// leave a cell beside them fewer than two ways out.
pub(crate) fn pack(
    stretches: &[Stretch],
    avoids_dead_ends: bool,
    board: &Board,
    found: &mut Vec<Finding>,
) {
    for Stretch { clues, cells, count } in stretches {
        let mut seen = Vec::new();
        let accepts = |way: &[Cell]| {
            let dead_end = avoids_dead_ends.then(|| dead_end_beside(way, board)).flatten();
            seen.extend(dead_end.filter(|cell| !seen.contains(cell)));
            dead_end.is_none()
        };
        let Some(packing) = Packing::of_shading(board, cells, *count, accepts) else { continue };
        let finding = packing.finding().from_clues(clues.iter().copied());
        let finding = finding.from_marks(seen.iter().flat_map(|cell| cell.edges()));
        let finding = finding.with("first", clues[0]).with("last", clues[clues.len() - 1]);
        found.push(finding.with("count", *count));
    }
}

/// A cell beside `shaded` that the loop would have to visit, and could not pass through.
fn dead_end_beside(shaded: &[Cell], board: &Board) -> Option<Cell> {
    let beside = shaded.iter().flat_map(|&cell| open_sides(board, cell));
    beside
        .into_iter()
        .find(|&cell| open_sides(board, cell).filter(|it| !shaded.contains(it)).count() < 2)
}

/// The cells to which the loop may go from `cell`.
pub(crate) fn open_sides(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    let open =
        Dir::ALL.into_iter().filter(move |&dir| board.get(Edge::of(cell, dir)) != Mark::Empty);
    open.filter_map(move |dir| board.size().step(cell, dir))
}
