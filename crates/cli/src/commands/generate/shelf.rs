//! Where new puzzles go, in the order of their seeds and without duplicates.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use quadrille::{Document, Problem, Value};

use super::super::convert::{is_folder, write_file};
use crate::exit::{Exit, Failure};
use crate::output::{Level, Look, OutputArgs, Printer, json_line, to_stderr};
use crate::pool::Sink;

/// After this many duplicates in a row there are taken to be no more puzzles.
const MOST_REPEATS: usize = 200;

/// A puzzle that is ready to write.
pub(super) struct Made {
    /// Its file's name in a folder, without the extension.
    pub(super) name: String,
    pub(super) document: Document,
    pub(super) fingerprint: Option<u64>,
}

/// Why a puzzle was not made.
pub(super) struct Miss {
    exit: Exit,
    message: String,
}

impl Miss {
    pub(super) fn new(exit: Exit, message: impl Into<String>) -> Miss {
        Miss { exit, message: message.into() }
    }
}

enum Layout {
    Toml,
    Collection,
    Folder(PathBuf),
}

pub(super) struct Shelf {
    printer: Printer,
    stderr_look: Look,
    layout: Layout,
    wanted: usize,
    written: usize,
    seen: HashSet<u64>,
    repeats: usize,
    /// The first miss ends the run, and what was made before it is kept.
    miss: Option<Miss>,
    closed: Arc<AtomicBool>,
}

impl Shelf {
    pub(super) fn open(output: &OutputArgs, wanted: usize) -> Result<Shelf, Failure> {
        let is_named = |extension| {
            output
                .file()
                .and_then(|file| file.extension())
                .is_some_and(|given| given.eq_ignore_ascii_case(extension))
        };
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
            None if is_named("svg") => {
                let advice = "`generate` writes puzzle files: name a .toml --output, and draw it with `show --svg`";
                return Err(Failure::Usage(advice.into()));
            }
            None if output.json || wanted > 1 || is_named("jsonl") || is_named("json") => {
                Layout::Collection
            }
            None => Layout::Toml,
        };
        let printer = match layout {
            Layout::Folder(_) => Printer::open(&output.to_stdout())?,
            _ => Printer::open(output)?,
        };
        Ok(Shelf {
            printer: printer.with_progress(move || Some(wanted as u64)),
            stderr_look: output.stderr_look(),
            layout,
            wanted,
            written: 0,
            seen: HashSet::new(),
            repeats: 0,
            miss: None,
            closed: Arc::default(),
        })
    }

    /// How many more puzzles to make, if any.
    pub(super) fn missing(&self) -> Option<usize> {
        Some(self.wanted - self.written).filter(|&missing| missing > 0 && self.miss.is_none())
    }

    /// Tells other threads whether puzzles are still taken.
    pub(super) fn is_open(&self) -> impl Fn() -> bool + Send + Sync + use<> {
        let closed = self.closed.clone();
        move || !closed.load(Ordering::Relaxed)
    }

    pub(super) fn finish(self) -> Result<Exit, Failure> {
        // With nothing written, a file that was there stays as it is.
        if self.written > 0 {
            self.printer.finish()?;
        }
        let Some(Miss { exit, mut message }) = self.miss else { return Ok(Exit::Success) };
        if self.written > 0 {
            message =
                format!("stopped after {} of {} puzzles: {message}", self.written, self.wanted);
        }
        to_stderr(&Level::Error.show(None, &Problem::new(message), self.stderr_look));
        Ok(exit)
    }

    fn close(&mut self, miss: Miss) {
        self.miss = Some(miss);
        self.closed.store(true, Ordering::Relaxed);
    }

    fn write(&mut self, Made { name, mut document, .. }: Made) -> Result<(), Failure> {
        self.written += 1;
        self.printer.count_one();
        if let Layout::Collection = self.layout {
            return self.printer.print(&json_line(document.to_json()));
        }
        // An Ondulo file has no solution of its own: the places in `modules` say it.
        if !matches!(document.get("solution"), Some(Value::Layer(_))) {
            document.remove("solution");
        }
        let Layout::Folder(folder) = &self.layout else {
            return self.printer.print(&document.to_toml());
        };
        let text = document.to_toml();
        let path = free_path(folder, &name, &text);
        write_file(folder, &path, &text)?;
        self.printer.print(&format!("{}\n", path.display()))
    }
}

/// A path in `folder` that holds nothing yet, or this very text.
fn free_path(folder: &std::path::Path, name: &str, text: &str) -> PathBuf {
    let mut path = folder.join(format!("{name}.toml"));
    let mut copies = 1;
    while path.exists() && !std::fs::read(&path).is_ok_and(|held| held == text.as_bytes()) {
        copies += 1;
        path = folder.join(format!("{name}-{copies}.toml"));
    }
    path
}

impl Sink<Result<Made, Miss>> for Shelf {
    fn accept(&mut self, result: Result<Made, Miss>) -> Result<(), Failure> {
        match result {
            _ if self.miss.is_some() => {}
            Err(miss) => self.close(miss),
            Ok(made)
                if made.fingerprint.is_none_or(|fingerprint| self.seen.insert(fingerprint)) =>
            {
                self.repeats = 0;
                self.write(made)?;
            }
            Ok(_) if self.repeats < MOST_REPEATS => self.repeats += 1,
            Ok(_) => self.close(Miss::new(
                Exit::RanOut,
                "no more different ones were found; try a larger --size",
            )),
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Failure> {
        self.printer.tick()
    }

    fn bytes(result: &Result<Made, Miss>) -> usize {
        let length = |(_, value): (&str, &Value)| value.as_text().map_or(0, |text| text.len());
        result.as_ref().map_or(0, |made| made.document.iter().map(length).sum())
    }
}
