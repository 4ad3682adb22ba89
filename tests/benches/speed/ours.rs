//! Our side: from the text of a puzzle to its checked verdict.

use std::process::Command;
use std::time::Instant;
use std::{env, io};

use cpu_time::ThreadTime;
use quadrille::engine::{Limits, Verdict, solve};
use quadrille::{Document, PuzzleFile};

use crate::worker::{self, peak_bytes};
use crate::{CAP, Failure, Record, Run};

/// A run for each record, and the peak memory in bytes of the process that made them.
pub(crate) fn measure(records: &[Record]) -> Result<(Vec<Run>, u64), Failure> {
    let output = worker::feed(Command::new(env::current_exe()?).arg("--worker"), records)?;
    serde_json::from_slice(&output).map_err(|_| "the worker failed".into())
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
