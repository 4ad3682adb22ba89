use quadrille_core::Flaw;
use quadrille_grid::Cell;

use crate::{Fortress, GUARDS};

pub(crate) fn find(puzzle: &Fortress) -> Option<Flaw> {
    let size = puzzle.clues.size();
    let in_row = (0..size.rows()).find_map(|at| unguarded(puzzle, "row", at, size.row(at)));
    in_row.or_else(|| (0..size.cols()).find_map(|at| unguarded(puzzle, "column", at, size.col(at))))
}

fn unguarded(
    Fortress { clues }: &Fortress,
    line: &str,
    index: usize,
    cells: impl Iterator<Item = Cell> + Clone,
) -> Option<Flaw> {
    cells.clone().all(|cell| clues[cell].is_none()).then(|| {
        let text = format!("the wall must cover a guard in {line} {}, which has none", index + 1);
        Flaw::new(GUARDS, text).at("grid", cells.clone().next()).with_area(cells)
    })
}
