//! What `verify` does with its results in order: duplicates, `--strict`, the summary, the report.

use std::collections::BTreeMap;

use quadrille::Judgement;
use quadrille::checks::counted;
use quadrille::jobs::Duplicates;

use super::judged::Judged;
use super::report::Reports;
use crate::exit::{Exit, Failure};
use crate::output::{Look, Printer};
use crate::pool::Sink;

pub(super) struct Collector {
    printer: Printer,
    report: Option<Reports>,
    look: Look,
    strict: bool,
    duplicates: Duplicates,
    /// How many got each verdict. Those that pass sort first.
    tally: BTreeMap<(bool, String), u32>,
    warned: u32,
}

impl Collector {
    pub(super) fn new(printer: Printer, report: Option<Reports>, look: Look, strict: bool) -> Self {
        let (duplicates, tally) = (Duplicates::new(), BTreeMap::new());
        Collector { printer, report, look, strict, duplicates, tally, warned: 0 }
    }

    fn summary(&self) -> String {
        let parts: Vec<String> =
            self.tally.iter().map(|((_, verdict), count)| format!("{count} {verdict}")).collect();
        let warned = match (self.warned, self.strict) {
            (0, _) => String::new(),
            (count, false) => format!("; {count} with warnings"),
            (count, true) => format!("; {count} with warnings, which --strict fails"),
        };
        format!("{}: {}{warned}", counted(self.tally.values().sum(), "puzzle"), parts.join(", "))
    }

    pub(super) fn finish(mut self) -> Result<Exit, Failure> {
        let summary = self.summary();
        if !self.look.json {
            self.printer.print(&format!("{}\n", self.look.bold(&summary)))?;
        }
        let exit = self.printer.finish()?;
        self.report.map_or(Ok(()), Reports::finish)?;
        Ok(exit)
    }
}

impl Sink<Judged> for Collector {
    fn accept(&mut self, mut judged: Judged) -> Result<(), Failure> {
        if let Some(report) = &mut self.report {
            report.add_for_author(&judged)?;
        }
        judged.check_for_duplicate(&mut self.duplicates, self.look);
        if !judged.warnings().is_empty() {
            self.warned += 1;
            if self.strict {
                judged.entry.exit = judged.entry.exit.max(Exit::Failed);
            }
        }
        let fails = !judged.judgement().is_some_and(Judgement::passes);
        *self.tally.entry((fails, judged.verdict_name())).or_default() += 1;
        if let Some(report) = &mut self.report {
            report.add(&judged)?;
        }
        self.printer.accept(judged.entry)
    }

    fn tick(&mut self) -> Result<(), Failure> {
        self.printer.tick()
    }

    fn bytes(judged: &Judged) -> usize {
        judged.bytes()
    }
}
