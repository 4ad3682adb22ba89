//! What tiny boards do not reach: large groups, crowded rooms and the models for hard puzzles.

use quadrille::engine::{Limits, Verdict, count, forced, solve};
use quadrille::fillomino::Fillomino;
use quadrille::galaxies::{Clue, Galaxies};
use quadrille::grid::{Cell, Grid, Regions, Size};
use quadrille::heyawacky::Heyawacky;
use quadrille::nurikabe::Nurikabe;
use quadrille::snail::Snail;
use quadrille::star_battle::StarBattle;
use quadrille::{Amount, Board, Mark, Move, Pencil, Puzzle, PuzzleFile, Rooms};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{files, load, pencil};

type Random = rand_chacha::ChaCha8Rng;

/// Far more than any of these needs, and far less than listing all the solutions would.
const BRIEF: Limits<'static> = Limits::none().with_effort(2_000);

for_each_pencil_genre!(both_models_count_alike);

/// The puzzles of the collection, as they lose one clue after another.
fn both_models_count_alike(id: &str) {
    const MOST: u64 = 100;
    let random = &mut Random::seed_from_u64(1);
    let mut compared = 0;
    for path in files(&format!("puzzles/{id}"), "toml").iter().take(3) {
        let mut puzzle = pencil(&load(path)).clone();
        loop {
            let outcomes = [BRIEF, BRIEF.thorough()].map(|limits| count(&puzzle, MOST, &limits));
            if outcomes.iter().any(|outcome| outcome.verdict() == Verdict::Timeout) {
                break;
            }
            compared += 1;
            let counts = outcomes.map(|outcome| outcome.count());
            assert_eq!(counts[0], counts[1], "{}", puzzle.to_document().to_toml());
            assert!(counts[0] > 0, "{}", puzzle.to_document().to_toml());
            match puzzle.clue_ids().choose(random) {
                Some(&clue) if counts[0] < MOST => puzzle.drop_clue(clue),
                _ => break,
            }
        }
    }
    assert!(compared > 0, "every puzzle took too long");
}

fn with_givens(rows: usize, cols: usize, givens: &[(usize, usize, u32)]) -> Fillomino {
    let mut clues = Grid::new(Size::new(rows, cols).unwrap(), None);
    givens.iter().for_each(|&(row, col, number)| clues[Cell::new(row, col)] = Some(number));
    Fillomino::new(clues).unwrap()
}

/// Counts the ways to fill the cells that hold 0, by trying each group for the first of them.
fn fillings(givens: &Grid<Option<u32>>, numbers: &mut Grid<u32>) -> u64 {
    let first = numbers.iter().find(|&(_, &number)| number == 0).map(|(cell, _)| cell);
    first.map_or(1, |first| grow(givens, numbers, &mut Vec::new(), vec![first], &[first]))
}

/// Tries `group` with each of `next` in turn, and then never again with that one.
fn grow(
    givens: &Grid<Option<u32>>,
    numbers: &mut Grid<u32>,
    group: &mut Vec<Cell>,
    mut next: Vec<Cell>,
    seen: &[Cell],
) -> u64 {
    let (size, mut total) = (givens.size(), 0);
    while let Some(added) = next.pop() {
        group.push(added);
        let area = group.len() as u32;
        let fits = |&cell: &Cell| {
            givens[cell].is_none_or(|given| given == area)
                && size.neighbours(cell).all(|other| numbers[other] != area)
        };
        if group.iter().all(fits) {
            group.iter().for_each(|&cell| numbers[cell] = area);
            total += fillings(givens, numbers);
            group.iter().for_each(|&cell| numbers[cell] = 0);
        }
        if group.iter().all(|&cell| givens[cell].is_none_or(|given| given > area)) {
            let is_new = |cell: &Cell| numbers[*cell] == 0 && !seen.contains(cell);
            let new: Vec<Cell> = size.neighbours(added).filter(is_new).collect();
            let (next, seen) = ([&next[..], &new].concat(), [seen, &new].concat());
            total += grow(givens, numbers, group, next, &seen);
        }
        group.pop();
    }
    total
}

