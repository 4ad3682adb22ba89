//! Every puzzle that the project ships: the collection, the manuals' examples, and the files of
//! format 1, which must be read the same way for ever.

use quadrille::engine::{Limits, Verdict, solve};
use quadrille::render::{Svg, Terminal};
use quadrille::{
    AnyGenre, AnyPencil, Board, Document, Draw, Game, Mark, Puzzle, PuzzleFile, Status,
};

use crate::support::{example, files, load, pencil, repository};

#[test]
fn every_manual_has_a_sound_example() {
    for genre in AnyGenre::all() {
        conforms(&example(genre), genre, &format!("the manual of {}", genre.info().id()));
    }
}

#[test]
fn every_puzzle_of_the_collection_is_sound() {
    for genre in AnyGenre::all() {
        let paths = files(&format!("puzzles/{}", genre.info().id()), "toml");
        assert!(!paths.is_empty(), "{} has no puzzles", genre.info().id());
        paths.iter().for_each(|path| conforms(&load(path), genre, &path.display().to_string()));
    }
}

#[test]
fn files_of_format_1_are_still_read() {
    for genre in AnyGenre::all() {
        let path = repository(&format!("tests/fixtures/format-1/{}.toml", genre.info().id()));
        conforms(&load(&path), genre, &path.display().to_string());
    }
    let collection = repository("tests/fixtures/format-1/collection.jsonl");
    for line in std::fs::read_to_string(collection).unwrap().lines() {
        let file = PuzzleFile::parse(line).unwrap();
        conforms(&file, &AnyGenre::named(file.puzzle().info().id()).unwrap(), line);
    }
}

/// A genre that does not implement `Pencil::agrees_with` fails here.
#[test]
fn a_saved_game_resumes_only_on_its_own_puzzle() {
    let mut puzzles: Vec<AnyPencil> = Vec::new();
    for genre in AnyGenre::all() {
        let paths = files(&format!("puzzles/{}", genre.info().id()), "toml");
        let files = paths.iter().take(2).map(|path| load(path)).chain([example(genre)]);
        puzzles.extend(files.filter_map(|file| file.puzzle().as_pencil().cloned()));
    }
    for saved in &puzzles {
        let mut document = saved.to_document();
        Game::new(saved.clone()).save(&mut document);
        let document = Document::parse(&document.to_toml()).unwrap();
        for puzzle in &puzzles {
            assert_eq!(
                Game::resume(puzzle.clone(), &document).is_ok(),
                puzzle == saved,
                "a {} resumed from a saved {}: see `Pencil::agrees_with`",
                puzzle.info().id(),
                saved.info().id()
            );
        }
    }
}

#[test]
fn every_name_leads_to_its_genre() {
    for genre in AnyGenre::all().iter().map(AnyGenre::info) {
        for name in genre.aliases().iter().chain(&[genre.id(), genre.name()]) {
            let typed = name.to_uppercase().replace('-', "_");
            assert_eq!(AnyGenre::named(&typed).map(|found| found.info().id()), Ok(genre.id()));
        }
    }
}

fn conforms(file: &PuzzleFile, genre: &AnyGenre, name: &str) {
    assert_eq!(file.puzzle().info().id(), genre.info().id(), "{name}");
    assert_eq!(file.warnings(), [], "{name}");
    round_trips(file, name);
    if file.puzzle().as_pencil().is_some() {
        let solution = file.solution().unwrap_or_else(|| panic!("{name} has no solution"));
        let outcome = solve(pencil(file), &Limits::none());
        assert_eq!(
            (outcome.verdict(), outcome.solution()),
            (Verdict::Unique, Some(solution)),
            "{name}"
        );
        plays_to_solved(pencil(file), solution, name);
        shows_its_answer(pencil(file), solution, name);
    }
}

fn round_trips(file: &PuzzleFile, name: &str) {
    let document = file.to_document();
    for text in [document.to_toml(), document.to_json()] {
        let again =
            PuzzleFile::parse(&text).unwrap_or_else(|error| panic!("{name}: {error}\n{text}"));
        assert_eq!((again.puzzle(), again.solution()), (file.puzzle(), file.solution()), "{name}");
        assert_eq!(again.to_document().to_json(), document.to_json(), "{name}");
    }
}

/// A player need not mark what is empty, and is never told that a right mark is wrong.
fn plays_to_solved(puzzle: &AnyPencil, solution: &Board, name: &str) {
    let mut game = Game::new(puzzle.clone());
    for step in solution.moves().filter(|step| solution.get(step.place()) != Mark::Empty) {
        if game.state().get(step.place()) == Mark::Undecided {
            assert_eq!(game.check().status(), Status::Unfinished, "{name}, before {step}");
        }
        game.play(step).unwrap_or_else(|error| panic!("{name}: {error}"));
    }
    assert_eq!(game.check().status(), Status::Solved, "{name}");
}

fn shows_its_answer(puzzle: &AnyPencil, solution: &Board, name: &str) {
    let [empty, solved] = [&puzzle.start(), solution].map(|board| puzzle.draw(board));
    assert_ne!(Svg::new().draw(&empty), Svg::new().draw(&solved), "{name}");
    let [empty, solved] =
        [empty, solved].map(|scene| Terminal::new().with_ascii(true).draw(&scene).to_string());
    assert!(empty != solved && solved.is_ascii(), "{name}\n{solved}");
}
