use quadrille::{AnyGenre, AnyPuzzle, Draw, Puzzle, PuzzleFile};

use super::genres::describe;
use crate::exit::{Exit, Failure};
use crate::output::{Look, OutputArgs};

/// Print a genre's rules, with a worked example
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A genre, as `quadrille genres` lists them
    #[arg(value_parser = AnyGenre::named)]
    genre: AnyGenre,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        if look.json {
            let mut object = describe(&self.genre.info());
            object["text"] = self.genre.rules_text().into();
            object["example"] = self.genre.example().into();
            return output.write(format!("{object}\n"));
        }
        let mut text = prose(self.genre.rules_text(), look);
        if let Some(example) = self.genre.example() {
            let drawing = PuzzleFile::parse(example).ok().and_then(|file| drawing(&file, look));
            let file: String = example
                .lines()
                .map(|line| format!("  {line}").trim_end().to_owned() + "\n")
                .collect();
            text += &format!("\n{}\nAs a file:\n\n{file}", drawing.unwrap_or_default());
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

fn drawing(file: &PuzzleFile, look: Look) -> Option<String> {
    let (puzzle, solution) = match file.puzzle() {
        AnyPuzzle::Pencil(puzzle) => (puzzle.draw(&puzzle.start()), puzzle.draw(file.solution()?)),
        AnyPuzzle::Ondulo(puzzle) => {
            (puzzle.draw(&puzzle.start()), puzzle.given().draw_field(puzzle.field()?))
        }
        _ => return None,
    };
    Some(look.terminal.side_by_side([("Example", &puzzle), ("Solution", &solution)]))
}
