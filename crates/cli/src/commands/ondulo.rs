//! `ondulo signals` and `ondulo advise`.

use quadrille::jobs::{self, Advised, Reply, Signals};

use crate::batch::BatchArgs;
use crate::exit::{Exit, Failure};
use crate::output::{Entry, Look, OutputArgs, Text};
use crate::timeout::TimeoutArgs;

/// Ondulo's own tools: a field's signals, and advice on the next probe
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    tool: Tool,
}

#[derive(Debug, clap::Subcommand)]
enum Tool {
    /// List all 32 signals of a field
    Signals(ToolArgs),
    /// From the file's signals alone: what each means, what is certain, what to do next
    Advise(ToolArgs),
}

#[derive(Debug, clap::Args)]
struct ToolArgs {
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    limit: TimeoutArgs,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        match self.tool {
            Tool::Signals(ToolArgs { batch, limit }) => batch.run(output, &|source| {
                let result = limit.run(|limits| jobs::signals(source, limits));
                Entry::new(&result, look, |signals| table(signals))
            }),
            Tool::Advise(ToolArgs { batch, limit }) => batch.run(output, &|source| {
                let result = limit.run(|limits| jobs::advise(source, limits));
                Entry::new(&result, look, |advised| advice(advised, look))
            }),
        }
    }
}

/// One column for each side.
fn table(signals: &Signals) -> Text {
    let line = |row: usize| {
        let cells = signals.signals()[row..].iter().step_by(8);
        let line: String = cells.map(|signal| format!("  {:<14}", signal.to_string())).collect();
        line.trim_end().to_owned() + "\n"
    };
    Text::new("32 signals", (0..8).map(line).collect::<String>())
}

fn advice(advised: &Reply<Advised>, look: Look) -> Text {
    let wrapped = |line: &String| {
        let text = line.trim_start();
        look.paragraph(&line[..line.len() - text.len()], text)
    };
    let lines: String = advised.lines().iter().map(wrapped).collect();
    match advised.figure() {
        Some(figure) => Text::new(advised.summary(), look.figure(figure) + &lines),
        None => Text::new(look.explained_verdict(advised, "none", advised.summary()), lines),
    }
}
