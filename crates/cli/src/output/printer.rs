//! Writing entries in order: results to their destination, errors and warnings to standard error.

use super::args::OutputArgs;
use super::destination::{Destination, to_stderr};
use super::entry::{Entry, Text};
use super::look::Look;
use super::problem::Level;
use super::progress::Progress;
use crate::exit::{Exit, Failure};
use crate::input::{Skipped, Sources};
use crate::pool::Sink;

const BUFFER_BYTES: usize = 64 << 10;

pub(crate) struct Printer {
    destination: Destination,
    /// Whether the destination is an input, which is then kept if any puzzle could not be read.
    replaces_input: bool,
    skipped: Skipped,
    look: Look,
    progress: Progress,
    pending: String,
    has_output: bool,
    done: u64,
    exit: Exit,
}

impl Printer {
    pub(crate) fn open(output: &OutputArgs) -> Result<Printer, Failure> {
        Ok(Printer {
            destination: Destination::open(output.file())?,
            replaces_input: false,
            skipped: Skipped::default(),
            look: output.look(),
            progress: Progress::new(None),
            pending: String::new(),
            has_output: false,
            done: 0,
            exit: Exit::Success,
        })
    }

    /// A printer for the puzzles of `sources`, with a progress bar.
    pub(crate) fn for_batch(output: &OutputArgs, sources: Sources) -> Result<Printer, Failure> {
        let replaces_input = output.file().is_some_and(|file| sources.cover(file));
        let skipped = sources.skipped.clone();
        let count = move || sources.can_be_counted().then(|| sources.stream().count() as u64);
        Ok(Printer { replaces_input, skipped, ..Printer::open(output)?.with_progress(count) })
    }

    /// Shows a bar once the run proves long. Only then is `total` asked, on a thread of its own.
    #[must_use]
    pub(crate) fn with_progress(
        self,
        total: impl FnOnce() -> Option<u64> + Send + 'static,
    ) -> Printer {
        Printer { progress: Progress::new(Some(Box::new(total))), ..self }
    }

    /// A function for [`Limits::with_progress`](quadrille::engine::Limits::with_progress), whose
    /// latest news is shown beside the bar.
    pub(crate) fn progress_notice(
        &self,
    ) -> impl Fn(quadrille::engine::Progress) + Send + Sync + use<> {
        self.progress.notice()
    }

    /// Adds text to the results.
    pub(crate) fn print(&mut self, text: &str) -> Result<(), Failure> {
        self.has_output |= !text.is_empty();
        self.pending.push_str(text);
        if self.pending.len() < BUFFER_BYTES { Ok(()) } else { self.flush() }
    }

    /// Writes text to standard error, after the results so far: both may be the same screen.
    pub(crate) fn print_aside(&mut self, text: &str) -> Result<(), Failure> {
        if !text.is_empty() {
            self.flush()?;
            self.progress.aside(|| to_stderr(text));
        }
        Ok(())
    }

    /// Counts a puzzle towards the progress bar, where it does not come as an entry.
    pub(crate) fn count_one(&mut self) {
        self.done += 1;
    }

    fn flush(&mut self) -> Result<(), Failure> {
        if !self.pending.is_empty() {
            self.progress.aside(|| self.destination.write(self.pending.as_bytes()))?;
            self.pending.clear();
        }
        Ok(())
    }

    /// Completes the output, and returns the exit code of everything printed.
    pub(crate) fn finish(mut self) -> Result<Exit, Failure> {
        self.flush()?;
        for note in self.skipped.notes() {
            self.progress.aside(|| to_stderr(&Level::Note.show(None, &note, self.look)));
        }
        if self.exit == Exit::Unusable && self.replaces_input {
            let kept = "the output is also an input, and is left as it was so that nothing is lost";
            return Err(Failure::Usage(kept.into()));
        }
        if self.has_output || self.exit == Exit::Success {
            self.destination.commit()?;
        }
        Ok(self.exit)
    }
}

impl Sink<Entry> for Printer {
    fn accept(&mut self, entry: Entry) -> Result<(), Failure> {
        self.done += 1;
        self.exit = self.exit.max(entry.exit);
        let Text { headline, body } = &entry.text;
        if let Some(headline) = headline {
            self.print(&format!("{}: {headline}\n", entry.origin.label()))?;
        }
        self.print_aside(&entry.problems)?;
        // A body with no headline is a file, which --ascii must not change.
        self.print(&if headline.is_some() { self.look.words(body) } else { body.into() })
    }

    fn tick(&mut self) -> Result<(), Failure> {
        self.progress.show(self.done);
        self.flush()
    }

    fn bytes(entry: &Entry) -> usize {
        entry.bytes()
    }
}
