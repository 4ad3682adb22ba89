//! Whether marks look like a whole answer. The genre's check judges whether it is right.
//!
//! Each test is one that no mere part of a solution passes, unless that part is a solution too. So
//! marks that are right as far as they go are never judged as the author's answer.

use quadrille_core::{AnswerKind, Board, Mark, Object};
use quadrille_grid::{Cell, Dir, Edge, Regions};

use crate::parts::Parts;

/// `stars` is a Star Battle's count, if that is drawn.
pub(super) fn is_finished(board: &Board, parts: &Parts, stars: Option<u32>) -> bool {
    let size = board.size();
    let is_shaded = |cell: Cell| board.get(cell) == Mark::Shaded;
    let is_line = |edge: Edge| board.get(edge) == Mark::Line;
    let is_reached = |cell: Cell| cell.edges().into_iter().any(is_line);
    let is_loop = || size.edges().any(is_line) && !has_loose_end(board);
    let is_clue = |cell: Cell| parts.tokens[cell].is_some();
    let shaded_in = |cells: &[Cell]| cells.iter().filter(|&&cell| is_shaded(cell)).count();
    let is_connected = || Regions::components(size, is_shaded).count() <= 1;
    let has_one_clue = |cells: &[Cell]| cells.iter().filter(|&&cell| is_clue(cell)).count() == 1;
    let numbers_are = |cells: &[Cell], count: usize| {
        cells.iter().filter_map(|&cell| parts.number(cell)).all(|number| number as usize == count)
    };
    let mut cells = size.cells();
    match parts.genre.id {
        "akari" => all_is_lit(board, parts),
        "double-back" => is_loop() && cells.all(|cell| parts.holes[cell] || is_reached(cell)),
        "fillomino" | "kakuro" => cells.all(|cell| is_clue(cell) || board.number(cell).is_some()),
        "galaxies" | "shikaku" => board.regions().iter().all(has_one_clue),
        "heyawacky" => {
            parts.regions().iter().all(|cells| numbers_are(cells, shaded_in(cells)))
                && !has_long_stretch(board, parts)
        }
        "lits" => parts.regions().iter().all(|cells| shaded_in(cells) == 4),
        "masyu" => is_loop() && cells.all(|cell| !is_clue(cell) || is_reached(cell)),
        "nurikabe" => {
            let islands = Regions::components(size, |cell| !is_shaded(cell));
            islands.iter().all(|cells| has_one_clue(cells) && numbers_are(cells, cells.len()))
                && is_connected()
        }
        "slitherlink" => {
            is_loop() && cells.all(|cell| parts.number(cell).unwrap_or(0) == 0 || is_reached(cell))
        }
        "star-battle" => {
            let placed = cells.filter(|&cell| board.get(cell) == Mark::Object).count();
            let stars = stars.or_else(|| stars_in_each_line(board));
            stars.is_some_and(|stars| placed as u64 == u64::from(stars) * size.rows() as u64)
        }
        "tapa" => is_connected() && cells.all(|cell| has_its_stretches(board, parts, cell)),
        "yajilin" => {
            is_loop()
                && cells.all(|cell| is_clue(cell) || is_shaded(cell) || is_reached(cell))
                && !size.inner_edges().any(|(_, [a, b])| is_shaded(a) && is_shaded(b))
        }
        _ => false,
    }
}

pub(super) fn has_loose_end(board: &Board) -> bool {
    let size = board.size();
    let is_end = |edges: [Option<Edge>; 4]| {
        edges.into_iter().flatten().filter(|&edge| board.get(edge) == Mark::Line).count() == 1
    };
    if board.kind().crosses_edges() {
        size.cells().any(|cell| is_end(cell.edges().map(Some)))
    } else {
        size.corners().any(|corner| is_end(Dir::ALL.map(|dir| size.arm(corner, dir))))
    }
}

/// The number of stars, if every row and column holds the same and it is not 0.
pub(super) fn stars_in_each_line(board: &Board) -> Option<u32> {
    let size = board.size();
    let is_star = |&cell: &Cell| board.get(cell) == Mark::Object;
    let rows = (0..size.rows()).map(|row| size.row(row).filter(is_star).count());
    let mut counts = rows.chain((0..size.cols()).map(|col| size.col(col).filter(is_star).count()));
    let first = counts.next().filter(|_| board.kind() == AnswerKind::Objects(Object::Star))?;
    (first > 0 && counts.all(|count| count == first)).then_some(first as u32)
}

fn all_is_lit(board: &Board, parts: &Parts) -> bool {
    let size = board.size();
    let is_white = |cell: Cell| parts.tokens[cell].is_none();
    let runs = [
        Regions::flood(size, is_white, |a, b| a.row() == b.row()),
        Regions::flood(size, is_white, |a, b| a.col() == b.col()),
    ];
    let has_bulb = |run: &[Cell]| run.iter().any(|&cell| board.get(cell) == Mark::Object);
    let lit = runs.each_ref().map(|runs| runs.iter().map(has_bulb).collect::<Vec<_>>());
    size.cells().all(|cell| (0..2).any(|way| runs[way].id(cell).is_none_or(|run| lit[way][run])))
}

/// Whether unshaded cells in a line cross two borders.
fn has_long_stretch(board: &Board, parts: &Parts) -> bool {
    let is_long = |line: &mut dyn Iterator<Item = Cell>| {
        let cells: Vec<Cell> = line.collect();
        cells.split(|&cell| board.get(cell) == Mark::Shaded).any(|stretch| {
            let edges = stretch.windows(2).filter_map(|pair| Edge::between(pair[0], pair[1]));
            edges.filter(|edge| parts.borders.contains(edge)).count() > 1
        })
    };
    let size = board.size();
    (0..size.rows()).any(|row| is_long(&mut size.row(row)))
        || (0..size.cols()).any(|col| is_long(&mut size.col(col)))
}

/// Whether a Tapa clue, if the cell has one, has the shading that it asks for.
fn has_its_stretches(board: &Board, parts: &Parts, cell: Cell) -> bool {
    let Some(clue) = &parts.tokens[cell] else { return true };
    let is_shaded = |cell: Option<Cell>| cell.is_some_and(|cell| board.get(cell) == Mark::Shaded);
    let mut ring = board.size().ring(cell).map(is_shaded);
    let gap = ring.iter().position(|&shaded| !shaded).unwrap_or(0);
    ring.rotate_left(gap);
    let mut found: Vec<usize> = ring.split(|&shaded| !shaded).map(<[bool]>::len).collect();
    found.retain(|&length| length > 0);
    let wanted: Vec<&str> = clue.split(',').filter(|&length| length != "0").collect();
    found.len() == wanted.len()
        && wanted.iter().filter_map(|length| length.parse::<usize>().ok()).all(|length| {
            found.iter().position(|&other| other == length).map(|at| found.remove(at)).is_some()
        })
}
