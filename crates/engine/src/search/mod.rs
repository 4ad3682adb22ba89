//! Finding assignments: propagation first, then probing, then clause learning for what is left.

mod clauses;
mod counters;
mod implications;
mod network;
mod probing;
mod propagation;
mod sat;
mod tables;
#[cfg(test)]
mod tests;
mod trail;

pub(crate) use clauses::Clauses;
pub(crate) use counters::Counters;
pub(crate) use implications::Implications;
pub(crate) use network::{Conflict, Guarded, Network};
pub(crate) use propagation::{Constraints, Propagation};
pub(crate) use sat::Sat;
pub(crate) use tables::{Rule, Tables};
pub(crate) use trail::{Facts, Reason, Trail};

use crate::limits::Budget;
use crate::model::Answers;
use crate::{Interrupt, Lit};

/// Ends a linked list.
const END: u32 = u32::MAX;

/// A search for the solutions of a model, one after another.
pub(crate) enum Search<'a> {
    Exhausted,
    /// Propagation has decided everything.
    Decided(Trail),
    Open(Box<Sat<'a>>),
}

impl<'a> Search<'a> {
    /// Deduces what it can of a model, which is `None` if it is already contradictory.
    pub(crate) fn new(
        propagation: Option<Propagation>,
        answers: &Answers,
        budget: &'a Budget<'a>,
    ) -> Result<Search<'a>, Interrupt> {
        let Some(mut propagation) = propagation else { return Ok(Search::Exhausted) };
        let mut outcome = propagation.run(budget);
        if outcome.is_ok() && answers.is_worth_probing && !propagation.is_complete() {
            outcome = probing::probe(&mut propagation, answers, budget);
        }
        budget.check()?;
        Ok(match outcome {
            Ok(()) if !propagation.is_complete() => {
                Search::Open(Box::new(Sat::new(propagation, budget)))
            }
            Ok(()) if propagation.network.settle(budget).is_ok() => {
                Search::Decided(propagation.network.trail)
            }
            _ => Search::Exhausted,
        })
    }

    /// A trail that assigns everything and keeps `assumed`, if there is one.
    pub(crate) fn solve(&mut self, assumed: &[Lit]) -> Result<Option<&Trail>, Interrupt> {
        Ok(match self {
            Search::Exhausted => None,
            Search::Decided(trail) => {
                assumed.iter().all(|&lit| trail.is_true(lit)).then_some(trail)
            }
            Search::Open(sat) => sat.solve(assumed)?.then(|| sat.trail()),
        })
    }

    /// Requires one of `lits`, which are all false in the solution that was just found.
    pub(crate) fn exclude(&mut self, lits: impl FnOnce(&Trail) -> Vec<Lit>) {
        match self {
            Search::Open(sat) => {
                let lits = lits(sat.trail());
                sat.exclude(lits);
            }
            _ => *self = Search::Exhausted,
        }
    }
}
