//! Counting the cells of a large room with a subtotal for each part of it.

use std::ops::RangeInclusive;

use quadrille_engine::{Lit, Model};
use quadrille_grid::Cell;

/// [`Model::count_by_halves`], with the literals ordered so that each half is a compact area.
pub(crate) fn count_by_areas(
    range: RangeInclusive<usize>,
    lits: impl IntoIterator<Item = (Cell, Lit)>,
    model: &mut Model<'_>,
) {
    let mut placed: Vec<(Cell, Lit)> = lits.into_iter().collect();
    order_by_halves(&mut placed);
    model.count_by_halves(range, &placed.iter().map(|&(_, lit)| lit).collect::<Vec<_>>());
}

fn order_by_halves(placed: &mut [(Cell, Lit)]) {
    let extent = |axis: fn(Cell) -> usize| {
        let positions = placed.iter().map(|&(cell, _)| axis(cell));
        positions.clone().max().unwrap_or(0) - positions.min().unwrap_or(0)
    };
    let is_tall = extent(Cell::row) >= extent(Cell::col);
    placed.sort_unstable_by_key(|&(cell, lit)| {
        if is_tall { (cell.row(), cell.col(), lit) } else { (cell.col(), cell.row(), lit) }
    });
    if placed.len() > 2 {
        let (first, second) = placed.split_at_mut(placed.len() / 2);
        order_by_halves(first);
        order_by_halves(second);
    }
}
