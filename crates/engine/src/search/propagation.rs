use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Clauses, Conflict, Counters, Implications, Network, Reason, Tables, Trail};
use crate::Lit;
use crate::limits::Budget;

/// A model with more variables than this outgrows the processor's cache. It is swept in order once
/// more than `WIDE_FRONT` literals wait.
const CACHED_VARS: usize = 1 << 15;
const WIDE_FRONT: usize = 64;

/// The constraints that are data. They deduce while the model is still being built.
#[derive(Default)]
pub(crate) struct Constraints {
    pub(crate) implications: Implications,
    pub(crate) tables: Tables,
    pub(crate) counters: Counters,
    pub(crate) clauses: Clauses,
    /// How much of the trail has been propagated.
    done: usize,
}

impl Constraints {
    /// Makes true all that follows from the new literals of `trail`.
    pub(crate) fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let is_large = trail.var_count() > CACHED_VARS;
        while let Some(&lit) = trail.lits().get(self.done) {
            if is_large && trail.len() - self.done > WIDE_FRONT {
                return self.sweep(trail);
            }
            self.done += 1;
            self.visit(lit, trail)?;
        }
        Ok(())
    }

    /// As `propagate`, but lowest literal first. Taken as they come, deductions spread in a ring that
    /// misses the cache at each step. Literals and constraints both lie in the order of the board.
    #[cold]
    pub(super) fn sweep(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let (mut waiting, mut seen) = (BinaryHeap::new(), self.done);
        loop {
            trail.lits()[seen..].iter().for_each(|&lit| waiting.push(Reverse(lit)));
            seen = trail.len();
            let Some(Reverse(lit)) = waiting.pop() else { break };
            self.visit(lit, trail)?;
        }
        self.done = seen;
        Ok(())
    }

    #[inline(always)]
    fn visit(&mut self, lit: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        self.implications.visit(lit, trail)?;
        self.tables.visit(lit, trail)?;
        self.counters.visit(lit, trail)?;
        self.clauses.visit(!lit, trail)
    }

    pub(super) fn backtrack(&mut self, len: usize) {
        self.counters.backtrack(len);
        self.done = self.done.min(len);
    }
}

/// Constraints and propagators together: everything that follows without guessing.
pub(crate) struct Propagation {
    pub(crate) network: Network,
    pub(crate) constraints: Constraints,
}

impl Propagation {
    /// Deduces until nothing more follows, or the budget is spent.
    pub(crate) fn run(&mut self, budget: &Budget<'_>) -> Result<(), Conflict> {
        loop {
            self.constraints.propagate(&mut self.network.trail)?;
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
        self.constraints.backtrack(len);
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.network.trail.len() == self.network.trail.var_count()
    }

    /// Adds true literals that imply `lit` for this reason. A learnt clause is the search's to explain.
    #[inline]
    pub(crate) fn explain(&mut self, lit: Lit, why: Reason, reason: &mut Vec<Lit>) {
        let trail = &self.network.trail;
        let before = || trail.until(trail.position(lit).min(trail.len()));
        match why {
            Reason::Given | Reason::Learnt(_) => {}
            Reason::Implied(cause) => reason.push(cause),
            Reason::Clause(clause) => {
                let others = self.constraints.clauses.lits(clause).filter(|&other| other != lit);
                reason.extend(others.map(|other| !other));
            }
            Reason::Table(id) => self.constraints.tables.explain(id, lit, before(), reason),
            Reason::Counter(id) => self.constraints.counters.explain(id, lit, before(), reason),
            Reason::Propagator { .. } => self.network.explain(lit, why, reason),
        }
    }
}
