//! The peer's side: one process a puzzle, less the time that a process takes to start.

use std::fmt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::Signal;
use nix::sys::time::TimeValLike;
use quadrille::PuzzleFile;

use crate::{CAP, Failure, Record, Run};

/// What a recorded time includes for starting the process.
const RECORDED_START_UP: Duration = Duration::from_millis(3);

pub(crate) enum Peer {
    Recorded,
    Binary { path: PathBuf, start_up: Duration },
}

impl Peer {
    pub(crate) fn at(path: PathBuf) -> Result<Peer, Failure> {
        let path = path.canonicalize().map_err(|error| format!("{}: {error}", path.display()))?;
        let refusals = (0..101).map(|_| Ok(run(&path, "nothing")?.0));
        let mut times = refusals.collect::<Result<Vec<Duration>, Failure>>()?;
        times.sort();
        Ok(Peer::Binary { path, start_up: times[times.len() / 2] })
    }

    /// `None` if the peer cannot take the puzzle.
    pub(crate) fn measure(&self, record: &Record) -> Result<Option<Run>, Failure> {
        let net = |time: Duration, start_up| {
            if time < CAP { time.saturating_sub(start_up) } else { time }
        };
        let Peer::Binary { path, start_up } = self else {
            let time = record.meta.peer_ms.map(|ms| Duration::from_secs_f64(ms / 1e3));
            return Ok(
                time.map(|time| Run::capped(net(time, RECORDED_START_UP), Some(String::new())))
            );
        };
        let Some(link) = link(record) else { return Ok(None) };
        let (time, answer) = run(path, &link)?;
        let verdict =
            match answer.as_deref().map(|answer| answer.trim().strip_prefix("Answer Status: ")) {
                Some(Some("Unique")) => Some("unique"),
                Some(Some("Not unique")) => Some("multiple"),
                Some(Some("No Answer")) => Some("none"),
                None => None,
                _ => return Ok(None),
            };
        Ok(Some(Run::capped(net(time, *start_up), verdict.map(str::to_owned))))
    }
}

/// The link that we write for the puzzle, or the recorded one, under the names that the peer knows.
fn link(record: &Record) -> Option<String> {
    let written = || {
        let file = PuzzleFile::parse(&record.line).ok()?;
        Some(quadrille::formats::write_link(&file.puzzle().to_document()).ok()?.url().to_owned())
    };
    let link = written().or_else(|| record.meta.link.clone())?;
    let body = link.rsplit('?').next()?.replacen("lightup/", "akari/", 1).replacen(
        "heyawacky/",
        "heyawake/",
        1,
    );
    Some(format!("https://puzz.link/p?{body}"))
}

/// The CPU time of one process, and what it printed unless it ran into the cap.
fn run(path: &Path, link: &str) -> Result<(Duration, Option<String>), Failure> {
    let children_time = || -> Result<Duration, Failure> {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        Ok(Duration::from_micros(
            (usage.user_time() + usage.system_time()).num_microseconds().try_into()?,
        ))
    };
    let before = children_time()?;
    let capped = format!(r#"ulimit -c 0; ulimit -t {}; exec "$0" "$1""#, CAP.as_secs());
    let output = Command::new("sh").args(["-c", &capped]).arg(path).arg(link).output()?;
    // The kernel's count can reach the cap before ours does, so the signal is what tells.
    let signal = output.status.signal().and_then(|signal| Signal::try_from(signal).ok());
    let is_capped = matches!(signal, Some(Signal::SIGKILL | Signal::SIGXCPU));
    let answer = (!is_capped).then(|| String::from_utf8_lossy(&output.stdout).into_owned());
    Ok((children_time()? - before, answer))
}

impl fmt::Display for Peer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Peer::Recorded => write!(
                f,
                "No peer was given. Its times are the recorded `peer_ms`, from another machine, less {RECORDED_START_UP:?} of start-up."
            ),
            Peer::Binary { start_up, .. } => write!(
                f,
                "The peer was run here, and {start_up:.2?} of start-up is taken off each of its times."
            ),
        }
    }
}
