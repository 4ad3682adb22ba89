//! One verified puzzle on its way to the output.

use quadrille::jobs::report::Details;
use quadrille::jobs::{Answer, Duplicates, JobResult, Reply, Verified};
use quadrille::render::safe_text;
use quadrille::{Judgement, Problem};

use super::details;
use crate::exit::Exit;
use crate::output::{Entry, Look, Text};

/// A worker draws it, so that only a duplicate, which is found later, has to be drawn again.
pub(super) struct Judged {
    pub(super) result: JobResult<Verified>,
    pub(super) entry: Entry,
    pub(super) details: Details,
}

impl Judged {
    pub(super) fn new(result: JobResult<Verified>, look: Look, details: Details) -> Judged {
        Judged { entry: entry(&result, look), result, details }
    }

    pub(super) fn check_for_duplicate(&mut self, duplicates: &mut Duplicates, look: Look) {
        if self.result.as_mut().is_ok_and(|verified| duplicates.add(verified)) {
            self.entry = entry(&self.result, look);
        }
    }

    /// `None` if the puzzle cannot be read.
    pub(super) fn judgement(&self) -> Option<Judgement> {
        self.result.as_ref().ok().map(|verified| verified.judgement())
    }

    pub(super) fn verdict_name(&self) -> String {
        self.judgement().map_or("invalid".into(), |judgement| judgement.to_string())
    }

    pub(super) fn warnings(&self) -> &[Problem] {
        self.result.as_ref().map_or_else(|refused| refused.warnings(), Reply::warnings)
    }

    fn errors(&self) -> &[Problem] {
        let unreadable = self.result.as_ref().err().and_then(|refused| refused.unreadable());
        unreadable.map_or(&[], |(_, error)| error.problems())
    }

    /// About how much memory it holds.
    pub(super) fn bytes(&self) -> usize {
        // For the copies of the puzzle and its solutions that the figures keep.
        const BYTES_PER_CELL: usize = 100;
        let board =
            self.result.as_ref().ok().and_then(|it| it.solution().and_then(Answer::as_board));
        let line = |problem: &Problem| problem.location().map_or(0, |at| at.line_text().len());
        let problems = self.errors().iter().chain(self.warnings()).map(|it| 200 + line(it));
        let boards = board.map_or(0, |board| BYTES_PER_CELL * board.size().area());
        self.entry.bytes() + self.details.bytes() + boards + problems.sum::<usize>()
    }
}

fn entry(result: &JobResult<Verified>, look: Look) -> Entry {
    let mut entry = Entry::new(result, look, |verified| {
        let verdict = look.verdict(verified.outcome(), verified.judgement());
        let headline = match verified.rating() {
            None => verdict,
            Some(Ok(rating)) => format!("{verdict}, {rating}"),
            Some(Err(why)) => format!("{verdict}, not rated ({why})"),
        };
        Text::new(headline, details::text(verified, look))
    });
    if let (Err(refused), false) = (result, look.json) {
        let message = refused.to_string();
        let cause = safe_text(message.lines().next().unwrap_or_default());
        entry.text.headline =
            Some(format!("{} ({cause})", look.verdict(Exit::Unusable, "invalid")));
    }
    entry
}
