//! Our side: from the text of a puzzle to its checked verdict.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, thread};

use cpu_time::ThreadTime;
use nix::sys::resource::{UsageWho, getrusage};
use quadrille::engine::{Limits, Verdict, solve};
use quadrille::{Document, PuzzleFile};

use crate::{CAP, Failure, Record, Run};

/// A run for each record, and the peak memory in bytes of the process that made them.
pub(crate) fn measure(records: &[Record]) -> Result<(Vec<Run>, u64), Failure> {
    let mut worker = Command::new(env::current_exe()?)
        .arg("--worker")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = worker.stdin.take().ok_or("the worker has no input")?;
    let output = thread::scope(|scope| {
        scope.spawn(move || {
            records.iter().try_for_each(|record| writeln!(input, "{}", record.line))
        });
        worker.wait_with_output()
    })?;
    serde_json::from_slice(&output.stdout).map_err(|_| "the worker failed".into())
}

pub(crate) fn work() -> Result<(), Failure> {
    let runs =
        io::stdin().lines().map(|line| run(&line?)).collect::<Result<Vec<Run>, Failure>>()?;
    println!("{}", serde_json::to_string(&(runs, peak_bytes()?))?);
    Ok(())
}

fn run(line: &str) -> Result<Run, Failure> {
    let (wall, cpu) = (Instant::now(), ThreadTime::now().as_duration());
    let spent = || ThreadTime::now().as_duration() - cpu;
    let mut document = Document::parse(line)?;
    document.remove("solution");
    let file = PuzzleFile::from_document(document)?;
    let puzzle = file.puzzle().as_pencil().ok_or("not a pencil puzzle")?;
    // The wall clock is far cheaper to read, and is never behind.
    let stop = || wall.elapsed() >= CAP && spent() >= CAP;
    let verdict = solve(puzzle, &Limits::none().with_stop(&stop)).verdict();
    let is_settled = !matches!(verdict, Verdict::Timeout | Verdict::TooLarge);
    Ok(Run::capped(spent(), is_settled.then(|| verdict.to_string())))
}

/// Linux's `getrusage` would count the memory of the parent process too.
fn peak_bytes() -> Result<u64, Failure> {
    let Ok(status) = std::fs::read_to_string("/proc/self/status") else {
        return Ok(getrusage(UsageWho::RUSAGE_SELF)?.max_rss().try_into()?);
    };
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM")?;
    Ok(1024 * line.trim().trim_end_matches("kB").trim().parse::<u64>()?)
}
