//! The ways to meet two numbers together.

use std::collections::BTreeMap;

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::Finding;
use quadrille_grid::Cell;

use crate::{Akari, Clue, Stretches};

/// A number that still lacks bulbs.
struct Open {
    cell: Cell,
    count: u32,
    /// The free cells beside it, and each choice of bulbs among them.
    free: Vec<Cell>,
    ways: Vec<Vec<Cell>>,
}

/// Finds what all ways share, for two numbers that have two free cells in common if they are
/// `diagonal`, and else for two whose free cells meet in two stretches.
pub(crate) fn finder(puzzle: &Akari, diagonal: bool) -> impl FnMut(&Board, &mut Vec<Finding>) {
    let stretches = std::cell::LazyCell::new(|| Stretches::new(&puzzle.clues));
    move |board, found| {
        let open: Vec<Open> = puzzle.clues.filled().filter_map(|it| Open::new(it, board)).collect();
        let mut users: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (index, clue) in open.iter().enumerate() {
            let lanes = clue.free.iter().flat_map(|&cell| stretches.through(cell));
            lanes.for_each(|lane| users.entry(lane).or_default().push(index));
        }
        for (index, a) in open.iter().enumerate() {
            let lanes = a.free.iter().flat_map(|&cell| stretches.through(cell));
            let mut others: Vec<usize> = lanes.flat_map(|lane| &users[&lane]).copied().collect();
            others.sort_unstable();
            for met in others.chunk_by(|a, b| a == b).filter(|met| met.len() > 1 && met[0] > index)
            {
                let b = &open[met[0]];
                if (a.free.iter().filter(|it| b.free.contains(it)).count() == 2) == diagonal {
                    found.extend(together([a, b], &stretches, board));
                }
            }
        }
    }
}

impl Open {
    fn new((cell, clue): (Cell, Clue), board: &Board) -> Option<Open> {
        let Clue::Count(count) = clue else { return None };
        let with = |mark| board.size().neighbours(cell).filter(move |&it| board.get(it) == mark);
        let lacking = count.checked_sub(with(Mark::Object).count() as u32).filter(|&it| it > 0)?;
        let free: Vec<Cell> = with(Mark::Undecided).collect();
        let sets = (0..1_u32 << free.len()).filter(|set| set.count_ones() == lacking);
        let way =
            |set: u32| (0..free.len()).filter(|at| set >> at & 1 == 1).map(|at| free[at]).collect();
        Some(Open { cell, count, ways: sets.map(way).collect(), free })
    }
}

fn together([a, b]: [&Open; 2], stretches: &Stretches, board: &Board) -> Option<Finding> {
    let lights = |bulb: Cell, cell: Cell| {
        bulb != cell
            && stretches.through(bulb).iter().any(|it| stretches.through(cell).contains(it))
    };
    let fits = |(one, other): &(&Vec<Cell>, &Vec<Cell>)| {
        let mut shared = a.free.iter().filter(|cell| b.free.contains(cell));
        shared.all(|cell| one.contains(cell) == other.contains(cell))
            && one.iter().all(|&bulb| other.iter().all(|&cell| !lights(bulb, cell)))
    };
    let pairs = a.ways.iter().flat_map(|one| b.ways.iter().map(move |other| (one, other)));
    let ways: Vec<Vec<Cell>> =
        pairs.filter(fits).map(|(one, other)| [&one[..], other].concat()).collect();
    let is_sure = |cell: &Cell| ways.iter().all(|way| way.contains(cell));
    let is_free = |cell: &Cell| a.free.contains(cell) || b.free.contains(cell);
    let is_ruled_out = |cell: &Cell| {
        let rules_out = |way: &Vec<Cell>| match is_free(cell) {
            true => !way.contains(cell),
            false => way.iter().any(|&bulb| lights(bulb, *cell)),
        };
        // What a sure bulb lights goes without saying.
        ways.iter().all(rules_out) && !ways[0].iter().any(|it| is_sure(it) && lights(*it, *cell))
    };
    let lanes = ways.first()?.iter().flat_map(|&bulb| stretches.through(bulb));
    let near =
        lanes.flat_map(|lane| stretches.all[lane].cells()).chain([&a.free[..], &b.free].concat());
    let empty = near.filter(|&it| board.get(it) == Mark::Undecided).filter(is_ruled_out);
    let bulbs = ways[0].iter().copied().filter(is_sure).map(|cell| Move::set(cell, Mark::Object));
    let finding = Finding::new(bulbs.chain(empty.map(|cell| Move::set(cell, Mark::Empty))))
        .from_clues([a.cell, b.cell])
        .from_marks([a, b].into_iter().flat_map(|clue| board.size().neighbours(clue.cell)));
    Some(
        finding
            .with("first", a.cell)
            .with("one", a.count)
            .with("last", b.cell)
            .with("other", b.count),
    )
}
