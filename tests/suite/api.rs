//! What the library promises its callers: threads, serde, and no panic on a mismatched argument.

use std::error::Error;
use std::fmt::Debug;

use quadrille::controls::{Button, Key};
use quadrille::engine::{self, Limits, forced, solve};
use quadrille::grid::{self, Cell, Dir, Edge, Place, Point};
use quadrille::ondulo::{self, Field, Ondulo};
use quadrille::render::{self, Svg, Terminal};
use quadrille::tutor::{self, hint};
use quadrille::{
    AnyGenre, AnyPencil, AnyPuzzle, Board, ClueId, Controls, Diagnosis, Document, Draw, Game,
    Judgement, Mark, Move, Pencil, Puzzle, PuzzleFile, Report, Rooms, Scene, Verification, formats,
    generator, verify,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::example;

/// Compiles only if the types have the traits. `PencilGenre` asks the same of each genre.
const _: () = {
    const fn crosses<T: Send + Sync + Debug + Clone>() {}
    crosses::<(AnyGenre, AnyPuzzle, PuzzleFile, Game<AnyPencil>, Game<Ondulo>, Limits<'_>)>();
    crosses::<(Document, Scene, Rooms, grid::Regions, formats::Input, formats::Link)>();
    crosses::<(Terminal, Svg, render::Picture, generator::Generated<AnyPencil>)>();
    crosses::<(ondulo::Advisor, ondulo::Inference, ondulo::Hint, ondulo::Outcome)>();

    const fn stores<T: Send + Sync + Serialize + DeserializeOwned>() {}
    stores::<(Document, Board, Move, Report, engine::Outcome, Verification, Diagnosis, ClueId)>();
    stores::<(tutor::Hint, tutor::Explanation, tutor::Rating, generator::Request)>();
    stores::<(ondulo::State, ondulo::Move, Field, ondulo::Advice, ondulo::Reviewed)>();

    const fn fails<E: Error + Send + Sync + 'static>() {}
    fails::<engine::Interrupt>();
    fails::<formats::LinkError>();
    fails::<generator::GenerateError>();
    fails::<grid::ParsePlaceError>();
    fails::<grid::ParseSizeError>();
    fails::<grid::SizeError>();
    fails::<ondulo::Error>();
    fails::<quadrille::IllegalMove>();
    fails::<quadrille::InvalidPuzzle>();
    fails::<quadrille::ParseMoveError>();
    fails::<quadrille::ReadError>();
    fails::<quadrille::UnknownGenre>();
    fails::<tutor::TutorError>();
};

fn assert_stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    let toml = toml::to_string(value).unwrap();
    assert_eq!(&toml::from_str::<T>(&toml).unwrap(), value);
}

fn pencils() -> Vec<(AnyPencil, Board)> {
    let files = AnyGenre::all().iter().map(example);
    let solved = |file: PuzzleFile| {
        let puzzle = file.puzzle().as_pencil()?.clone();
        let solution = solve(&puzzle, &Limits::none()).solution().cloned();
        Some((puzzle, solution.expect("an example has a solution")))
    };
    files.filter_map(solved).collect()
}

#[test]
fn boards_and_reports_are_stored_whole() {
    for (puzzle, solution) in pencils() {
        for board in [puzzle.start(), puzzle.start().completed(), solution] {
            assert_stored(&board);
            assert_stored(&puzzle.check(&board));
        }
    }
}

#[test]
fn an_ondulo_state_is_stored_whole_and_checked_when_read() {
    let hidden = Field::random(1);
    let wrong = Field::random_of(hidden.modules(), 2);
    let last = hidden.placements()[3];
    let mut game = Game::new(Ondulo::hiding(hidden));
    for step in [
        ondulo::Move::Probe("T6".parse().unwrap()),
        ondulo::Move::Place { slot: 3, at: last.at(), facing: last.facing() },
        ondulo::Move::Submit(wrong),
        ondulo::Move::Submit(hidden),
    ] {
        game.play(step).unwrap();
        assert_stored(game.state());
    }
    assert_eq!(game.state().cost(), 3);

    let json = serde_json::to_string(game.state()).unwrap();
    for slot in [r#""slot":0"#, r#""slot":4"#] {
        let spoilt = json.replace(r#""slot":3"#, slot);
        assert!(serde_json::from_str::<ondulo::State>(&spoilt).is_err());
    }
}

#[test]
fn a_board_of_another_puzzle_is_refused() {
    let (pencils, limits) = (pencils(), Limits::none());
    for (puzzle, _) in &pencils {
        let fits =
            |board: &Board| (board.size(), board.kind()) == (puzzle.size(), puzzle.answer_kind());
        for (_, board) in pencils.iter().filter(|(_, board)| !fits(board)) {
            assert!(!puzzle.check(board).is_solved());
            let clear = Move::set(Cell::new(0, 0), Mark::Undecided);
            assert!(puzzle.play(&mut board.clone(), clear).is_err());
            assert_eq!(puzzle.draw(board).size(), puzzle.size());
            assert_eq!(forced(puzzle, board, &limits), Ok(None));
            assert_eq!(hint(puzzle, board, &limits), Err(tutor::TutorError::OtherPuzzle));
            assert_eq!(verify(puzzle, Some(board), &limits).judgement(), Judgement::WrongSolution);
            board.places().for_each(|place| use_controls(puzzle, board, place));
        }
    }
}

/// Whatever these come to, they must return.
fn use_controls<P: Controls>(puzzle: &P, state: &P::State, place: Place) {
    let keys = [Key::Select, Key::Erase, Key::Number(u32::MAX), Key::Exclude(1), Key::Letter('é')];
    for key in keys.into_iter().chain(Dir::ALL.map(Key::Push)) {
        _ = puzzle.press(state, &mut place.clone(), key);
    }
    let (at, inside) = (place.centre(), Point::new(1, 1));
    for path in [&[][..], &[at], &[at, inside], &[inside, at]] {
        _ = puzzle.drag(state, path, Button::Primary);
        _ = puzzle.drag(state, path, Button::Secondary);
    }
}

#[test]
fn a_place_off_the_grid_is_refused() {
    let cells = [Cell::new(0, 40), Cell::new(40, 0), Cell::new(usize::MAX, usize::MAX)];
    let places = cells.map(|cell| [Place::Cell(cell), Edge::of(cell, Dir::Right).into()]);
    for place in places.into_iter().flatten() {
        for (puzzle, _) in pencils() {
            assert!(puzzle.play(&mut puzzle.start(), Move::set(place, Mark::Empty)).is_err());
            assert!(!puzzle.takes_cursor(place));
            use_controls(&puzzle, &puzzle.start(), place);
            let mut same = puzzle.clone();
            same.drop_clue(ClueId::at(place));
            cells.iter().for_each(|&cell| same.drop_clue(ClueId::facing(cell, Dir::Down)));
            assert_eq!(same, puzzle);
        }
        let puzzle = Ondulo::hiding(Field::random(1));
        assert!(!puzzle.takes_cursor(place));
        use_controls(&puzzle, &puzzle.start(), place);
    }
}
