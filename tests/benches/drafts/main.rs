//! Times the full diagnosis of drafts: finished puzzles with some clues or borders taken away.
//!
//! `cargo bench -p quadrille-tests --bench drafts -- FOLDER… [--genre ID]… [--most N]`

#[path = "../common/corpus.rs"]
mod corpus;
mod cut;

use std::env;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Parser;
use corpus::{Failure, gather};
use cpu_time::ThreadTime;
use quadrille::engine::{Limits, Verdict};
use quadrille::grid::Size;
use quadrille::jobs::{self, Source, VerifyOptions};
use quadrille::{Judgement, Pencil, PuzzleFile};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The time for the verdict, and again for the diagnosis, as on the command line.
const TIMEOUT: Duration = Duration::from_secs(10);

/// The sizes that are measured apart, each with its test.
type Class = (&'static str, fn(Size) -> bool);
const CLASSES: [Class; 2] = [
    ("Up to 17×17", |size| size.rows().max(size.cols()) <= 17),
    ("36×20", |size| [(20, 36), (36, 20)].contains(&(size.rows(), size.cols()))),
];

/// Verifies and diagnoses drafts on one thread, and prints their CPU times.
#[derive(Parser)]
struct Args {
    /// Folders that hold `.jsonl` collections, relative to the repository.
    folders: Vec<PathBuf>,
    /// Measures only these genres.
    #[arg(long)]
    genre: Vec<String>,
    /// The most puzzles of each genre and size, taken at even steps.
    #[arg(long, default_value_t = 100)]
    most: usize,
    /// Passed by `cargo bench`.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy)]
struct Run {
    ms: f64,
    has_none: bool,
    /// Whether the conflict may have more clues than it needs.
    is_loose: bool,
    is_late: bool,
}

fn main() -> Result<(), Failure> {
    let args = Args::parse();
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let mut genres = gather(&args.folders)?;
    genres.retain(|genre, _| args.genre.is_empty() || args.genre.iter().any(|it| it == genre));
    if genres.is_empty() {
        return Err("no puzzles: name a folder that holds .jsonl collections".into());
    }
    for (title, has_size) in CLASSES {
        println!("\n{title}\n");
        println!(
            "| genre | drafts | with no solution | median, ms | 95th, ms | worst, ms | not proved smallest | out of time |"
        );
        println!("| --- |{}", " ---: |".repeat(7));
        let mut all = Vec::new();
        for (genre, puzzles) in &genres {
            let sized: Vec<_> = puzzles.iter().filter(|puzzle| has_size(puzzle.size())).collect();
            let chosen = (0..).zip(&sized).step_by(sized.len().div_ceil(args.most.max(1)).max(1));
            let drafts = chosen.filter_map(|(seed, puzzle)| cut::draft(puzzle, seed));
            let runs = drafts.map(|draft| run(&draft)).collect::<Result<Vec<Run>, Failure>>()?;
            all.extend(&runs);
            print_row(genre, runs);
        }
        print_row("all", all);
    }
    Ok(())
}

/// From the draft's text to its verdict, argument, and conflict or open places.
fn run(draft: &PuzzleFile) -> Result<Run, Failure> {
    let text = draft.puzzle().to_document().to_toml();
    let (wall, cpu) = (Instant::now(), ThreadTime::now());
    let clock = || wall.elapsed();
    let limits = Limits::none().with_timeout(TIMEOUT, &clock);
    let options = VerifyOptions::new().with_diagnosis(true);
    let verified = jobs::verify(&Source::new("draft.toml", text), &options, &limits)?;
    let ms = 1e3 * cpu.elapsed().as_secs_f64();
    let says = |words: &str| verified.sentences().any(|note| note.contains(words));
    Ok(Run {
        ms,
        has_none: verified.judgement() == Judgement::Solver(Verdict::None),
        is_loose: says("Fewer clues"),
        is_late: says("more time") || verified.judgement() == Judgement::Solver(Verdict::Timeout),
    })
}

fn print_row(name: &str, mut runs: Vec<Run>) {
    let Some(last) = runs.len().checked_sub(1) else { return };
    runs.sort_by(|a, b| a.ms.total_cmp(&b.ms));
    let percentile = |percent: usize| runs[(last * percent).div_ceil(100)].ms;
    let count = |holds: fn(&Run) -> bool| runs.iter().filter(|run| holds(run)).count();
    println!(
        "| {name} | {} | {} | {:.1} | {:.0} | {:.0} | {} | {} |",
        runs.len(),
        count(|run| run.has_none),
        percentile(50),
        percentile(95),
        percentile(100),
        count(|run| run.is_loose),
        count(|run| run.is_late),
    );
}
