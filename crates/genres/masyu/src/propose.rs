use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Draft, Propose, Route};
use quadrille_grid::{Cell, Grid};

use crate::{Clue, Masyu};

impl Propose for Masyu {
    const SYMMETRY: Option<ClueSymmetry> = Some(ClueSymmetry::None);

    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let route = Route::random(brief.size(), dice, |route, cell| score(route, cell, brief))?;
        with_every_pearl(&route, brief)
    }

    fn vary(draft: &Draft<Self>, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let mut route = Route::of(draft.answer());
        let at = dice.pick(brief.images(at))?;
        route.vary_near(at, 40, dice, |route, cell| score(route, cell, brief));
        with_every_pearl(&route, brief)
    }
}

fn with_every_pearl(route: &Route, brief: &Brief) -> Option<Draft<Masyu>> {
    let is_matched = |cell| brief.images(cell).all(|image| pearl(route, image).is_some());
    let clues = Grid::from_fn(route.size(), |cell| pearl(route, cell).filter(|_| is_matched(cell)));
    Draft::marked(Masyu { clues }, route.edges())
}

/// The pearl that the loop allows in `cell`.
pub(crate) fn pearl(route: &Route, cell: Cell) -> Option<Clue> {
    let straight_on = route.links(cell)?.into_iter().all(|next| route.is_straight(next));
    match (route.is_straight(cell), straight_on) {
        (true, false) => Some(Clue::White),
        (false, true) => Some(Clue::Black),
        _ => None,
    }
}

/// Only pearls pin a loop down, and black ones are rare unless they are sought. In a symmetry, a
/// pearl can stay only if its images have pearls too.
fn score(route: &Route, cell: Cell, brief: &Brief) -> i32 {
    let matches = || brief.images(cell).skip(1).filter(|&it| pearl(route, it).is_some()).count();
    match pearl(route, cell) {
        Some(Clue::Black) => 8 + 3 * matches() as i32,
        Some(Clue::White) => 4 + 3 * matches() as i32,
        None => i32::from(route.visits(cell)),
    }
}
