use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, Dice, Draft, Propose, Route};
use quadrille_grid::{Cell, Grid};

use crate::{Clue, Masyu};

impl Propose for Masyu {
    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        with_every_pearl(&Route::random(brief.size(), dice, score)?)
    }

    fn vary(draft: &Draft<Self>, at: Cell, _: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let mut route = Route::of(draft.answer());
        route.vary_near(at, 40, dice, score);
        with_every_pearl(&route)
    }
}

fn with_every_pearl(route: &Route) -> Option<Draft<Masyu>> {
    let clues = Grid::from_fn(route.size(), |cell| pearl(route, cell));
    Draft::marked(Masyu { clues }, route.edges())
}

/// The pearl that the loop allows in `cell`.
fn pearl(route: &Route, cell: Cell) -> Option<Clue> {
    let straight_on = route.links(cell)?.into_iter().all(|next| route.is_straight(next));
    match (route.is_straight(cell), straight_on) {
        (true, false) => Some(Clue::White),
        (false, true) => Some(Clue::Black),
        _ => None,
    }
}

/// Only pearls pin a loop down, and black ones are rare unless they are sought.
fn score(route: &Route, cell: Cell) -> i32 {
    match pearl(route, cell) {
        Some(Clue::Black) => 8,
        Some(Clue::White) => 4,
        None => i32::from(route.visits(cell)),
    }
}
