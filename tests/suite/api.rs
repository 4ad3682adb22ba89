//! What the library promises its callers: threads, serde, and no panic on a mismatched argument.

use std::error::Error;
use std::fmt::Debug;

use quadrille::controls::{Button, Key};
use quadrille::engine::propose::{ClueSymmetry, Dice};
use quadrille::engine::{self, Limits, forced, solve};
use quadrille::grid::{self, Cell, Dir, Edge, Place, Point, Size};
use quadrille::ondulo::{self, Field, Ondulo};
use quadrille::render::{self, Svg, Terminal};
use quadrille::tutor::{self, hint};
use quadrille::{
    AnyGenre, AnyPencil, AnyPuzzle, Board, ClueId, Controls, Diagnosis, Document, Draw, Game,
    Judgement, Location, Mark, Move, Pencil, Problem, Puzzle, PuzzleFile, ReadError, Report, Rooms,
    Scene, Verification, formats, generator, jobs, session, verify,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::{example, load, pencil, repository};

/// Compiles only if the types have the traits. `PencilGenre` asks the same of each genre.
const _: () = {
    const fn crosses<T: Send + Sync + Debug + Clone>() {}
    crosses::<(AnyGenre, AnyPuzzle, PuzzleFile, Game<AnyPencil>, Game<Ondulo>, Limits<'_>)>();
    crosses::<(Document, Scene, Rooms, grid::Regions, formats::Input, formats::Link)>();
    crosses::<(Terminal, Svg, render::Picture, generator::Generated<AnyPencil>)>();
    crosses::<(ondulo::Advisor, ondulo::Inference, ondulo::Hint, ondulo::Outcome)>();

    crosses::<(session::Session, session::Input, session::Effect, session::View, jobs::Source)>();
    crosses::<jobs::JobResult<(jobs::Solved, jobs::Verified, jobs::Hinted, jobs::Explained)>>();
    crosses::<(jobs::Checked, jobs::Drawn, jobs::Converted, jobs::NewPuzzle, jobs::Advised)>();
    crosses::<(jobs::TechniqueList, jobs::TechniqueEntry)>();

    const fn stores<T: Send + Sync + Serialize + DeserializeOwned>() {}
    stores::<(Document, Board, Move, Report, engine::Outcome, Verification, Diagnosis, ClueId)>();
    stores::<(Scene, Problem, Location, ReadError)>();
    stores::<(tutor::Hint, tutor::Explanation, tutor::Rating, generator::Request)>();
    stores::<(ondulo::State, ondulo::Move, Field, ondulo::Advice, ondulo::Reviewed)>();

    const fn fails<E: Error + Send + Sync + 'static>() {}
    fails::<engine::Interrupt>();
    fails::<formats::LinkError>();
    fails::<generator::GenerateError>();
    fails::<grid::ParsePlaceError>();
    fails::<grid::ParseSizeError>();
    fails::<grid::SizeError>();
    fails::<Box<jobs::Reply<jobs::Refusal>>>();
    fails::<jobs::GenerateFailure>();
    fails::<ondulo::Error>();
    fails::<quadrille::IllegalMove>();
    fails::<quadrille::InvalidPuzzle>();
    fails::<quadrille::ParseMoveError>();
    fails::<ReadError>();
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
fn boards_reports_and_scenes_are_stored_whole() {
    for (puzzle, solution) in pencils() {
        for board in [puzzle.start(), puzzle.start().completed(), solution] {
            assert_stored(&board);
            assert_stored(&puzzle.check(&board));
            assert_stored(&puzzle.draw(&board));
        }
    }
    let ondulo = Ondulo::hiding(Field::random(1));
    let mut game = Game::new(ondulo.clone());
    game.play(ondulo::Move::Probe("T6".parse().unwrap())).unwrap();
    game.play(ondulo::Move::Submit(Field::random(1))).unwrap();
    assert_stored(&ondulo.draw(game.state()));
}

/// The stored form of every sort of item, with places up to just off a grid of `size`, and with
/// values that no genre would draw.
fn stored_items(size: Size, dice: &mut Dice) -> Vec<Value> {
    let number = *dice.pick([0, 7, 65_536, u32::MAX].iter()).unwrap();
    let numbers = vec![number; dice.below(7)];
    let (amount, amounts) = (json!({"exactly": number}), vec!["unknown"; numbers.len()]);
    let text = dice.pick(["", "T1", "\0\u{1b}[2J\n", "ぬりかべ<&"].into_iter());
    let dir = dice.pick(["up", "right", "down", "left"].into_iter());
    let likelihood = dice.pick([-1.0, 0.0, 0.5, 1024.0].into_iter());
    let fills = [
        json!({"type": "shaded"}),
        json!({"type": "block"}),
        json!({"type": "hole"}),
        json!({"type": "lit"}),
        json!({"type": "solid", "colour": "red"}),
        json!({"type": "wedge", "dir": dir, "colour": "blue"}),
        json!({"type": "heat", "likelihood": likelihood}),
    ];
    let symbols = [
        json!({"type": "clue", "amount": amount}),
        json!({"type": "clues", "amounts": amounts}),
        json!({"type": "region-clue", "number": number}),
        json!({"type": "arrow", "amount": amount, "dir": dir}),
        json!({"type": "sums", "down": number, "across": null}),
        json!({"type": "white-circle"}),
        json!({"type": "black-circle"}),
        json!({"type": "crossed"}),
        json!({"type": "entry", "number": number}),
        json!({"type": "excluded", "numbers": numbers}),
        json!({"type": "object", "object": "star"}),
        json!({"type": "empty"}),
        json!({"type": "text", "text": text}),
    ];
    let points = [(); 4].map(|()| match dice.below(20) {
        0 => json!({"row": u16::MAX, "col": u16::MAX}),
        _ => {
            json!({"row": dice.below(2 * size.rows() + 2), "col": dice.below(2 * size.cols() + 2)})
        }
    });
    let wider = Size::new(size.rows() + 1, size.cols() + 1).unwrap();
    let (cell, edge) = (dice.cell(wider), dice.pick(wider.edges()));
    let frame = dice.pick(size.frame());
    let mut items = vec![
        json!({"type": "centre", "point": points[0]}),
        json!({"type": "trace", "points": points[..dice.below(5)], "colour": "green"}),
        json!({"type": "label", "edge": frame, "text": text, "colour": "violet"}),
        json!({"type": "label", "edge": edge, "text": text, "colour": null}),
    ];
    items.extend(fills.map(|fill| json!({"type": "fill", "cell": dice.cell(wider), "fill": fill})));
    items.extend(
        symbols.map(|it| json!({"type": "symbol", "cell": dice.cell(wider), "symbol": it})),
    );
    for stroke in ["border", "implied", "along", "across", "empty"] {
        items.push(json!({"type": "stroke", "edge": dice.pick(wider.edges()), "stroke": stroke}));
    }
    for why in ["fault", "difference", "reason", "conclusion", "cursor"] {
        let place = if dice.percent(50) { json!(cell) } else { json!(edge) };
        items.push(json!({"type": "highlight", "place": place, "highlight": why}));
    }
    items
}

#[test]
fn any_stored_scene_keeps_its_form_and_can_be_drawn() {
    let dice = &mut Dice::new(1);
    for _ in 0..3000 {
        let size = Size::new(dice.between(1, 3), dice.between(1, 3)).unwrap();
        let mut items = stored_items(size, dice);
        items = dice.shuffled(items);
        // Only a scene with few items gets the terminal's narrow layouts.
        items.truncate(if dice.percent(70) { dice.below(5) } else { usize::MAX });
        let ruling = dice.pick(["lines", "dots", "dashed", "faint"].into_iter());
        let stored = json!({"size": size, "ruling": ruling, "items": items});
        let scene: Scene = serde_json::from_value(stored.clone()).unwrap();
        assert_eq!(json!(scene), stored);

        let [colour, ascii, coordinates] = [(); 3].map(|()| dice.percent(50));
        let terminal =
            Terminal::new().with_colour(colour).with_ascii(ascii).with_coordinates(coordinates);
        let picture = terminal.with_max_width(dice.below(20)).draw(&scene);
        assert_eq!(picture.to_string().lines().count(), picture.height(), "{stored}");
        assert!(Svg::new().with_coordinates(coordinates).draw(&scene).ends_with("</svg>\n"));
    }
}

#[test]
fn a_read_error_is_stored_whole_and_checked_when_read() {
    let error = PuzzleFile::parse("genre = 'nurikabe'\ngrid = '· éé ·'").unwrap_err();
    assert_stored(&error);
    assert_stored(&ReadError::from(Problem::new("no grid").with_help("add one".to_owned())));
    let location = json!({"line": 2, "column": 11, "length": 2, "text": "grid = '· éé ·'"});
    let problem =
        json!({"message": error.problems()[0].message(), "help": null, "location": location});
    assert_eq!(json!(error), json!({"problems": [problem]}));
    assert!(serde_json::from_value::<ReadError>(json!({"problems": []})).is_err());

    let read = |line: usize, column: usize, length: usize, text: &str| {
        let stored = json!({"line": line, "column": column, "length": length, "text": text});
        serde_json::from_value::<Location>(stored).ok().map(|at| (at.column(), at.bytes()))
    };
    assert_eq!(read(1, 2, 1, "éé"), Some((2, 2..4)));
    assert_eq!(read(1, 3, 0, "éé"), Some((3, 4..4)));
    for (line, column, length) in
        [(0, 1, 0), (1, 0, 0), (1, 4, 0), (1, 2, 2), (1, usize::MAX, 1), (1, 2, usize::MAX)]
    {
        assert_eq!(read(line, column, length, "éé"), None);
    }
    assert_eq!(read(1, 1, 1, "a\nb"), None);
}

#[test]
fn a_request_is_stored_whole() {
    for seed in [0, 42, u64::MAX] {
        let plain = generator::Request::new(Size::new(8, 10).unwrap(), seed);
        assert_stored(&plain);
        let easy = plain.with_difficulty(generator::Difficulty::Easy).with_setting("stars", 2);
        for &symmetry in ClueSymmetry::ALL {
            assert_stored(&easy.clone().with_symmetry(symmetry));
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
fn a_partial_board_is_read_back_from_its_attempt() {
    let dice = &mut Dice::new(2);
    let narrow = ["nurikabe", "fillomino", "masyu", "yajilin", "slitherlink", "shikaku"]
        .into_iter()
        .flat_map(|id| ["'.'", "'. . .'", "['.', '.', '.']"].map(|grid| (id, grid)))
        .map(|(id, grid)| PuzzleFile::parse(&format!("genre = '{id}'\ngrid = {grid}")).unwrap())
        .map(|file| (pencil(&file).clone(), pencil(&file).start().completed()));
    for (puzzle, full) in pencils().into_iter().chain(narrow) {
        let places: Vec<Place> = puzzle
            .size()
            .cells()
            .map(Place::from)
            .chain(puzzle.size().edges().map(Place::from))
            .collect();
        for round in 0..120 {
            let mut board = puzzle.start();
            let share = [0, 30, 90, 100][round % 4];
            for step in full.moves().filter(|_| dice.percent(share)) {
                puzzle.play(&mut board, step).unwrap();
            }
            for _ in 0..[0, 20, 10 * places.len()][round % 3] {
                let (place, number) = (places[dice.below(places.len())], dice.below(13) as u32);
                let marks = [
                    Mark::Empty,
                    Mark::Shaded,
                    Mark::Object,
                    Mark::Number(number),
                    Mark::Line,
                    Mark::HalfLine,
                ];
                // An attempt can hold marks that play refuses, but it cannot clear a given.
                _ = match (dice.below(8), place) {
                    (6, Place::Cell(cell)) => puzzle.play(&mut board, Move::Exclude(cell, number)),
                    (6 | 7, _) => puzzle.play(&mut board, Move::Set(place, Mark::Undecided)),
                    (mark, _) if round % 5 == 0 => board.apply(Move::Set(place, marks[mark])),
                    (mark, _) => puzzle.play(&mut board, Move::Set(place, marks[mark])),
                };
            }
            let text = board.to_attempt();
            assert_eq!(Board::from_attempt(&puzzle, &text), Ok(board), "{puzzle:?}\n{text}");
        }
    }
}

#[test]
fn an_attempt_has_moves_only_for_what_its_layer_cannot_say() {
    for (id, grid, text) in [
        ("nurikabe", "'2 . . .'", "x x # .\n"),
        ("masyu", "['. . .', '. . .']", "┌ ╴ x\n╵ . .\nr2c1-r2c2 x\n"),
        ("slitherlink", "'. .'", "┌ ╴ x\n╵ . .\nr1c1-r1c2 x\n"),
        ("shikaku", "'2 . 1 . 2'", "1 1 2 . .\nr1c3-r1c4 line\n"),
    ] {
        let file = PuzzleFile::parse(&format!("genre = '{id}'\ngrid = {grid}")).unwrap();
        assert_eq!(Board::from_attempt(pencil(&file), text).unwrap().to_attempt(), text);
    }
}

#[test]
fn a_saved_game_of_format_1_is_refused_by_a_puzzle_with_one_clue_less() {
    for name in ["digits", "loop", "shading"] {
        let file = load(&repository(&format!("tests/fixtures/format-1/saved-games/{name}.toml")));
        assert!(Game::resume(pencil(&file).clone(), file.document()).unwrap().moves().count() > 0);

        let mut other = pencil(&file).clone();
        other.drop_clue(other.clue_ids()[0]);
        let error = Game::resume(other, file.document()).unwrap_err();
        let [problem] = error.problems() else { panic!("{error}") };
        assert_eq!(problem.message(), "this is a saved game of another puzzle");
        assert_eq!(problem.location().map(Location::line_text), Some("[game]"));
    }
}

#[test]
fn a_saved_game_is_refused_only_if_it_shows_another_puzzle() {
    let file = PuzzleFile::parse("genre = 'nurikabe'\ngrid = '2 . .'").unwrap();
    let moves = |text: &str| {
        let game = Game::resume(pencil(&file).clone(), &Document::parse(text).unwrap());
        game.ok().map(|game| game.moves().count())
    };
    for (keys, resumes) in [
        ("", true),
        ("genre = 'Nurikabe'", true),
        ("title = 'Pond'\ngrid = '２ - -'", true),
        ("genre = 'akari'", false),
        ("genre = 'akari'\ngrid = '2 . .'", false),
        ("grid = '1 . .'", false),
    ] {
        let saved = format!("{keys}\n[game]\nformat = 1\nmoves = ['r1c3 #']");
        assert_eq!(moves(&saved), resumes.then_some(1), "{keys}");
        assert_eq!(moves(keys), Some(0), "{keys}");
    }
}

#[test]
fn ondulos_hints_and_results_are_stored_whole() {
    fn assert_stored_as_json<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
        assert_eq!(serde_json::from_value::<T>(serde_json::json!(value)).unwrap(), value);
    }
    let hidden = Field::random(1);
    for puzzle in [Ondulo::hiding(hidden), Ondulo::paper(hidden, 1, 0)] {
        let misplaced = puzzle.laid_out(&Field::random_of(hidden.modules(), 2)).unwrap();
        assert_stored_as_json([puzzle.start(), misplaced].map(|state| puzzle.hint(&state)));
        assert_stored_as_json((puzzle.solve(), puzzle.given().clone(), puzzle.given().infer()));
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
