//! The generator, on every genre.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use quadrille::engine::propose::Dice;
use quadrille::engine::{Interrupt, Limits, Progress, Solvable, Verdict, solve};
use quadrille::generator::{
    ClueSymmetry, Difficulty, GenerateError, Generated, Request, RoomShape,
};
use quadrille::grid::{Cell, Size};
use quadrille::tutor::{explain, rate};
use quadrille::{AnyGenre, AnyPencil, Pencil, PuzzleFile};

use crate::support::{files, load, pencil, pencil_ids};

const NO_LIMITS: Limits<'static> = Limits::none();

fn request(cols: usize, rows: usize, seed: u64) -> Request {
    Request::new(Size::new(rows, cols).unwrap(), seed)
}

fn generate(id: &str, request: &Request) -> Result<Generated<AnyPencil>, GenerateError> {
    AnyGenre::named(id).unwrap().generate(request, &NO_LIMITS)
}

/// Small, and not square where the genre allows that.
fn small(id: &str) -> (usize, usize) {
    if ["consecutive-loop", "fortress", "snail", "star-battle"].contains(&id) {
        (6, 6)
    } else {
        (7, 6)
    }
}

/// Generates, and then judges the puzzle as it would be read from its file.
fn sound(id: &str, request: &Request) -> Generated<AnyPencil> {
    let made = generate(id, request).unwrap_or_else(|error| panic!("{id} {request}: {error}"));
    let file = PuzzleFile::parse(&made.puzzle().to_document().to_toml()).unwrap();
    let outcome = solve(pencil(&file), &NO_LIMITS);
    assert_eq!(
        (outcome.verdict(), outcome.solution()),
        (Verdict::Unique, Some(made.solution())),
        "{id} {request}"
    );
    assert!(file.warnings().is_empty(), "{id} {request}");
    made
}

fn tokens(made: &Generated<AnyPencil>) -> Vec<Vec<String>> {
    let document = made.puzzle().to_document();
    document
        .text("grid")
        .unwrap()
        .lines()
        .map(|row| row.split(' ').map(String::from).collect())
        .collect()
}

fn makes_what_is_asked(id: &str) {
    let (cols, rows) = small(id);
    let made: Vec<_> = (0..4).map(|seed| sound(id, &request(cols, rows, seed))).collect();
    assert!(made.iter().all(|made| made.puzzle().size() == Size::new(rows, cols).unwrap()));
    let different: BTreeSet<String> =
        made.iter().map(|made| made.puzzle().to_document().to_json()).collect();
    assert_eq!(different.len(), made.len());
    assert_eq!(generate(id, &request(cols, rows, 2)).as_ref(), Ok(&made[2]));

    for level in [Difficulty::Easy, Difficulty::Medium] {
        let made = sound(id, &request(cols, rows, 1).with_difficulty(level));
        let rating = rate(made.puzzle(), &NO_LIMITS).unwrap();
        assert_eq!((rating.difficulty(), made.rating()), (level, Some(rating)));
    }
}

mod each_genre {
    for_each_pencil_genre!(super::makes_what_is_asked);
}

#[test]
fn an_odd_size_is_met_or_refused_and_never_changed() {
    for id in pencil_ids() {
        for (cols, rows) in [(1, 1), (2, 9), (3, 3), (4, 4), (3, 11), (12, 4), (65, 65), (64, 64)] {
            let polls = AtomicUsize::new(0);
            let stop = || polls.fetch_add(1, Ordering::Relaxed) > if cols > 60 { 3 } else { 300 };
            let limits = NO_LIMITS.with_stop(&stop);
            match AnyGenre::named(id).unwrap().generate(&request(cols, rows, 5), &limits) {
                Ok(made) => {
                    assert_eq!(made.puzzle().size(), Size::new(rows, cols).unwrap(), "{id}");
                    assert_eq!(solve(made.puzzle(), &NO_LIMITS).verdict(), Verdict::Unique, "{id}");
                }
                Err(GenerateError::Impossible(_)) => {}
                Err(error) => {
                    assert!(rows > 2 && cols > 2 && cols < 65, "{id} {cols}x{rows}: {error}")
                }
            }
        }
    }
}

