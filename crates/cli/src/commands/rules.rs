use quadrille::{AnyGenre, jobs};

use crate::exit::{Exit, Failure};
use crate::output::{Look, OutputArgs, to_json_line};

/// Print a genre's rules, with a worked example
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A genre, as `quadrille genres` lists them
    #[arg(value_parser = AnyGenre::named)]
    genre: AnyGenre,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let (look, rules) = (output.look(), jobs::rules(self.genre));
        if look.json {
            return output.write(to_json_line(&rules));
        }
        let mut text = prose(rules.text(), look);
        if let Some(example) = rules.example() {
            let file: String = example
                .lines()
                .map(|line| format!("  {line}").trim_end().to_owned() + "\n")
                .collect();
            text += &format!("\n{}\nAs a file:\n\n{file}", look.side_by_side(rules.figures()));
        }
        output.write(look.words(&text).as_bytes())
    }
}

fn prose(markdown: &str, look: Look) -> String {
    let line = |line: &str| match line.trim_start_matches('#').strip_prefix(' ') {
        Some(heading) if line.starts_with('#') => look.bold(heading) + "\n",
        _ => line.replace("**", "") + "\n",
    };
    markdown.lines().map(line).collect()
}
