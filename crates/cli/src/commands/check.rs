use quadrille::{AnyPencil, AnyPuzzle, Draw, Puzzle, Report, Scene, Status};

use super::faults;
use crate::batch::Answer;
use crate::exit::{Exit, Failure};
use crate::input::{AttemptArgs, Loaded, PuzzleArgs, Solution};
use crate::ondulo;
use crate::output::{Look, OutputArgs, Reply};

/// Judge an attempt by the rules alone, and draw what is at fault
///
/// Without an ATTEMPT, it judges the file's own marks or `solution`.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    attempt: AttemptArgs,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        let solution = self.attempt.attempt.as_ref().map_or(Solution::Read, |_| Solution::Withhold);
        self.puzzle.run(output, solution, |loaded| match loaded.file.puzzle() {
            AnyPuzzle::Pencil(puzzle) => self.pencil(loaded, puzzle, look),
            AnyPuzzle::Ondulo(puzzle) => ondulo::judge::check(loaded, puzzle, &self.attempt, look),
            _ => Err(loaded.unsupported()),
        })
    }

    fn pencil(&self, loaded: &Loaded, puzzle: &AnyPencil, look: Look) -> Answer {
        let board = self.attempt.board(loaded, puzzle)?.or_else(|| loaded.file.solution().cloned());
        let board = board.ok_or_else(|| {
            loaded.refuse("there is nothing to check: name an attempt, or add a `solution`")
        })?;
        Ok(reply(&puzzle.check(&board), puzzle.draw(&board), look))
    }
}

/// The reply to an attempt that got `report` and looks like `scene`.
pub(crate) fn reply(report: &Report, scene: Scene, look: Look) -> Reply {
    let reply = Reply::new(Exit::failed_unless(report.is_solved()));
    if look.json {
        let remaining = Some(report.remaining()).filter(|remaining| !remaining.is_empty());
        let reply = reply.key("status", report.status()).key("violations", report.violations());
        return reply.optional("remaining", remaining);
    }
    let (gloss, listed) = match report.status() {
        Status::Unfinished => {
            (" (no rule is broken yet; these are still to be met)", report.remaining())
        }
        Status::Solved | Status::Wrong => ("", report.violations()),
    };
    let headline = look.verdict(reply.exit, report.status()) + gloss;
    let sentences: String =
        faults::sentences(listed).iter().map(|sentence| format!("  {sentence}\n")).collect();
    let drawing = look.draw_numbered(&faults::marked(scene, report.violations()));
    reply.headline(headline).body(sentences).body(drawing)
}