#[test]
fn a_stop_gives_no_puzzle_rather_than_another() {
    let genre = AnyGenre::named("slitherlink").unwrap();
    let request = request(6, 6, 3).with_difficulty(Difficulty::Medium);
    let polls = AtomicUsize::new(0);
    let after = |most: usize| {
        polls.store(0, Ordering::Relaxed);
        genre.generate(
            &request,
            &NO_LIMITS.with_stop(&|| polls.fetch_add(1, Ordering::Relaxed) >= most),
        )
    };
    assert_eq!(after(usize::MAX), generate("slitherlink", &request));
    let needed = polls.load(Ordering::Relaxed);
    for most in (0..needed).step_by(needed.div_ceil(12)) {
        assert_eq!(after(most), Err(Interrupt::Stopped.into()), "after {most} polls");
    }
}

#[test]
fn an_impossible_request_is_refused_with_its_reason() {
    let refused = [
        ("consecutive-loop", request(5, 5, 0), "no digits on a grid of 5x5 make one loop"),
        ("star-battle", request(6, 6, 0).with_setting("stars", 2), "smaller than 8x8"),
        ("star-battle", request(6, 6, 0).with_setting("stars", u32::MAX), "do not fit"),
        ("star-battle", request(6, 6, 0).with_setting("stars", 0), "at least 1"),
        ("snail", request(5, 5, 0).with_setting("digits", 6), "1 to 6 cannot follow"),
        ("snail", request(5, 6, 0), "must be square"),
        ("masyu", request(6, 6, 0).with_setting("stars", 1), "has no `stars`"),
        ("lits", request(6, 6, 0).with_symmetry(ClueSymmetry::Mirror), "symmetry"),
        ("akari", request(6, 7, 0).with_symmetry(ClueSymmetry::QuarterTurn), "square grid"),
        ("lits", request(6, 6, 0).with_rooms(RoomShape::Rectangles), "no rooms whose shape"),
        ("slitherlink", request(6, 6, 0).with_technique("diagonal3s"), "mean `diagonal-3s`"),
        (
            "masyu",
            request(6, 6, 0).with_technique("black facing two whites"),
            "mean `whites-in-line`",
        ),
        ("lits", request(6, 6, 0).with_technique("x-wing"), "it has common-cells, "),
        (
            "lits",
            request(6, 6, 0).with_technique("bridge").with_difficulty(Difficulty::Easy),
            "a medium technique",
        ),
        ("ondulo", request(8, 8, 0), "no pencil puzzles"),
    ];
    for (id, request, reason) in refused {
        let error = generate(id, &request).unwrap_err();
        assert!(
            matches!(&error, GenerateError::Impossible(why) if why.contains(reason)),
            "{id}: {error}"
        );
    }
}

#[test]
fn a_genres_own_setting_is_kept() {
    for (id, side, name, value) in [("star-battle", 9, "stars", 2), ("snail", 6, "digits", 2)] {
        let made = sound(id, &request(side, side, 1).with_setting(name, value));
        assert_eq!(made.puzzle().to_document().text(name).unwrap(), value.to_string());
    }
}

#[test]
fn clues_have_the_symmetry_asked_for() {
    type Image = fn(usize, usize, usize) -> (usize, usize);
    let symmetries: [(ClueSymmetry, Image); 3] = [
        (ClueSymmetry::HalfTurn, |last, row, col| (last - row, last - col)),
        (ClueSymmetry::QuarterTurn, |last, row, col| (col, last - row)),
        (ClueSymmetry::Mirror, |last, row, col| (row, last - col)),
    ];
    let ids = "akari consecutive-loop fillomino kakuro masyu nurikabe shikaku slitherlink snail tapa yajilin";
    for id in ids.split(' ') {
        for (symmetry, image) in symmetries {
            // A Kakuro's first row and column are outside its pattern.
            let margin = usize::from(id == "kakuro");
            let grid =
                tokens(&sound(id, &request(6 + margin, 6 + margin, 2).with_symmetry(symmetry)));
            let is_clue = |(row, col): (usize, usize)| grid[row + margin][col + margin] != ".";
            for cell in Size::new(6, 6).unwrap().cells() {
                let at = (cell.row(), cell.col());
                assert_eq!(is_clue(at), is_clue(image(5, at.0, at.1)), "{id} {symmetry} {cell}");
            }
        }
    }
}

