//! What signals teach, as data that the facade puts into words.
//!
//! Nothing here is read off the look of a signal: each claim is checked against every field that
//! fits. Wrong submissions are left out, so that a claim rests on signals alone.

mod evidence;
mod finding;
mod meaning;
mod pair;
mod position;
mod select;

pub use finding::{Fact, Finding, Support};
pub use meaning::{Course, Meaning};
pub use pair::Pair;
pub use position::{Position, Span};

use crate::{Knowledge, Module, Placement, Signal, Stopped};
use evidence::Evidence;

/// A way of reasoning that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    /// A white wave that goes straight through.
    EmptyLine,
    /// A wave that comes back.
    FlatFace,
    /// A wave that leaves somewhere else.
    Slope,
    /// A wave of several colours.
    MixedColour,
    /// Two parallel waves that a bar sends back.
    TwoReturns,
    /// Two neighbouring waves that a diamond parts.
    DiamondTip,
    /// Two waves that a triangle's two flat faces send back.
    RightAngle,
    /// Two parallel waves that a triangle turns the same way.
    Hypotenuse,
    /// Several signals that leave a module one place.
    Elimination,
}

impl Technique {
    /// Its stable id.
    pub fn name(self) -> &'static str {
        match self {
            Self::EmptyLine => "empty-line",
            Self::FlatFace => "flat-face",
            Self::Slope => "slope",
            Self::MixedColour => "mixed-colour",
            Self::TwoReturns => "two-returns",
            Self::DiamondTip => "diamond-tip",
            Self::RightAngle => "right-angle",
            Self::Hypotenuse => "hypotenuse",
            Self::Elimination => "elimination",
        }
    }
}

/// What one more signal teaches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// What it says by itself.
    pub meaning: Meaning,
    /// What it makes certain or likely, with the signals before it.
    pub findings: Vec<Finding>,
}

impl Lesson {
    /// What `signal` adds to the signals of `before`.
    ///
    /// # Errors
    ///
    /// If `stop` says so first.
    pub fn new(
        before: &Knowledge,
        signal: Signal,
        stop: &dyn Fn() -> bool,
    ) -> Result<Self, Stopped> {
        let after = before.with_signals([signal]);
        let findings = select::findings(&mut Evidence::new(&after, stop), before.signals().len())?;
        Ok(Self { meaning: Meaning::new(before.modules(), signal), findings })
    }

    /// The technique of its findings, or else the one that reads its signal.
    pub fn technique(&self) -> Option<Technique> {
        let found = self.findings.iter().filter_map(Finding::technique);
        // Any argument says more than elimination, which is the last.
        found.min().or(match self.meaning.course {
            Course::Through => None,
            _ if self.meaning.colours().count() > 1 => Some(Technique::MixedColour),
            Course::Back => Some(Technique::FlatFace),
            Course::Turned => Some(Technique::Slope),
        })
    }
}

/// What each of `signals` says by itself.
///
/// # Errors
///
/// If `stop` says so first.
pub fn meanings(
    modules: [Module; 4],
    signals: &[Signal],
    stop: &dyn Fn() -> bool,
) -> Result<Vec<Meaning>, Stopped> {
    let meaning = |&signal| Stopped::check(stop).map(|()| Meaning::new(modules, signal));
    signals.iter().map(meaning).collect()
}

/// What all the signals of `knowledge` show together.
///
/// # Errors
///
/// If `stop` says so first.
pub fn findings(knowledge: &Knowledge, stop: &dyn Fn() -> bool) -> Result<Vec<Finding>, Stopped> {
    select::findings(&mut Evidence::new(knowledge, stop), 0)
}

/// The findings that lead to `placement`, or as near to it as is certain.
///
/// # Errors
///
/// If `stop` says so first.
pub fn findings_for(
    placement: Placement,
    knowledge: &Knowledge,
    stop: &dyn Fn() -> bool,
) -> Result<Vec<Finding>, Stopped> {
    let mut found = findings(knowledge, stop)?;
    found.retain(|finding| finding.bears_on(placement));
    // An argument from signals that the conclusion does not need would be a detour.
    let needed = found.last().map(|last| last.because().to_vec()).unwrap_or_default();
    found.retain(|finding| finding.because().iter().all(|signal| needed.contains(signal)));
    Ok(found)
}
