use quadrille_core::checks::{self, Tally, rule};
use quadrille_core::{Board, Mark, Rooms, Violations};
use quadrille_grid::Cell;

use crate::{Lits, SAME_SHAPE};

pub(crate) fn rules(puzzle: &Lits, board: &Board, found: &mut Violations) {
    let mut pieces: Vec<Option<(char, [Cell; 4])>> = Vec::new();
    for region in puzzle.rooms.regions().iter() {
        if let Some(has) = Tally::of(board, region.iter().copied(), Mark::Shaded).miss(4) {
            found.add(
                rule::COUNT,
                region.iter().copied(),
                format!("The region at {} needs 4 shaded cells, but {has}.", region[0]),
            );
        }
        let shaded: Vec<Cell> =
            region.iter().copied().filter(|&cell| board.get(cell) == Mark::Shaded).collect();
        pieces.push(<[Cell; 4]>::try_from(shaded).ok().and_then(|cells| {
            let letter = shape(cells, &puzzle.rooms);
            if letter.is_none() {
                found.add(
                    rule::SHAPE,
                    cells,
                    format!(
                        "The shaded cells of the region at {} make no L, I, T or S.",
                        region[0]
                    ),
                );
            }
            Some((letter?, cells))
        }));
    }
    let mut reported = std::collections::BTreeSet::new();
    for (_, [a, b]) in board
        .size()
        .inner_edges()
        .filter(|(_, cells)| cells.iter().all(|&cell| board.get(cell) == Mark::Shaded))
    {
        if let [Some((letter, first)), Some((other, second))] =
            [a, b].map(|cell| pieces[puzzle.rooms.regions().id(cell)?])
            && letter == other
            && first != second
            && reported.insert((first.min(second), first.max(second)))
        {
            found.add(
                SAME_SHAPE,
                first.into_iter().chain(second),
                format!("Two {letter} shapes share a side at {a} and {b}."),
            );
        }
    }
    checks::connected(board, Mark::Shaded, found);
    checks::no_square(board, found);
}

/// The letter that four cells make, told by how many neighbours each has among them.
fn shape(cells: [Cell; 4], rooms: &Rooms) -> Option<char> {
    let beside = |cell: Cell| {
        cells
            .into_iter()
            .filter(move |&other| cell.distance(other) == 1 && !rooms.separates(cell, other))
    };
    let mut neighbours = cells.map(|cell| beside(cell).count());
    neighbours.sort_unstable();
    let is_bend = |&&cell: &&Cell| {
        beside(cell).count() == 2
            && beside(cell).filter(|other| other.row() == cell.row()).count() == 1
    };
    match neighbours {
        [1, 1, 1, 3] => Some('T'),
        [1, 1, 2, 2] if !is_square(cells) => {
            Some(['I', 'L', 'S'][cells.iter().filter(is_bend).count()])
        }
        _ => None,
    }
}

/// With a wall inside it, a square too is a row of four neighbours.
fn is_square(cells: [Cell; 4]) -> bool {
    cells
        .iter()
        .all(|cell| cell.row() - cells[0].row() < 2 && cell.col().wrapping_sub(cells[0].col()) < 2)
}
