use super::{Clauses, Conflict, Network, Reason};
use crate::Lit;
use crate::limits::Budget;

/// Clauses and propagators together: everything that follows without guessing.
pub(crate) struct Propagation {
    pub(crate) network: Network,
    pub(crate) clauses: Clauses,
}

impl Propagation {
    /// Deduces until nothing more follows, or the budget is spent.
    pub(crate) fn run(&mut self, budget: &Budget<'_>) -> Result<(), Conflict> {
        loop {
            let emptied = |clause| Conflict { lit: Lit::FALSE, reason: Reason::Clause(clause) };
            self.clauses.propagate(&mut self.network.trail).map_err(emptied)?;
            if !self.network.step(budget)? {
                return Ok(());
            }
        }
    }

    /// Makes the open literal `lit` true, and deduces what follows.
    pub(crate) fn assume(&mut self, lit: Lit, budget: &Budget<'_>) -> Result<(), Conflict> {
        self.network.trail.assign(lit, Reason::Given);
        self.run(budget)
    }

    /// Cuts the trail back to a length at which nothing was left to deduce.
    pub(crate) fn backtrack(&mut self, len: usize) {
        self.network.backtrack(len);
        self.clauses.backtrack(len);
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.network.trail.len() == self.network.trail.var_count()
    }
}
