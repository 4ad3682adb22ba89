use quadrille_core::scene::Highlight;
use quadrille_core::{Report, Status, Violation};
use serde::Serialize;

use super::values::Score;
use crate::jobs::figure::Figure;
use crate::jobs::reply::{JobOutput, Outcome};
use crate::jobs::words;

/// The result of [`check`](crate::jobs::check).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Checked {
    #[serde(flatten)]
    report: Report,
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "Partial<Score>"))]
    score: Option<Score>,
    #[serde(skip)]
    figure: Figure,
}

impl Checked {
    /// The result for an attempt that got `report` and looks like `figure`.
    pub(in crate::jobs) fn new(report: Report, figure: Figure, score: Option<Score>) -> Checked {
        let faults = report.violations().iter().flat_map(Violation::places).copied();
        let figure = figure.with_marks(faults, Highlight::Fault);
        Checked { figure: figure.with_lines(score.as_ref().map(Score::to_string)), report, score }
    }

    /// Whether the attempt is solved, unfinished or wrong, and which rules that is due to.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// What a game on a hidden Ondulo field has cost.
    pub fn score(&self) -> Option<&Score> {
        self.score.as_ref()
    }

    /// The first few rules that are broken or, if the attempt is unfinished, still to be met.
    pub fn sentences(&self) -> Vec<String> {
        words::broken_rules(match self.report.status() {
            Status::Unfinished => self.report.remaining(),
            Status::Solved | Status::Wrong => self.report.violations(),
        })
    }

    /// The attempt, with its faults marked.
    pub fn figure(&self) -> &Figure {
        &self.figure
    }
}

impl JobOutput for Checked {
    fn outcome(&self) -> Outcome {
        Outcome::passed_if(self.report.is_solved())
    }
}
