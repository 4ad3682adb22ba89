//! What is said of a puzzle with no solution, and of a diagnosis that is cut short.

use std::sync::atomic::{AtomicUsize, Ordering};

use quadrille::engine::{Limits, Verdict};
use quadrille::jobs::{self, ExplainOptions, Source, Verified, VerifyOptions};
use quadrille::{Judgement, PuzzleFile, diagnose, verify};
use serde_json::json;

use crate::support::{load, pencil, repository};

const MODULES: &str = "modules = [
  { shape = 'large-triangle', colour = 'red' },
  { shape = 'small-triangle', colour = 'white' },
  { shape = 'bar', colour = 'yellow' },
  { shape = 'diamond', colour = 'blue' },
]";

fn source(genre: &str, keys: &str) -> Source {
    let modules = if genre == "ondulo" { MODULES } else { "" };
    Source::new("puzzle.toml", format!("genre = '{genre}'\n{modules}\n{keys}"))
}

fn diagnosed(source: &Source, limits: &Limits<'_>) -> Verified {
    jobs::verify(source, &VerifyOptions::new().with_diagnosis(true), limits).unwrap().into_result()
}

/// Puzzles with a fault that one sentence can tell.
const PLAIN_FAULTS: &[(&str, &str)] = &[
    ("akari", "grid = ['4 . .', '. . .']"),
    ("consecutive-loop", "grid = ['2 . 2', '. . .', '. . .']"),
    ("double-back", "regions = ['a b b b', 'b b b b']"),
    ("double-back", "regions = ['a a b b', 'a a b b']"),
    ("fillomino", "grid = ['7 . .', '. . .']"),
    ("fillomino", "grid = ['3 . 2', '2 2 .']"),
    ("fortress", "grid = ['o . .', '. . .', '. o o']"),
    ("galaxies", "grid = ['o . .', '. . o']"),
    ("galaxies", "grid = ['. . .', '. . .']"),
    ("gapped-kakuro", r"grid = ['\2 . . . .']"),
    ("heyawacky", "regions = ['a a b', 'a a b']\ngrid = ['3 . .', '. . .']"),
    ("horse-snake", "grid = ['3 . .', '. . .', 'o . o']"),
    ("kakuro", r"grid = ['\19 . .']"),
    ("kakuro", r"grid = ['\5 . . .']"),
    ("kakuro", r"grid = ['\12 .']"),
    ("lits", "regions = ['a a a b', 'b b b b']"),
    ("lits", "regions = ['a a b b', 'a a b b']"),
    ("masyu", "grid = ['w . .', '. . .', '. . .']"),
    ("masyu", "grid = ['. . .', '. b .', '. . .']"),
    ("nurikabe", "grid = ['. . . . .', '. . . . .', '. . 30 . .', '. . . . .', '. . . . .']"),
    ("nurikabe", "grid = ['2 3 .', '. . .', '. . .']"),
    ("shikaku", "grid = ['5 . .', '. . .', '. . 4']"),
    ("shikaku", "grid = ['4 . .', '. 2 .', '. . 3']"),
    ("shikaku", "grid = ['2 . . . 2', '. . . . .']"),
    ("snail", "digits = 2\ngrid = ['2 . .', '. . .', '. . .']"),
    ("star-battle", "stars = 2\nregions = ['a a b b', 'a a b b', 'c c d d', 'c c d d']"),
    ("star-battle", "stars = 1\nregions = ['a a b b', 'c c c c', 'c c d d', 'd d d d']"),
    ("star-battle", "stars = 1\nregions = ['a a b b', 'a a b b', 'c c c c', 'c c c c']"),
    ("star-battle", "stars = 1\nregions = ['a a b', 'a a b']"),
    ("tapa", "grid = ['5 . .', '. . .']"),
    ("yajilin", "grid = ['3> . . . .', '. . . . .', '. . . . .']"),
];

#[test]
fn a_plain_fault_gets_one_concrete_sentence() {
    let mut text = String::new();
    for (genre, keys) in PLAIN_FAULTS {
        let explained =
            jobs::explain(&source(genre, keys), &ExplainOptions::new(), &Limits::none());
        let explained = explained.unwrap();
        let [step] = explained.steps() else { panic!("{keys}: {:#?}", explained.steps()) };
        assert_eq!(explained.why().last().map(String::as_str), Some(step.text()));
        assert_eq!(explained.why(), diagnosed(&source(genre, keys), &Limits::none()).why());
        text += &format!("{genre}: {}\n", step.text());
    }
    insta::assert_snapshot!(text);
}

#[test]
fn a_longer_argument_keeps_only_what_the_contradiction_needs() {
    let puzzles = [
        ("akari", "grid = ['2 . 0 . .', '. . . . .', '. . . . 2']"),
        ("kakuro", r"grid = ['# 17\ 6\', '\4 . .', '\12 . .']"),
        ("nurikabe", "grid = ['1 . . .', '. . . .', '. . . .', '2 . . 1']"),
        ("slitherlink", "grid = ['0 3 . .', '. . . .', '. . . 3']"),
        ("slitherlink", "grid = ['0 0']"),
    ];
    let why = |(genre, keys)| diagnosed(&source(genre, keys), &Limits::none()).why().join("\n");
    insta::assert_snapshot!(puzzles.map(why).join("\n\n"));
}

