//! Measures the generator on one thread and in CPU time, beside Simon Tatham's collection if its
//! folder is given, and compares its puzzles with the published ones beside the repository.
//!
//! `cargo bench -p quadrille-tests --bench generator [-- GENRE… seeds=N tatham=/usr/games]`
//!
//! `size=36x20` measures only the time, at that size. `levels=any,hard`, `timeout=SECONDS` and
//! `published=N`, the most published puzzles to rate in a genre, shorten a run.

mod likeness;
mod tatham;

use std::path::Path;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use quadrille::engine::Limits;
use quadrille::generator::{Difficulty, GenerateError, Generated, Request};
use quadrille::grid::Size;
use quadrille::tutor::rate_up_to;
use quadrille::{AnyGenre, AnyPencil, Board};

/// As in the command line.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const LEVELS: [Option<Difficulty>; 4] =
    [None, Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)];

/// One genre at one size and level.
#[derive(Default)]
struct Trial {
    /// A puzzle that was not made in time counts as infinity.
    ms: Vec<f64>,
    made: Vec<Generated<AnyPencil>>,
}

impl Trial {
    /// It ends early once the median is a miss, and is empty if the genre does not take the size.
    fn run(genre: &AnyGenre, requests: &[Request], timeout: Duration) -> Trial {
        let mut trial = Trial::default();
        for request in requests {
            let (wall, cpu) = (Instant::now(), ProcessTime::now());
            // The CPU clock is slow to read, and is never ahead of the other.
            let stop = || wall.elapsed() > timeout && cpu.elapsed() > timeout;
            let made = genre.generate(request, &Limits::none().with_stop(&stop));
            trial.ms.push(match made {
                Ok(_) => cpu.elapsed().as_secs_f64() * 1e3,
                Err(GenerateError::Impossible(_)) => break,
                Err(_) => f64::INFINITY,
            });
            trial.made.extend(made);
            if 2 * trial.missed() >= requests.len() {
                trial.ms.resize(requests.len(), f64::INFINITY);
                break;
            }
        }
        trial
    }

    fn missed(&self) -> usize {
        self.ms.len() - self.made.len()
    }

    fn median(&self) -> f64 {
        median(self.ms.clone())
    }

    fn cell(&self) -> String {
        let (ms, digits) = (self.median(), usize::from(self.median() < 100.0));
        match self.missed() {
            _ if ms.is_nan() => String::new(),
            _ if ms.is_infinite() => "missed".to_owned(),
            0 => format!("{ms:.digits$}"),
            missed => format!("{ms:.digits$} ({missed} missed)"),
        }
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

/// The level that the tutor gives a unique puzzle.
fn level_of(puzzle: &AnyPencil, solution: &Board) -> Difficulty {
    let rated = rate_up_to(puzzle, solution, Difficulty::Hard, &Limits::none());
    rated.ok().flatten().map_or(Difficulty::Expert, |rating| rating.difficulty())
}

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let option = |name: &str| arguments.iter().find_map(|word| word.strip_prefix(name));
    let number = |name, usual: u64| option(name).map_or(usual, |text| text.parse().expect(name));
    let (seeds, timeout) = (number("seeds=", 11), Duration::from_secs(number("timeout=", 10)));
    let asked: Option<Size> = option("size=").map(|text| text.parse().expect("size=COLSxROWS"));
    let is_measured = |level: Option<Difficulty>| {
        option("levels=").is_none_or(|names| names.contains(level.map_or("any", Difficulty::name)))
    };
    let named: Vec<&String> = arguments.iter().filter(|word| !word.contains('=')).collect();
    let is_chosen = |genre: &&AnyGenre| {
        named.is_empty() || named.iter().any(|name| genre.info().is_named(name))
    };

    println!("Median ms of {seeds} seeds\n\n| genre | size | any | easy | medium | hard |");
    let (mut races, mut looks) = (String::new(), String::new());
    for genre in AnyGenre::all().iter().filter(is_chosen) {
        let id = genre.info().id();
        let Some(size) = genre.usual_size().map(|usual| asked.unwrap_or(usual)) else { continue };
        let trials = LEVELS.map(|level| {
            let request =
                |seed| level.into_iter().fold(Request::new(size, seed), Request::with_difficulty);
            let requests = (1..=seeds).map(request).filter(|_| is_measured(level));
            Trial::run(genre, &requests.collect::<Vec<_>>(), timeout)
        });
        if trials.iter().any(|trial| !trial.ms.is_empty()) {
            println!("| {id} | {size} | {} |", trials.each_ref().map(Trial::cell).join(" | "));
        }
        if asked.is_none() {
            looks.extend(likeness::rows(
                id,
                size,
                &trials,
                number("published=", 100).max(1) as usize,
            ));
            races.extend(
                option("tatham=").map(|it| tatham::rows(Path::new(it), id, &trials, seeds)),
            );
        }
    }
    for (heading, rows) in [(tatham::HEADING, races), (likeness::HEADING, looks)] {
        if !rows.is_empty() {
            println!("\n{heading}\n{rows}");
        }
    }
}
