//! Other people's puzzles, with verdicts from other solvers. They are not ours to ship, so they are
//! read from `../shared/corpus`, beside the repository, and the tests say so and pass without it.
//!
//! `cargo test --release -p quadrille-tests -- --ignored corpus`

use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, Instant};

use quadrille::engine::{Limits, Verdict, solve};
use quadrille::{Judgement, Puzzle, PuzzleFile, Value, verify};

use crate::support::{pencil, repository};

const PARTS: [&str; 4] = ["published", "posted", "spoiled", "generated"];
const TIMEOUT: Duration = Duration::from_secs(5);
/// A puzzle that took the reference solver longer than this may time out.
const HARD_MS: f64 = 1000.0;
/// LITS records that lack the walls of their links. They are recorded as unique, as the links are,
/// but have a second solution, which the test checks by the rules.
const LOST_WALLS: [&str; 2] = ["post-04816", "post-06870"];

for_each_pencil_genre!(
    #[ignore = "slow unless built with --release"]
    every_record_gets_its_verdict
);

fn every_record_gets_its_verdict(id: &str) {
    let corpus = repository("../shared/corpus");
    if !corpus.is_dir() {
        return println!("skipped: there is no {}", corpus.display());
    }
    let mut tally = BTreeMap::<String, usize>::new();
    let mut faults = Vec::new();
    for part in PARTS {
        let path = corpus.join(part).join(format!("{id}.jsonl"));
        let text = if path.exists() { fs::read_to_string(path).unwrap() } else { String::new() };
        for (line, record) in (1..).zip(text.lines()) {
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
    let is_disproved = file.document().text("id").is_some_and(|id| LOST_WALLS.contains(&&*id))
        && puzzle.info().id() == "lits"
        && outcome.solution().zip(outcome.other()).is_some_and(|(first, second)| {
            first != second && [first, second].iter().all(|board| puzzle.check(board).is_solved())
        });
    let is_right = match (verdict, &expected) {
        (Verdict::Multiple, _) if is_disproved => true,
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
