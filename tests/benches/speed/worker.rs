//! A process that solves the puzzles on its standard input.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use nix::sys::resource::{UsageWho, getrusage};

use crate::{Failure, Record};

/// What `command` prints when it is given `records`, one a line.
pub(crate) fn feed(command: &mut Command, records: &[Record]) -> Result<Vec<u8>, Failure> {
    let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut worker =
        spawned.map_err(|error| format!("{}: {error}", command.get_program().display()))?;
    let mut input = worker.stdin.take().ok_or("the worker has no input")?;
    let output = thread::scope(|scope| {
        scope.spawn(move || {
            records.iter().try_for_each(|record| writeln!(input, "{}", record.line))
        });
        worker.wait_with_output()
    })?;
    Ok(output.stdout)
}

/// Linux's `getrusage` would count the memory of the parent process too.
pub(crate) fn peak_bytes() -> Result<u64, Failure> {
    let Ok(status) = std::fs::read_to_string("/proc/self/status") else {
        return Ok(getrusage(UsageWho::RUSAGE_SELF)?.max_rss().try_into()?);
    };
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM")?;
    Ok(1024 * line.trim().trim_end_matches("kB").trim().parse::<u64>()?)
}
