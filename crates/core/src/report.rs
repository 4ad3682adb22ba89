use std::borrow::Cow;
use std::fmt;

use quadrille_grid::Place;
use serde::{Deserialize, Serialize};

/// How a state stands with the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Status {
    /// Every rule holds, with whatever is undecided taken as empty.
    Solved,
    /// Not solved, but no rule is broken yet.
    Unfinished,
    /// A rule is broken, and adding marks cannot fix it.
    Wrong,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Status::Solved => "solved",
            Status::Unfinished => "unfinished",
            Status::Wrong => "wrong",
        })
    }
}

/// One broken rule, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Violation {
    rule: Cow<'static, str>,
    message: String,
    places: Vec<Place>,
}

impl Violation {
    /// The rule's stable name, such as `2x2`.
    pub fn rule(&self) -> &str {
        &self.rule
    }

    /// A sentence that says what is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The places at fault.
    pub fn places(&self) -> &[Place] {
        &self.places
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The violations that a check has found so far.
#[derive(Clone, Debug, Default)]
pub struct Violations(Vec<Violation>);

impl Violations {
    /// Records that `rule` is broken at `places`.
    pub fn add(
        &mut self,
        rule: &'static str,
        places: impl IntoIterator<Item: Into<Place>>,
        message: impl Into<String>,
    ) {
        let places = places.into_iter().map(Into::into).collect();
        self.0.push(Violation { rule: rule.into(), message: message.into(), places });
    }

    /// Whether none has been found.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The outcome of [`Puzzle::check`](crate::Puzzle::check).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Report {
    status: Status,
    violations: Vec<Violation>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    remaining: Vec<Violation>,
}

impl Report {
    /// Every rule holds.
    pub fn solved() -> Report {
        Report { status: Status::Solved, violations: Vec::new(), remaining: Vec::new() }
    }

    /// No rule is broken yet, and `remaining` is what is not yet met.
    pub fn unfinished(remaining: Violations) -> Report {
        Report { status: Status::Unfinished, violations: Vec::new(), remaining: remaining.0 }
    }

    /// These rules are broken for good.
    pub fn wrong(violations: Violations) -> Report {
        Report { status: Status::Wrong, violations: violations.0, remaining: Vec::new() }
    }

    /// Solved, unfinished or wrong.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the status is [`Status::Solved`].
    pub fn is_solved(&self) -> bool {
        self.status == Status::Solved
    }

    /// What makes the state wrong. Empty unless it is.
    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }

    /// What would be broken if an unfinished state were left as it is. Empty unless it is unfinished.
    pub fn remaining(&self) -> &[Violation] {
        &self.remaining
    }
}
