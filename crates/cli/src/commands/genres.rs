use quadrille::AnyGenre;

use crate::exit::{Exit, Failure};
use crate::output::{OutputArgs, to_json_line};

/// List the genres
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        let mut genres = AnyGenre::all().to_vec();
        genres.sort_by_key(|genre| genre.info().id());
        let width = genres.iter().map(|genre| genre.info().id().len()).max().unwrap_or(0);
        let line = |genre: &AnyGenre| {
            if look.json {
                return to_json_line(genre);
            }
            let genre = genre.info();
            let aliases = match genre.aliases() {
                [] => String::new(),
                aliases => format!(" (also {})", aliases.join(", ")),
            };
            format!("{}  {}{aliases}\n", look.bold(format!("{:width$}", genre.id())), genre.name())
        };
        output.write(genres.iter().map(line).collect::<String>())
    }
}
