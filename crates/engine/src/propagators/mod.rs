//! The constraints that would take too many clauses, written as code instead.

mod argument;
mod at_most;
mod connected;
mod island;
mod large_groups;
mod patterns;
mod pieces;
mod scratch;
mod single_loop;
mod sized_groups;
mod spanning;
#[cfg(test)]
mod tests;

pub use argument::Argument;
pub(crate) use at_most::AtMost;
pub(crate) use connected::Connected;
pub(crate) use island::Island;
pub(crate) use large_groups::LargeGroups;
pub(crate) use patterns::Patterns;
pub(crate) use pieces::Pieces;
pub(crate) use scratch::{Flood, Marks, Padded};
pub(crate) use single_loop::SingleLoop;
pub(crate) use sized_groups::SizedGroups;
pub(crate) use spanning::Spanning;

use crate::Lit;
use crate::search::Facts;

/// The order in which woken propagators run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    /// A few steps for each event.
    Constant,
    /// A walk near each event.
    Local,
    /// A walk over everything it covers.
    Global,
}

/// What one run of a propagator has found.
#[derive(Debug, Default)]
pub(crate) struct Deductions {
    /// Each literal with the note that its propagator needs to explain it.
    pub(crate) implied: Vec<(Lit, u64)>,
    pub(crate) work: usize,
    /// Asks for [`Propagator::finish`] to be called.
    pub(crate) is_unfinished: bool,
}

impl Deductions {
    #[inline]
    pub(crate) fn imply(&mut self, lit: Lit, note: u64) {
        self.implied.push((lit, note));
    }

    pub(crate) fn fail(&mut self, note: u64) {
        self.implied.clear();
        self.imply(Lit::FALSE, note);
    }
}

/// A constraint that is code. It hears of the literals it watches, deduces from facts that do not
/// change while it runs, and gives reasons only when they are needed.
pub(crate) trait Propagator: Send + Sync {
    fn cost(&self) -> Cost;

    /// What sort of deduction gave `lit` with this note, for putting it in words.
    fn argument(&self, _lit: Lit, _note: u64, _facts: Facts<'_>) -> Argument {
        Argument::Plain
    }

    /// Names each literal to hear of, with the tag to hear it by.
    fn watches(&self, watch: &mut dyn FnMut(Lit, u32));

    /// A watched literal has become true. Returns whether there may be something to deduce.
    fn assigned(&mut self, tag: u32) -> bool;

    /// Whether it needs [`Propagator::retracted`].
    fn keeps_state(&self) -> bool {
        false
    }

    /// Undoes [`Propagator::assigned`]. Literals are retracted in reverse order.
    fn retracted(&mut self, _tag: u32) {}

    /// Makes the next run look at everything.
    fn wake(&mut self) {}

    /// Drops what was noted for the next run, which will not happen.
    fn forget(&mut self) {}

    /// Deduces what it can. It may miss things, as long as [`Propagator::settle`] does not.
    fn propagate(&mut self, facts: Facts<'_>, found: &mut Deductions);

    /// Does the costly work that a run has put off, now that no propagator has anything cheaper.
    fn finish(&mut self, _facts: Facts<'_>, _found: &mut Deductions) {}

    /// Every literal is assigned: fails if the constraint is broken.
    fn settle(&mut self, _facts: Facts<'_>, _found: &mut Deductions) {}

    /// Adds literals from `facts`, those of the run that deduced `lit`, that together imply it.
    fn explain(&mut self, lit: Lit, note: u64, facts: Facts<'_>, reason: &mut Vec<Lit>);
}
