use quadrille::Status;
use quadrille::jobs::{self, Checked, Reply};

use crate::exit::{Exit, Failure};
use crate::input::{AttemptArgs, PuzzleArgs};
use crate::output::{Entry, Look, OutputArgs, Text};
use crate::timeout::TimeoutArgs;

/// Judge an attempt by the rules alone, and draw what is at fault
///
/// Without an ATTEMPT, it judges the file's own marks or `solution`.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    attempt: AttemptArgs,
    #[command(flatten)]
    limit: TimeoutArgs,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        self.puzzle.run(output, |source| {
            let attempt = self.attempt.source(&self.puzzle);
            let result = self.limit.run(|limits| jobs::check(source, attempt.as_ref(), limits));
            Entry::new(&result, look, |checked| text(checked, look))
        })
    }
}

fn text(checked: &Reply<Checked>, look: Look) -> Text {
    let headline = match checked.report().status() {
        status @ Status::Unfinished => {
            let meaning = "no rule is broken yet; these are still to be met";
            look.explained_verdict(checked, status, meaning)
        }
        status => look.verdict(checked.outcome(), status),
    };
    let list: String =
        checked.sentences().iter().map(|sentence| format!("  {sentence}\n")).collect();
    Text::new(headline, list + &look.numbered_figure(checked.figure()))
}
