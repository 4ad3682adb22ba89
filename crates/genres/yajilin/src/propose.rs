use quadrille_core::{Amount, ClueId};
use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, Dice, Draft, Propose, Route};
use quadrille_grid::{Cell, Dir, Grid, Place};

use crate::{Clue, Yajilin};

impl Propose for Yajilin {
    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let route = Route::random(brief.size(), dice, score)?;
        furnish(&route, Grid::new(brief.size(), None), brief, dice)
    }

    fn vary(draft: &Draft<Self>, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let size = brief.size();
        let mut route = Route::of(draft.answer());
        let mut roles = Grid::from_fn(size, |cell| match draft.puzzle().clues[cell] {
            Some(Clue::Arrow(_, dir)) => Some(Role::Points(dir)),
            _ => draft.fills(cell).then_some(Role::Shaded),
        });
        if dice.percent(40) {
            let dir = Dir::ALL[dice.below(4)];
            let watcher =
                dice.pick(size.ray(at, dir).filter(|&cell| draft.puzzle().clues[cell].is_some()))?;
            roles[watcher] = Some(Role::Points(dir.opposite()));
        } else {
            route.vary_near(at, 12, dice, score);
            roles[dice.cell_near(size, at, 1)] = None;
        }
        furnish(&route, roles, brief, dice)
    }

    /// A clue without its number would be a blank, which published puzzles rarely have.
    fn spare_clues(_: &Draft<Self>, _: &Brief, _: &mut Dice) -> Vec<Vec<ClueId>> {
        Vec::new()
    }
}

/// What a cell off the loop is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Shaded,
    Points(Dir),
}

/// The cells off the loop should be scattered, not in clumps, and stretches of the loop should
/// seldom run abreast, since no clue can tell how they are joined.
fn score(route: &Route, cell: Cell) -> i32 {
    if route.visits(cell) {
        return -16 * i32::from(route.runs_side_by_side(cell));
    }
    [0, -3, -8, -17, -23]
        [route.size().neighbours(cell).filter(|&other| !route.visits(other)).count()]
}

/// Gives a role to each cell off the loop that has none, and writes the clues.
fn furnish(
    route: &Route,
    roles: Grid<Option<Role>>,
    brief: &Brief,
    dice: &mut Dice,
) -> Option<Draft<Yajilin>> {
    let size = route.size();
    let mut roles = Grid::from_fn(size, |cell| roles[cell].filter(|_| !route.visits(cell)));
    let is_shaded = |roles: &Grid<_>, cell: Cell| roles[cell] == Some(Role::Shaded);
    let open =
        dice.shuffled(size.cells().filter(|&cell| !route.visits(cell) && roles[cell].is_none()));
    for &cell in &open {
        let has_room = !size.neighbours(cell).any(|other| is_shaded(&roles, other));
        roles[cell] =
            (has_room && dice.percent(brief.by_level([70, 85, 90, 95]))).then_some(Role::Shaded);
    }
    let seen = |roles: &Grid<_>, cell, dir| {
        size.ray(cell, dir).filter(|&other| is_shaded(roles, other)).count()
    };
    for cell in open {
        let interest = |dir| size.ray(cell, dir).count().min(3) * (1 + 2 * seen(&roles, cell, dir));
        let dir = *Dir::ALL.get(dice.weighted(&Dir::ALL.map(interest)))?;
        roles[cell].get_or_insert(Role::Points(dir));
    }
    let clues = Grid::from_fn(size, |cell| match roles[cell]? {
        Role::Points(dir) => {
            Some(Clue::Arrow(Amount::Exactly(seen(&roles, cell, dir) as u32), dir))
        }
        Role::Shaded => None,
    });
    let shaded = size.cells().filter(|&cell| is_shaded(&roles, cell)).map(Place::from);
    Draft::marked(Yajilin { clues }, shaded.chain(route.edges().map(Place::from)))
}
