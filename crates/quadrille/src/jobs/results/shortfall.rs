//! Saying what a diagnosis left undone.

use quadrille_engine::Interrupt;

use crate::diagnosis::Gap;

/// The parts of a diagnosis that were not finished.
#[derive(Debug, Default)]
pub(in crate::jobs) struct Shortfall {
    /// A sentence for each, with the limit that was reached, if one was.
    parts: Vec<(&'static str, Option<Interrupt>)>,
}

impl Shortfall {
    pub(in crate::jobs) fn add(&mut self, what: &'static str, interrupt: Interrupt) {
        self.parts.push((what, Some(interrupt)));
    }

    pub(in crate::jobs) fn add_gaps(&mut self, gaps: &[(Gap, Option<Interrupt>)]) {
        let sentence = |gap| match gap {
            Gap::Ambiguous => "The solutions may differ in more places than these.",
            Gap::Conflict => "The clues that contradict each other were not found.",
            Gap::SmallerConflict => "Fewer clues than these may be enough for the contradiction.",
            Gap::OtherReading => "The other reading of the rules was not settled.",
        };
        self.parts.extend(gaps.iter().map(|&(gap, interrupt)| (sentence(gap), interrupt)));
    }

    /// The cause, and then what is missing. `flag` is the option that gives more time.
    pub(in crate::jobs) fn notes(&self, flag: &str) -> Vec<String> {
        let was = |limit| self.parts.iter().any(|&(_, interrupt)| interrupt == Some(limit));
        let cause = if self.parts.is_empty() {
            return Vec::new();
        } else if was(Interrupt::Stopped) {
            format!("; {flag} gives it more time")
        } else if was(Interrupt::TooLarge) {
            ": memory ran out".to_owned()
        } else {
            ": some clues were too hard to test".to_owned()
        };
        let parts = self.parts.iter().map(|&(sentence, _)| sentence.to_owned());
        [format!("The diagnosis was cut short{cause}.")].into_iter().chain(parts).collect()
    }
}
