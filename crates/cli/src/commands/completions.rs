use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use quadrille::AnyGenre;

use crate::Cli;
use crate::exit::{Exit, Failure};
use crate::output::OutputArgs;

/// Print a script that completes commands in a shell
///
/// For bash, add `source <(quadrille completions bash)` to ~/.bashrc.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let mut script = Vec::new();
        let mut command = with_genres(Cli::command());
        clap_complete::generate(self.shell, &mut command, "quadrille", &mut script);
        output.write(script)
    }
}

/// Offers the ids wherever a genre goes. The real parser takes other spellings too.
fn with_genres(command: clap::Command) -> clap::Command {
    let ids = || PossibleValuesParser::new(AnyGenre::all().iter().map(|genre| genre.info().id()));
    let offer =
        |arg: clap::Arg| if arg.get_id() == "genre" { arg.value_parser(ids()) } else { arg };
    command.mut_args(offer).mut_subcommands(with_genres)
}
