use quadrille::engine::{self, Verdict};
use quadrille::render::Svg;
use quadrille::{AnyPencil, AnyPuzzle, Draw, Problem, Puzzle, Scene};

use crate::batch::Answer;
use crate::exit::{Exit, Failure};
use crate::input::{Loaded, PuzzleArgs, Solution};
use crate::ondulo;
use crate::output::{Look, OutputArgs, Reply};
use crate::timeout::TimeoutArgs;

/// Draw a puzzle
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Draw its answer: the file's `solution`, or else the solver's
    #[arg(long)]
    solution: bool,
    /// Write an SVG picture, as for an --output that ends in .svg
    #[arg(long)]
    svg: bool,
    /// Number the rows and columns
    #[arg(long)]
    coordinates: bool,
    #[command(flatten)]
    limit: TimeoutArgs,
}

impl Args {
    pub(crate) fn run(mut self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        let extension = output.file().and_then(|file| file.extension());
        self.svg |= extension.is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
        let solution = if self.solution { Solution::Read } else { Solution::Withhold };
        self.puzzle.run(output, solution, |loaded| match loaded.file.puzzle() {
            AnyPuzzle::Pencil(puzzle) => self.pencil(loaded, puzzle, look),
            AnyPuzzle::Ondulo(puzzle) => {
                ondulo::judge::show(loaded, puzzle, self.solution, self.svg || look.json, |scene| {
                    self.reply(loaded, scene, look)
                })
            }
            _ => Err(loaded.unsupported()),
        })
    }

    fn pencil(&self, loaded: &Loaded, puzzle: &AnyPencil, look: Look) -> Answer {
        let reply = |board| self.reply(loaded, &puzzle.draw(board), look);
        if !self.solution {
            return Ok(reply(&puzzle.start()));
        }
        if let Some(given) = loaded.file.solution() {
            let wrong = "the file's `solution` breaks a rule; `quadrille check` shows where";
            let warning = (!puzzle.check(given).is_solved()).then(|| Problem::new(wrong));
            return Ok(reply(given).warn(warning));
        }
        let outcome = self.limit.timeout.limit(|limits| engine::solve(puzzle, limits));
        let verdict = outcome.verdict();
        let warning = match verdict {
            Verdict::Unique => None,
            Verdict::Multiple => Some("the puzzle has several solutions, and this is one".into()),
            Verdict::None => Some("the puzzle has no solution to draw".into()),
            _ => Some(format!("the solver did not finish ({verdict})")),
        };
        let mut reply = outcome.solution().map(reply).unwrap_or_default();
        reply.exit = Exit::of_solving(verdict);
        Ok(reply.key("verdict", verdict).warn(warning.map(Problem::new)))
    }

    fn reply(&self, loaded: &Loaded, scene: &Scene, look: Look) -> Reply {
        let reply = Reply::new(Exit::Success);
        let genre = loaded.file.puzzle().info().name();
        let (key, picture, reply) = if self.svg {
            let title = loaded.origin.title.as_deref().unwrap_or(genre);
            (
                "svg",
                Svg::new().with_title(title).with_coordinates(self.coordinates).draw(scene),
                reply,
            )
        } else {
            let picture = look.terminal.with_coordinates(self.coordinates).draw(scene).to_string();
            ("drawing", picture, reply.headline(format!("{genre}, {}", scene.size())))
        };
        if look.json { reply.key(key, picture) } else { reply.body(picture) }
    }
}
