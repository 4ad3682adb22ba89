//! For each rule of each genre, a board that breaks it and, where that can be, nothing else.
//!
//! The boards are in `tests/broken-rules/<genre>.toml`. Each `[[case]]` is a puzzle with its `rule`,
//! an `attempt` that is judged as complete, and the `places` at fault. `also` lists the rules that
//! must break with it.

use std::collections::BTreeSet;
use std::fs;

use quadrille::grid::Place;
use quadrille::{AnyGenre, Board, Document, Pencil, Puzzle, PuzzleFile, Status, Violation};
use serde::Deserialize;

use crate::support::{pencil, repository};

#[derive(Deserialize)]
struct Cases {
    case: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    rule: String,
    #[serde(default)]
    also: Vec<String>,
    attempt: String,
    places: BTreeSet<Place>,
    #[serde(flatten)]
    puzzle: Document,
}

for_each_pencil_genre!(each_rule_has_a_board_that_breaks_it);

fn each_rule_has_a_board_that_breaks_it(id: &str) {
    let genre = AnyGenre::named(id).unwrap();
    let text = fs::read_to_string(repository(&format!("tests/broken-rules/{id}.toml"))).unwrap();
    let Cases { case: cases } = toml::from_str(&text).unwrap();
    for case in &cases {
        let file = PuzzleFile::from_document_as(case.puzzle.clone(), genre).unwrap();
        // A board that shows one rule need not have a solution.
        assert_eq!(file.warnings().len(), usize::from(pencil(&file).flaw().is_some()));
        let board = Board::from_attempt(pencil(&file), &case.attempt).unwrap().completed();
        let report = pencil(&file).check(&board);
        assert_eq!(report.status(), Status::Wrong, "{}", case.rule);

        let broken: BTreeSet<&str> = report.violations().iter().map(Violation::rule).collect();
        assert_eq!(broken, case.also.iter().chain([&case.rule]).map(String::as_str).collect());
        let own = report.violations().iter().filter(|violation| violation.rule() == case.rule);
        let places: BTreeSet<Place> = own.flat_map(Violation::places).copied().collect();
        assert_eq!(places, case.places, "{}", case.rule);
        assert!(report.violations().iter().all(|violation| violation.message().ends_with('.')));
    }
    let covered: BTreeSet<&str> = cases.iter().map(|case| case.rule.as_str()).collect();
    assert_eq!(covered, genre.info().rules().iter().copied().collect());
}
