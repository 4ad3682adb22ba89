use quadrille::{AnyGenre, GenreInfo};
use serde_json::{Value, json};

use crate::exit::{Exit, Failure};
use crate::output::OutputArgs;

/// List the genres
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        let mut genres: Vec<GenreInfo> = AnyGenre::all().iter().map(AnyGenre::info).collect();
        genres.sort_by_key(GenreInfo::id);
        let width = genres.iter().map(|genre| genre.id().len()).max().unwrap_or(0);
        let line = |genre: &GenreInfo| {
            if look.json {
                return format!("{}\n", describe(genre));
            }
            let aliases = match genre.aliases() {
                [] => String::new(),
                aliases => format!(" (also {})", aliases.join(", ")),
            };
            format!("{}  {}{aliases}\n", look.bold(format!("{:width$}", genre.id())), genre.name())
        };
        output.write(genres.iter().map(line).collect::<String>())
    }
}

pub(super) fn describe(genre: &GenreInfo) -> Value {
    json!({
        "genre": genre.id(),
        "name": genre.name(),
        "aliases": genre.aliases(),
        "rules": genre.rules(),
    })
}
