use quadrille_core::Amount;
use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Draft, Propose, completes_square};
use quadrille_grid::{Cell, Grid};

use crate::{Clue, Tapa};

impl Propose for Tapa {
    const SYMMETRY: Option<ClueSymmetry> = Some(ClueSymmetry::None);

    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let size = brief.size();
        let images = |cell| brief.symmetry().images(size, cell);
        // Keeping some cells clear in symmetric places leaves room for symmetric clues.
        let mut clear = Grid::new(size, false);
        for _ in 0..size.area() * 28 / 100 / images(Cell::new(0, 0)).len() {
            images(dice.cell(size)).into_iter().for_each(|cell| clear[cell] = true);
        }
        let shaded = wall(&clear, dice);
        let is_free = |cell| images(cell).into_iter().all(|image| !shaded[image]);
        let clues = Grid::from_fn(size, |cell| clue(&shaded, cell).filter(|_| is_free(cell)));
        let cells = size.cells().filter(|&cell| shaded[cell]);
        let is_spread = cells.clone().count() * 5 >= size.area() * 2;
        Draft::marked(Tapa { clues, allow_zero: false }, cells).filter(|_| is_spread)
    }
}

/// Grows a connected shading with no 2×2 square round the cells that stay `clear`.
fn wall(clear: &Grid<bool>, dice: &mut Dice) -> Grid<bool> {
    let size = clear.size();
    let mut shaded = Grid::new(size, false);
    let mut frontier = vec![dice.cell(size)];
    while !frontier.is_empty() {
        let cell = frontier.swap_remove(dice.below(frontier.len()));
        let closes_ring = size.neighbours(cell).filter(|&other| shaded[other]).count() > 1;
        if !(shaded[cell]
            || clear[cell]
            || completes_square(&shaded, cell)
            || (closes_ring && dice.percent(90)))
        {
            shaded[cell] = true;
            frontier.extend(size.neighbours(cell).filter(|&other| !shaded[other]));
        }
    }
    shaded
}

pub(crate) fn clue(shaded: &Grid<bool>, cell: Cell) -> Option<Clue> {
    let mut ring = shaded.size().ring(cell).map(|other| other.is_some_and(|other| shaded[other]));
    let gap = ring.iter().position(|&shaded| !shaded).unwrap_or(0);
    ring.rotate_left(gap);
    let stretches = ring.split(|&shaded| !shaded).filter(|stretch| !stretch.is_empty());
    let mut lengths: Vec<Amount> =
        stretches.map(|stretch| Amount::Exactly(stretch.len() as u32)).collect();
    if lengths.is_empty() {
        lengths.push(Amount::Exactly(0));
    }
    Clue::new(&lengths).map(Clue::sorted)
}
