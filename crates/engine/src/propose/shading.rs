use quadrille_grid::{Cell, Grid};

/// Whether shading `cell` would complete a 2×2 square of `shaded` cells.
#[inline]
pub fn completes_square(shaded: &Grid<bool>, cell: Cell) -> bool {
    let is_shaded = |delta| shaded.size().offset(cell, delta).is_some_and(|other| shaded[other]);
    let has_corner = |down| [-1, 1].iter().any(|&by| is_shaded((0, by)) && is_shaded((down, by)));
    [-1, 1].into_iter().any(|down| is_shaded((down, 0)) && has_corner(down))
}

/// Whether the cells that are true in `members` stay connected when `cell` is taken out. They must
/// be connected to begin with.
pub fn stays_connected(members: &Grid<bool>, cell: Cell) -> bool {
    let ring = members.size().ring(cell).map(|other| other.is_some_and(|other| members[other]));
    let starts_stretch =
        |&side: &usize| ring[side] && !(ring[(side + 7) % 8] && ring[(side + 6) % 8]);
    if (0..8).step_by(2).filter(starts_stretch).count() <= 1 {
        return true;
    }
    let size = members.size();
    let mut open = members.clone();
    let mut reached: Vec<Cell> =
        size.neighbours(cell).filter(|&other| open[other]).take(1).collect();
    reached.iter().chain([&cell]).for_each(|&cell| open[cell] = false);
    let mut next = 0;
    while let Some(&here) = reached.get(next) {
        next += 1;
        reached.extend(size.neighbours(here).filter(|&other| std::mem::take(&mut open[other])));
        if here.distance(cell) <= 2 && size.neighbours(cell).all(|other| !open[other]) {
            return true;
        }
    }
    false
}
