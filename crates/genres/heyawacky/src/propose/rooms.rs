//! Changes to the rooms that keep them to the shape asked for.

use quadrille_engine::propose::{Brief, Dice, RoomShape};
use quadrille_grid::{Cell, Regions};

/// Cuts the room of `at` in two, between it and its neighbour `other`.
pub(super) fn cut(rooms: &Regions, at: Cell, other: Cell) -> Regions {
    let mut labels = rooms.labels();
    let cut_off = rooms.around(at).iter().filter(|cell| cell.distance(at) < cell.distance(other));
    cut_off.for_each(|&cell| labels[cell] = Some(rooms.count()));
    Regions::from_labels(&labels)
}

/// Adds `cells` to the room of `taker`. If rooms are rectangles, it takes what else it needs to
/// stay one, and what is left of the others is cut into rectangles.
pub(super) fn extended(
    rooms: &Regions,
    taker: Cell,
    cells: &[Cell],
    brief: &Brief,
    dice: &mut Dice,
) -> Regions {
    let mut labels = rooms.labels().map(|label| label.map(|label| (label, [0, 0])));
    let own = labels[taker];
    if brief.rooms() != RoomShape::Rectangles {
        cells.iter().for_each(|&cell| labels[cell] = own);
        return Regions::from_labels(&labels);
    }
    let all = cells.iter().chain(rooms.around(taker));
    let span = |part: fn(Cell) -> usize| {
        all.clone()
            .fold((usize::MAX, 0), |(low, high), &it| (low.min(part(it)), high.max(part(it))))
    };
    let (rows, cols) = (span(Cell::row), span(Cell::col));
    let side = |at: usize, (low, high)| i8::from(at > high) - i8::from(at < low);
    let sides = |cell: Cell| [side(cell.row(), rows), side(cell.col(), cols)];
    let along = dice.below(2);
    for room in rooms.iter().filter(|room| room.iter().any(|&cell| sides(cell) == [0, 0])) {
        for &cell in room {
            let mut part = sides(cell);
            if part[along] != 0 {
                part[1 - along] = 0;
            }
            labels[cell] = if part == [0, 0] { own } else { rooms.id(cell).map(|id| (id, part)) };
        }
    }
    Regions::from_labels(&labels)
}
