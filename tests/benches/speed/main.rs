//! Solves and proves unique every puzzle of some collections, beside cspuz_core.
//!
//! `cargo bench -p quadrille-tests --bench speed -- FOLDER… [--peer RUN_SOLVER] [--genre ID]…`
//!
//! With `--release-build QUADRILLE` in place of `--peer`, the peer is a build of an earlier release.

mod ours;
mod peer;
mod release;
mod table;
mod worker;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use clap::Parser;
use peer::Peer;
use serde::Deserialize;
use table::{Row, Table};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Each side gets this much CPU time for a puzzle, and a time-out counts as that.
const CAP: Duration = Duration::from_secs(5);

type Failure = Box<dyn Error>;

/// Solves every puzzle on one thread, and compares CPU times with the peer's.
#[derive(Parser)]
struct Args {
    /// Folders that hold `.jsonl` collections, relative to the repository.
    folders: Vec<PathBuf>,
    /// The `run_solver` binary of cspuz_core. Without it, each puzzle's `meta.peer_ms` is used.
    #[arg(long)]
    peer: Option<PathBuf>,
    /// The `quadrille` binary of a release. Median times are compared with its own instead.
    #[arg(long, value_name = "PATH", conflicts_with = "peer")]
    release_build: Option<PathBuf>,
    /// Measures only these genres.
    #[arg(long)]
    genre: Vec<String>,
    /// Solves the puzzles on standard input and reports, as a process that has its own peak memory.
    #[arg(long, hide = true)]
    worker: bool,
    /// As `--worker`, but times and replies as `quadrille solve --json` does.
    #[arg(long, hide = true)]
    job_worker: bool,
    /// Passed by `cargo bench`.
    #[arg(long, hide = true)]
    bench: bool,
}

/// What the benchmark needs to know of a line of a collection.
#[derive(Deserialize)]
struct Record {
    genre: String,
    #[serde(default)]
    id: serde_json::Value,
    #[serde(default)]
    meta: Meta,
    #[serde(skip)]
    line: String,
}

#[derive(Default, Deserialize)]
struct Meta {
    link: Option<String>,
    peer_ms: Option<f64>,
}

/// How one side did on one puzzle.
#[derive(Clone, Debug, serde::Serialize, Deserialize)]
struct Run {
    ms: f64,
    /// `None` for a time-out.
    verdict: Option<String>,
}

impl Run {
    fn capped(time: Duration, verdict: Option<String>) -> Run {
        let verdict = verdict.filter(|_| time < CAP);
        Run { ms: 1e3 * if verdict.is_some() { time } else { CAP }.as_secs_f64(), verdict }
    }
}

fn main() -> Result<(), Failure> {
    let args = Args::parse();
    if args.worker {
        return ours::work();
    } else if args.job_worker {
        return release::work();
    }
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let mut genres: BTreeMap<String, Vec<Record>> = BTreeMap::new();
    args.folders.iter().try_for_each(|folder| gather(folder, &mut genres))?;
    genres.retain(|genre, _| args.genre.is_empty() || args.genre.contains(genre));
    if genres.is_empty() {
        return Err("no puzzles: name a folder that holds .jsonl collections".into());
    }
    if let Some(binary) = args.release_build {
        return release::compare(&binary, &genres);
    }
    let peer = args.peer.map_or(Ok(Peer::Recorded), Peer::at)?;
    println!("{peer}\n");
    let mut table = Table::start();
    for (genre, records) in &genres {
        let (runs, peak_bytes) = ours::measure(records)?;
        let peer_runs =
            records.iter().map(|record| peer.measure(record)).collect::<Result<_, _>>()?;
        table.add(&Row { genre, records, runs, peer_runs, peak_bytes });
    }
    table.finish();
    Ok(())
}

fn gather(path: &Path, genres: &mut BTreeMap<String, Vec<Record>>) -> Result<(), Failure> {
    let failed = |error: &dyn Error| format!("{}: {error}", path.display());
    if path.is_file() {
        if path.extension().is_some_and(|extension| extension == "jsonl") {
            let text = fs::read_to_string(path).map_err(|error| failed(&error))?;
            for line in text.lines().filter(|line| !line.trim().is_empty()) {
                let record: Record = serde_json::from_str(line).map_err(|error| failed(&error))?;
                genres
                    .entry(record.genre.clone())
                    .or_default()
                    .push(Record { line: line.to_owned(), ..record });
            }
        }
        // Ondulo has its own search and its own benchmark.
        genres.remove("ondulo");
        return Ok(());
    }
    let entries = fs::read_dir(path).map_err(|error| failed(&error))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, Failure>>()?;
    paths.sort();
    paths.iter().try_for_each(|path| gather(path, genres))
}
