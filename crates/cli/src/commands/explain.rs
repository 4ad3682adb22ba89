use quadrille::checks::counted;
use quadrille::engine::Verdict;
use quadrille::jobs::{self, ExplainOptions, Explained, Reply};

use crate::batch::BatchArgs;
use crate::exit::{Exit, Failure};
use crate::memory;
use crate::output::{Entry, Look, OutputArgs, Text};
use crate::timeout::TimeoutArgs;

/// Solve step by step, and rate the difficulty
///
/// Each step is the easiest that was found. The board is drawn at the hard ones. For a puzzle with
/// no solution, the steps lead to a contradiction.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    /// Give the rating alone
    #[arg(long)]
    rate: bool,
    /// Draw the board at every step
    #[arg(long, conflicts_with = "rate")]
    draw_all: bool,
    #[command(flatten)]
    limit: TimeoutArgs,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let (look, options) = (output.look(), ExplainOptions::new().with_rating_only(self.rate));
        self.batch.run(output, &|source| {
            let result = self.limit.run(|limits| jobs::explain(source, &options, limits));
            Entry::new(&result, look, |explained| self.text(explained, look))
        })
    }

    fn text(&self, explained: &Reply<Explained>, look: Look) -> Text {
        let headline = match explained.verdict() {
            Some(verdict) => look.explained_verdict(explained, verdict, explained.summary()),
            None => explained.summary().to_owned(),
        };
        let body = match explained.review() {
            _ if self.rate => String::new(),
            Some(turns) => (1..)
                .zip(turns)
                .map(|(number, turn)| look.paragraph(&format!("{number:>3}. "), turn))
                .collect(),
            None => self.steps(explained, look),
        };
        let remarks: String = explained.remarks().map(|it| look.paragraph("", it)).collect();
        let last = explained.last_figure().map(|it| look.numbered_figure(it) + &look.legend(it));
        Text::new(headline, body + &remarks + &last.unwrap_or_default())
    }

    fn steps(&self, explained: &Explained, look: Look) -> String {
        let width = explained.steps().len().to_string().len();
        // Where no step makes a move, the last figure shows the same board.
        let is_redrawn = explained.last_figure().is_some()
            && explained.verdict() == Some(Verdict::None)
            && explained.steps().len() <= 1;
        let first = (!is_redrawn).then(|| look.numbered_figure(&explained.figure_after(0)));
        let mut text = first.unwrap_or_default();
        let (mut has_legend, mut undrawn) = (false, 0);
        for (number, step) in (1..).zip(explained.steps()) {
            text += &look.paragraph(&format!("{number:>width$}. "), step.text());
            if (self.draw_all || step.is_hard()) && text.len() > memory::backlog() {
                undrawn += 1;
            } else if self.draw_all || step.is_hard() {
                let figure = explained.figure_after(number);
                text += &look.numbered_figure(&figure);
                if !std::mem::replace(&mut has_legend, true) {
                    text += &look.legend(&figure);
                }
            }
        }
        if undrawn > 0 {
            text += &format!(
                "To save memory, this leaves out the last {}.\n",
                counted(undrawn, "drawing")
            );
        }
        text
    }
}
