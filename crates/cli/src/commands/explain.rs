use quadrille::engine::Verdict;
use quadrille::tutor::{Explanation, Technique, explain};
use quadrille::{AnyPencil, AnyPuzzle, Draw, Puzzle};

use super::teaching::{self, paragraph};
use crate::batch::BatchArgs;
use crate::exit::{Exit, Failure};
use crate::input::Solution;
use crate::ondulo;
use crate::output::{Look, OutputArgs, Reply, counted};
use crate::timeout::TimeoutArgs;

/// Solve step by step, and rate the difficulty
///
/// Each step is the easiest that was found. The board is drawn at the hard ones.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    /// Give the rating alone
    #[arg(long)]
    rate: bool,
    /// Draw the board at every step
    #[arg(long, conflicts_with = "rate")]
    draw_all: bool,
    #[command(flatten)]
    limit: TimeoutArgs,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let (look, timeout) = (output.look(), self.limit.timeout);
        self.batch.run(output, Solution::Withhold, |loaded| match loaded.file.puzzle() {
            AnyPuzzle::Pencil(puzzle) => Ok(self.pencil(puzzle, look)),
            AnyPuzzle::Ondulo(puzzle) => {
                ondulo::teach::explain(loaded, puzzle, self.rate, timeout, look)
            }
            _ => Err(loaded.unsupported()),
        })
    }

    fn pencil(&self, puzzle: &AnyPencil, look: Look) -> Reply {
        let explanation = match self.limit.timeout.limit(|limits| explain(puzzle, limits)) {
            Ok(explanation) => explanation,
            Err(error) => return teaching::refusal(error, look),
        };
        let reply = Reply::new(Exit::failed_unless(explanation.solution().is_some()));
        if look.json {
            return self.keys(reply, &explanation);
        }
        let steps = counted(explanation.steps().len(), "step");
        let headline = match explanation.solution() {
            Some(_) if self.rate => explanation.rating().to_string(),
            Some(_) => format!("{}, {steps}", explanation.rating()),
            None => {
                let verdict = look.verdict(reply.exit, Verdict::Multiple);
                format!("{verdict} (several solutions, so only what is forced: {steps})")
            }
        };
        let body = if self.rate { String::new() } else { self.text(puzzle, &explanation, look) };
        reply.headline(headline).body(body)
    }

    fn keys(&self, mut reply: Reply, explanation: &Explanation) -> Reply {
        if !self.rate {
            reply =
                reply.key("steps", explanation.steps()).layer("solution", explanation.solution());
        }
        let rating = explanation.rating();
        match explanation.solution() {
            Some(_) => reply.key("rating", rating).key("difficulty", rating.difficulty()),
            None => reply.key("verdict", Verdict::Multiple),
        }
    }

    fn text(&self, puzzle: &AnyPencil, explanation: &Explanation, look: Look) -> String {
        let steps = explanation.steps();
        let width = steps.len().to_string().len();
        let mut board = puzzle.start();
        let mut text = look.draw_numbered(&puzzle.draw(&board));
        let mut legend = teaching::legend(look);
        for (number, step) in (1..).zip(steps) {
            text += &paragraph(&format!("{number:>width$}. "), step.text(), look);
            for &made in step.moves() {
                let played = puzzle.play(&mut board, made);
                debug_assert_eq!(played, Ok(()));
            }
            if self.draw_all || step.technique() >= Technique::Supposition {
                let mut scene = puzzle.draw(&board);
                step.highlight(&mut scene);
                text += &(look.draw_numbered(&scene) + &std::mem::take(&mut legend));
            }
        }
        text + &look.draw_numbered(&puzzle.draw(explanation.board()))
    }
}
