//! How little a crowded room can waste.
//!
//! Take the corners of a room's cells as points, with the whole frame as one point. A shaded cell
//! ties its corners together, and the unshaded cells stay connected only if that closes no ring.
//! So each shaded cell lowers the number of separate pieces by three, or by two on the frame, or by
//! one in a corner of the grid, and a shaded cell just outside the room lowers it by at least one.
//! What remains is the points that nothing touches, and the pieces of shaded cells. In a room that
//! is nearly full, there can be few of all these.
//!
//! The pieces are counted among cells and not points, because a piece keeps to one colour of the
//! chessboard, and the search then sees at once that the other colour is out of reach.

use std::collections::{BTreeMap, BTreeSet};

use quadrille_engine::{Lit, Model};
use quadrille_grid::{Cell, Grid, Size};

use crate::subtotals::count_by_areas;

/// A room with more to spare than this is not crowded, and the limit would only cost time.
const POINTS_PER_SPARE: usize = 8;

/// A point is named by the cell whose top left corner it is.
type Point = Cell;

/// Limits the waste of `room`, which has `count` shaded cells, at least one.
pub(crate) fn limit_waste(room: &[Cell], count: usize, shaded: &Grid<Lit>, model: &mut Model<'_>) {
    let size = shaded.size();
    if size.rows() < 2 || size.cols() < 2 {
        return;
    }
    let points: BTreeSet<Point> = room.iter().flat_map(|&cell| inner_corners(cell, size)).collect();
    let savings = pairs_on_frame(room, size);
    let has_frame = !savings.is_empty();
    let point_count = points.len() + usize::from(has_frame);
    // At least one piece remains.
    let Some(spare) = (point_count + savings.len()).checked_sub(3 * count + 1) else {
        return model.require(Lit::FALSE);
    };
    if spare * POINTS_PER_SPARE > point_count {
        return;
    }
    let near: BTreeSet<Cell> =
        room.iter().flat_map(|&cell| size.neighbours(cell).chain([cell])).collect();
    let mut wastes = pieces(&near, &points, has_frame, shaded, model);
    let outside = near.iter().filter(|cell| room.binary_search(cell).is_err());
    wastes.extend(outside.map(|&cell| (cell, shaded[cell])));
    wastes.extend(
        savings.iter().map(|pair| (pair[0], !model.any(pair.iter().map(|&cell| shaded[cell])))),
    );
    // The piece that must remain is among the wastes, unless it is the frame's.
    count_by_areas(0..=spare + usize::from(!has_frame), wastes, model);
}

/// The corners of `cell` that are not on the frame.
fn inner_corners(cell: Cell, size: Size) -> impl Iterator<Item = Point> {
    [(0, 0), (0, 1), (1, 0), (1, 1)]
        .into_iter()
        .map(move |(down, right)| Cell::new(cell.row() + down, cell.col() + right))
        .filter(move |&point| point.row() > 0 && point.col() > 0 && size.contains(point))
}

/// The room's cells along the frame, in twos. Each has at most one shaded cell, which saves a point.
fn pairs_on_frame(room: &[Cell], size: Size) -> Vec<Vec<Cell>> {
    let sides: [Vec<Cell>; 4] = [
        size.row(0).collect(),
        size.row(size.rows() - 1).collect(),
        size.col(0).collect(),
        size.col(size.cols() - 1).collect(),
    ];
    let stretches =
        sides.iter().flat_map(|side| side.split(|cell| room.binary_search(cell).is_err()));
    stretches.flat_map(|stretch| stretch.chunks(2)).map(<[Cell]>::to_vec).collect()
}

/// Literals of which at least one is true for each piece that the shaded `cells` make of `points`,
/// apart from the frame's. A point that nothing touches is a piece.
fn pieces(
    cells: &BTreeSet<Cell>,
    points: &BTreeSet<Point>,
    has_frame: bool,
    shaded: &Grid<Lit>,
    model: &mut Model<'_>,
) -> Vec<(Cell, Lit)> {
    const FRAME: usize = 0;
    let mut present = vec![Lit::TRUE.when(has_frame)];
    let mut links = Vec::new();
    let mut touching: BTreeMap<Point, Vec<(Cell, usize)>> = BTreeMap::new();
    for &cell in cells {
        let node = present.len();
        present.push(shaded[cell]);
        if has_frame && inner_corners(cell, shaded.size()).count() < 4 {
            links.push([FRAME, node]);
        }
        for point in inner_corners(cell, shaded.size()).filter(|point| points.contains(point)) {
            let others = touching.entry(point).or_default();
            let opposite = others
                .iter()
                .find(|(other, _)| other.row() != cell.row() && other.col() != cell.col());
            links.extend(opposite.map(|&(_, other)| [other, node]));
            others.push((cell, node));
        }
    }
    let firsts = model.lowest_in_components(&present, &links);
    let untouched = touching
        .iter()
        .map(|(&point, cells)| (point, !model.any(cells.iter().map(|&(cell, _)| shaded[cell]))));
    cells.iter().copied().zip(firsts.into_iter().skip(1)).chain(untouched).collect()
}
