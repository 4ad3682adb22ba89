//! Where new puzzles go, in the order of their seeds and without duplicates.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use quadrille::Value;
use quadrille::engine::Progress;
use quadrille::generator::GenerateError;
use quadrille::jobs::{GenerateFailure, NewPuzzle, Outcome};

use crate::exit::{Exit, Failure};
use crate::output::{
    OutputArgs, Printer, extension, is_folder, is_free_or, json_line, numbered_paths,
    write_in_folder,
};
use crate::pool::Sink;

/// After this many duplicates in a row there are taken to be no more puzzles.
const MOST_REPEATS: usize = 200;

enum Layout {
    Toml,
    Collection,
    Folder(PathBuf),
}

pub(super) struct Writer {
    printer: Printer,
    layout: Layout,
    wanted: usize,
    written: usize,
    seen: HashSet<u64>,
    repeats: usize,
    /// Why the run ended early. What was made before that is kept.
    stopped: Option<(Outcome, String)>,
    closed: Arc<AtomicBool>,
}

impl Writer {
    pub(super) fn open(output: &OutputArgs, wanted: usize) -> Result<Writer, Failure> {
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
        Ok(Writer {
            printer: printer.with_progress(move || Some(wanted as u64)),
            layout,
            wanted,
            written: 0,
            seen: HashSet::new(),
            repeats: 0,
            stopped: None,
            closed: Arc::default(),
        })
    }

    /// How many more puzzles to make, if any.
    pub(super) fn missing(&self) -> Option<usize> {
        Some(self.wanted - self.written).filter(|&missing| missing > 0 && self.stopped.is_none())
    }

    /// Tells other threads whether puzzles are still taken.
    pub(super) fn is_open(&self) -> impl Fn() -> bool + Send + Sync + use<> {
        let closed = self.closed.clone();
        move || !closed.load(Ordering::Relaxed)
    }

    /// Lets other threads show how far their puzzle has got.
    pub(super) fn progress_notice(&self) -> impl Fn(Progress) + Send + Sync + use<> {
        self.printer.progress_notice()
    }

    pub(super) fn finish(self) -> Result<Exit, Failure> {
        // With nothing written, a file that was there stays as it is.
        if self.written > 0 {
            self.printer.finish()?;
        }
        let Some((outcome, mut message)) = self.stopped else { return Ok(Exit::Success) };
        if self.written > 0 {
            message =
                format!("stopped after {} of {} puzzles: {message}", self.written, self.wanted);
        }
        Err(Failure::not_made(outcome, message))
    }

    fn stop(&mut self, outcome: Outcome, message: String) {
        self.stopped = Some((outcome, message));
        self.closed.store(true, Ordering::Relaxed);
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

/// What to try when a puzzle was not made.
fn advice(failure: &GenerateFailure) -> &'static str {
    match failure.cause() {
        GenerateError::Interrupted(_) => "; try a longer --timeout, or another size or level",
        GenerateError::NotFound { .. } => "; there may be none of that size and level",
        _ => "",
    }
}

impl Sink<Result<NewPuzzle, GenerateFailure>> for Writer {
    fn accept(&mut self, result: Result<NewPuzzle, GenerateFailure>) -> Result<(), Failure> {
        match result {
            _ if self.stopped.is_some() => {}
            Err(failure) => self.stop(failure.outcome(), format!("{failure}{}", advice(&failure))),
            Ok(made) if self.seen.insert(made.puzzle().fingerprint()) => {
                self.repeats = 0;
                self.write(&made)?;
            }
            Ok(_) if self.repeats < MOST_REPEATS => self.repeats += 1,
            Ok(_) => {
                let message = "no more different ones were found; try a larger --size";
                self.stop(Outcome::Interrupted, message.to_owned());
            }
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Failure> {
        self.printer.tick()
    }

    fn bytes(result: &Result<NewPuzzle, GenerateFailure>) -> usize {
        let length = |(_, value): (&str, &Value)| value.as_text().map_or(0, |text| text.len());
        result.as_ref().map_or(0, |made| made.document().iter().map(length).sum())
    }
}
