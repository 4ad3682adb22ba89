//! Beside a build of a release: the time to solve and check, without reading, as `solve --json` gives it.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, io};

use quadrille::engine::Limits;
use quadrille::jobs::{self, SolveOptions, Source};
use serde::Deserialize;

use crate::worker::{self, peak_bytes};
use crate::{CAP, Failure, Record};

/// The sides take turns, so that a busy moment of the machine does not fall on one of them alone.
const ROUNDS: usize = 5;

/// What either side says of a puzzle.
#[derive(Deserialize)]
struct Reply {
    verdict: String,
    solution: Option<String>,
    /// An invalid puzzle has none.
    #[serde(default)]
    ms: f64,
}

/// Prints a table of median times, and the puzzles on which the two sides differ.
pub(crate) fn compare(
    binary: &Path,
    genres: &BTreeMap<String, Vec<Record>>,
) -> Result<(), Failure> {
    println!("Each puzzle's best of {ROUNDS} rounds, beside {}.\n", binary.display());
    println!(
        "| genre | puzzles | release's median, µs | our median, µs | ratio | our worst, ms | our peak, MiB |"
    );
    println!("| --- |{}", " ---: |".repeat(6));
    let (mut logs, mut remarks) = (0.0, Vec::new());
    for (genre, records) in genres {
        let (mut theirs, mut ours, mut peak) = (Vec::new(), Vec::new(), 0);
        for _ in 0..ROUNDS {
            keep_best(&mut theirs, run_release(binary, records)?);
            let (replies, bytes) = run_ours(records)?;
            keep_best(&mut ours, replies);
            peak = peak.max(bytes);
        }
        let ([their_median, _], [median, worst]) =
            (median_and_worst(&theirs), median_and_worst(&ours));
        let ratio = their_median / median;
        logs += ratio.ln();
        println!(
            "| {genre} | {} | {:.0} | {:.0} | {ratio:.2} | {worst:.0} | {} |",
            records.len(),
            1e3 * their_median,
            1e3 * median,
            peak >> 20
        );
        for ((record, theirs), ours) in records.iter().zip(&theirs).zip(&ours) {
            remarks.extend(
                difference(ours, theirs).map(|it| format!("- {genre} {}: {it}", record.id)),
            );
        }
    }
    println!(
        "\nGeometric mean of {} ratios: {:.2}",
        genres.len(),
        (logs / genres.len() as f64).exp()
    );
    remarks.iter().for_each(|remark| println!("{remark}"));
    Ok(())
}

/// Our side, in a process of its own: a reply a line, and then the peak memory in bytes.
pub(crate) fn work() -> Result<(), Failure> {
    for line in io::stdin().lines() {
        let (source, started) = (Source::new("puzzle.json", line?), Instant::now());
        let clock = || started.elapsed();
        let reply = match jobs::solve(
            &source,
            &SolveOptions::new(),
            &Limits::none().with_timeout(CAP, &clock),
        ) {
            Ok(solved) => serde_json::to_string(&solved),
            Err(refusal) => serde_json::to_string(&refusal),
        };
        println!("{}", reply?);
    }
    println!("{}", peak_bytes()?);
    Ok(())
}

fn run_release(binary: &Path, records: &[Record]) -> Result<Vec<Reply>, Failure> {
    let mut command = Command::new(binary);
    command.args(["solve", "--json", "--jobs", "1", "--timeout", &CAP.as_secs().to_string(), "-"]);
    let output = String::from_utf8(worker::feed(&mut command, records)?)?;
    replies(&output, records)
        .ok_or_else(|| format!("{} did not answer every puzzle", binary.display()).into())
}

fn run_ours(records: &[Record]) -> Result<(Vec<Reply>, u64), Failure> {
    let output = worker::feed(Command::new(env::current_exe()?).arg("--job-worker"), records)?;
    let read = |output: &str| {
        let (lines, peak) = output.trim_end().rsplit_once('\n')?;
        Some((replies(lines, records)?, peak.parse().ok()?))
    };
    read(&String::from_utf8(output)?).ok_or_else(|| "the worker failed".into())
}

/// `None` unless there is a reply for each record.
fn replies(output: &str, records: &[Record]) -> Option<Vec<Reply>> {
    let replies: Option<Vec<Reply>> =
        output.lines().map(|line| serde_json::from_str(line).ok()).collect();
    replies.filter(|replies| replies.len() == records.len())
}

fn keep_best(best: &mut Vec<Reply>, round: Vec<Reply>) {
    if best.is_empty() {
        *best = round;
        return;
    }
    for (best, reply) in best.iter_mut().zip(round).filter(|(best, reply)| reply.ms < best.ms) {
        *best = reply;
    }
}

fn median_and_worst(replies: &[Reply]) -> [f64; 2] {
    // Times come in whole microseconds, and a ratio needs more than none.
    let mut times: Vec<f64> = replies.iter().map(|reply| reply.ms.max(0.001)).collect();
    times.sort_by(f64::total_cmp);
    [times[(times.len() - 1) / 2], times[times.len() - 1]]
}

/// Of several solutions, either side may give any.
fn difference(ours: &Reply, theirs: &Reply) -> Option<String> {
    if ours.verdict != theirs.verdict {
        return Some(format!("we say {}, and the release says {}", ours.verdict, theirs.verdict));
    }
    (ours.verdict == "unique" && ours.solution != theirs.solution)
        .then(|| "the solutions differ".to_owned())
}
