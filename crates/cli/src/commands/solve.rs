use quadrille::engine::{self, Outcome, Verdict};
use quadrille::{AnyPencil, AnyPuzzle, Draw};

use crate::batch::BatchArgs;
use crate::exit::{Exit, Failure};
use crate::input::Solution;
use crate::ondulo;
use crate::output::{Look, OutputArgs, Reply, counted};
use crate::timeout::{TimeoutArgs, timed};

/// Draw a solution, and say whether it is the only one
///
/// The file's own `solution` is never read.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    /// Count the solutions, up to N
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    #[command(flatten)]
    limit: TimeoutArgs,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        self.batch.run(output, Solution::Withhold, |loaded| match loaded.file.puzzle() {
            AnyPuzzle::Pencil(puzzle) => Ok(self.pencil(puzzle, look)),
            AnyPuzzle::Ondulo(puzzle) => {
                Ok(ondulo::judge::solve(puzzle, self.count, self.limit.timeout, look))
            }
            _ => Err(loaded.unsupported()),
        })
    }

    fn pencil(&self, puzzle: &AnyPencil, look: Look) -> Reply {
        // Telling one solution from several takes a second, whatever is to be counted.
        let up_to = self.count.unwrap_or(2).max(2);
        let (outcome, ms) =
            timed(|| self.limit.timeout.limit(|limits| engine::count(puzzle, up_to, limits)));
        let verdict = outcome.verdict();
        let count = self.count.map(|most| outcome.count().min(most));
        let reply = Reply::new(Exit::of_solving(verdict));
        if look.json {
            let reply = reply.key("verdict", verdict).layer("solution", outcome.solution());
            return reply.layer("other", outcome.other()).optional("count", count).key("ms", ms);
        }
        let headline = format!("{} ({})", look.verdict(reply.exit, verdict), self.gloss(&outcome));
        let drawing = outcome.solution().map(|solution| look.draw(&puzzle.draw(solution)));
        reply.headline(headline).body(drawing.unwrap_or_default())
    }

    fn gloss(&self, outcome: &Outcome) -> String {
        let found = outcome.count();
        match (outcome.verdict(), self.count) {
            (Verdict::None, _) => "no solution".into(),
            (Verdict::Unique, _) => "exactly one solution".into(),
            (Verdict::Multiple, None) => "this is one of several solutions".into(),
            (Verdict::Multiple, Some(most)) if found < most => format!("exactly {found} solutions"),
            (Verdict::Multiple, _) => format!("at least {found} solutions"),
            _ if found == 0 => "no solution was found before the limit".into(),
            _ => {
                format!("{} found before the limit; there may be more", counted(found, "solution"))
            }
        }
    }
}