#[test]
fn fillomino_counts_each_large_group_without_a_given_once() {
    for puzzle in [
        // Two groups of ten may not meet.
        with_givens(1, 20, &[]),
        // A new group as large as a given one: beside it, within its reach or beyond.
        with_givens(1, 24, &[(0, 0, 10)]),
        with_givens(1, 25, &[(0, 12, 11)]),
        // A group that closes round a cell.
        with_givens(3, 4, &[(1, 1, 1)]),
        with_givens(4, 4, &[(1, 1, 1), (2, 2, 1), (0, 0, 2)]),
    ] {
        let expected = fillings(puzzle.clues(), &mut Grid::new(puzzle.size(), 0));
        let found = count(&puzzle, expected + 1, &Limits::none()).count();
        assert!(expected > 0 && found == expected, "{found} for {expected} in {puzzle:?}");
    }
}

fn marked(puzzle: &impl Pencil, moves: &[&str]) -> Board {
    let mut board = puzzle.start();
    moves.iter().for_each(|step| board.apply(step.parse().unwrap()).unwrap());
    board
}

#[test]
fn marks_that_no_solution_keeps_are_refuted_without_listing_the_solutions() {
    let puzzle = with_givens(6, 6, &[(5, 5, 2)]);
    for moves in [
        &["r1c1 1", "r1c2 1"][..],
        &["r1c1 x"],
        &["r1c1 36"],
        &["r1c1 12", "r1c2 1", "r2c1 1"],
        &["r6c6 3"],
        &["r6c6 not 2"],
    ] {
        assert_eq!(forced(&puzzle, &marked(&puzzle, moves), &BRIEF), Ok(None), "{moves:?}");
    }
    let shared = forced(&puzzle, &marked(&puzzle, &["r1c1 34"]), &BRIEF).unwrap().unwrap();
    assert_eq!(shared.get(Cell::new(2, 2)), Mark::Number(34));
}

#[test]
fn a_snail_with_more_digits_than_columns_has_no_solution() {
    let size = Size::new(20, 20).unwrap();
    let scattered = Random::seed_from_u64(1).random_iter::<u64>().zip(size.cells());
    let path = scattered.collect::<std::collections::BTreeMap<_, _>>().into_values().collect();
    let puzzle = Snail::new(Grid::new(size, None), 21).unwrap().with_path(path).unwrap();
    assert_eq!(solve(&puzzle, &BRIEF).verdict(), Verdict::None);
}

/// Calls `visit` with each way to shade the cells from `index` on, never side by side.
fn shadings(board: &mut Board, index: usize, visit: &mut impl FnMut(&Board)) {
    let size = board.size();
    if index == size.area() {
        return visit(board);
    }
    let cell = Cell::new(index / size.cols(), index % size.cols());
    let is_free = size.neighbours(cell).all(|other| board.get(other) != Mark::Shaded);
    for mark in [Mark::Shaded, Mark::Empty].into_iter().skip(usize::from(!is_free)) {
        board.apply(Move::set(cell, mark)).unwrap();
        shadings(board, index + 1, visit);
    }
}

#[test]
fn a_crowded_heyawacky_room_keeps_every_solution() {
    let random = &mut Random::seed_from_u64(1);
    let mut crowded = 0;
    let bitten = [(5, 5), (4, 6), (3, 7), (2, 9)].repeat(4).into_iter().map(|(rows, cols)| {
        let size = Size::new(rows, cols).unwrap();
        let bites: Vec<Cell> = size.cells().filter(|_| random.random_ratio(1, 6)).collect();
        let margin = random.random_range(0..2);
        let labels = Grid::from_fn(size, |cell| Some(cell.col() < margin || bites.contains(&cell)));
        let regions = Regions::from_labels(&labels);
        let room = regions.iter().max_by_key(|room| room.len()).unwrap().to_vec();
        (regions, room)
    });
    let off_the_frame = [(5, 5), (5, 6), (6, 6)].map(|(rows, cols)| {
        let size = Size::new(rows, cols).unwrap();
        let labels = Grid::from_fn(size, |cell| Some(size.neighbours(cell).count() == 4));
        let regions = Regions::from_labels(&labels);
        let room = regions.around(Cell::new(1, 1)).to_vec();
        (regions, room)
    });
    for (regions, room) in bitten.chain(off_the_frame) {
        let size = regions.size();
        let with = |number| {
            let clues = Grid::from_fn(size, |cell| if cell == room[0] { number } else { None });
            Heyawacky::new(Rooms::from(regions.clone()), clues).unwrap().with_reentry(true)
        };
        let (blank, mut by_count) = (with(None), vec![0; room.len()]);
        shadings(&mut blank.start(), 0, &mut |board| {
            let shaded = room.iter().filter(|&&cell| board.get(cell) == Mark::Shaded).count();
            by_count[shaded] +=
                u64::from(3 * shaded + 5 > room.len() && blank.check(board).is_solved());
        });
        let fullest = by_count.iter().rposition(|&ways| ways > 0).unwrap_or(room.len());
        for (number, &ways) in by_count.iter().enumerate().skip(fullest.max(1) - 1).take(3) {
            if 3 * number + 5 > room.len() {
                let puzzle = with(Some(number as u32));
                let found = count(&puzzle, ways + 1, &Limits::none().thorough()).count();
                assert_eq!(found, ways, "{puzzle:?}");
                crowded += u32::from(ways > 0);
            }
        }
    }
    assert!(crowded >= 16, "only {crowded} rooms were crowded");
}

