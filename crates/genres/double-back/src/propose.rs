use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, Dice, Draft, Propose, Route};
use quadrille_grid::{Cell, Grid, Regions};

use crate::DoubleBack;

type Labels = Grid<Option<usize>>;

impl Propose for DoubleBack {
    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let size = brief.size();
        let route = Route::random(size, dice, score)?;
        let mut labels = Grid::new(size, None);
        let starts = dice
            .shuffled(size.cells())
            .into_iter()
            .take(size.area() * brief.by_level_and_size([100, 60, 45, 40]) / 100);
        start_regions(&route, starts.collect(), 0, &mut labels, dice);
        extend_visits(&route, &mut labels, dice)?;
        Draft::marked(DoubleBack::new(Regions::from_labels(&labels).into()), route.edges())
    }

    fn vary(draft: &Draft<Self>, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let (mut route, regions) = (Route::of(draft.answer()), draft.puzzle().rooms.regions());
        let mut labels = regions.labels();
        let (cell, fresh) = (dice.cell_near(brief.size(), at, 1), Some(regions.count()));
        if dice.percent(40) {
            let tries = dice.below(12);
            route.vary_near(at, tries, dice, score);
            let old = Route::of(draft.answer());
            let is_changed =
                |&it: &Cell| it.distance(cell) <= 1 || route.links(it) != old.links(it);
            let changed: Vec<Cell> = brief.size().cells().filter(is_changed).collect();
            let freed = changed.iter().flat_map(|it| regions.around(*it).iter().chain([it]));
            let freed = dice.shuffled(freed.copied());
            freed.iter().for_each(|&it| labels[it] = None);
            start_regions(&route, freed, regions.count(), &mut labels, dice);
            extend_visits(&route, &mut labels, dice)?;
        } else if dice.percent(60) {
            labels[cell] = labels[route.links(cell)?[dice.below(2)]];
        } else {
            let other = partner(&route, cell, dice)?;
            if dice.percent(50) {
                regions.around(cell).iter().for_each(|&freed| labels[freed] = None);
            }
            (labels[cell], labels[other]) = (fresh, fresh);
            extend_visits(&route, &mut labels, dice)?;
        }
        Draft::marked(DoubleBack::new(Regions::from_labels(&labels).into()), route.edges())
    }
}

/// The cells that the loop misses become holes, which should be few and apart, and the loop should
/// wind rather than go to and fro in long lines.
fn score(route: &Route, cell: Cell) -> i32 {
    if route.visits(cell) {
        return -2 * i32::from(route.runs_side_by_side(cell));
    }
    -4 - 6 * route.size().neighbours(cell).filter(|&other| !route.visits(other)).count() as i32
}

/// A region starts as two free cells side by side that the loop visits at different times. This
/// tries to start one at each of `cells`, with the labels from `first` on.
fn start_regions(
    route: &Route,
    cells: Vec<Cell>,
    first: usize,
    labels: &mut Labels,
    dice: &mut Dice,
) {
    for (label, cell) in (first..).zip(cells) {
        if let Some(other) = partner(route, cell, dice)
            && labels[cell].is_none()
            && labels[other].is_none()
        {
            (labels[cell], labels[other]) = (Some(label), Some(label));
        }
    }
}

/// A cell of the loop that is beside `cell` but does not come just before or after it.
fn partner(route: &Route, cell: Cell, dice: &mut Dice) -> Option<Cell> {
    let links = route.links(cell)?;
    dice.pick(
        route
            .size()
            .neighbours(cell)
            .filter(|other| route.visits(*other) && !links.contains(other)),
    )
}

/// Lengthens the visits along the loop until all its cells have a region.
fn extend_visits(route: &Route, labels: &mut Labels, dice: &mut Dice) -> Option<()> {
    let mut open = dice.shuffled(
        route.size().cells().filter(|&cell| route.visits(cell) && labels[cell].is_none()),
    );
    while !open.is_empty() {
        let before = open.len();
        open.retain(|&cell| {
            let beside = route.links(cell).into_iter().flatten().filter_map(|next| labels[next]);
            labels[cell] = dice.pick(beside);
            labels[cell].is_none()
        });
        if open.len() == before {
            return None;
        }
    }
    // Where the two visits of a region have met, it goes to the regions before and after it.
    let regions = Regions::from_labels(labels);
    let exits = |region: &[Cell]| {
        let links = region.iter().filter_map(|&cell| route.links(cell)).flatten();
        links.filter(|&next| regions.id(next) != regions.id(region[0])).count()
    };
    let Some(single) = regions.iter().find(|region| exits(region) < 4) else { return Some(()) };
    single.iter().for_each(|&cell| labels[cell] = None);
    extend_visits(route, labels, dice)
}
