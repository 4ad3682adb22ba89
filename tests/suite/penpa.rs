//! Penpa+ links, through to the typed puzzle.

use std::collections::BTreeMap;
use std::fs;

use quadrille::formats::{Format, Input, LinkError, ReadOptions, read_link, write_penpa};
use quadrille::{AnyGenre, Board, Pencil, Puzzle, PuzzleFile, ReadError};
use serde_json::Value;

use crate::support::{WITHOUT_LINKS, corpus, example, normal, pencil, repository};

mod example {
    for_each_pencil_genre!(super::the_example_comes_back_from_its_link);
}

mod corpus {
    for_each_pencil_genre!(
        #[ignore = "needs ../shared/corpus"]
        super::every_record_comes_back_from_its_link
    );
}

fn typed(input: &Input) -> PuzzleFile {
    PuzzleFile::from_document(input.document().clone()).unwrap()
}

fn comes_back(id: &str, file: &PuzzleFile) {
    let link = match write_penpa(&file.to_document()) {
        Ok(link) => link,
        Err(error) if WITHOUT_LINKS.contains(&id) => {
            return assert_eq!(error, LinkError::PenpaGenre(id.to_owned()));
        }
        Err(error) => {
            let size = pencil(file).size();
            return assert!(size.rows().max(size.cols()) > 100, "{error}");
        }
    };
    let input = read_link(link.url()).unwrap_or_else(|error| panic!("{error}\n{link}"));
    assert_eq!(input.warnings(), [], "{link}");
    let again = typed(&input);
    assert_eq!(again.puzzle(), file.puzzle(), "{link}");
    assert_eq!(again.solution(), file.solution(), "{link}");
    for key in ["title", "author"] {
        let text = |file: &PuzzleFile| file.document().text(key).unwrap_or_default().into_owned();
        assert_eq!(text(&again), text(file).trim(), "{link}");
    }
}

fn the_example_comes_back_from_its_link(id: &str) {
    comes_back(id, &example(&AnyGenre::named(id).unwrap()));
}

fn every_record_comes_back_from_its_link(id: &str) {
    for part in ["published", "posted"] {
        corpus(part, id).lines().for_each(|line| comes_back(id, &PuzzleFile::parse(line).unwrap()));
    }
}

fn records() -> Vec<Value> {
    let text = fs::read_to_string(repository("../shared/links/penpa.jsonl")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn read(record: &Value, genre: Option<&str>) -> Result<Input, ReadError> {
    let stars = record["note"].as_str().is_some_and(|note| note.contains("no star count"));
    let options = ReadOptions::new().with_genre(genre).with_stars(stars.then_some(2));
    options.read_line(Format::Links, record["link"].as_str().unwrap())
}

/// Compares a link's puzzle and answer with what its record says of them.
fn compare(input: &Input, record: &Value) {
    let (file, name) = (typed(input), &record["source"]);
    assert_eq!(file.document().text("genre").as_deref(), record["genre"].as_str(), "{name}");
    if let Some(link) = record["same_as"].as_str() {
        let mut same = read_link(link).unwrap().into_document();
        if record["note"].as_str().is_some_and(|note| note.contains("hidden direction")) {
            let grid = same.text("grid").unwrap().into_owned();
            let hide = |grid: String, arrow| grid.replace(arrow, "#");
            same.set("grid", ["?^", "?v", "?<", "?>"].into_iter().fold(grid, hide));
        }
        assert_eq!(normal(&file), normal(&PuzzleFile::from_document(same).unwrap()), "{name}");
    }
    let answer = record["answer"].as_str().unwrap_or_default();
    assert_eq!(file.solution().is_some(), answer.starts_with("full"), "{name}");
    let is_reported = input.warnings().iter().any(|warning| warning.message().contains("answer"));
    assert_eq!(is_reported, answer.starts_with("a few"), "{name}");
    assert!(file.solution().is_none_or(|board| pencil(&file).check(board).is_solved()), "{name}");
    if let Some(attempt) = input.attempt() {
        Board::from_attempt(pencil(&file), attempt).unwrap();
    }
    if let Some(solution) = record["solution"].as_str() {
        let mut published = input.document().clone();
        published.set("solution", solution);
        let published = PuzzleFile::from_document(published).unwrap();
        assert_eq!(file.solution(), published.solution(), "{name}");
    }
}

#[test]
#[ignore = "needs ../shared/links"]
fn given_its_genre_every_link_reads_as_its_record_or_is_refused_by_name() {
    let mut counts = BTreeMap::new();
    for record in records() {
        let note = record["note"].as_str().unwrap_or_default();
        let outcome = match read(&record, record["genre"].as_str()) {
            Ok(input) => {
                compare(&input, &record);
                assert!(record["same_as"].is_string() || record["variant"].is_null(), "{note}");
                if input.warnings().is_empty() { "read" } else { "read with a warning" }
            }
            Err(error) => {
                assert!(record["same_as"].is_null(), "{}: {error}", record["source"]);
                let names = ["`hex`", "`tri`", "a shaded cell", "text `S`", "text `W`"];
                assert!(names.iter().any(|name| error.to_string().contains(name)), "{error}");
                "refused"
            }
        };
        *counts.entry(outcome).or_insert(0) += 1;
    }
    println!("{counts:?}");
}

#[test]
#[ignore = "needs ../shared/links"]
fn without_a_genre_no_link_reads_as_another() {
    let (mut trusted, mut doubted) = (0, Vec::new());
    for record in records() {
        match read(&record, None) {
            Ok(input) => {
                compare(&input, &record);
                trusted += 1;
            }
            Err(error) if error.to_string().contains("tagged") => {
                assert!(record["origin"] == "posted", "{}: {error}", record["source"]);
                doubted.push(error.to_string());
            }
            Err(_) => {}
        }
    }
    println!("{trusted} tags trusted, and these doubted: {doubted:#?}");
    assert!(trusted > 10 * doubted.len());
}