#[test]
fn a_heyawacky_room_full_of_walls_keeps_every_solution() {
    let random = &mut Random::seed_from_u64(1);
    let mut solvable = 0;
    for (rows, cols) in [(4, 4), (4, 5), (3, 7)].repeat(8) {
        let size = Size::new(rows, cols).unwrap();
        let walls = size.inner_edges().filter(|_| random.random_ratio(1, 3));
        let walls: Vec<String> = walls.map(|(_, [a, b])| format!("{a}-{b}")).collect();
        let with = |number: &str| {
            let layer = |token: &str| vec![vec![token; cols].join(" "); rows].join("\n");
            let (regions, grid) = (layer("a"), layer(".").replacen('.', number, 1));
            let keys = format!("regions = {regions:?}\ngrid = {grid:?}\nwalls = {walls:?}");
            pencil(&PuzzleFile::parse(&format!("genre = 'heyawacky'\n{keys}")).unwrap()).clone()
        };
        let (blank, mut by_count) = (with("."), vec![0; size.area()]);
        shadings(&mut blank.start(), 0, &mut |board| {
            let shaded = size.cells().filter(|&cell| board.get(cell) == Mark::Shaded).count();
            by_count[shaded] += u64::from(blank.check(board).is_solved());
        });
        for (number, &ways) in by_count.iter().enumerate().take(7) {
            let puzzle = with(&number.to_string());
            let found = count(&puzzle, ways + 1, &Limits::none().thorough()).count();
            assert_eq!(found, ways, "{puzzle:?}");
            solvable += u32::from(ways > 0);
        }
    }
    assert!(solvable >= 40, "only {solvable} puzzles had a solution");
}

#[test]
fn an_odd_number_of_cells_to_pair_off_takes_no_search() {
    let centre = |cell: Cell| match (cell.row() % 4, cell.col() % 4) {
        _ if cell == Cell::new(7, 7) => Some(Clue::Middle),
        (1, 1) => Some(Clue::LowerRightCorner),
        _ => None,
    };
    let puzzle = Galaxies::new(Grid::from_fn(Size::new(16, 16).unwrap(), centre)).unwrap();
    assert_eq!(solve(&puzzle, &Limits::none().with_effort(0)).verdict(), Verdict::None);
    assert!(puzzle.flaw().is_some());
}

#[test]
fn a_scarce_nurikabe_sea_keeps_every_solution() {
    let random = &mut Random::seed_from_u64(1);
    let mut solvable = 0;
    for (rows, cols) in [(1, 6), (2, 7), (3, 3), (4, 4), (4, 5), (5, 5)].repeat(150) {
        let size = Size::new(rows, cols).unwrap();
        let islands = random.random_range(1..=4);
        let mut clues = Grid::new(size, None);
        for _ in 0..islands {
            let cell = Cell::new(random.random_range(0..rows), random.random_range(0..cols));
            let most = (size.area() / islands) as u32;
            clues[cell] = Some(Amount::Exactly(random.random_range(most.div_ceil(2)..=most)));
        }
        let puzzle = Nurikabe::new(clues).unwrap();
        let ways = count(&puzzle, 50, &Limits::none()).count();
        assert_eq!(count(&puzzle, 50, &Limits::none().thorough()).count(), ways, "{puzzle:?}");
        solvable += u32::from(ways > 0);
    }
    assert!(solvable >= 200, "only {solvable} puzzles had a solution");
}

