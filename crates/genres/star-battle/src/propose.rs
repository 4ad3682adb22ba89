use quadrille_core::{Mark, Move, Puzzle};
use quadrille_engine::Limits;
use quadrille_engine::propose::{
    Brief, Dice, Draft, Propose, Setting, grow_regions, reassign_cell, shortest_path,
};
use quadrille_grid::{Cell, Grid, Regions, Size};

use crate::StarBattle;

impl Propose for StarBattle {
    const SETTING: Option<Setting> =
        Some(Setting::new("stars", |size| if size.rows() < 10 { 1 } else { 2 }));

    fn objection(brief: &Brief) -> Option<String> {
        // Two rows hold twice the stars, no two of them in the same or in neighbouring columns,
        // and a grid with no column to spare would leave every other column without a star.
        let (stars, least) = (brief.setting(), 4 * u64::from(brief.setting()));
        brief.objection_unless_square(4, 32).or_else(|| {
            (least > brief.size().rows() as u64).then(|| {
                format!("{stars} stars a row do not fit in a grid smaller than {least}x{least}")
            })
        })
    }

    fn propose(brief: &Brief, dice: &mut Dice, limits: &Limits<'_>) -> Option<Draft<Self>> {
        let sky = scatter(brief.size(), brief.setting(), dice, limits)?;
        let stars = Grid::from_fn(brief.size(), |cell| sky.fills(cell));
        let labels = (0..20).find_map(|_| constellations(&stars, brief.setting(), dice))?;
        // Small regions beside large ones give a way in. Regions of one size leave many solutions.
        let lean = brief.by_level([60, 45, 35, 30]);
        let appetites: Vec<usize> = (0..brief.size().rows())
            .map(|_| if dice.percent(lean) { 6 } else { dice.between(30, 100) })
            .collect();
        let regions = grow_regions(labels, dice, |label| appetites[label]);
        Some(sky.with(StarBattle { regions, stars: brief.setting() }))
    }

    fn vary(draft: &Draft<Self>, at: Cell, _: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let StarBattle { regions, stars } = draft.puzzle();
        let changed = reassign_cell(regions, at, |cell| draft.fills(cell), dice)?;
        let keeps_them_uneven =
            changed.around(at).len() > regions.around(at).len() || dice.percent(25);
        let has_no_speck = changed.iter().all(|region| region.len() > 1)
            || regions.iter().any(|region| region.len() == 1);
        (keeps_them_uneven && has_no_speck)
            .then(|| draft.with(StarBattle { regions: changed, stars: *stars }))
    }
}

/// Stars that obey the rows and the columns: the solver's, after some random choices.
fn scatter(
    size: Size,
    stars: u32,
    dice: &mut Dice,
    limits: &Limits<'_>,
) -> Option<Draft<StarBattle>> {
    let rows =
        StarBattle { regions: Regions::flood(size, |_| true, |a, b| a.row() == b.row()), stars };
    let mut hints = rows.start();
    let mut placed: Vec<Cell> = Vec::new();
    for cell in dice.shuffled(size.cells()).into_iter().take(dice.between(1, size.rows())) {
        let is_clear = |star: &Cell| {
            star.row() != cell.row() && star.col() != cell.col() && star.distance(cell) > 2
        };
        if placed.iter().all(is_clear) {
            placed.push(cell);
            hints.apply(Move::set(cell, Mark::Object)).ok()?;
        }
    }
    Draft::solved(rows, &hints, limits)
}

/// Joins the stars by paths into groups of `each`, from the frame inwards.
fn constellations(stars: &Grid<bool>, each: u32, dice: &mut Dice) -> Option<Grid<Option<usize>>> {
    let size = stars.size();
    let mut order = dice.shuffled(size.cells().filter(|&cell| stars[cell]));
    let start = Cell::new(dice.below(2) * size.rows(), dice.below(2) * size.cols());
    order.sort_by_key(|star| star.distance(start));
    join_stars(Grid::new(size, None), &order, each, 0, dice)
}

/// Joins the `stars` that have no label into groups of `each`, in their order, by paths through
/// cells that have none. The groups are numbered from `label`.
pub(crate) fn join_stars(
    mut labels: Grid<Option<usize>>,
    stars: &[Cell],
    each: u32,
    mut label: usize,
    dice: &mut Dice,
) -> Option<Grid<Option<usize>>> {
    let size = labels.size();
    for &first in stars {
        if labels[first].is_some() {
            continue;
        }
        labels[first] = Some(label);
        for _ in 1..each {
            let group = size.cells().filter(|&cell| labels[cell] == Some(label));
            let is_free = |cell: Cell| labels[cell].is_none();
            let is_goal = |cell| is_free(cell) && stars.contains(&cell);
            for cell in shortest_path(size, group, is_free, is_goal, dice)? {
                labels[cell] = Some(label);
            }
        }
        label += 1;
    }
    Some(labels)
}
