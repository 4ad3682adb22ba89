use quadrille_engine::Verdict;
use serde::Serialize;

use super::values::{Answer, Score};
use crate::jobs::figure::Figure;
use crate::jobs::reply::{JobOutput, Outcome};
use crate::jobs::words::counted;

/// The result of [`solve`](crate::jobs::solve).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Solved {
    pub(in crate::jobs) verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::jobs) solution: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::jobs) other: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::jobs) count: Option<u64>,
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "Partial<Score>"))]
    pub(in crate::jobs) score: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::jobs) ms: Option<f64>,
    #[serde(skip)]
    pub(in crate::jobs) summary: String,
    #[serde(skip)]
    pub(in crate::jobs) figure: Option<Figure>,
}

impl Solved {
    /// A verdict that was reached with so many solutions `found`, of the `most` to be counted.
    pub(in crate::jobs) fn new(verdict: Verdict, found: u64, most: Option<u64>) -> Solved {
        let summary = match (verdict, most) {
            (Verdict::None, _) => "no solution".into(),
            (Verdict::Unique, _) => "exactly one solution".into(),
            (Verdict::Multiple, None) => "this is one of several solutions".into(),
            (Verdict::Multiple, Some(most)) if found < most => format!("exactly {found} solutions"),
            (Verdict::Multiple, _) => format!("at least {found} solutions"),
            _ if found == 0 => "no solution was found before the limit".into(),
            _ => {
                format!("{} found before the limit; there may be more", counted(found, "solution"))
            }
        };
        let count = most.map(|most| found.min(most));
        let (solution, other, score, ms, figure) = (None, None, None, None, None);
        Solved { verdict, solution, other, count, score, ms, summary, figure }
    }

    /// How many solutions there are, or why that is not known.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The first solution. One may have been found even if a limit was then reached.
    pub fn solution(&self) -> Option<&Answer> {
        self.solution.as_ref()
    }

    /// A second solution.
    pub fn other(&self) -> Option<&Answer> {
        self.other.as_ref()
    }

    /// How many solutions were found, if they were to be counted.
    pub fn count(&self) -> Option<u64> {
        self.count
    }

    /// What finding a hidden Ondulo field cost.
    pub fn score(&self) -> Option<&Score> {
        self.score.as_ref()
    }

    /// The verdict in a few words, such as `exactly one solution`.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The first solution.
    pub fn figure(&self) -> Option<&Figure> {
        self.figure.as_ref()
    }
}

impl JobOutput for Solved {
    fn outcome(&self) -> Outcome {
        Outcome::of_solving(self.verdict)
    }
}