#[test]
fn four_islands_that_leave_only_a_cross_of_sea_take_little_search() {
    let mut clues = Grid::new(Size::new(11, 11).unwrap(), None);
    for (row, col) in [(1, 1), (1, 9), (9, 1), (9, 9)] {
        clues[Cell::new(row, col)] = Some(Amount::Exactly(25));
    }
    assert_eq!(solve(&Nurikabe::new(clues).unwrap(), &BRIEF).verdict(), Verdict::Unique);
}

#[test]
fn two_huge_islands_that_meet_at_a_corner_keep_every_solution() {
    let mut solvable = 0;
    for (rows, cols, corner) in [(4, 5, 0), (5, 5, 0), (5, 5, 1), (5, 6, 1), (6, 6, 1)] {
        let size = Size::new(rows, cols).unwrap();
        let (cells, huge) = (size.area() as u32, size.area() as u32 / 5);
        for (outer, inner) in
            (huge..cells).flat_map(|outer| (1..cells - outer).map(move |it| (outer, it)))
        {
            let mut clues = Grid::new(size, None);
            clues[Cell::new(corner, corner)] = Some(Amount::Exactly(outer));
            clues[Cell::new(corner + 1, corner + 1)] = Some(Amount::Exactly(inner));
            let puzzle = Nurikabe::new(clues).unwrap();
            // So few dead ends never bring in the model for hard puzzles.
            let plain = count(&puzzle, 30, &Limits::none().with_effort(299));
            if plain.verdict() != Verdict::Timeout {
                assert_eq!(
                    count(&puzzle, 30, &Limits::none().hard()).count(),
                    plain.count(),
                    "{puzzle:?}"
                );
                solvable += u32::from(plain.count() > 0);
            }
        }
    }
    assert!(solvable >= 60, "only {solvable} puzzles had a solution");
}

#[test]
fn an_island_that_must_wrap_round_another_takes_little_search() {
    let mut clues = Grid::new(Size::new(9, 9).unwrap(), None);
    clues[Cell::new(1, 1)] = Some(Amount::Exactly(33));
    clues[Cell::new(2, 2)] = Some(Amount::Exactly(25));
    assert_eq!(solve(&Nurikabe::new(clues).unwrap(), &BRIEF).verdict(), Verdict::Unique);
}

#[test]
fn counting_blocks_keeps_every_solution_of_a_two_star_battle() {
    let random = &mut Random::seed_from_u64(1);
    let mut solvable = 0;
    for side in [8, 9, 10].repeat(12) {
        // Each region is a row, but for cells that it gives to the row below.
        let mut labels = Grid::from_fn(Size::new(side, side).unwrap(), |cell| Some(cell.row()));
        for cell in labels.size().cells().filter(|_| random.random_ratio(side as u32 - 7, 8)) {
            labels[cell] = Some((cell.row() + 1) % side);
        }
        let puzzle = StarBattle::new(Regions::by_label(&labels), 2).unwrap();
        let plain = count(&puzzle, 20, &Limits::none().with_effort(299));
        if plain.verdict() != Verdict::Timeout {
            assert_eq!(
                count(&puzzle, 20, &Limits::none().hard()).count(),
                plain.count(),
                "{puzzle:?}"
            );
            solvable += u32::from(plain.count() > 0);
        }
    }
    assert!(solvable >= 8, "only {solvable} puzzles had a solution");
}

#[test]
fn a_fillomino_filled_by_many_large_sizes_is_not_too_large() {
    let size = Size::new(256, 256).unwrap();
    let mut areas: Vec<usize> = (430..560).collect();
    areas.push(size.area() - areas.iter().sum::<usize>());
    let numbers: Vec<u32> = areas.into_iter().flat_map(|area| vec![area as u32; area]).collect();
    let winding = |cell: Cell| {
        let along = if cell.row().is_multiple_of(2) { cell.col() } else { 255 - cell.col() };
        (cell != Cell::new(0, 0)).then(|| numbers[256 * cell.row() + along])
    };
    let puzzle = Fillomino::new(Grid::from_fn(size, winding)).unwrap();
    assert_eq!(solve(&puzzle, &BRIEF).verdict(), Verdict::Unique);
}
