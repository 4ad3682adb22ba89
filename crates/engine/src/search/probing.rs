//! Supposing a literal and keeping what fails at once. Puzzles are made to be solved so, and unlike
//! a search it stays local on a large board.

use super::{Conflict, Propagation, Reason};
use crate::Lit;
use crate::limits::Budget;
use crate::model::Answers;

/// Probing may spend this much work for each candidate, and this much more for each literal that
/// it settles. On a nearly empty board it so gives up early.
const WORK_PER_CANDIDATE: u64 = 40;
const WORK_PER_GAIN: u64 = 300;
/// A search pays for each dead end by going over the board again, so on a large board a settled
/// literal is worth more: one step for this many candidates.
const CANDIDATES_PER_STEP: u64 = 32;
/// A hard puzzle is worth this much more for each literal of its shortcuts, up to a limit. They
/// speak of totals, which a search is slow to find out.
const WORK_PER_SHORTCUT: u64 = 1_000;
const MAX_SHORTCUT_WORK: u64 = 4_000_000;

struct Prober<'a> {
    propagation: &'a mut Propagation,
    budget: &'a Budget<'a>,
    round: u32,
    /// For each literal, the last round in which a harmless supposition implied it, and which.
    /// What a harmless supposition implies is harmless too, and need not be tried.
    implied: Vec<(u32, Lit)>,
    settled: Vec<Lit>,
}

/// Probes the literals of the shortcuts and of the answer round after round, while that is worth
/// the work.
pub(super) fn probe(
    propagation: &mut Propagation,
    answers: &Answers,
    budget: &Budget<'_>,
) -> Result<(), Conflict> {
    let vars = propagation.network.trail.var_count();
    let shortcuts = answers.first_shortcut.unwrap_or(vars)..vars;
    let extra = (WORK_PER_SHORTCUT * shortcuts.len() as u64).min(MAX_SHORTCUT_WORK);
    // The newest literals are the grand totals, so they go first.
    let mut candidates: Vec<Lit> =
        shortcuts.rev().map(Lit::positive).chain(answers.lits()).collect();
    let implied = vec![(0, Lit::TRUE); 2 * vars];
    let mut prober = Prober { propagation, budget, round: 0, implied, settled: Vec::new() };
    let allowance = budget.work() + WORK_PER_CANDIDATE * candidates.len() as u64 + extra;
    let work_per_gain = WORK_PER_GAIN + candidates.len() as u64 / CANDIDATES_PER_STEP;
    let known_at_first = prober.known();
    loop {
        let known = prober.known();
        prober.round += 1;
        candidates.retain(|&lit| prober.is_open(lit));
        for &lit in &candidates {
            let earned = work_per_gain * (prober.known() - known_at_first) as u64;
            if budget.check().is_err() || budget.work() > allowance + earned {
                return Ok(());
            }
            prober.try_both_ways(lit)?;
        }
        if prober.known() == known {
            return Ok(());
        }
        // Deductions travel fast in the direction of the sweep.
        candidates.reverse();
    }
}

impl Prober<'_> {
    fn known(&self) -> usize {
        self.propagation.network.trail.len()
    }

    fn is_open(&self, lit: Lit) -> bool {
        self.propagation.network.trail.is_open(lit)
    }

    /// Settles `candidate` if one value fails, or else what both imply.
    fn try_both_ways(&mut self, candidate: Lit) -> Result<(), Conflict> {
        for lit in [candidate, !candidate] {
            if self.settled.is_empty()
                && self.is_open(lit)
                && self.implied[lit.index()].0 != self.round
            {
                self.suppose(lit);
            }
        }
        while let Some(lit) = self.settled.pop() {
            if self.is_open(lit) {
                self.propagation.assume(lit, self.budget)?;
            } else if self.propagation.network.trail.is_false(lit) {
                return Err(Conflict { lit, reason: Reason::Given });
            }
        }
        Ok(())
    }

    fn suppose(&mut self, lit: Lit) {
        let known = self.known();
        if self.propagation.assume(lit, self.budget).is_err() {
            self.settled.push(!lit);
        } else {
            for &consequence in &self.propagation.network.trail.lits()[known..] {
                let (_, source) =
                    std::mem::replace(&mut self.implied[consequence.index()], (self.round, lit));
                if source == !lit {
                    self.settled.push(consequence);
                }
            }
        }
        self.propagation.backtrack(known);
    }
}
