use quadrille::engine::Verdict;
use quadrille::scene::Highlight;
use quadrille::tutor::{Hint, Mistakes, Step, hint};
use quadrille::{AnyPencil, AnyPuzzle, Draw, Puzzle, Scene};

use super::teaching::{self, paragraph};
use crate::batch::Answer;
use crate::exit::{Exit, Failure};
use crate::input::{AttemptArgs, Loaded, PuzzleArgs, Solution};
use crate::ondulo;
use crate::output::{Look, OutputArgs, Reply};
use crate::timeout::TimeoutArgs;

/// Point at the mistakes of an attempt, or else give the next step and its reason
///
/// Without an ATTEMPT, it starts from the file's own marks, or from the blank puzzle.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    attempt: AttemptArgs,
    /// Only say where to look
    #[arg(long)]
    nudge: bool,
    #[command(flatten)]
    limit: TimeoutArgs,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        self.puzzle.run(output, Solution::Withhold, |loaded| match loaded.file.puzzle() {
            AnyPuzzle::Pencil(puzzle) => self.pencil(loaded, puzzle, look),
            AnyPuzzle::Ondulo(puzzle) => {
                ondulo::teach::hint(loaded, puzzle, &self.attempt, self.nudge, look)
            }
            _ => Err(loaded.unsupported()),
        })
    }

    fn pencil(&self, loaded: &Loaded, puzzle: &AnyPencil, look: Look) -> Answer {
        let board = self.attempt.board(loaded, puzzle)?.unwrap_or_else(|| puzzle.start());
        let scene = puzzle.draw(&board);
        Ok(match self.limit.timeout.limit(|limits| hint(puzzle, &board, limits)) {
            Ok(Hint::Mistakes(mistakes)) => self.mistakes(&mistakes, scene, look),
            Ok(Hint::Step(step)) if self.nudge => nudge(&step, scene, look),
            Ok(Hint::Step(step)) => next_step(&step, scene, look),
            Ok(Hint::Solved) => status("solved", Exit::Success, "", look),
            Ok(_) => {
                let gloss = " (no mistake so far, but the puzzle has several solutions and nothing more is forced)";
                let reply = status("stuck", Exit::Success, gloss, look);
                if look.json { reply.key("verdict", Verdict::Multiple) } else { reply }
            }
            Err(error) => teaching::refusal(error, look),
        })
    }

    fn mistakes(&self, mistakes: &Mistakes, mut scene: Scene, look: Look) -> Reply {
        let reply = status("mistakes", Exit::Failed, "", look);
        match (look.json, self.nudge) {
            (true, true) => reply.key("nudge", mistakes.nudge()),
            (true, false) => reply.key("mistakes", mistakes.places()).key("text", mistakes.text()),
            (false, true) => reply.body(paragraph("", mistakes.nudge(), look)),
            (false, false) => {
                mistakes.highlight(&mut scene);
                let legend = look.terminal.legend([(Highlight::Fault, "mistake")]);
                let reply = reply.body(paragraph("", mistakes.text(), look));
                reply.body(look.draw_numbered(&scene)).body(legend + "\n")
            }
        }
    }
}

fn status(status: &str, exit: Exit, gloss: &str, look: Look) -> Reply {
    if look.json {
        Reply::new(exit).key("status", status)
    } else {
        Reply::new(exit).headline(look.verdict(exit, status) + gloss)
    }
}

fn next_step(step: &Step, mut scene: Scene, look: Look) -> Reply {
    let reply = Reply::new(Exit::Success);
    if look.json {
        return reply.key("status", "step").key("step", step);
    }
    step.highlight(&mut scene);
    let reply = reply.headline("no mistake so far").body(paragraph("", step.text(), look));
    reply.body(look.draw_numbered(&scene)).body(teaching::legend(look))
}

fn nudge(step: &Step, mut scene: Scene, look: Look) -> Reply {
    let reply = Reply::new(Exit::Success);
    if look.json {
        let step = serde_json::json!({ "because": step.because(), "text": step.nudge() });
        return reply.key("status", "step").key("step", step);
    }
    scene.highlight(step.because().iter().copied(), Highlight::Reason);
    let reply = reply.headline("no mistake so far").body(paragraph("", step.nudge(), look));
    reply.body(look.draw_numbered(&scene))
}
