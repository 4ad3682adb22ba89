use quadrille_core::checks::{self, Tally, rule};
use quadrille_core::{Board, Mark, Rooms, Violations};
use quadrille_grid::Cell;

use crate::{Lits, SAME_SHAPE};

pub(crate) fn rules(puzzle: &Lits, board: &Board, found: &mut Violations) {
    let mut pieces: Vec<Option<(char, [Cell; 4])>> =
        Vec::with_capacity(puzzle.rooms.regions().count());
    let mut shaded = Vec::new();
    for region in puzzle.rooms.regions().iter() {
        if let Some(has) = Tally::of(board, region.iter().copied(), Mark::Shaded).miss(4) {
            found.add(
                rule::COUNT,
                region.iter().copied(),
                format!("The region at {} needs 4 shaded cells, but {has}.", region[0]),
            );
        }
        shaded.clear();
        shaded.extend(region.iter().copied().filter(|&cell| board.get(cell) == Mark::Shaded));
        pieces.push(<[Cell; 4]>::try_from(&shaded[..]).ok().and_then(|cells| {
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
    for (_, [a, b]) in board.size().inner_edges().filter(|&(_, [a, b])| {
        (Tally::of(board, [a, b], Mark::Shaded).least() == 2)
            & (puzzle.rooms.regions().id(a) != puzzle.rooms.regions().id(b))
    }) {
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
    // For each cell, its neighbours in its row and in its column.
    let mut beside = [[0_u8; 2]; 4];
    for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        if cells[a].distance(cells[b]) == 1 && !rooms.separates(cells[a], cells[b]) {
            let is_down = usize::from(cells[a].col() == cells[b].col());
            beside[a][is_down] += 1;
            beside[b][is_down] += 1;
        }
    }
    let with = |count| beside.iter().filter(|[across, down]| across + down == count).count();
    match [with(1), with(2), with(3)] {
        [3, 0, 1] => Some('T'),
        [2, 2, 0] if !is_square(cells) => {
            Some(['I', 'L', 'S'][beside.iter().filter(|&&it| it == [1, 1]).count()])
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
