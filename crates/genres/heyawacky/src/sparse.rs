//! How little a sparse room can spare.
//!
//! Each stretch that is too long needs a shaded cell. If walls put many such stretches inside one
//! room, those that share no cell use up most of the room's number.

use std::collections::{BTreeMap, BTreeSet};

use quadrille_engine::{Lit, Model};
use quadrille_grid::{Cell, Grid};

use crate::subtotals::count_by_areas;

/// Of the `count` shaded cells of `room`, counts those that are left once some of its `stretches`
/// have one each.
pub(crate) fn limit_spare(
    room: &[Cell],
    count: usize,
    stretches: &[Vec<Cell>],
    shaded: &Grid<Lit>,
    model: &mut Model<'_>,
) {
    let mut free: BTreeSet<Cell> = room.iter().copied().collect();
    let (mut needed, mut spares) = (0, Vec::new());
    for stretch in least_crossed_first(stretches) {
        if stretch.iter().all(|cell| free.contains(cell)) {
            needed += 1;
            let mut has_one = Lit::FALSE;
            for &cell in stretch {
                free.remove(&cell);
                spares.push((cell, model.all([has_one, shaded[cell]])));
                has_one = model.any([has_one, shaded[cell]]);
            }
        }
    }
    spares.extend(free.into_iter().map(|cell| (cell, shaded[cell])));
    match count.checked_sub(needed) {
        None => model.require(Lit::FALSE),
        // With more to spare than is needed, this count says little that the room's own does not.
        Some(spare) if spare <= needed => count_by_areas(spare..=spare, spares, model),
        Some(_) => {}
    }
}

/// A stretch that crosses few others leaves room for the most.
fn least_crossed_first(stretches: &[Vec<Cell>]) -> Vec<&Vec<Cell>> {
    let mut crossings: BTreeMap<Cell, usize> = BTreeMap::new();
    stretches.iter().flatten().for_each(|&cell| *crossings.entry(cell).or_default() += 1);
    let mut sorted: Vec<&Vec<Cell>> = stretches.iter().collect();
    sorted.sort_by_cached_key(|stretch| stretch.iter().map(|cell| crossings[cell]).sum::<usize>());
    sorted
}
