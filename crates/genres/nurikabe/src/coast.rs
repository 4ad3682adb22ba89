//! How compact the islands must be when the sea is scarce.
//!
//! A connected sea of `s` cells has at most `2s + 2` sides. Those that are not on the frame, and
//! the rest of the frame, make up the islands' outlines. An island's outline is at least twice the
//! number of rows and columns that it spans. So those spans, and the sides of the sea on the frame,
//! add up to at most `s + 1` and the grid's own rows and columns.
//!
//! An island that wraps round the others has a far longer outline than that. Its coast is then
//! better measured as the outline of all the other cells, which gives a second limit: their span and
//! the spans of the other islands add up to at most `s + 1` and those islands' sides on the frame.

use std::collections::BTreeMap;

use quadrille_engine::{Lit, Model, Owners};
use quadrille_grid::{Cell, Grid, Size};

/// Only an island with at least this share of the board is tried as one that wraps round the others.
const WRAPPING_SHARE: usize = 5;

/// Limits the spans of `islands`, which have these `areas` and leave `sea` cells shaded.
pub(crate) fn limit_spans(
    islands: &[Vec<(Cell, Lit)>],
    owners: &Owners,
    areas: &[usize],
    sea: usize,
    shaded: &Grid<Lit>,
    model: &mut Model<'_>,
) {
    let size = shaded.size();
    let sides = size.rows() + size.cols();
    let least: usize = areas.iter().map(|&area| least_span(area)).sum();
    let Some(spare) = (sea + 1 + sides).checked_sub(least) else {
        return model.require(Lit::FALSE);
    };
    let is_huge = |&id: &usize| WRAPPING_SHARE * areas[id] >= size.area();
    let huge: Vec<usize> = (0..islands.len()).filter(is_huge).collect();
    // With more to spare, the limits would only cost time.
    if spare > if huge.is_empty() { sides } else { 2 * sides } {
        return;
    }
    let mut excesses = Vec::new();
    for (island, &area) in islands.iter().zip(areas) {
        // A straight island spans the most: `area + 1`.
        let most = (least_span(area) + spare).min(area + 1).min(sides);
        excesses.push(excess_span(island, least_span(area), most, model));
        if !model.proceed(16 * island.len()) {
            return;
        }
    }
    // Each island's excess goes beside the nearest piece of the frame, so that a subtotal is of
    // one part of the board.
    let mut wastes: Vec<Vec<Lit>> = frame(size).map(|cell| vec![shaded[cell]]).collect();
    for (island, excess) in islands.iter().zip(&excesses) {
        wastes[nearest_on_frame(island, size)].extend(excess);
    }
    model.count_by_halves(0..=spare, &wastes.concat());
    for outer in huge {
        let rest: Vec<_> = size.cells().map(|cell| (cell, !owners.owns(outer, cell))).collect();
        let rest_least = least_span(size.area() - areas[outer]);
        let spare = spare + sides + least_span(areas[outer]) - rest_least;
        let of_others = |cell| owners.of(cell).filter(move |&lit| lit != owners.owns(outer, cell));
        let mut wastes: Vec<Lit> = frame(size).map(|cell| !model.any(of_others(cell))).collect();
        wastes.extend(excess_span(&rest, rest_least, sides, model));
        wastes.extend((0..islands.len()).filter(|&id| id != outer).flat_map(|id| &excesses[id]));
        model.count_by_halves(0..=spare, &wastes);
    }
}

/// Two islands that meet at a corner do not both reach the frame, or they would part the sea.
pub(crate) fn keep_one_off_the_frame(
    islands: &[Vec<(Cell, Lit)>],
    owners: &Owners,
    size: Size,
    model: &mut Model<'_>,
) {
    let on_frame =
        |id: usize, model: &mut Model<'_>| model.any(frame(size).map(|cell| owners.owns(id, cell)));
    let large = (0..islands.len()).filter(|&id| 2 * islands[id].len() > size.area());
    let large: Vec<(usize, Lit)> =
        large.take(MOST_LARGE).map(|id| (id, on_frame(id, model))).collect();
    for (at, &(first, first_on_frame)) in large.iter().enumerate() {
        for &(second, second_on_frame) in &large[..at] {
            for [a, b, c, d] in size.squares() {
                for (here, there) in [(a, d), (d, a), (b, c), (c, b)] {
                    let all = [
                        owners.owns(first, here),
                        owners.owns(second, there),
                        first_on_frame,
                        second_on_frame,
                    ];
                    model.clause(all.map(|lit| !lit));
                }
            }
            if !model.proceed(16 * size.area()) {
                return;
            }
        }
    }
}

/// The clauses grow with the square of the islands that can reach most of the board.
const MOST_LARGE: usize = 6;

/// The cell inside each piece of the frame.
fn frame(size: Size) -> impl Iterator<Item = Cell> {
    size.row(0).chain(size.col(size.cols() - 1)).chain(size.row(size.rows() - 1)).chain(size.col(0))
}

/// The index in [`frame`] of the piece nearest to a cell that `island` is sure to have.
fn nearest_on_frame(island: &[(Cell, Lit)], size: Size) -> usize {
    let Some(&(home, _)) = island.iter().find(|&&(_, lit)| lit == Lit::TRUE) else { return 0 };
    let distance = |cell: Cell| cell.row().abs_diff(home.row()) + cell.col().abs_diff(home.col());
    frame(size).enumerate().min_by_key(|&(_, cell)| distance(cell)).map_or(0, |(at, _)| at)
}

/// Literals that count by how much the rows and columns of `cells` are more than `least`. They are
/// known to be no more than `most`.
fn excess_span(
    cells: &[(Cell, Lit)],
    least: usize,
    most: usize,
    model: &mut Model<'_>,
) -> Vec<Lit> {
    let excess: Vec<Lit> = (least..most).map(|_| model.fresh()).collect();
    excess.windows(2).for_each(|pair| model.implies(pair[1], pair[0]));
    let mut spanned = lines_spanned(cells, Cell::row, model);
    spanned.extend(lines_spanned(cells, Cell::col, model));
    spanned.extend(excess.iter().map(|&lit| !lit));
    let total = least + excess.len();
    model.count_by_halves(total..=total, &spanned);
    excess
}

/// The fewest rows and columns, together, that hold `area` cells.
fn least_span(area: usize) -> usize {
    (4 * area).checked_sub(1).map_or(0, |it| it.isqrt() + 1)
}

/// For each row or column that `island` can reach, a literal that it does.
fn lines_spanned(
    island: &[(Cell, Lit)],
    line: fn(Cell) -> usize,
    model: &mut Model<'_>,
) -> Vec<Lit> {
    let mut members: BTreeMap<usize, Vec<Lit>> = BTreeMap::new();
    island.iter().for_each(|&(cell, lit)| members.entry(line(cell)).or_default().push(lit));
    members.into_values().map(|members| model.any(members)).collect()
}
