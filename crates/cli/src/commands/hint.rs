use quadrille::jobs::{self, HintOptions, HintStatus, Hinted, Reply};

use crate::exit::{Exit, Failure};
use crate::input::{AttemptArgs, PuzzleArgs};
use crate::output::{Entry, Look, OutputArgs, Text};
use crate::timeout::TimeoutArgs;

/// Point at the mistakes of an attempt, or else give the next step and its reason
///
/// Without an ATTEMPT, it starts from the file's own marks, or from the blank puzzle.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    attempt: AttemptArgs,
    /// Only say where to look
    #[arg(long)]
    nudge: bool,
    #[command(flatten)]
    limit: TimeoutArgs,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let (look, options) = (output.look(), HintOptions::new().with_nudge(self.nudge));
        self.puzzle.run(output, |source| {
            let attempt = self.attempt.source(&self.puzzle);
            let result =
                self.limit.run(|limits| jobs::hint(source, attempt.as_ref(), &options, limits));
            Entry::new(&result, look, |hinted| text(hinted, look))
        })
    }
}

fn text(hinted: &Reply<Hinted>, look: Look) -> Text {
    let headline = match hinted.status() {
        HintStatus::Step => "no mistake so far".to_owned(),
        status => look.verdict(hinted.outcome(), status),
    };
    if hinted.status() == HintStatus::Solved {
        return Text::new(headline, "");
    }
    let figure = hinted.figure().map(|figure| look.numbered_figure(figure) + &look.legend(figure));
    Text::new(headline, look.paragraph("", hinted.text()) + &figure.unwrap_or_default())
}
