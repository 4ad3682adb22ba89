use quadrille_core::checks::{Tally, counted, rule};
use quadrille_core::{Board, Mark, Violations};
use quadrille_grid::{Cell, Grid, Size};

use crate::{Akari, BULBS_FACING, Clue, Stretches, UNLIT};

pub(crate) fn rules(puzzle: &Akari, board: &Board, found: &mut Violations) {
    let size = board.size();
    let mut may_be_lit = puzzle.clues.map(Option::is_some);
    let forwards = size.cells();
    let backwards = size
        .cells()
        .map(|cell| Cell::new(size.rows() - 1 - cell.row(), size.cols() - 1 - cell.col()));
    if shine(puzzle, board, forwards, &mut may_be_lit)
        | shine(puzzle, board, backwards, &mut may_be_lit)
    {
        report_facing(puzzle, board, found);
    }
    for (cell, clue) in puzzle.clues.filled() {
        if let Clue::Count(count) = clue
            && let Some(has) = Tally::of(board, size.neighbours(cell), Mark::Object).miss(count)
        {
            found.add(
                rule::COUNT,
                [cell],
                format!(
                    "The {count} at {cell} needs {} beside it, but {has}.",
                    counted(count, "bulb")
                ),
            );
        }
    }
    if may_be_lit.values().contains(&false) {
        for cell in size.cells().filter(|&cell| !may_be_lit[cell]) {
            found.add(UNLIT, [cell], format!("No bulb lights {cell}."));
        }
    }
}

/// Carries light along the rows and the columns in the order of `cells`, which go row by row. Returns
/// whether a bulb shines on another.
#[inline]
fn shine(
    puzzle: &Akari,
    board: &Board,
    cells: impl Iterator<Item = Cell>,
    may_be_lit: &mut Grid<bool>,
) -> bool {
    const SURE: u8 = 1;
    const POSSIBLE: u8 = 2;
    let (mut in_rows, mut in_cols, mut clashes) = ([0; Size::MAX_SIDE], [0; Size::MAX_SIDE], 0);
    for cell in cells {
        let mark = board.get(cell);
        let own =
            SURE * u8::from(mark == Mark::Object) + POSSIBLE * u8::from(mark == Mark::Undecided);
        let passes = if puzzle.clues[cell].is_none() { SURE | POSSIBLE } else { 0 };
        let (across, down) = (&mut in_rows[cell.row()], &mut in_cols[cell.col()]);
        clashes |= (*across | *down) & own & passes;
        (*across, *down) = ((*across | own) & passes, (*down | own) & passes);
        may_be_lit[cell] |= *across | *down != 0;
    }
    clashes & SURE != 0
}

fn report_facing(puzzle: &Akari, board: &Board, found: &mut Violations) {
    for stretch in Stretches::new(&puzzle.clues).all {
        let bulbs: Vec<Cell> =
            stretch.cells().filter(|&cell| board.get(cell) == Mark::Object).collect();
        if let [first, second, ..] = bulbs[..] {
            found.add(
                BULBS_FACING,
                bulbs,
                format!("The bulbs at {first} and {second} light each other."),
            );
        }
    }
}
