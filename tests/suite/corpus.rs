//! Other people's puzzles, with verdicts from other solvers. They are not ours to ship, so they are
//! read from `../shared/corpus`, beside the repository.
//!
//! `cargo test -p quadrille-tests --test suite -- --ignored corpus`

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use quadrille::engine::{Limits, Verdict, solve};
use quadrille::grid::Symmetry;
use quadrille::{Judgement, Pencil, Puzzle, PuzzleFile, Value, diagnose, verify};

use crate::support::{corpus, load, pencil, repository};

const PARTS: [&str; 4] = ["published", "posted", "spoiled", "generated"];
const TIMEOUT: Duration = Duration::from_secs(5);
/// A puzzle that took the reference solver longer than this may time out.
const HARD_MS: f64 = 1000.0;

for_each_pencil_genre!(
    #[ignore = "needs ../shared/corpus"]
    every_record_gets_its_verdict
);

fn every_record_gets_its_verdict(id: &str) {
    let mut tally = BTreeMap::<String, usize>::new();
    let mut faults = Vec::new();
    for part in PARTS {
        for (line, record) in (1..).zip(corpus(part, id).lines()) {
            match judge(record) {
                Ok(verdict) => *tally.entry(verdict).or_default() += 1,
                Err(fault) => faults.push(format!("{part}/{id}.jsonl:{line}: {fault}")),
            }
        }
    }
    println!("{id}: {tally:?}");
    assert!(faults.is_empty(), "{} records fail:\n{}", faults.len(), faults.join("\n"));
    assert!(!tally.is_empty(), "the corpus has no {id}");
}

fn judge(record: &str) -> Result<String, String> {
    let file = PuzzleFile::parse(record).map_err(|error| error.to_string())?;
    let meta = |key| file.document().get("meta")?.get(key).and_then(Value::as_text);
    let (puzzle, expected) = (pencil(&file), meta("verdict"));
    let deadline = Instant::now() + TIMEOUT;
    let is_late = || Instant::now() >= deadline;
    let limits = Limits::none().with_stop(&is_late);

    if expected.as_deref() == Some("wrong-solution") {
        let judgement = verify(puzzle, file.solution(), &limits).judgement();
        let is_caught = judgement == Judgement::WrongSolution;
        return if is_caught {
            Ok(judgement.to_string())
        } else {
            Err("a wrong solution passes".into())
        };
    }
    if let Some(violation) =
        file.solution().and_then(|given| puzzle.check(given).violations().first().cloned())
    {
        return Err(format!("the published solution is refused: {violation}"));
    }

    let outcome = solve(puzzle, &limits);
    let verdict = outcome.verdict();
    let is_hard = meta("peer_ms").is_some_and(|ms| ms.parse::<f64>().unwrap() > HARD_MS);
    let is_right = match (verdict, &expected) {
        (Verdict::Timeout, _) => is_hard || expected.is_none(),
        (_, Some(expected)) => verdict.to_string() == *expected,
        (_, None) => verdict != Verdict::None,
    };
    if !is_right {
        Err(format!("{verdict}, not {}", expected.as_deref().unwrap_or("solvable")))
    } else if verdict == Verdict::Unique
        && file.solution().is_some_and(|given| outcome.solution() != Some(given))
    {
        Err("the solution is not the published one".into())
    } else {
        Ok(verdict.to_string())
    }
}

/// Dead ends are counted, not seconds, so that a busy machine cannot fail it.
#[test]
#[ignore = "needs ../shared/hard"]
fn hard_star_battles_and_nurikabe_take_a_bounded_search() {
    let records = std::fs::read_to_string(repository("../shared/hard/puzzles.jsonl")).unwrap();
    let mut solved = 0;
    for file in records.lines().map(|record| PuzzleFile::parse(record).unwrap()) {
        let (ways_round, effort) = match pencil(&file).info().id() {
            "star-battle" => (1, 100_000),
            "nurikabe" => (8, 2_000),
            _ => continue,
        };
        for symmetry in Symmetry::all().take(ways_round) {
            let puzzle = pencil(&file).transformed(symmetry).unwrap();
            let verdict = solve(&puzzle, &Limits::none().with_effort(effort)).verdict();
            assert_eq!(verdict, Verdict::Unique, "{:?}", file.document().text("id"));
            solved += 1;
        }
    }
    assert_eq!(solved, 14 + 8);
}

#[test]
#[ignore = "needs ../shared/hard"]
fn hard_drafts_get_a_whole_diagnosis() {
    let limits = Limits::none().with_effort(100_000);
    for name in ["cut-short", "fillomino", "galaxies", "nurikabe"] {
        let file = load(&repository(&format!("../shared/hard/draft-{name}.toml")));
        let diagnosis = diagnose(&file, &verify(pencil(&file), None, &limits), &limits);
        let has_answer = diagnosis.common().is_some() || diagnosis.conflict().is_some();
        assert!(has_answer && !diagnosis.is_interrupted(), "{name}");
    }
}
