use quadrille::jobs::{self, SolveOptions};

use crate::batch::BatchArgs;
use crate::exit::{Exit, Failure};
use crate::output::{Entry, OutputArgs, Text};
use crate::timeout::TimeoutArgs;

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
        let (look, options) = (output.look(), SolveOptions::new().with_count(self.count));
        self.batch.run(output, &|source| {
            let result = self.limit.run(|limits| jobs::solve(source, &options, limits));
            Entry::new(&result, look, |solved| {
                let headline = look.explained_verdict(solved, solved.verdict(), solved.summary());
                Text::new(headline, solved.figure().map(|it| look.figure(it)).unwrap_or_default())
            })
        })
    }
}
