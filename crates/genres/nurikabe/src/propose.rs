use quadrille_core::{Amount, ClueId};
use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, Dice, Draft, Propose, completes_square, stays_connected};
use quadrille_grid::{Cell, Grid, Regions};

use crate::Nurikabe;

impl Propose for Nurikabe {
    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let size = brief.size();
        let mut sea = Grid::new(size, true);
        let sizes: &[usize] = brief.by_level([
            &[0, 3, 9, 8, 4, 1],
            &[0, 0, 7, 9, 8, 4, 2, 1],
            &[0, 0, 3, 6, 8, 8, 5, 4, 2, 1],
            &[0, 0, 1, 4, 6, 8, 8, 6, 4, 3, 1, 1],
        ]);
        for cell in dice.shuffled(size.cells()) {
            if completes_square(&sea, cell) {
                raise_island(&mut sea, cell, dice.weighted(sizes), dice);
            }
        }
        drain_pools(&mut sea, dice)?;
        numbered(&sea, |_| false, dice)
    }

    fn vary(draft: &Draft<Self>, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let mut sea = Grid::from_fn(brief.size(), |cell| draft.fills(cell));
        let mut clues = draft.puzzle().clues.map(Option::is_some);
        if !sea[at] && dice.percent(85) {
            let islands = Regions::components(brief.size(), |cell| !sea[cell]);
            islands.around(at).iter().for_each(|&cell| clues[cell] = cell == at);
        } else {
            let cell = dice.cell_near(brief.size(), at, 1);
            sea[cell] = !sea[cell];
        }
        numbered(&sea, |cell| clues[cell], dice)
    }

    fn spare_clues(_: &Draft<Self>, _: &Brief, _: &mut Dice) -> Vec<Vec<ClueId>> {
        Vec::new()
    }
}

/// Grows an island of up to `wanted` cells that touches no other and leaves the sea connected.
fn raise_island(sea: &mut Grid<bool>, first: Cell, wanted: usize, dice: &mut Dice) {
    let size = sea.size();
    let (mut island, mut frontier) = (Vec::new(), vec![first]);
    while island.len() < wanted && !frontier.is_empty() {
        let cell = frontier.swap_remove(dice.below(frontier.len()));
        let is_apart = size.neighbours(cell).all(|other| sea[other] || island.contains(&other));
        if sea[cell] && is_apart && stays_connected(sea, cell) {
            sea[cell] = false;
            island.push(cell);
            frontier.extend(size.neighbours(cell));
        }
    }
    // A cell that could not grow is better added to an island nearby, later.
    if island.len() == 1 && wanted > 1 {
        sea[first] = true;
    }
}

/// Turns a cell of each 2×2 pool into land, if possible as part of just one island.
fn drain_pools(sea: &mut Grid<bool>, dice: &mut Dice) -> Option<()> {
    let size = sea.size();
    for square in dice.shuffled(size.squares()) {
        if square.iter().all(|&cell| sea[cell]) {
            let spare =
                dice.shuffled(square).into_iter().filter(|&cell| stays_connected(sea, cell));
            let cell = spare.min_by_key(|&cell| {
                size.neighbours(cell)
                    .filter(|&other| !sea[other])
                    .count()
                    .checked_sub(1)
                    .unwrap_or(2)
            })?;
            sea[cell] = false;
        }
    }
    Some(())
}

/// Gives each island its number, in a `preferred` cell if it has one.
fn numbered(
    sea: &Grid<bool>,
    preferred: impl Fn(Cell) -> bool,
    dice: &mut Dice,
) -> Option<Draft<Nurikabe>> {
    let size = sea.size();
    let mut clues = Grid::new(size, None);
    for island in Regions::components(size, |cell| !sea[cell]).iter() {
        let cell =
            island.iter().find(|&&cell| preferred(cell)).or_else(|| dice.pick(island.iter()))?;
        clues[*cell] = Some(Amount::Exactly(island.len() as u32));
    }
    Draft::marked(Nurikabe { clues }, size.cells().filter(|&cell| sea[cell]))
}
