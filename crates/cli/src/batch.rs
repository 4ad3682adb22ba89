//! Running a job on the puzzles that a command's arguments name.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use quadrille::Problem;
use quadrille::jobs::Source;

use crate::exit::{Exit, Failure};
use crate::input::{PuzzleArgs, ReadArgs, Skipped, Sources};
use crate::output::{Entry, OutputArgs, Printer};
use crate::pool::{JobsArgs, Sink};

/// The arguments of a command that takes any number of puzzles.
#[derive(Debug, clap::Args)]
pub(crate) struct BatchArgs {
    /// Puzzle files, collections, files of links, folders, links, or - for standard input
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    jobs: JobsArgs,
    #[arg(skip)]
    skipped: Skipped,
}

impl BatchArgs {
    pub(crate) fn sources(&self) -> Sources {
        Sources::new(&self.inputs, self.read, self.skipped.clone())
    }

    /// Prints what `work` makes of every puzzle, in order.
    pub(crate) fn run(
        &self,
        output: &OutputArgs,
        work: &(dyn Fn(&Source) -> Entry + Sync),
    ) -> Result<Exit, Failure> {
        let mut printer = Printer::for_batch(output, self.sources())?;
        self.run_into(&mut printer, work)?;
        printer.finish()
    }

    /// The same for a command that has more to do with its results, in order, than print them.
    pub(crate) fn run_into<R: Send>(
        &self,
        sink: &mut impl Sink<R>,
        work: &(dyn Fn(&Source) -> R + Sync),
    ) -> Result<(), Failure> {
        let one = |source: Source| {
            let source = self.read.apply(source);
            // A bug that one puzzle brings out must not stop the rest.
            catch_unwind(AssertUnwindSafe(|| work(&source))).unwrap_or_else(|_| {
                let bug = "quadrille has a bug that this puzzle brings out; please report it";
                work(&Source::unreadable(source.origin().clone(), Problem::new(bug)))
            })
        };
        self.jobs.run(self.sources().stream(), one, sink)
    }
}

impl PuzzleArgs {
    /// Prints what `work` makes of the puzzle.
    pub(crate) fn run(
        &self,
        output: &OutputArgs,
        work: impl FnOnce(&Source) -> Entry,
    ) -> Result<Exit, Failure> {
        let sources =
            Sources::new(std::slice::from_ref(&self.puzzle), self.read, Skipped::default());
        let mut printer = Printer::for_batch(output, sources)?;
        printer.accept(work(&self.source()))?;
        printer.finish()
    }
}
