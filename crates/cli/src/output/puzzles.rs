//! Where new puzzles go, in the order of their seeds and without duplicates.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use quadrille::Value;
use quadrille::engine::Progress;
use quadrille::jobs::{self, NewPuzzle, Outcome};

use super::{
    OutputArgs, Printer, extension, is_folder, is_free_or, json_line, numbered_paths,
    write_in_folder,
};
use crate::exit::{Exit, Failure};
use crate::pool::{JobsArgs, Sink};

/// A puzzle, with what to say of it on standard error.
pub(crate) struct Made {
    pub(crate) puzzle: NewPuzzle,
    /// Warnings and notes. They are left out if the last puzzle had the same.
    pub(crate) problems: String,
    pub(crate) report: String,
}

/// Why there is no puzzle, which ends the run.
pub(crate) struct NotMade {
    pub(crate) outcome: Outcome,
    pub(crate) problems: String,
    /// `None` if the problems say it all.
    pub(crate) message: Option<String>,
}

enum Layout {
    Toml,
    Collection,
    Folder(PathBuf),
}

pub(crate) struct PuzzleWriter {
    printer: Printer,
    layout: Layout,
    wanted: usize,
    written: usize,
    seen: HashSet<u64>,
    repeats: usize,
    /// After how many duplicates in a row there are taken to be no more puzzles, and what to say.
    most_repeats: (usize, &'static str),
    last_problems: String,
    /// Why the run ended early. What was made before that is kept.
    stopped: Option<(Outcome, Option<String>)>,
    closed: Arc<AtomicBool>,
}

impl PuzzleWriter {
    pub(crate) fn open(output: &OutputArgs, wanted: usize) -> Result<PuzzleWriter, Failure> {
        let is_named = |name| output.file().is_some_and(|file| extension(file) == name);
        let layout = match output.file().filter(|path| is_folder(path)) {
            Some(_) if output.json => {
                return Err(Failure::Usage(
                    "--json writes a collection, which is a file and not a folder".into(),
                ));
            }
            Some(folder) => Layout::Folder(folder.to_owned()),
            None if wanted > 1 && (is_named("toml") || is_named("json")) => {
                let advice = "a .toml or .json file holds one puzzle: name a .jsonl collection or a folder as the --output";
                return Err(Failure::Usage(advice.into()));
            }
            None if output.json
                || wanted > 1
                || ["json", "jsonl", "ndjson"].into_iter().any(is_named) =>
            {
                Layout::Collection
            }
            None => Layout::Toml,
        };
        let printer = match layout {
            Layout::Folder(_) => Printer::open(&output.to_stdout())?,
            _ => Printer::open(output)?,
        };
        Ok(PuzzleWriter {
            printer: printer.with_progress(move || Some(wanted as u64)),
            layout,
            wanted,
            written: 0,
            seen: HashSet::new(),
            repeats: 0,
            most_repeats: (200, "no more different ones were found; try a larger --size"),
            last_problems: String::new(),
            stopped: None,
            closed: Arc::default(),
        })
    }

    #[must_use]
    pub(crate) fn giving_up_after(self, repeats: usize, message: &'static str) -> PuzzleWriter {
        PuzzleWriter { most_repeats: (repeats, message), ..self }
    }

    /// Writes what `make` makes of each seed from `seed` on, or from a random one, until there are
    /// enough puzzles.
    pub(crate) fn fill(
        mut self,
        seed: Option<u64>,
        jobs: &JobsArgs,
        make: impl Fn(u64) -> Result<Made, NotMade> + Sync,
    ) -> Result<Exit, Failure> {
        let random = || RandomState::new().hash_one(0) % 1_000_000_000;
        let (mut seeds, closed) = (jobs::seeds(seed.unwrap_or_else(random)), self.closed.clone());
        // Duplicates are left out, so a round may fall short.
        while self.written < self.wanted && self.stopped.is_none() {
            let round = seeds.by_ref().take(self.wanted - self.written);
            jobs.run(round.take_while(|_| !closed.load(Ordering::Relaxed)), &make, &mut self)?;
        }
        self.finish()
    }

    /// Lets other threads show how far their puzzle has got.
    pub(crate) fn progress_notice(&self) -> impl Fn(Progress) + Send + Sync + use<> {
        self.printer.progress_notice()
    }

    fn finish(self) -> Result<Exit, Failure> {
        // With nothing written, a file that was there stays as it is.
        if self.written > 0 {
            self.printer.finish()?;
        }
        let Some((outcome, message)) = self.stopped else { return Ok(Exit::Success) };
        let Some(mut message) = message else { return Ok(outcome.into()) };
        if self.written > 0 {
            message =
                format!("stopped after {} of {} puzzles: {message}", self.written, self.wanted);
        }
        Err(Failure::not_made(outcome, message))
    }

    fn stop(&mut self, outcome: Outcome, message: Option<String>) {
        self.stopped = Some((outcome, message));
        self.closed.store(true, Ordering::Relaxed);
    }

    fn show(&mut self, problems: String, report: &str) -> Result<(), Failure> {
        if problems != self.last_problems {
            self.printer.print_aside(&problems)?;
            self.last_problems = problems;
        }
        self.printer.print_aside(report)
    }

    fn write(&mut self, puzzle: &NewPuzzle) -> Result<(), Failure> {
        self.written += 1;
        self.printer.count_one();
        let folder = match &self.layout {
            Layout::Collection => {
                return self.printer.print(&json_line(puzzle.document().to_json()));
            }
            Layout::Toml => return self.printer.print(&puzzle.to_toml()),
            Layout::Folder(folder) => folder,
        };
        let text = puzzle.to_toml();
        let wanted = folder.join(format!("{}.toml", puzzle.id()));
        let path = numbered_paths(&wanted).find(|path| is_free_or(path, |held| held == text));
        let path = path.unwrap_or_default();
        write_in_folder(folder, &path, &text)?;
        self.printer.print(&format!("{}\n", path.display()))
    }
}

impl Sink<Result<Made, NotMade>> for PuzzleWriter {
    fn accept(&mut self, result: Result<Made, NotMade>) -> Result<(), Failure> {
        match result {
            _ if self.stopped.is_some() => {}
            Err(NotMade { outcome, problems, message }) => {
                self.show(problems, "")?;
                self.stop(outcome, message);
            }
            Ok(made) if self.seen.insert(made.puzzle.puzzle().fingerprint()) => {
                self.repeats = 0;
                self.write(&made.puzzle)?;
                self.show(made.problems, &made.report)?;
            }
            Ok(_) if self.repeats < self.most_repeats.0 => self.repeats += 1,
            Ok(_) => self.stop(Outcome::Interrupted, Some(self.most_repeats.1.to_owned())),
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Failure> {
        self.printer.tick()
    }

    fn bytes(result: &Result<Made, NotMade>) -> usize {
        let length = |(_, value): (&str, &Value)| value.as_text().map_or(0, |text| text.len());
        result.as_ref().map_or(0, |made| made.puzzle.document().iter().map(length).sum())
    }
}
