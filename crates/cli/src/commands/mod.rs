//! One module a command.

mod booklet;
mod check;
mod complete;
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
mod techniques;
mod verify;

use crate::exit::{Exit, Failure};
use crate::output::{Content, OutputArgs};

/// Each command's `Args` holds its help text and has `run(self, &OutputArgs)`.
macro_rules! commands {
    ($($name:ident($args:ty),)*) => {
        #[derive(Debug, clap::Subcommand)]
        pub(crate) enum Command {
            $($name($args),)*
        }

        impl Command {
            pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
                if let Some((file, content)) = output.file().zip(self.content(output)) {
                    content.check_name(file)?;
                }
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
    Booklet(booklet::Args),
    Convert(convert::Args),
    Hint(hint::Args),
    Explain(explain::Args),
    Generate(generate::Args),
    Complete(complete::Args),
    Play(crate::play::Args),
    Ondulo(ondulo::Args),
    Genres(genres::Args),
    Rules(rules::Args),
    Techniques(techniques::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    /// What goes to the --output. A game looks at its file for itself.
    fn content(&self, output: &OutputArgs) -> Option<Content> {
        Some(match self {
            Command::Play(_) => return None,
            Command::Completions(_) | Command::Man(_) => Content::Plain,
            Command::Booklet(_) => Content::Pdf,
            _ if output.json => Content::Json,
            Command::Show(args) => args.content(output),
            Command::Convert(args) => args.content(),
            Command::Generate(_) | Command::Complete(_) => Content::Puzzles,
            _ => Content::Text,
        })
    }
}