#[test]
fn a_total_over_the_board_is_told_when_no_short_argument_says_where() {
    let grid = r"grid = ['# 14\ 15\ 16\', '\15 . . .', '\15 . . .', '\16 . . .']";
    let verified = diagnosed(&source("kakuro", grid), &Limits::none());
    let total =
        "The sums across come to 46 and the sums down to 45, but both add up the same cells.";
    assert_eq!(verified.why().last().unwrap(), total);
}

#[test]
fn without_a_short_argument_the_clues_are_shown() {
    // Only counting shows that the first three rows need more than their columns have.
    let grid = r"grid = ['# 20\ 20\ 20\', '\21 . . .', '\21 . . .', '\21 . . .', '# . . .']";
    let verified = diagnosed(&source("kakuro", grid), &Limits::none());
    let [clues, excuse] = verified.why() else { panic!("{:?}", verified.why()) };
    assert!(clues.starts_with("These clues contradict each other: r1c"), "{clues}");
    assert!(excuse.starts_with("No short argument was found"), "{excuse}");
}

#[test]
fn ondulo_says_which_signals_cannot_hold_together() {
    let why = |signals| {
        let source = source("ondulo", &format!("signals = {signals}"));
        let explained = jobs::explain(&source, &ExplainOptions::new(), &Limits::none()).unwrap();
        assert_eq!(explained.verdict(), Some(Verdict::None));
        assert_eq!(explained.why(), diagnosed(&source, &Limits::none()).why());
        explained.why().join("\n")
    };
    let signals =
        ["['T6 L3 blue', 'T5 B1 violet', 'T6 T6 red']", "['T1 L1 red', 'T2 L2 red', 'T8 R1 red']"];
    insta::assert_snapshot!(signals.map(why).join("\n\n"));
}

/// Stops the work at each of the times that it asks, and returns the notes of all those runs. A run
/// that says less than the whole one must have a note.
fn notes_when_stopped(source: &Source) -> String {
    let whole = serde_json::to_value(diagnosed(source, &Limits::none())).unwrap();
    let mut notes = String::new();
    for allowed in 0.. {
        let asked = AtomicUsize::new(0);
        let stop = || asked.fetch_add(1, Ordering::Relaxed) >= allowed;
        let verified = diagnosed(source, &Limits::none().with_stop(&stop));
        let found = serde_json::to_value(&verified).unwrap();
        if asked.into_inner() <= allowed {
            assert_eq!(found, whole);
            break;
        } else if verified.judgement() != Judgement::Solver(Verdict::Timeout) && found != whole {
            assert_eq!(found["verdict"], whole["verdict"]);
            assert_eq!(found["why"].is_null(), whole["why"].is_null());
            assert!(found["notes"].to_string().contains("cut short"), "{found}");
            notes += &found["notes"].to_string();
        }
    }
    notes
}

#[test]
fn every_way_of_cutting_a_diagnosis_short_is_noted() {
    let cases: [(&str, &str, &[&str]); 5] = [
        (
            "slitherlink",
            "grid = ['0 3 . 1', '. . 2 .', '1 . . 3']",
            &["for an argument was not finished", "Fewer clues than these"],
        ),
        ("lits", "regions = ['1 1 1 1', '2 2 2 2']", &["were not found"]),
        ("nurikabe", "grid = '. 2 .'", &["may differ in more places", "search for changes"]),
        ("tapa", "grid = '? . 0'", &["The other reading of the rules was not settled"]),
        ("ondulo", "signals = ['T6 L3 blue', 'T6 T6 red']", &["signals that contradict"]),
    ];
    for (genre, keys, expected) in cases {
        let notes = notes_when_stopped(&source(genre, keys));
        assert!(expected.iter().all(|note| notes.contains(note)), "{genre}: {notes}");
    }
}

#[test]
fn a_conflict_that_could_not_be_made_small_is_an_interrupted_diagnosis() {
    let file = PuzzleFile::parse("genre = 'akari'\ngrid = ['4 . 1', '. . .', '1 . 0']").unwrap();
    let verification = verify(pencil(&file), None, &Limits::none());
    let asked = AtomicUsize::new(0);
    let stop = || asked.fetch_add(1, Ordering::Relaxed) > 0;
    let diagnosis = diagnose(&file, &verification, &Limits::none().with_stop(&stop));
    assert_eq!((diagnosis.conflict().unwrap().len(), diagnosis.is_interrupted()), (4, true));
    let diagnosis = diagnose(&file, &verification, &Limits::none());
    assert_eq!((json!(diagnosis.conflict()), diagnosis.is_interrupted()), (json!(["r1c1"]), false));
}

#[test]
#[ignore = "needs ../shared/hard"]
fn a_large_draft_is_blamed_on_a_few_clues_with_little_work() {
    let file = load(&repository("../shared/hard/draft-cut-short.toml"));
    let verification = verify(pencil(&file), None, &Limits::none());
    // It is asked at a fixed rate of work, about a thousand times a second.
    let asked = AtomicUsize::new(0);
    let stop = || asked.fetch_add(1, Ordering::Relaxed) > 5_000;
    let diagnosis = diagnose(&file, &verification, &Limits::none().with_stop(&stop));
    assert!(
        diagnosis.conflict().unwrap().len() <= 6 && !diagnosis.is_interrupted(),
        "{diagnosis:?}"
    );
}
