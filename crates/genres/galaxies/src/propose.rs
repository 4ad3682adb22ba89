use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, Dice, Draft, Propose};
use quadrille_grid::{Cell, Grid, Point, Regions};

use crate::{Galaxies, POSITIONS};

/// The centre of the galaxy that each cell belongs to so far.
type Sky = Grid<Option<Point>>;

impl Propose for Galaxies {
    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        fill(Grid::new(brief.size(), None), 0, brief, dice)
    }

    /// Forms the galaxies round `at` anew.
    fn vary(draft: &Draft<Self>, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let regions = draft.answer().regions();
        let mut sky = Grid::new(brief.size(), None);
        let mut grown = 0;
        for (first, centre) in draft.puzzle().centres() {
            let cells = regions.around(first);
            if cells.iter().all(|cell| cell.distance(at) > if cells.len() > 2 { 1 } else { 3 }) {
                cells.iter().for_each(|&cell| sky[cell] = Some(centre));
                grown += usize::from(is_grown(cells, centre, brief));
            }
        }
        fill(sky, grown, brief, dice)
    }
}

/// Whether a galaxy has more cells than its centre touches.
fn is_grown(cells: &[Cell], centre: Point, brief: &Brief) -> bool {
    cells.len() > brief.size().touching(centre).count()
}

/// Covers the free cells with galaxies, each the largest of a few tries, so that few are specks. So
/// many of those in `sky` are `grown`.
pub(crate) fn fill(
    mut sky: Sky,
    mut grown: usize,
    brief: &Brief,
    dice: &mut Dice,
) -> Option<Draft<Galaxies>> {
    let size = sky.size();
    let largest = brief.by_level([12, 12, 22, 28]).min(size.area() / 4).max(2);
    // Each grown galaxy takes the solver a step or two, and a level allows only so many.
    let most_grown = Some(brief.by_level([10, 16, 45, usize::MAX])).filter(|_| brief.is_graded());
    // With few grown galaxies, it takes more care to leave no specks.
    let tries = if brief.is_graded() { brief.by_level([40, 24, 12, 16]) } else { 8 };
    for cell in dice.shuffled(size.cells().filter(|&cell| sky[cell].is_none())) {
        while sky[cell].is_none() {
            let may_grow = most_grown.is_none_or(|most| grown < most);
            let wanted = if may_grow { dice.between(2, largest) } else { 0 };
            let tries = (0..tries).map(|_| {
                let mut near = |half: usize| (half + dice.below(5)).saturating_sub(2);
                let centre = Point::new(near(cell.centre().row()), near(cell.centre().col()));
                (centre, grow(&sky, centre, wanted, dice))
            });
            let (centre, cells) = tries.max_by_key(|(_, cells)| cells.len())?;
            grown += usize::from(is_grown(&cells, centre, brief));
            cells.into_iter().for_each(|cell| sky[cell] = Some(centre));
        }
    }
    absorb_specks(&mut sky);
    let mut clues = Grid::new(size, None);
    for (_, centre) in sky.filled() {
        let (row, col) = (centre.row() - 1, centre.col() - 1);
        clues[Cell::new(row / 2, col / 2)] = Some(POSITIONS[row % 2 * 2 + col % 2].0);
    }
    Draft::partitioned(Galaxies { clues }, &Regions::from_labels(&sky))
}

/// The cells of a galaxy of about `wanted` free cells round `centre`; none if there is no room.
fn grow(sky: &Sky, centre: Point, wanted: usize, dice: &mut Dice) -> Vec<Cell> {
    let size = sky.size();
    let free_image = |cell| {
        size.opposite(cell, centre).filter(|&image| sky[cell].is_none() && sky[image].is_none())
    };
    if !size.touching(centre).all(|cell| free_image(cell).is_some()) {
        return Vec::new();
    }
    let mut cells: Vec<Cell> = size.touching(centre).collect();
    let mut frontier: Vec<Cell> = cells.iter().flat_map(|&cell| size.neighbours(cell)).collect();
    while cells.len() < wanted && !frontier.is_empty() {
        // Leaning to the newest cells gives arms rather than blobs.
        let index = dice.below(frontier.len()).max(dice.below(frontier.len()));
        let cell = frontier.remove(index);
        if let Some(image) = free_image(cell).filter(|_| !cells.contains(&cell)) {
            cells.extend([cell, image]);
            frontier.extend(size.neighbours(cell));
        }
    }
    cells
}

/// Gives each pair of one-cell galaxies that face each other across another to that one.
fn absorb_specks(sky: &mut Sky) {
    let size = sky.size();
    let is_speck =
        |sky: &Sky, cell: Cell| size.neighbours(cell).all(|other| sky[other] != sky[cell]);
    for (cell, other) in
        size.cells().flat_map(|cell| size.neighbours(cell).map(move |other| (cell, other)))
    {
        if let Some(image) = sky[other].and_then(|centre| size.opposite(cell, centre))
            && is_speck(sky, cell)
            && is_speck(sky, image)
        {
            (sky[cell], sky[image]) = (sky[other], sky[other]);
        }
    }
}
