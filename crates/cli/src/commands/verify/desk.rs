//! What `verify` does with its results in order: duplicates, `--strict`, the summary, the report.

use quadrille::Judgement;
use quadrille::render::safe_text;

use super::duplicates::Seen;
use super::report::Report;
use crate::exit::{Exit, Failure};
use crate::input::Unreadable;
use crate::output::{Entry, Look, Printer, counted};
use crate::pool::Sink;

pub(super) struct Judged {
    pub(super) entry: Entry,
    /// Absent, like the fingerprint, if the puzzle cannot be read.
    pub(super) judgement: Option<Judgement>,
    pub(super) fingerprint: Option<u64>,
    /// Its details for the report.
    pub(super) html: String,
}

impl From<Box<Unreadable>> for Judged {
    fn from(unreadable: Box<Unreadable>) -> Judged {
        Judged { entry: unreadable.into(), judgement: None, fingerprint: None, html: String::new() }
    }
}

pub(super) fn verdict_name(judgement: Option<Judgement>) -> String {
    judgement.map_or("invalid".into(), |judgement| judgement.to_string())
}

pub(super) struct Desk {
    printer: Printer,
    report: Option<Report>,
    look: Look,
    strict: bool,
    seen: Seen,
    tally: Vec<(Option<Judgement>, u64)>,
    warned: u64,
}

impl Desk {
    pub(super) fn new(printer: Printer, report: Option<Report>, look: Look, strict: bool) -> Desk {
        Desk { printer, report, look, strict, seen: Seen::default(), tally: Vec::new(), warned: 0 }
    }

    fn summary(&mut self) -> String {
        self.tally.sort_by_key(|&(judgement, _)| {
            (!judgement.is_some_and(Judgement::passes), verdict_name(judgement))
        });
        let total: u64 = self.tally.iter().map(|(_, count)| count).sum();
        let part = |&(judgement, count)| format!("{count} {}", verdict_name(judgement));
        let parts: Vec<String> = self.tally.iter().map(part).collect();
        let warned = match (self.warned, self.strict) {
            (0, _) => String::new(),
            (count, false) => format!("; {count} with warnings"),
            (count, true) => format!("; {count} with warnings, which --strict fails"),
        };
        format!("{}: {}{warned}", counted(total, "puzzle"), parts.join(", "))
    }

    pub(super) fn finish(mut self) -> Result<Exit, Failure> {
        let summary = self.summary();
        if !self.look.json {
            self.printer.print(&format!("{}\n", self.look.bold(&summary)))?;
        }
        let exit = self.printer.finish()?;
        self.report.map_or(Ok(()), |report| report.finish(&summary))?;
        Ok(exit)
    }
}

impl Sink<Judged> for Desk {
    fn accept(&mut self, judged: Judged) -> Result<(), Failure> {
        let Judged { mut entry, judgement, fingerprint, html } = judged;
        entry.warnings.extend(fingerprint.and_then(|print| self.seen.add(print, &entry.origin)));
        if !entry.warnings.is_empty() {
            self.warned += 1;
            entry.reply.exit = entry.reply.exit.max(Exit::failed_unless(!self.strict));
        }
        match self.tally.iter_mut().find(|(counted, _)| *counted == judgement) {
            Some((_, count)) => *count += 1,
            None => self.tally.push((judgement, 1)),
        }
        if let Some(message) = entry.message() {
            let cause = safe_text(message.lines().next().unwrap_or_default());
            let invalid = self.look.verdict(Exit::Unusable, "invalid");
            entry.reply = entry.reply.headline(format!("{invalid} ({cause})"));
        }
        if let Some(report) = &mut self.report {
            report.add(&entry, judgement, &html)?;
        }
        self.printer.accept(entry)
    }

    fn tick(&mut self) -> Result<(), Failure> {
        self.printer.tick()
    }

    fn bytes(judged: &Judged) -> usize {
        judged.entry.bytes() + judged.html.len()
    }
}
