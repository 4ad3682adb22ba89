use quadrille::{AnyGenre, Language, jobs};

use crate::exit::{Exit, Failure};
use crate::output::{LanguageArgs, Look, OutputArgs, to_json_line};

/// Print a genre's rules, with a worked example
///
/// In English it also says how to write the genre's files.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A genre, as `quadrille genres` lists them
    #[arg(value_parser = AnyGenre::named)]
    genre: AnyGenre,
    #[command(flatten)]
    language: LanguageArgs,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let (look, language) = (output.look(), self.language.lang);
        let rules = jobs::rules(self.genre).in_language(language);
        if look.json {
            return output.write(to_json_line(&rules));
        }
        let list: String =
            rules.for_players().iter().map(|rule| look.paragraph("- ", rule)).collect();
        let (name, figures) =
            (look.bold(self.genre.info().name()), look.side_by_side(rules.figures()));
        let mut text = format!("{name}\n\n{list}\n{figures}");
        if language == Language::English {
            text += &file_format(&rules, look);
        }
        output.write(look.words(&text).as_bytes())
    }
}

/// A manual's last paragraph before its example is about files.
fn file_format(rules: &jobs::Rules, look: Look) -> String {
    let paragraph = rules.text().rsplit("\n\n").next().unwrap_or_default().replace('\n', " ");
    let indented = |line| format!("  {line}").trim_end().to_owned() + "\n";
    let example: String = rules.example().unwrap_or_default().lines().map(indented).collect();
    format!("\n{}\n\n{}\n{example}", look.bold("As a file"), look.paragraph("", &paragraph))
}
