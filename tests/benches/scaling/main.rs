//! How time and memory grow with the board, on easy boards of about ten times as many cells.
//!
//! `cargo bench -p quadrille-tests --bench scaling`

use std::error::Error;

use cpu_time::ThreadTime;
use mimalloc::MiMalloc;
use peakmem_alloc::{PeakMemAlloc, PeakMemAllocTrait};
use quadrille::engine::{Limits, Verdict, solve};
use quadrille::{Document, PuzzleFile};
use serde::Deserialize;

/// The command line's allocator.
#[global_allocator]
static ALLOCATOR: PeakMemAlloc<MiMalloc> = PeakMemAlloc::new(MiMalloc);

type Failure = Box<dyn Error>;

const SIDES: [usize; 2] = [60, 192];
const REPEATS: usize = 25;

#[derive(Deserialize)]
struct Seeds {
    seed: Vec<Seed>,
}

#[derive(Deserialize)]
struct Seed {
    genre: String,
    from: usize,
    period: usize,
    regions: Option<String>,
    grid: Option<String>,
}

impl Seed {
    /// The text of the puzzle, grown to about `side` rows and columns.
    fn grown(&self, side: usize) -> String {
        let mut document = Document::new(&self.genre);
        for (key, layer) in [("regions", &self.regions), ("grid", &self.grid)] {
            let Some(layer) = layer else { continue };
            let row = |line: &str| self.stretch(line.split_whitespace().collect(), side).join(" ");
            document.set(key, self.stretch(layer.lines().map(row).collect(), side).join("\n"));
        }
        document.to_json()
    }

    fn stretch<T: Clone>(&self, mut items: Vec<T>, len: usize) -> Vec<T> {
        let middle = items[self.from..][..self.period].to_vec();
        let added = (len - items.len() + self.period / 2) / self.period * self.period;
        items.splice(self.from..self.from, middle.into_iter().cycle().take(added));
        items
    }
}

/// What it takes to read a board, solve it and prove the solution the only one.
struct Cost {
    cells: f64,
    ms: f64,
    mib: f64,
}

fn measure(text: &str) -> Result<Cost, Failure> {
    ALLOCATOR.reset_peak_memory();
    let clock = ThreadTime::now();
    let file = PuzzleFile::from_document(Document::parse(text)?)?;
    let outcome = solve(file.puzzle().as_pencil().ok_or("not a pencil puzzle")?, &Limits::none());
    let ms = clock.elapsed().as_secs_f64() * 1e3;
    let solution = outcome.solution().filter(|_| outcome.verdict() == Verdict::Unique);
    let cells = solution.ok_or("a grown seed has not one solution")?.size().area() as f64;
    Ok(Cost { cells, ms, mib: ALLOCATOR.get_peak_memory() as f64 / f64::from(1 << 20) })
}

/// The quickest run of each size. They take turns, so that both meet the same machine.
fn best_costs(seed: &Seed) -> Result<[Cost; 2], Failure> {
    let texts = SIDES.map(|side| seed.grown(side));
    let mut best = [measure(&texts[0])?, measure(&texts[1])?];
    for _ in 1..REPEATS {
        for (text, best) in texts.iter().zip(&mut best) {
            best.ms = best.ms.min(measure(text)?.ms);
        }
    }
    Ok(best)
}

fn main() -> Result<(), Failure> {
    let Seeds { seed: seeds } = toml::from_str(include_str!("seeds.toml"))?;
    println!("| genre | large, ms | large, MiB | times the cells | the time | the memory |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for seed in &seeds {
        let [small, large] = best_costs(seed).map_err(|why| format!("{}: {why}", seed.genre))?;
        let (time, memory) = (large.ms / small.ms, large.mib / small.mib);
        let Cost { cells, ms, mib } = large;
        let cells = cells / small.cells;
        println!("| {} | {ms:.1} | {mib:.1} | {cells:.1} | {time:.1} | {memory:.1} |", seed.genre);
    }
    Ok(())
}
