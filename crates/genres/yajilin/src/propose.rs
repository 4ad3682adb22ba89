use quadrille_core::{Amount, ClueId};
use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Draft, Propose, Route};
use quadrille_grid::{Cell, Dir, Grid, Place};

use crate::{Clue, Yajilin};

impl Propose for Yajilin {
    const SYMMETRY: Option<ClueSymmetry> = Some(ClueSymmetry::None);

    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let (size, score) = (brief.size(), |route: &Route, cell| score(route, cell, brief));
        let mut route = Route::random(size, dice, score)?;
        for _ in 0..size.area() {
            let clashing = size.cells().filter(|&cell| clashes(&route, cell, brief) > 0);
            let Some(cell) = dice.pick(clashing) else {
                return furnish(&route, &Grid::new(size, None), brief, dice);
            };
            route.vary_near(dice.pick(brief.images(cell))?, 40, dice, score);
        }
        None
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
            route.vary_near(at, 12, dice, |route, cell| score(route, cell, brief));
            let redone = dice.cell_near(size, at, 1);
            let role = dice.percent(30).then(|| Role::Points(Dir::ALL[dice.below(4)]));
            brief.images(redone).for_each(|cell| roles[cell] = None);
            roles[redone] = role;
        }
        let changed = furnish(&route, &roles, brief, dice)?;
        (padding(changed.puzzle()) <= padding(draft.puzzle())).then_some(changed)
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

/// How many more 0s, and clues in all, there are than a published puzzle would have. They are the
/// easy way to make a puzzle unique, so changes would otherwise fill the grid with them.
fn padding(puzzle: &Yajilin) -> usize {
    let clues = puzzle.counts().count();
    let zeros = puzzle.counts().filter(|&(_, count, _)| count == 0).count();
    let most_clues = (puzzle.clues.size().area() / 5).max(6);
    zeros.saturating_sub((clues * 28 / 100).max(2)) + clues.saturating_sub(most_clues)
}

/// Whether `cell` is off the loop and can have no clue, since an image of it is on the loop.
fn must_be_shaded(route: &Route, cell: Cell, brief: &Brief) -> bool {
    !route.visits(cell) && brief.images(cell).skip(1).any(|image| route.visits(image))
}

/// If `cell` must be shaded, how many of its neighbours must be too.
fn clashes(route: &Route, cell: Cell, brief: &Brief) -> i32 {
    let beside = route.size().neighbours(cell).filter(|&it| must_be_shaded(route, it, brief));
    if must_be_shaded(route, cell, brief) { beside.count() as i32 } else { 0 }
}

/// The cells off the loop should be scattered, not in clumps, and stretches of the loop should
/// seldom run abreast, since no clue can tell how they are joined. In a symmetry, a cell off the
/// loop is worth more if its images are off it too.
fn score(route: &Route, cell: Cell, brief: &Brief) -> i32 {
    let shape = if route.visits(cell) {
        -16 * i32::from(route.runs_side_by_side(cell))
    } else {
        let beside = route.size().neighbours(cell).filter(|&other| !route.visits(other));
        [0, -3, -8, -17, -23][beside.count()]
    };
    if brief.symmetry() == ClueSymmetry::None {
        return shape;
    }
    let others = brief.images(cell).skip(1);
    let matched = others.map(|image| if route.visits(image) { -1 } else { 4 }).sum::<i32>();
    let clashes = brief.images(cell).map(|image| clashes(route, image, brief)).sum::<i32>();
    shape + if route.visits(cell) { 0 } else { matched } - 8 * clashes
}

/// Gives a role to each cell off the loop, its `old` one if it can, and writes the clues.
fn furnish(
    route: &Route,
    old: &Grid<Option<Role>>,
    brief: &Brief,
    dice: &mut Dice,
) -> Option<Draft<Yajilin>> {
    let size = route.size();
    let mut shaded = Grid::from_fn(size, |cell| must_be_shaded(route, cell, brief));
    let off: Vec<Cell> =
        size.cells().filter(|&cell| !route.visits(cell) && !shaded[cell]).collect();
    let (known, new): (Vec<_>, Vec<_>) = off.iter().partition(|&&cell| old[cell].is_some());
    let mut is_settled = Grid::new(size, false);
    for cell in known.into_iter().chain(dice.shuffled(new)) {
        let images = brief.images(cell);
        if !is_settled[cell] {
            let usually = || dice.percent(brief.by_level([80, 85, 90, 95]));
            let is_wanted = old[cell].map_or_else(usually, |role| role == Role::Shaded);
            images.clone().for_each(|it| (shaded[it], is_settled[it]) = (is_wanted, true));
            if images.clone().flat_map(|it| size.neighbours(it)).any(|other| shaded[other]) {
                images.for_each(|it| shaded[it] = false);
            }
        }
    }
    let mut clues = Grid::new(size, None);
    for cell in off.into_iter().filter(|&cell| !shaded[cell]) {
        let seen = |dir| size.ray(cell, dir).filter(|&other| shaded[other]).count();
        let interest = |dir| size.ray(cell, dir).take(3).count() * (1 + 4 * seen(dir).min(2));
        let dir = match old[cell] {
            Some(Role::Points(dir)) if size.step(cell, dir).is_some() => dir,
            _ => *Dir::ALL.get(dice.weighted(&Dir::ALL.map(interest)))?,
        };
        clues[cell] = Some(Clue::Arrow(Amount::Exactly(seen(dir) as u32), dir));
    }
    let shaded = size.cells().filter(|&cell| shaded[cell]).map(Place::from);
    Draft::marked(Yajilin { clues }, shaded.chain(route.edges().map(Place::from)))
}
