use quadrille_grid::{Cell, Grid, Regions, Size, Symmetry};

use super::Dice;

/// Cuts a grid into random rectangles of about `mean_area` cells, with few or none of one cell.
pub fn random_rectangles(size: Size, mean_area: usize, dice: &mut Dice) -> Regions {
    const TRIES: usize = 24;
    let mut labels = Grid::new(size, None);
    for first in size.cells() {
        if labels[first].is_some() {
            continue;
        }
        let free = (first.col()..size.cols())
            .take_while(|&col| labels[Cell::new(first.row(), col)].is_none());
        let (widest, tallest) = (free.count(), size.rows() - first.row());
        for tried in 0..=TRIES {
            let area = dice.between(2, mean_area) + dice.below(2) * dice.below(3 * mean_area);
            let short = dice.between(1, area.isqrt()).max(dice.between(1, area.isqrt()));
            let (rows, cols) =
                if dice.percent(50) { (short, area / short) } else { (area / short, short) };
            let (rows, cols) = (rows.min(tallest), cols.min(widest));
            let cells = || {
                let down = first.row()..first.row() + rows;
                down.flat_map(move |row| {
                    (0..cols).map(move |col| Cell::new(row, first.col() + col))
                })
            };
            cells().for_each(|cell| labels[cell] = Some(first));
            let is_shut_in = |cell| {
                labels[cell].is_none() && size.neighbours(cell).all(|other| labels[other].is_some())
            };
            if tried == TRIES
                || (rows * cols > 1
                    && !cells().flat_map(|cell| size.neighbours(cell)).any(is_shut_in))
            {
                break;
            }
            cells().for_each(|cell| labels[cell] = None);
        }
    }
    // Filling from the top left leaves the slivers at the bottom right.
    let turn = dice.pick(Symmetry::all().filter(|turn| turn.size(size) == size));
    Regions::from_labels(&turn.unwrap_or(Symmetry::IDENTITY).grid(&labels))
}

/// Grows the labelled cells at random into regions that fill the grid.
///
/// `chance(label)` is the percentage, taken as at least 1, of that label's tries to take a free
/// neighbour that succeed. A label with a higher chance tends to get a larger region.
pub fn grow_regions(
    mut labels: Grid<Option<usize>>,
    dice: &mut Dice,
    chance: impl Fn(usize) -> usize,
) -> Regions {
    let size = labels.size();
    let steps = move |(cell, label)| size.neighbours(cell).map(move |other| (other, label));
    let mut frontier: Vec<(Cell, usize)> = labels.filled().flat_map(steps).collect();
    while !frontier.is_empty() {
        let index = dice.below(frontier.len());
        let (cell, label) = frontier[index];
        if labels[cell].is_some() {
            frontier.swap_remove(index);
        } else if dice.percent(chance(label).max(1)) {
            labels[cell] = Some(label);
            frontier.extend(steps((cell, label)));
        }
    }
    Regions::from_labels(&labels)
}

/// Moves `cell` to a random region nearby. The cells on the way to that region move with it, as do
/// any that this cuts off from the `fixed` cells of their own region.
///
/// `None` if no other region is reached in a few steps, if a `fixed` cell would move, or if the
/// region of `cell` has no `fixed` cell.
pub fn reassign_cell(
    regions: &Regions,
    cell: Cell,
    fixed: impl Fn(Cell) -> bool,
    dice: &mut Dice,
) -> Option<Regions> {
    const LONGEST_PATH: usize = 3;
    let (size, giver) = (regions.size(), regions.id(cell));
    let mut path = vec![cell];
    let taker = loop {
        let last = path[path.len() - 1];
        if let Some(other) =
            dice.pick(size.neighbours(last).filter(|&other| regions.id(other) != giver))
        {
            break regions.id(other)?;
        }
        let onward = dice.pick(size.neighbours(last).filter(|&other| !fixed(other)));
        path.push(onward.filter(|_| path.len() < LONGEST_PATH)?);
    };
    let rest =
        Regions::components(size, |other| regions.id(other) == giver && !path.contains(&other));
    let kept = rest.id(regions.around(cell).iter().copied().find(|&other| fixed(other))?)?;
    let mut labels = regions.labels();
    for &moved in regions.around(cell).iter().filter(|&&other| rest.id(other) != Some(kept)) {
        if fixed(moved) {
            return None;
        }
        labels[moved] = Some(taker);
    }
    Some(Regions::from_labels(&labels))
}
