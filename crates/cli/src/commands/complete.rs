use std::num::NonZero;
use std::path::{Path, PathBuf};

use quadrille::engine::Limits;
use quadrille::generator::{ClueSymmetry, Difficulty};
use quadrille::jobs::{self, CompleteOptions, Completed, JobResult, Outcome, Reply};

use super::generate::one_of;
use crate::exit::{Exit, Failure};
use crate::input::{PuzzleArgs, ReadArgs};
use crate::output::{Look, Made, NotMade, OutputArgs, PuzzleWriter, problems};
use crate::pool::JobsArgs;
use crate::timeout::TimeoutArgs;

/// A draft allows few puzzles far more often than a size does, and each takes longer to find.
const MOST_REPEATS: usize = 20;

/// Turn a draft into a puzzle with one solution, adding as few clues as it can
///
/// Every clue and region of the draft is kept, and so is its `solution`, whole or partial. In `grid`,
/// a `?` is a clue whose value is to be chosen. In `regions` it is a cell with no region yet, and in
/// `solution` one that may hold anything.
///
/// The puzzle is written as `generate` writes one. What was added is shown on standard error.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A puzzle file, a link, or - for standard input
    draft: PathBuf,
    /// Put clues only where the draft has them
    #[arg(long)]
    exact: bool,
    /// Make only puzzles that `explain` rates so
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = one_of(&Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// How the places of all the clues repeat [default: none]
    #[arg(long, ignore_case = true, value_parser = one_of(ClueSymmetry::ALL, ClueSymmetry::name))]
    symmetry: Option<ClueSymmetry>,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// How many different puzzles to make
    #[arg(long, value_name = "N", default_value = "1")]
    count: NonZero<usize>,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    limit: TimeoutArgs,
    #[command(flatten)]
    jobs: JobsArgs,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let draft =
            if self.draft == Path::new("-") { Path::new("/dev/stdin") } else { &self.draft };
        let is_draft = |file: &Path| {
            let file = file.canonicalize().ok().filter(|file| file.is_file());
            file.is_some() && file == draft.canonicalize().ok()
        };
        if output.file().is_some_and(is_draft) {
            return Err(Failure::Usage(
                "the --output is the draft, which would be lost; name another file".into(),
            ));
        }
        let source = PuzzleArgs { puzzle: self.draft.clone(), read: self.read }.source();
        let options = |seed| {
            let options = CompleteOptions::new(seed).with_exact(self.exact);
            options.with_difficulty(self.difficulty).with_symmetry(self.symmetry)
        };
        let look = output.look().for_stderr();
        let writer = PuzzleWriter::open(output, self.count.get())?
            .giving_up_after(MOST_REPEATS, "no more different ones were found");
        let notice = writer.progress_notice();
        writer.fill(self.seed, &self.jobs, |seed| {
            let complete = |limits: &Limits<'_>| {
                jobs::complete(&source, &options(seed), &limits.with_progress(&notice))
            };
            made(self.limit.run(complete), self.count.get() == 1, look)
        })
    }
}

fn made(result: JobResult<Completed>, draws: bool, look: Look) -> Result<Made, NotMade> {
    match result {
        Ok(reply) => Ok(Made {
            puzzle: reply.puzzle().clone(),
            problems: problems(&reply, None, look),
            report: if look.json { String::new() } else { report(&reply, draws, look) },
        }),
        Err(refused) => Err(NotMade {
            outcome: refused.outcome(),
            problems: problems(&refused, refused.unreadable(), look),
            message: (refused.outcome() != Outcome::Invalid)
                .then(|| format!("{} was not completed: {refused}", refused.origin())),
        }),
    }
}

fn report(reply: &Reply<Completed>, draws: bool, look: Look) -> String {
    let sentences = look.paragraph("", &reply.sentences().collect::<Vec<_>>().join(" "));
    let figure = draws.then(|| look.numbered_figure(reply.figure()) + &look.legend(reply.figure()));
    figure.unwrap_or_default() + &sentences
}
