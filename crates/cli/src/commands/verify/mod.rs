mod desk;
mod details;
mod duplicates;
mod pencil;
mod report;

use std::path::PathBuf;
use std::time::Duration;

pub(crate) use details::Details;
use quadrille::engine::Verdict;
use quadrille::{AnyPuzzle, Judgement};

use self::desk::{Desk, Judged};
use self::report::Report;
use super::teaching;
use crate::batch::{Answer, BatchArgs};
use crate::exit::{Exit, Failure};
use crate::input::{Loaded, Solution};
use crate::ondulo;
use crate::output::{Entry, Look, OutputArgs, Printer, Reply};
use crate::timeout::{Timeout, TimeoutArgs};

/// Judge puzzles: well formed, one solution, and the author's is that one
///
/// Prints one line a puzzle, what is wrong with each that fails, and a summary.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// With --json, say why a puzzle has several solutions or none
    #[arg(long)]
    diagnose: bool,
    /// List the clues that could each be dropped while the puzzle stays unique
    #[arg(long)]
    redundant: bool,
    /// Rate the difficulty of each puzzle that passes
    #[arg(long)]
    rate: bool,
    /// Also write a page with the verdicts and pictures
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    limit: TimeoutArgs,
    /// The time for explaining one failure [default: 10, or --timeout if less]
    #[arg(long, value_name = "SECONDS")]
    diagnose_timeout: Option<Timeout>,
}

/// What was found of one puzzle, for every form of output.
pub(crate) struct Finding {
    pub(crate) judgement: Judgement,
    /// The JSON keys, starting with `verdict`.
    pub(crate) reply: Reply,
    pub(crate) details: Details,
}

/// Which parts of a [`Finding`] will be used.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    pub(crate) keys: bool,
    /// Sentences and pictures of what is wrong.
    pub(crate) details: bool,
    /// A picture of a puzzle with nothing wrong.
    pub(crate) picture: bool,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        let report = self.report.as_deref().map(|path| Report::open(path, output)).transpose()?;
        let printer = Printer::for_batch(output, self.batch.sources())?;
        let mut desk = Desk::new(printer, report, look, self.strict);
        self.batch.run_into(&mut desk, Solution::Read, |loaded| self.judge(loaded, look))?;
        desk.finish()
    }

    fn diagnosis_time(&self) -> Timeout {
        self.diagnose_timeout.unwrap_or(self.limit.timeout.min(Timeout(Duration::from_secs(10))))
    }

    fn find(&self, loaded: &Loaded, wanted: Wanted) -> Answer<Finding> {
        match loaded.file.puzzle() {
            AnyPuzzle::Pencil(puzzle) => Ok(pencil::find(self, &loaded.file, puzzle, wanted)),
            AnyPuzzle::Ondulo(puzzle) => Ok(ondulo::judge::verify(loaded, puzzle, self.diagnose)),
            _ => Err(loaded.unsupported()),
        }
    }

    fn judge(&self, loaded: Loaded, look: Look) -> Judged {
        let picture = self.report.is_some();
        let wanted = Wanted { keys: look.json, details: picture || !look.json, picture };
        let Finding { judgement, mut reply, details } = match self.find(&loaded, wanted) {
            Ok(finding) => finding,
            Err(unreadable) => return unreadable.into(),
        };
        reply.exit = match judgement {
            Judgement::Solver(Verdict::Timeout | Verdict::TooLarge) => Exit::RanOut,
            _ => Exit::failed_unless(judgement.passes()),
        };
        let mut headline = look.verdict(reply.exit, judgement);
        if self.rate && judgement.passes() {
            let (rated, words) =
                teaching::rated(reply, loaded.file.puzzle(), self.limit.timeout, look);
            (reply, headline) = (rated, format!("{headline}, {words}"));
        }
        if !look.json {
            reply = reply.headline(headline).body(details.text(judgement, look));
        }
        Judged {
            judgement: Some(judgement),
            fingerprint: Some(loaded.file.puzzle().fingerprint()),
            html: if picture { details.html().into_string() } else { String::new() },
            entry: Entry::new(loaded, Ok(reply)),
        }
    }
}
