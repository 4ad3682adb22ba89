mod collector;
mod details;
mod judged;
mod report;

use std::path::PathBuf;

use quadrille::jobs::report::Details;
use quadrille::jobs::{self, Source, Verified, VerifyOptions};

use self::collector::Collector;
use self::judged::Judged;
use self::report::Reports;
use crate::batch::BatchArgs;
use crate::exit::{Exit, Failure};
use crate::output::{OutputArgs, Printer};
use crate::timeout::{Timeout, TimeoutArgs};

/// Judge puzzles: well formed, one solution, and the author's is that one
///
/// Prints one line a puzzle, what is wrong with each that fails, and a summary.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// With --json, say why a puzzle has several solutions or none
    #[arg(long)]
    diagnose: bool,
    /// List the clues that could each be dropped while the puzzle stays unique
    #[arg(long)]
    redundant: bool,
    /// Rate the difficulty of each puzzle that passes
    #[arg(long)]
    rate: bool,
    /// Also write a page with the verdicts and pictures
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Also write a page for each author, with that author's puzzles alone
    #[arg(long, value_name = "FOLDER")]
    report_per_author: Option<PathBuf>,
    #[command(flatten)]
    limit: TimeoutArgs,
    /// The time for explaining one failure [default: 10, or --timeout if less]
    #[arg(long, value_name = "SECONDS")]
    diagnose_timeout: Option<Timeout>,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        let report =
            Reports::open(self.report.as_deref(), self.report_per_author.as_deref(), output)?;
        let has_report = report.is_some();
        let options = VerifyOptions::new()
            .with_diagnosis(self.diagnose || has_report || !look.json)
            .with_diagnosis_timeout(self.diagnose_timeout.map(|timeout| timeout.0))
            .with_redundant(self.redundant)
            .with_rating(self.rate);
        let printer = Printer::for_batch(output, self.batch.sources())?;
        let mut collector = Collector::new(printer, report, look, self.strict);
        self.batch.run_into(&mut collector, &|source| {
            let result = self.limit.run(|limits| jobs::verify(source, &options, limits));
            let verified = result.as_ref().ok().filter(|_| has_report);
            let details = verified.map(|verified| self.details(source, verified));
            Judged::new(result, look, details.unwrap_or_default())
        })?;
        collector.finish()
    }

    /// A report always has the rating. Without --rate it is found apart, to leave the output as it is.
    fn details(&self, source: &Source, verified: &Verified) -> Details {
        let rating = if self.rate || !verified.judgement().passes() {
            verified.rating().and_then(Result::ok)
        } else {
            let options = VerifyOptions::new().with_rating(true);
            let rated = self.limit.run(|limits| jobs::verify(source, &options, limits));
            rated.ok().and_then(|rated| rated.rating()?.ok())
        };
        Details::new(verified, rating)
    }
}
