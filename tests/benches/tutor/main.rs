//! Measures the tutor on the corpus beside the repository, on one thread and in CPU time.
//!
//! `cargo bench -p quadrille-tests --bench tutor [-- GENRE… every=N]`

mod ratings;
mod teaching;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use cpu_time::ThreadTime;
use quadrille::engine::Limits;
use quadrille::tutor::{Difficulty, Explanation, Technique, explain, hint};
use quadrille::{AnyGenre, AnyPencil, Pencil, Puzzle, PuzzleFile, Value};

const MOST_CELLS: usize = 121;
const TIMEOUT: Duration = Duration::from_secs(10);

/// Prints a table for some genres, from every so many of their puzzles in the corpus.
type Table = fn(&Path, &[&str], usize);

#[derive(Default)]
struct Figures {
    explain_ms: Vec<f64>,
    hint_ms: Vec<f64>,
    explained: usize,
    /// How many of those needed a step that is only vouched for by search.
    searched: usize,
    levels: BTreeMap<Difficulty, usize>,
}

impl Figures {
    fn add(&mut self, explanation: Option<&Explanation>, explain_ms: f64, hint_ms: Option<f64>) {
        self.explain_ms.push(explain_ms);
        self.hint_ms.extend(hint_ms);
        let Some(explanation) = explanation else { return };
        let steps = explanation.steps();
        self.explained += 1;
        self.searched += usize::from(steps.iter().any(|it| it.technique() == Technique::Search));
        *self.levels.entry(explanation.rating().difficulty()).or_default() += 1;
    }

    fn print(&mut self, name: &str) {
        let puzzles = self.explain_ms.len();
        let levels = Difficulty::ALL.map(|level| self.levels.get(&level).unwrap_or(&0).to_string());
        println!(
            "| {name} | {puzzles} | {:.1}% | {:.1}% | {:.1} | {:.0} | {:.1} | {} |",
            share(self.explained, puzzles),
            share(self.searched, puzzles),
            quantile(&mut self.explain_ms, 0.5),
            quantile(&mut self.explain_ms, 0.95),
            quantile(&mut self.hint_ms, 0.5),
            levels.join(" / "),
        );
    }
}

/// In per cent.
fn share(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

fn quantile(values: &mut [f64], at: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get((values.len() as f64 * at) as usize).copied().unwrap_or(f64::NAN)
}

fn timed<T>(work: impl FnOnce(&Limits<'_>) -> T) -> (T, f64) {
    let started = ThreadTime::now().as_duration();
    let spent = move || ThreadTime::now().as_duration() - started;
    let result = work(&Limits::none().with_stop(&|| spent() >= TIMEOUT));
    (result, 1000.0 * spent().as_secs_f64())
}

fn records(corpus: &Path, part: &str, id: &str) -> Vec<PuzzleFile> {
    let text = fs::read_to_string(corpus.join(part).join(format!("{id}.jsonl")));
    let files = text.iter().flat_map(|text| text.lines()).flat_map(PuzzleFile::parse);
    files.filter(|file| meta(file, "verdict").is_none_or(|verdict| verdict == "unique")).collect()
}

fn meta(file: &PuzzleFile, key: &str) -> Option<String> {
    file.document().get("meta")?.get(key).and_then(Value::as_text).map(Into::into)
}

/// The time for a hint after `made` steps of the explanation.
fn hint_ms(puzzle: &AnyPencil, explanation: &Explanation, made: usize) -> f64 {
    let mut board = puzzle.start();
    for &step in explanation.steps()[..made].iter().flat_map(|step| step.moves()) {
        puzzle.play(&mut board, step).expect("the tutor's moves are legal");
    }
    timed(|limits| hint(puzzle, &board, limits)).1
}

fn measure_explanations(corpus: &Path, ids: &[&str], every: usize) {
    println!(
        "| genre | puzzles | explained | with a search | median ms | 95th percentile ms | hint ms | easy / medium / hard / expert |"
    );
    println!("| --- |{}", " ---: |".repeat(7));
    let mut all = Figures::default();
    for id in ids {
        let files = ["published", "posted", "generated"].map(|part| records(corpus, part, id));
        let puzzles = files.iter().flatten().filter_map(|file| file.puzzle().as_pencil());
        let small = puzzles.filter(|puzzle| puzzle.size().area() <= MOST_CELLS);
        let mut figures = Figures::default();
        for (index, puzzle) in small.step_by(every).enumerate() {
            let (explanation, ms) = timed(|limits| explain(puzzle, limits).ok());
            // The hints are spread over the start, the middle and the end of a solve.
            let made = |it: &Explanation| it.steps().len() * (index % 5) / 5;
            let hint = explanation.as_ref().map(|it| hint_ms(puzzle, it, made(it)));
            figures.add(explanation.as_ref(), ms, hint);
            all.add(explanation.as_ref(), ms, hint);
        }
        if !figures.explain_ms.is_empty() {
            figures.print(id);
        }
    }
    all.print("all");
}

/// The techniques and the rating were fitted on the posts with even numbers, so only the others are
/// fair to them.
fn is_held_out(file: &PuzzleFile) -> bool {
    let id = file.document().get("id").and_then(Value::as_text);
    id.is_some_and(|id| id.ends_with(['1', '3', '5', '7', '9']))
}

fn main() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/corpus");
    if !corpus.is_dir() {
        return println!("skipped: there is no {}", corpus.display());
    }
    let args: Vec<String> = std::env::args().collect();
    let has = |word: &str| args.iter().any(|arg| arg == word);
    let every = args.iter().find_map(|arg| arg.strip_prefix("every=")?.parse().ok()).unwrap_or(1);
    let mut ids: Vec<&str> = AnyGenre::all().iter().map(|genre| genre.info().id()).collect();
    if ids.iter().any(|id| has(id)) {
        ids.retain(|id| has(id));
    }
    let tables: [(&str, Table); 3] = [
        ("explanations", measure_explanations),
        ("teaching", teaching::measure),
        ("ratings", ratings::measure),
    ];
    let is_any_chosen = tables.iter().any(|(name, _)| has(name));
    for (_, measure) in tables.into_iter().filter(|(name, _)| has(name) || !is_any_chosen) {
        measure(&corpus, &ids, every);
    }
}
