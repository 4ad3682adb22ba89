//! Other people's puzzles, with verdicts from other solvers. They are not ours to ship, so they are
//! read from `../shared/corpus`, beside the repository.
//!
//! `cargo test -p quadrille-tests --test suite -- --ignored corpus`

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use quadrille::engine::{Limits, Verdict, solve};
use quadrille::{Judgement, Puzzle, PuzzleFile, Value, verify};

use crate::support::{corpus, pencil};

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
