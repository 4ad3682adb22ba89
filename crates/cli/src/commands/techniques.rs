use quadrille::AnyGenre;
use quadrille::checks::counted;
use quadrille::jobs::{self, TechniqueEntry};

use crate::exit::{Exit, Failure};
use crate::output::{Look, OutputArgs, to_json_line};

/// Longer lines of prose are hard to read, however wide the terminal.
const WIDEST: usize = 80;

/// List a genre's solving techniques, each with its level and a drawn example
///
/// The id in brackets is the `name` of a step in the JSON of `hint` and `explain`.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A genre, as `quadrille genres` lists them
    #[arg(value_parser = AnyGenre::named)]
    genre: AnyGenre,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let (look, listed) = (output.look(), jobs::techniques(self.genre));
        if look.json {
            return output.write(to_json_line(&listed));
        }
        let (look, techniques) =
            (Look { width: look.width.min(WIDEST), ..look }, listed.techniques());
        let count = counted(techniques.len() as u32, "technique");
        let mut text = format!("{}: {count}\n", look.bold(self.genre.info().name()));
        text += &contents(techniques);
        // The marks are the same in every figure, so the first legend does for all.
        let mut has_legend = false;
        for (number, technique) in (1..).zip(techniques) {
            let title = look.bold(format!("{number}. {}", technique.title()));
            text += &format!("\n{title} ({}) [{}]\n", technique.difficulty(), technique.name());
            text += &look.paragraph("", technique.text());
            if let Some((step, figure)) = technique.example() {
                text += &format!("\n{}", look.numbered_figure(figure));
                if !std::mem::replace(&mut has_legend, true) {
                    text += &look.legend(figure);
                }
                text += &look.paragraph("Here: ", step.text());
            }
        }
        output.write(look.words(&text).as_bytes())
    }
}

/// One line for each, so that the whole list can be seen before the drawings.
fn contents(techniques: &[TechniqueEntry]) -> String {
    let line = |(number, it): (usize, &TechniqueEntry)| {
        format!("{number:>4}. {:<7} {}\n", it.difficulty().name(), it.title())
    };
    (1..).zip(techniques).map(line).collect()
}
