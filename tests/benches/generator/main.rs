//! Measures the generator on one thread and in CPU time, beside Simon Tatham's collection if its
//! folder is given, and compares its puzzles with the published ones beside the repository.
//!
//! `cargo bench -p quadrille-tests --bench generator [-- GENRE… seeds=N tatham=/usr/games]`

mod likeness;
mod tatham;

use std::path::Path;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use quadrille::engine::Limits;
use quadrille::generator::{Difficulty, Generated, Request};
use quadrille::grid::Size;
use quadrille::{AnyGenre, AnyPencil};

const TIMEOUT: Duration = Duration::from_secs(10);
const LEVELS: [Option<Difficulty>; 4] =
    [None, Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)];

/// One genre at one size and level.
struct Trial {
    /// A puzzle that was not made in time counts as infinity.
    ms: Vec<f64>,
    made: Vec<Generated<AnyPencil>>,
}

impl Trial {
    fn run(genre: &AnyGenre, size: Size, level: Option<Difficulty>, seeds: u64) -> Trial {
        let mut trial = Trial { ms: Vec::new(), made: Vec::new() };
        for seed in 1..=seeds {
            let request =
                level.into_iter().fold(Request::new(size, seed), Request::with_difficulty);
            let (wall, cpu) = (Instant::now(), ProcessTime::now());
            // The CPU clock is slow to read, and is never ahead of the other.
            let stop = || wall.elapsed() > TIMEOUT && cpu.elapsed() > TIMEOUT;
            let made = genre.generate(&request, &Limits::none().with_stop(&stop));
            trial.ms.push(if made.is_ok() {
                cpu.elapsed().as_secs_f64() * 1e3
            } else {
                f64::INFINITY
            });
            trial.made.extend(made);
        }
        trial
    }

    fn cell(&self) -> String {
        let missed = self.ms.len() - self.made.len();
        let note = if missed > 0 { format!(" ({missed} missed)") } else { String::new() };
        format!("{:.1}{note}", median(self.ms.clone()))
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let option = |name: &str| arguments.iter().find_map(|word| word.strip_prefix(name));
    let seeds = option("seeds=").map_or(11, |text| text.parse().expect("seeds=N"));
    let named: Vec<&String> = arguments.iter().filter(|word| !word.contains('=')).collect();
    let is_chosen = |genre: &&AnyGenre| {
        named.is_empty() || named.iter().any(|name| genre.info().is_named(name))
    };

    println!("Median ms of {seeds} seeds\n\n| genre | size | any | easy | medium | hard |");
    let (mut races, mut looks) = (Vec::new(), Vec::new());
    for genre in AnyGenre::all().iter().filter(is_chosen) {
        let id = genre.info().id();
        let larger = Size::new(9, 9).ok().filter(|_| id == "consecutive-loop");
        for size in genre.usual_size().into_iter().chain(larger) {
            let trials = LEVELS.map(|level| Trial::run(genre, size, level, seeds));
            println!("| {id} | {size} | {} |", trials.each_ref().map(Trial::cell).join(" | "));
            looks.extend(likeness::row(id, &trials[0].made));
            let ours = trials.map(|trial| median(trial.ms));
            races.extend(
                option("tatham=").map(|folder| tatham::rows(Path::new(folder), id, ours, seeds)),
            );
        }
    }
    if !races.is_empty() {
        println!(
            "\n| genre | level | Tatham's | his ms | our ms | his / ours |\n{}",
            races.concat()
        );
    }
    if !looks.is_empty() {
        println!(
            "\n| genre | cells with a clue | published | mean region | published |\n{}",
            looks.concat()
        );
    }
}
