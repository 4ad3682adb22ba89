use std::fmt;

use quadrille_core::{Board, Puzzle, Violation};
use quadrille_engine::{Limits, Solvable, Verdict, solve};
use serde::{Deserialize, Serialize};

/// What [`verify`] says of a puzzle and its author's solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type = "'wrong-solution' | Verdict")
)]
#[non_exhaustive]
pub enum Judgement {
    /// The author's solution breaks a rule.
    WrongSolution,
    /// The author's solution, if there is one, keeps the rules, and this is the solver's verdict.
    #[serde(untagged)]
    Solver(Verdict),
}

impl Judgement {
    /// Whether the puzzle has exactly one solution, and the author's is that one.
    pub fn passes(self) -> bool {
        self == Judgement::Solver(Verdict::Unique)
    }

    /// In everyday words.
    #[doc(hidden)] // For the command line and the web site.
    pub fn meaning(self) -> &'static str {
        match self {
            Judgement::WrongSolution => "the given solution breaks a rule",
            Judgement::Solver(Verdict::Unique) => "exactly one solution",
            Judgement::Solver(Verdict::Multiple) => "more than one solution",
            Judgement::Solver(Verdict::None) => "no solution",
            Judgement::Solver(Verdict::TooLarge) => "not settled: out of memory",
            Judgement::Solver(_) => "not settled: out of time",
        }
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Judgement::WrongSolution => f.pad("wrong-solution"),
            Judgement::Solver(verdict) => verdict.fmt(f),
        }
    }
}

/// The outcome of [`verify`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verification {
    judgement: Judgement,
    solution: Option<Board>,
    other: Option<Board>,
    violations: Vec<Violation>,
}

impl Verification {
    /// What it comes to.
    pub fn judgement(&self) -> Judgement {
        self.judgement
    }

    /// A solution, if the solver found one. Of several, it is the author's.
    pub fn solution(&self) -> Option<&Board> {
        self.solution.as_ref()
    }

    /// A second solution, if there is one.
    pub fn other(&self) -> Option<&Board> {
        self.other.as_ref()
    }

    /// The rules that the author's solution breaks.
    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }
}

/// Judges a puzzle as an editor would: it must have exactly one solution, and the author's, if
/// one is `given`, must be that one.
pub fn verify<P: Solvable + ?Sized>(
    puzzle: &P,
    given: Option<&Board>,
    limits: &Limits<'_>,
) -> Verification {
    let given = given.map(|board| board.clone().completed());
    if let Some(report) = given.as_ref().map(|board| puzzle.check(board))
        && !report.is_solved()
    {
        let violations = report.violations().to_vec();
        let judgement = Judgement::WrongSolution;
        return Verification { judgement, solution: None, other: None, violations };
    }
    let outcome = solve(puzzle, limits);
    let mut found = outcome.solution().into_iter().chain(outcome.other());
    let rival = given.as_ref().and_then(|given| found.find(|&board| board != given));
    // A solution besides the author's settles the matter, even if the search was cut short.
    let (verdict, solution, other) = match rival {
        Some(rival) => (Verdict::Multiple, given, Some(rival.clone())),
        None => (outcome.verdict(), outcome.solution().cloned(), outcome.other().cloned()),
    };
    Verification { judgement: Judgement::Solver(verdict), solution, other, violations: Vec::new() }
}
