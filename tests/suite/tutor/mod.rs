//! Hints and explanations, in every genre. Each step is proved again from what it says it rests on.

mod hints;
mod refutations;
pub(crate) mod soundness;
mod techniques;

use quadrille::engine::{Limits, forced};
use quadrille::tutor::{Difficulty, Explanation, TutorError, explain, rate, rate_up_to};
use quadrille::{AnyGenre, AnyPencil, Board, Mark, Move, Pencil, Puzzle, PuzzleFile};

use crate::support::{example, files, load, pencil, pencil_ids, repository};

const NO_LIMITS: Limits<'static> = Limits::none();
/// Larger puzzles show nothing new, and take long to prove again.
const MOST_CELLS: usize = 121;

/// The project's own puzzles of a genre.
fn own_puzzles(id: &str) -> Vec<AnyPencil> {
    let paths = files(&format!("puzzles/{id}"), "toml");
    let files = paths.iter().map(|path| load(path)).chain([example(&AnyGenre::named(id).unwrap())]);
    let puzzles = files.map(|file| pencil(&file).clone());
    puzzles.filter(|puzzle| puzzle.size().area() <= MOST_CELLS).collect()
}

fn parse(text: &str) -> AnyPencil {
    pencil(&PuzzleFile::parse(text).unwrap()).clone()
}

/// The board after all the steps, none of which may change or repeat a mark.
fn replayed(puzzle: &AnyPencil, explanation: &Explanation) -> Board {
    let mut board = puzzle.start();
    for &step in explanation.steps().iter().flat_map(|step| step.moves()) {
        let before = board.clone();
        assert_eq!(board.get(step.place()), Mark::Undecided, "{step}");
        puzzle.play(&mut board, step).unwrap();
        assert_ne!(board, before, "{step}");
    }
    board
}

mod every_way_of_rating_agrees {
    for_each_pencil_genre!(super::ratings_agree);
}

fn ratings_agree(id: &str) {
    for puzzle in own_puzzles(id) {
        let explanation = explain(&puzzle, &NO_LIMITS).unwrap();
        let (rating, solution) = (explanation.rating(), explanation.solution().unwrap());
        assert_eq!(rate(&puzzle, &NO_LIMITS), Ok(rating));
        for most in Difficulty::ALL {
            let expected = Some(rating).filter(|rating| rating.difficulty() <= most);
            assert_eq!(rate_up_to(&puzzle, solution, most, &NO_LIMITS), Ok(expected));
        }
    }
}

mod with_half_the_clues_only_what_is_forced_is_explained {
    for_each_pencil_genre!(super::explains_what_is_forced);
}

fn explains_what_is_forced(id: &str) {
    let mut puzzle = pencil(&example(&AnyGenre::named(id).unwrap())).clone();
    puzzle.clue_ids().into_iter().step_by(2).for_each(|clue| puzzle.drop_clue(clue));
    let shared = forced(&puzzle, &puzzle.start(), &NO_LIMITS).unwrap().unwrap();
    let explanation = explain(&puzzle, &NO_LIMITS).unwrap();
    let board = replayed(&puzzle, &explanation);
    assert_eq!(explanation.solution().is_some(), shared.is_complete());
    if shared.is_complete() {
        assert!(puzzle.check(&board).is_solved());
    } else {
        let marks = |board: &Board| -> Vec<Move> {
            board.moves().filter(|step| matches!(step, Move::Set(..))).collect()
        };
        assert_eq!(marks(&board), marks(&shared));
    }
}

#[test]
fn each_genre_is_explained_in_its_own_words() {
    const FIRST_STEPS: usize = 8;
    let mut text = String::new();
    for id in pencil_ids() {
        let file = load(&repository(&format!("tests/fixtures/format-1/{id}.toml")));
        let explanation = explain(pencil(&file), &NO_LIMITS).unwrap();
        text += &format!("\n{id}\n");
        for step in explanation.steps().iter().take(FIRST_STEPS) {
            text += &format!("  {step} [{}]\n", step.nudge());
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn an_explanation_survives_being_stored() {
    let explanation = explain(&own_puzzles("lits")[0], &NO_LIMITS).unwrap();
    let stored = serde_json::to_string(&explanation).unwrap();
    assert_eq!(serde_json::from_str::<Explanation>(&stored).unwrap(), explanation);
}

#[test]
fn a_puzzle_without_a_solution_is_refused() {
    let puzzle = parse("genre = 'nurikabe'\ngrid = ['1 1', '. .']");
    assert_eq!(explain(&puzzle, &NO_LIMITS), Err(TutorError::NoSolution));
    assert_eq!(rate(&puzzle, &NO_LIMITS), Err(TutorError::NoSolution));
}

#[test]
fn a_board_that_is_no_solution_is_not_rated() {
    let puzzle = &own_puzzles("akari")[0];
    let rated = rate_up_to(puzzle, &puzzle.start(), Difficulty::Expert, &NO_LIMITS);
    assert_eq!(rated, Err(TutorError::NotTheSolution));
}

#[test]
fn the_limits_stop_the_tutor_itself() {
    let puzzle = &own_puzzles("masyu")[0];
    let explanation = explain(puzzle, &NO_LIMITS).unwrap();
    let limits = Limits::none().with_stop(&|| true);
    let rated = rate_up_to(puzzle, explanation.board(), Difficulty::Expert, &limits);
    assert!(matches!(rated, Err(TutorError::Interrupted(_))), "{rated:?}");
}
