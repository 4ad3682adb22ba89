//! Links and pzprv3 files, through to the typed puzzle.

use std::fs;

use quadrille::formats::{Input, LinkError, read, read_link, write_link};
use quadrille::grid::Symmetry;
use quadrille::{AnyGenre, AnyPencil, Board, Pencil, Puzzle, PuzzleFile, Value};

use crate::support::{example, pencil, repository};

const WITHOUT_LINKS: [&str; 5] =
    ["consecutive-loop", "fortress", "gapped-kakuro", "horse-snake", "snail"];
/// LITS records that lack the walls of their links.
const LOST_WALLS: [&str; 2] = ["post-04816", "post-06870"];

mod example {
    for_each_pencil_genre!(super::the_example_comes_back_from_its_link);
}

mod corpus {
    for_each_pencil_genre!(super::every_link_and_pzprv3_file_reads_as_its_record);
}

fn typed(input: Input) -> PuzzleFile {
    PuzzleFile::from_document(input.into_document()).unwrap()
}

/// The puzzle in the one form that all ways of writing it share.
fn normal(file: &PuzzleFile) -> AnyPencil {
    let identity = Symmetry::all().next().unwrap();
    pencil(file).transformed(identity).unwrap()
}

fn the_example_comes_back_from_its_link(id: &str) {
    let file = example(&AnyGenre::named(id).unwrap());
    match write_link(&file.puzzle().to_document()) {
        Ok(link) => assert_eq!(normal(&typed(read_link(link.url()).unwrap())), normal(&file)),
        Err(error) => {
            assert!(WITHOUT_LINKS.contains(&id), "{error}");
            assert_eq!(error, LinkError::Genre(id.to_owned()));
        }
    }
}

/// Other people's puzzles are read from `../shared/corpus`, beside the repository.
fn every_link_and_pzprv3_file_reads_as_its_record(id: &str) {
    let corpus = repository("../shared/corpus");
    if !corpus.is_dir() || WITHOUT_LINKS.contains(&id) {
        return println!("skipped: there are no links of {id} in {}", corpus.display());
    }
    let mut compared = 0;
    for part in ["published", "posted"] {
        let text = fs::read_to_string(corpus.join(part).join(format!("{id}.jsonl"))).unwrap();
        for record in text.lines().map(|line| PuzzleFile::parse(line).unwrap()) {
            let meta = record.document().get("meta").unwrap();
            for text in
                ["link", "pzprv3"].iter().filter_map(|key| meta.get(key).and_then(Value::as_text))
            {
                let input =
                    read(&text, None, None).unwrap_or_else(|error| panic!("{text}: {error}"));
                compare(input, &record, &text);
                compared += 1;
            }
        }
    }
    println!("{id}: {compared} links and pzprv3 files");
    assert!(compared > 0);
}

fn compare(input: Input, record: &PuzzleFile, text: &str) {
    let mut document = input.document().clone();
    if LOST_WALLS.contains(&&*record.document().text("id").unwrap())
        && record.puzzle().info().id() == "lits"
    {
        assert!(document.remove("walls").is_some(), "{text}");
    }
    let file = PuzzleFile::from_document(document).unwrap();
    assert_eq!(normal(&file), normal(record), "{text}");
    if let Some(attempt) = input.attempt() {
        assert_eq!(file.solution(), record.solution(), "{text}");
        let board = Board::from_attempt(pencil(&file), attempt).unwrap();
        assert!(pencil(&file).check(&board).is_solved(), "{text}");
    }
    let ours = write_link(&file.puzzle().to_document()).unwrap();
    assert_eq!(normal(&typed(read_link(ours.url()).unwrap())), normal(record), "{ours}");
}
