//! Running a command's work on the puzzles that its arguments name.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use quadrille::Problem;

use crate::exit::{Exit, Failure};
use crate::input::{GenreArgs, Loaded, PuzzleArgs, Solution, Source, Sources, Unreadable};
use crate::output::{Entry, OutputArgs, Printer, Reply};
use crate::pool::{JobsArgs, Sink};

/// What a command's work on one puzzle comes to.
pub(crate) type Answer<T = Reply> = Result<T, Box<Unreadable>>;

/// The arguments of a command that takes any number of puzzles.
#[derive(Debug, clap::Args)]
pub(crate) struct BatchArgs {
    /// Puzzle files, collections, files of links, folders, links, or - for standard input
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    genre: GenreArgs,
    #[command(flatten)]
    jobs: JobsArgs,
}

impl BatchArgs {
    pub(crate) fn sources(&self) -> Sources {
        Sources::new(&self.inputs, self.genre.genre.is_some())
    }

    /// Prints the reply of `work` to every puzzle, in order.
    pub(crate) fn run(
        &self,
        output: &OutputArgs,
        solution: Solution,
        work: impl Fn(&Loaded) -> Answer + Sync,
    ) -> Result<Exit, Failure> {
        let mut printer = Printer::for_batch(output, self.sources())?;
        let entry = |loaded| {
            let reply = work(&loaded);
            Entry::new(loaded, reply)
        };
        self.run_into(&mut printer, solution, entry)?;
        printer.finish()
    }

    /// The same for a command that has more to do with its results, in order, than print them.
    pub(crate) fn run_into<R: From<Box<Unreadable>> + Send>(
        &self,
        sink: &mut impl Sink<R>,
        solution: Solution,
        work: impl Fn(Loaded) -> R + Sync,
    ) -> Result<(), Failure> {
        let one = |source: Source| {
            let origin = source.origin().clone();
            let result = AssertUnwindSafe(|| source.load(self.genre.genre, solution).map(&work));
            // Not even a fault of ours in one puzzle may stop the rest.
            let result = catch_unwind(result).unwrap_or_else(|_| {
                let fault = "quadrille has a bug that this puzzle brings out; please report it";
                Err(Unreadable::new(&origin, Problem::new(fault)))
            });
            result.unwrap_or_else(R::from)
        };
        self.jobs.run(self.sources().stream(), one, sink)
    }
}

impl PuzzleArgs {
    /// Prints the reply of `work` to the puzzle.
    pub(crate) fn run(
        &self,
        output: &OutputArgs,
        solution: Solution,
        work: impl FnOnce(&Loaded) -> Answer,
    ) -> Result<Exit, Failure> {
        let sources = Sources::new(std::slice::from_ref(&self.puzzle), false);
        let mut printer = Printer::for_batch(output, sources)?;
        let entry = self.load(solution).map_or_else(Entry::from, |loaded| {
            let reply = work(&loaded);
            Entry::new(loaded, reply)
        });
        printer.accept(entry)?;
        printer.finish()
    }
}
