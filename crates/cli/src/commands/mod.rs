//! One module a command.

mod check;
mod completions;
mod convert;
mod explain;
mod generate;
mod genres;
mod hint;
mod man;
mod ondulo;
mod rules;
mod show;
mod solve;
mod verify;

use crate::exit::{Exit, Failure};
use crate::output::OutputArgs;

/// Each command's `Args` holds its help text and has `run(self, &OutputArgs)`.
macro_rules! commands {
    ($($name:ident($args:ty),)*) => {
        #[derive(Debug, clap::Subcommand)]
        pub(crate) enum Command {
            $($name($args),)*
        }

        impl Command {
            pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
                match self {
                    $(Command::$name(args) => args.run(output),)*
                }
            }
        }
    };
}

commands! {
    Solve(solve::Args),
    Verify(verify::Args),
    Check(check::Args),
    Show(show::Args),
    Convert(convert::Args),
    Hint(hint::Args),
    Explain(explain::Args),
    Generate(generate::Args),
    Play(crate::play::Args),
    Ondulo(ondulo::Args),
    Genres(genres::Args),
    Rules(rules::Args),
    Completions(completions::Args),
    Man(man::Args),
}
