use quadrille_core::checks::{Tally, counted, rows_and_columns, rule};
use quadrille_core::{Board, Mark, Violations};
use quadrille_grid::Cell;

use crate::StarBattle;

pub(crate) fn rules(puzzle: &StarBattle, board: &Board, found: &mut Violations) {
    let size = board.size();
    let needs = || counted(puzzle.stars, "star");
    for (line, index, cells) in rows_and_columns(size) {
        if let Some(has) = Tally::of(board, cells.iter().copied(), Mark::Object).miss(puzzle.stars)
        {
            found.add(
                rule::COUNT,
                cells,
                format!("Each {line} needs {}, but {line} {index} {has}.", needs()),
            );
        }
    }
    for region in puzzle.regions.iter() {
        if let Some(has) = Tally::of(board, region.iter().copied(), Mark::Object).miss(puzzle.stars)
        {
            found.add(
                rule::COUNT,
                region.iter().copied(),
                format!("The region at {} needs {}, but {has}.", region[0], needs()),
            );
        }
    }
    let is_star = |&cell: &Cell| board.get(cell) == Mark::Object;
    for star in size.cells().filter(is_star) {
        for other in
            size.ring(star).into_iter().flatten().filter(|other| *other > star && is_star(other))
        {
            found.add(
                rule::ADJACENT,
                [star, other],
                format!("The stars at {star} and {other} touch."),
            );
        }
    }
}