#[test]
fn shikaku_and_fillomino_have_symmetric_clues_and_no_symmetric_answer() {
    for id in ["fillomino", "shikaku"] {
        let grid = tokens(&sound(id, &request(10, 9, 1))).concat();
        let places = || grid.iter().map(|token| token != ".");
        assert!(places().eq(places().rev()), "{id}");
        assert!(grid.iter().ne(grid.iter().rev()), "{id}");
    }
}

#[test]
fn one_seed_gives_another_answer_at_each_level() {
    for id in ["akari", "fillomino", "masyu", "slitherlink", "tapa"] {
        let at =
            |&level| sound(id, &request(7, 7, 3).with_difficulty(level)).solution().to_string();
        assert_eq!(Difficulty::ALL[..3].iter().map(at).collect::<BTreeSet<_>>().len(), 3, "{id}");
    }
}

#[test]
fn rooms_are_rectangles_if_that_is_asked_for() {
    for (seed, level) in (1..).zip(&Difficulty::ALL[..3]) {
        let request = request(9, 8, seed).with_difficulty(*level);
        let made = sound("heyawacky", &request.with_rooms(RoomShape::Rectangles));
        let puzzle = made.puzzle().downcast_ref::<quadrille::heyawacky::Heyawacky>().unwrap();
        for room in puzzle.rooms().regions().iter() {
            let count = |part: fn(Cell) -> usize| {
                room.iter().copied().map(part).collect::<BTreeSet<_>>().len()
            };
            assert_eq!(count(Cell::row) * count(Cell::col), room.len(), "{room:?}");
        }
    }
}

#[test]
fn a_drill_uses_its_technique_several_times_and_nothing_harder() {
    for (id, name) in [("slitherlink", "diagonal-3s"), ("lits", "twins"), ("akari", "left-dark")] {
        let made = sound(id, &request(8, 8, 1).with_technique(name));
        let known = made.puzzle().techniques().list();
        let cost = |name| known.iter().find(|it| Some(it.name()) == name).map(|it| it.cost());
        let explanation = explain(made.puzzle(), &NO_LIMITS).unwrap();
        let names = || explanation.steps().iter().map(|step| step.name());
        assert!(names().filter(|&used| used == Some(name)).count() >= 3, "{id}");
        assert!(names().all(|used| cost(used) <= cost(Some(name))), "{id}");
        assert_eq!(made.shortfall(), None);
    }
    let graded = request(8, 8, 1).with_technique("diagonal-3s").with_difficulty(Difficulty::Hard);
    let explanation = explain(sound("slitherlink", &graded).puzzle(), &NO_LIMITS).unwrap();
    assert_eq!(explanation.rating().difficulty(), Difficulty::Hard);
    assert!(explanation.steps().iter().any(|step| step.name() == Some("diagonal-3s")));
}

#[test]
fn easy_puzzles_are_not_padded() {
    let easy = |id| {
        let made = (1..=8).map(|seed| request(10, 10, seed).with_difficulty(Difficulty::Easy));
        made.flat_map(|request| tokens(&sound(id, &request)).concat())
            .filter(|it| it != ".")
            .collect::<Vec<_>>()
    };
    let limits =
        [("nurikabe", 1, 20), ("shikaku", 2, 23), ("yajilin", 0, 30), ("heyawacky", 0, 18)];
    for (id, dull, percent) in limits {
        let clues = easy(id);
        let is_dull =
            |clue: &&String| clue.trim_end_matches(['<', '>', '^', 'v']).parse() == Ok(dull);
        assert!(100 * clues.iter().filter(is_dull).count() <= percent * clues.len(), "{id}");
    }
    assert!(easy("slitherlink").len() <= 8 * 50);
}

#[test]
fn a_large_board_is_made_unique_in_its_first_few_drafts() {
    for id in ["galaxies", "kakuro", "lits", "nurikabe", "yajilin"] {
        let seen = Mutex::new(Vec::new());
        let notice = |progress: Progress| seen.lock().unwrap().push(progress);
        let is_late = || seen.lock().unwrap().last().is_some_and(|last| last.draft() > 8);
        let limits = NO_LIMITS.with_progress(&notice).with_stop(&is_late);
        let made = AnyGenre::named(id).unwrap().generate(&request(20, 16, 1), &limits);
        assert_eq!(solve(made.unwrap().puzzle(), &NO_LIMITS).verdict(), Verdict::Unique, "{id}");
        let seen = seen.lock().unwrap();
        assert_eq!(seen[0].to_string(), "draft 1, drawing an answer, 0%");
        assert!(
            seen.is_sorted_by_key(|it| it.draft()) && seen.iter().all(|it| it.percent() <= 100)
        );
    }
}

