//! Times `complete` on drafts that are cut from finished 10×10 puzzles.
//!
//! `cargo bench -p quadrille-tests --bench complete -- FOLDER… [--genre ID]… [--cut KIND]… [--most N]`

#[path = "../common/corpus.rs"]
mod corpus;
mod cut;

use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Parser, ValueEnum};
use corpus::{Failure, gather};
use cpu_time::ProcessTime;
use cut::Cut;
use quadrille::engine::{Limits, Verdict, solve};
use quadrille::jobs::{self, CompleteOptions, Source};
use quadrille::{AnyPencil, Pencil};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Completes drafts on one thread, and prints their CPU times.
#[derive(Parser)]
struct Args {
    /// Folders that hold `.jsonl` collections, relative to the repository.
    folders: Vec<PathBuf>,
    /// Measures only these genres.
    #[arg(long)]
    genre: Vec<String>,
    /// Measures only these kinds of draft.
    #[arg(long)]
    cut: Vec<Cut>,
    /// The most puzzles of each genre, taken at even steps.
    #[arg(long, default_value_t = 20)]
    most: usize,
    /// The CPU seconds for each draft.
    #[arg(long, default_value_t = 10)]
    timeout: u64,
    /// Prints each draft that is not completed, and why.
    #[arg(long)]
    failures: bool,
    /// Passed by `cargo bench`.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy)]
struct Run {
    seconds: f64,
    /// The clues of the completed puzzle and of the one that the draft was cut from.
    clues: Option<[usize; 2]>,
}

fn main() -> Result<(), Failure> {
    let args = Args::parse();
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let mut genres = gather(&args.folders)?;
    genres.retain(|genre, _| args.genre.is_empty() || args.genre.iter().any(|it| it == genre));
    genres.values_mut().for_each(|puzzles| puzzles.retain(is_measured));
    genres.retain(|_, puzzles| !puzzles.is_empty());
    if genres.is_empty() {
        return Err("no puzzles: name a folder that holds .jsonl collections".into());
    }
    for &cut in if args.cut.is_empty() { Cut::value_variants() } else { &args.cut } {
        println!(
            "\n{cut:?}\n\n| genre | drafts | completed | median, s | 90th, s | clues, of the original's |"
        );
        println!("| --- |{}", " ---: |".repeat(5));
        let mut all = Vec::new();
        for (genre, puzzles) in &genres {
            let chosen = (0..).zip(puzzles).step_by(puzzles.len().div_ceil(args.most.max(1)));
            let runs: Vec<Run> =
                chosen.filter_map(|(seed, puzzle)| run(puzzle, cut, seed, &args)).collect();
            all.extend(&runs);
            print_row(genre, runs);
        }
        print_row("all", all);
    }
    Ok(())
}

/// Whether it is a unique 10×10. A Kakuro's first row and column may be extra.
fn is_measured(puzzle: &AnyPencil) -> bool {
    let (size, is_kakuro) = (puzzle.size(), puzzle.info().id().ends_with("kakuro"));
    size.rows() == size.cols()
        && (size.rows() == 10 || (size.rows() == 11 && is_kakuro))
        && solve(puzzle, &Limits::none().with_effort(20_000)).verdict() == Verdict::Unique
}

fn run(puzzle: &AnyPencil, cut: Cut, seed: u64, args: &Args) -> Option<Run> {
    let draft = cut::draft(puzzle, cut, seed)?;
    let options = CompleteOptions::new(seed).with_exact(cut == Cut::Places);
    let start = ProcessTime::now();
    let is_late = || start.elapsed() > Duration::from_secs(args.timeout);
    let completed =
        jobs::complete(&Source::from(draft.clone()), &options, &Limits::none().with_stop(&is_late));
    let seconds = start.elapsed().as_secs_f64();
    let completed = completed.inspect_err(|refusal| {
        if args.failures {
            eprintln!("{options}: {refusal}\n{}", draft.to_toml());
        }
    });
    let clues = completed
        .ok()
        .map(|it| [it.puzzle().document(), &puzzle.to_document()].map(cut::clue_count));
    Some(Run { seconds: if clues.is_some() { seconds } else { f64::INFINITY }, clues })
}

fn print_row(name: &str, mut runs: Vec<Run>) {
    if runs.is_empty() {
        return;
    }
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let [median, ninetieth] =
        [50, 90].map(|share| runs[(runs.len() * share).div_ceil(100) - 1].seconds);
    let clues: Vec<[usize; 2]> = runs.iter().filter_map(|run| run.clues).collect();
    let [ours, theirs] = [0, 1].map(|side| clues.iter().map(|pair| pair[side]).sum::<usize>());
    let share = (100 * ours).checked_div(theirs).map_or(String::new(), |share| format!("{share}%"));
    println!(
        "| {name} | {} | {} | {median:.2} | {ninetieth:.2} | {share} |",
        runs.len(),
        clues.len()
    );
}
