//! One puzzle's part of a report, on its way into the spool.

use quadrille::jobs::{Outcome, report};

use super::page::Section;
use super::spool::Spool;
use crate::commands::verify::judged::Judged;
use crate::exit::{Exit, Failure};

/// With all that was found.
pub(super) fn whole(judged: &Judged, spool: &mut Spool) -> Result<Section, Failure> {
    let (heading, html) = report::section(&judged.result, outcome(judged), &judged.details);
    Ok((heading, spool.put(&html)?))
}

/// With the verdict and a warning, and nothing of the puzzle itself.
pub(super) fn withheld(
    judged: &Judged,
    warning: &str,
    spool: &mut Spool,
) -> Result<Section, Failure> {
    let (heading, html) =
        report::withheld(&judged.result, outcome(judged), &judged.details, warning);
    Ok((heading, spool.put(&html)?))
}

/// It differs from the result's own if `--strict` fails a warning.
fn outcome(judged: &Judged) -> Outcome {
    match judged.entry.exit {
        Exit::Success => Outcome::Passed,
        Exit::Failed => Outcome::Failed,
        Exit::RanOut => Outcome::Interrupted,
        Exit::Unusable => Outcome::Invalid,
    }
}