#[test]
fn a_kakuro_has_proper_runs_and_no_given_digits() {
    for (id, seed) in [("kakuro", 1), ("kakuro", 2), ("gapped-kakuro", 1)] {
        let grid = tokens(&sound(id, &request(9, 7, seed)));
        let columns = (0..9).map(|col| grid.iter().map(|row| row[col].clone()).collect());
        for line in grid.iter().cloned().chain(columns) {
            assert!(line.iter().all(|token| token.parse::<u32>().is_err()), "{line:?}");
            assert!(line.split(|token| token != ".").all(|run| run.len() != 1), "{line:?}");
        }
    }
}

#[test]
fn a_loop_wanders_into_every_part_of_the_board() {
    for id in ["double-back", "masyu", "slitherlink", "yajilin"] {
        let solution = sound(id, &request(9, 9, 4)).solution().to_string();
        let rows: Vec<Vec<&str>> = solution.lines().map(|row| row.split(' ').collect()).collect();
        let is_on_loop = |cell: &Cell| !matches!(rows[cell.row()][cell.col()], "." | "#");
        let visited = Size::new(9, 9).unwrap().cells().filter(is_on_loop);
        let ninths: BTreeSet<_> = visited.map(|cell| (cell.row() / 3, cell.col() / 3)).collect();
        assert_eq!(ninths.len(), 9, "{id}\n{solution}");
    }
}

/// The first words of ChaCha8's published stream for a key of zeros are 3e00ef2f 895f40d6.
#[test]
fn the_dice_are_the_same_on_every_platform() {
    let mut dice = Dice::new(0);
    assert_eq!([dice.below(1 << 16), dice.below(1 << 16)], [0x2fef, 0xd640]);
}

#[test]
fn the_collection_runs_from_easy_to_expert_and_is_labelled_truly() {
    for id in pencil_ids() {
        let (mut levels, mut sizes) = (BTreeSet::new(), BTreeSet::new());
        let paths = files(&format!("puzzles/{id}"), "toml");
        for path in &paths {
            let file = load(path);
            let text =
                |key| file.document().text(key).unwrap_or_else(|| panic!("{path:?} has no {key}"));
            let level = rate(pencil(&file), &NO_LIMITS).unwrap().difficulty();
            assert_eq!(text("difficulty"), level.name(), "{path:?}");
            assert!(!text("title").is_empty() && !text("license").is_empty(), "{path:?}");
            levels.insert(level);
            sizes.insert(pencil(&file).size());
        }
        assert!(paths.len() >= 6 && sizes.len() >= 3, "{id}");
        assert!(Difficulty::ALL.iter().all(|level| levels.contains(level)), "{id}");
    }
}

#[test]
fn the_document_ends_with_the_difficulty_if_rated_and_the_solution() {
    let unrated = request(6, 6, 1);
    let rated = unrated.clone().with_difficulty(Difficulty::Easy);
    for (request, added) in [(unrated, &["solution"][..]), (rated, &["difficulty", "solution"])] {
        let made = generate("masyu", &request).unwrap();
        let (document, bare) = (made.to_document(), made.puzzle().to_document());
        let keys = bare.iter().map(|(key, _)| key).chain(added.iter().copied());
        assert!(document.iter().map(|(key, _)| key).eq(keys), "{}", document.to_json());
        assert_eq!(document.text("difficulty").as_deref(), made.rating().map(|_| "easy"));

        let file = PuzzleFile::parse(&document.to_toml()).unwrap();
        assert_eq!((pencil(&file), file.solution()), (made.puzzle(), Some(made.solution())));

        let typed = quadrille::generator::generate::<quadrille::masyu::Masyu>(&request, &NO_LIMITS);
        assert_eq!(typed.unwrap().to_document().to_json(), document.to_json());
    }
}
