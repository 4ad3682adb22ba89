//! How compact the islands must be when the sea is scarce.
//!
//! A connected sea of `s` cells has at most `2s + 2` sides. Those that are not on the frame, and
//! the rest of the frame, make up the islands' outlines. An island's outline is at least twice the
//! number of rows and columns that it spans. So those spans, and the sides of the sea on the frame,
//! add up to at most `s + 1` and the grid's own rows and columns.

use std::collections::BTreeMap;

use quadrille_engine::{Lit, Model};
use quadrille_grid::{Cell, Grid};

/// Limits the spans of `islands`, which have these `areas` and leave `sea` cells shaded.
pub(crate) fn limit_spans(
    islands: &[Vec<(Cell, Lit)>],
    areas: &[usize],
    sea: usize,
    shaded: &Grid<Lit>,
    model: &mut Model<'_>,
) {
    let size = shaded.size();
    let (rows, cols) = (size.rows(), size.cols());
    let least: usize = areas.iter().map(|&area| least_span(area)).sum();
    let Some(spare) = (sea + 1 + rows + cols).checked_sub(least) else {
        return model.require(Lit::FALSE);
    };
    // With more to spare, the limit would only cost time.
    if spare > rows + cols {
        return;
    }
    let frame = size.row(0).chain(size.col(cols - 1)).chain(size.row(rows - 1)).chain(size.col(0));
    let mut wastes: Vec<Lit> = frame.map(|cell| shaded[cell]).collect();
    for (island, &area) in islands.iter().zip(areas) {
        let least = least_span(area);
        // A straight island spans the most: `area + 1`.
        let excess: Vec<Lit> = (0..spare.min(area + 1 - least)).map(|_| model.fresh()).collect();
        excess.windows(2).for_each(|pair| model.implies(pair[1], pair[0]));
        let mut spanned = lines_spanned(island, Cell::row, model);
        spanned.extend(lines_spanned(island, Cell::col, model));
        spanned.extend(excess.iter().map(|&lit| !lit));
        let total = least + excess.len();
        model.count_by_halves(total..=total, &spanned);
        wastes.extend(excess);
        if !model.proceed(16 * island.len()) {
            return;
        }
    }
    model.count_by_halves(0..=spare, &wastes);
}

/// The fewest rows and columns, together, that hold `area` cells.
fn least_span(area: usize) -> usize {
    (4 * area).saturating_sub(1).isqrt() + 1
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
