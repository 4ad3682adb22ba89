mod work;

use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Draft, Propose};
use quadrille_grid::{Cell, Grid, Regions, Size};

use crate::Fillomino;

/// How often each size of group is aimed at. Many end up smaller, for want of room.
const SIZES: [usize; 10] = [0, 2, 6, 8, 8, 8, 6, 4, 2, 1];

impl Propose for Fillomino {
    const SYMMETRY: Option<ClueSymmetry> = Some(ClueSymmetry::HalfTurn);

    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        const MOST_ROUNDS: usize = 200;
        let size = brief.size();
        let mut groups = scatter(size, dice);
        for _ in 0..MOST_ROUNDS {
            let Some(parted) = part_equals(&groups, dice) else {
                let numbers = Grid::from_fn(size, |cell| groups.around(cell).len() as u32);
                return Draft::numbered(
                    Fillomino { clues: numbers.map(|&number| Some(number)) },
                    &numbers,
                );
            };
            groups = parted;
        }
        None
    }

    fn estimate_work(draft: &Draft<Self>) -> Option<Vec<(Cell, u32)>> {
        Some(work::estimate(draft))
    }

    /// A large group with no number at all is rare in print, and slow to prove.
    fn is_too_bare(draft: &Draft<Self>, brief: &Brief) -> bool {
        let numbers = Grid::from_fn(brief.size(), |cell| draft.answer().number(cell));
        let is_hidden = |cells: &[Cell]| cells.iter().all(|&it| draft.puzzle().clues[it].is_none());
        let largest_hidden = brief.by_level([2, 3, 4, 5]);
        Regions::from_labels(&numbers).iter().any(|it| it.len() > largest_hidden && is_hidden(it))
    }
}

fn scatter(size: Size, dice: &mut Dice) -> Regions {
    let mut labels: Grid<Option<Cell>> = Grid::new(size, None);
    for first in dice.shuffled(size.cells()) {
        let (mut wanted, mut frontier) = (dice.weighted(&SIZES), vec![first]);
        while wanted > 0 && !frontier.is_empty() {
            let cell = frontier.swap_remove(dice.below(frontier.len()));
            if labels[cell].is_none() {
                labels[cell] = Some(first);
                wanted -= 1;
                frontier.extend(size.neighbours(cell));
            }
        }
    }
    Regions::from_labels(&labels)
}

/// Moves a cell across wherever two groups of one size meet. `None` if none do.
fn part_equals(groups: &Regions, dice: &mut Dice) -> Option<Regions> {
    let mut labels = groups.labels();
    let mut changed = vec![false; groups.count()];
    for (_, [a, b]) in dice.shuffled(groups.size().inner_edges()) {
        let (taker, giver) = (groups.id(a)?, groups.id(b)?);
        let len = groups.cells(taker).len();
        if taker != giver && len == groups.cells(giver).len() && !changed[taker] && !changed[giver]
        {
            (changed[taker], changed[giver]) = (true, true);
            let (from, to) = if dice.percent(50) { (a, b) } else { (b, a) };
            labels[to] = if len < 9 { labels[from] } else { Some(groups.count() + taker) };
        }
    }
    changed.contains(&true).then(|| Regions::from_labels(&labels))
}
