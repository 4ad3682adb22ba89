//! Clause learning, over what propagation has left open.
//!
//! It runs on the propagation's own trail and constraints, so it costs nothing to start, and it
//! keeps what it has learnt from one question to the next.

mod analysis;
mod learnt;
mod order;

use analysis::Analysis;
use learnt::Learnt;
use order::Order;

use super::{Conflict, Facts, Propagation, Reason, Trail};
use crate::limits::Budget;
use crate::{Interrupt, Lit};

/// Loose clauses are thinned when there are this many, and then at this many more each time.
const FIRST_THINNING: usize = 3_000;
const THINNING_STEP: usize = 300;
/// The search starts again from the top after a multiple of this many dead ends.
const SHORTEST_TRY: u64 = 100;
/// A dead end undoes no more levels than this. Otherwise it undoes only its own.
const LONGEST_JUMP: usize = 100;

pub(crate) struct Sat<'a> {
    propagation: Propagation,
    budget: &'a Budget<'a>,
    learnt: Learnt,
    order: Order,
    analysis: Analysis,
    /// The length of the trail before each supposition.
    levels: Vec<u32>,
    /// The assumptions of the last question. The first level is theirs.
    assumptions: Vec<Lit>,
    core: Vec<Lit>,
    last_solution: Vec<Lit>,
    /// How much of the trail follows from the model alone, and whether more may yet.
    settled: usize,
    has_added_clauses: bool,
    is_contradictory: bool,
    conflicts: u32,
    most_loose: usize,
}

impl<'a> Sat<'a> {
    /// Takes over from a propagation that has run to its end without a conflict.
    pub(crate) fn new(propagation: Propagation, budget: &'a Budget<'a>) -> Sat<'a> {
        let trail = &propagation.network.trail;
        Sat {
            budget,
            learnt: Learnt::default(),
            order: Order::new(trail.var_count()),
            analysis: Analysis::new(trail.var_count()),
            levels: Vec::new(),
            assumptions: Vec::new(),
            core: Vec::new(),
            last_solution: Vec::new(),
            settled: trail.len(),
            has_added_clauses: false,
            is_contradictory: false,
            conflicts: 0,
            most_loose: FIRST_THINNING,
            propagation,
        }
    }

    /// The solution, after [`Sat::solve`] has found one.
    pub(crate) fn trail(&self) -> &Trail {
        &self.propagation.network.trail
    }

    /// What is known to hold in every solution of the model, whatever has been added to it.
    pub(crate) fn settled(&self) -> Facts<'_> {
        self.trail().until(self.settled)
    }

    /// What is known to hold in every solution that is left.
    pub(crate) fn certain(&self) -> Facts<'_> {
        self.trail().until(self.levels.first().map_or(self.trail().len(), |&len| len as usize))
    }

    /// Makes the next search start from the top, and try `lits` rather than their opposites.
    pub(crate) fn prefer(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.backtrack(0);
        lits.into_iter().for_each(|lit| self.order.prefer(lit));
    }

    /// Requires one of `lits`, which are all false in the solution that was just found.
    pub(crate) fn exclude(&mut self, mut lits: Vec<Lit>) {
        self.has_added_clauses = true;
        let (trail, certain) = (self.trail(), self.certain());
        lits.retain(|&lit| certain.is_open(lit));
        lits.sort_unstable_by_key(|&lit| std::cmp::Reverse(trail.position(!lit)));
        lits.dedup();
        self.budget.spend(16 * lits.len());
        match lits[..] {
            [] => self.is_contradictory = true,
            [only] => {
                self.backtrack(0);
                self.propagation.network.trail.assign(only, Reason::Given);
            }
            [_, second, ..] => {
                let position = self.trail().position(!second) as u32;
                self.backtrack(self.levels.partition_point(|&len| len <= position) - 1);
                self.learnt.add(&lits, 0, 0, &self.propagation.network.trail, self.budget);
            }
        }
    }

    /// Whether there is a solution in which `assumptions` hold.
    pub(crate) fn solve(&mut self, assumptions: &[Lit]) -> Result<bool, Interrupt> {
        self.solve_within(assumptions, u64::MAX)?.ok_or(Interrupt::Stopped)
    }

    /// The same, or `None` after `effort` dead ends. The search can then take another question.
    pub(crate) fn solve_within(
        &mut self,
        assumptions: &[Lit],
        mut effort: u64,
    ) -> Result<Option<bool>, Interrupt> {
        if self.assumptions != assumptions {
            self.backtrack(0);
            assumptions.clone_into(&mut self.assumptions);
        }
        self.core.clear();
        let (mut restarts, mut until_restart) = (0, SHORTEST_TRY);
        while !self.is_contradictory && self.core.is_empty() {
            let mut outcome = self.propagate();
            // Once the budget is spent the propagators stop running, so nothing more can be trusted.
            self.budget.check()?;
            if outcome.is_ok() {
                if effort == 0 {
                    return Ok(None);
                } else if until_restart == 0 {
                    restarts += 1;
                    until_restart = SHORTEST_TRY * luby(restarts);
                    self.restart(restarts);
                }
                if self.suppose_more()? {
                    continue;
                }
                outcome = self.propagation.network.settle(self.budget);
            }
            let Err(conflict) = outcome else {
                self.last_solution.clear();
                self.last_solution.extend(&self.propagation.network.trail.lits()[self.settled..]);
                return Ok(Some(true));
            };
            (effort, until_restart) = (effort.saturating_sub(1), until_restart.saturating_sub(1));
            self.learn(conflict)?;
        }
        self.backtrack(0);
        Ok(Some(false))
    }

    /// After [`Sat::solve`] has found no solution: assumptions that are enough for that, in order.
    pub(crate) fn core(&self) -> Vec<Lit> {
        let mut core = self.core.clone();
        core.sort_unstable();
        core
    }

    fn restart(&mut self, restarts: u64) {
        if self.learnt.loose() >= self.most_loose {
            self.backtrack(0);
            self.learnt.reduce(self.conflicts, &self.propagation.network.trail, self.budget);
            self.most_loose += THINNING_STEP;
        }
        self.backtrack(self.assumptions.len().min(1));
        // Where solutions are hard to find, the next is likeliest to be near the last.
        if restarts.is_power_of_two() {
            self.last_solution.iter().for_each(|&lit| self.order.prefer(lit));
        }
    }

    /// Opens a level, unless everything is decided. The assumptions share the first, so that a dead
    /// end never has them made again one by one.
    fn suppose_more(&mut self) -> Result<bool, Interrupt> {
        let trail = &mut self.propagation.network.trail;
        if self.levels.is_empty() && !self.has_added_clauses {
            self.settled = trail.len();
        }
        if self.levels.is_empty() && !self.assumptions.is_empty() {
            self.levels.push(trail.len() as u32);
            let mut assumed = self.assumptions.iter();
            if let Err(conflict) = assumed.try_for_each(|&lit| trail.imply(lit, Reason::Given)) {
                self.core.push(conflict.lit);
                self.find_core(conflict)?;
            }
            return Ok(true);
        }
        let Some(lit) = self.order.next(trail) else { return Ok(false) };
        self.levels.push(trail.len() as u32);
        trail.assign(lit, Reason::Given);
        Ok(true)
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        let Propagation { network, constraints } = &mut self.propagation;
        loop {
            constraints.propagate(&mut network.trail)?;
            if !self.learnt.propagate(&mut network.trail, self.budget)?
                && !network.step(self.budget)?
            {
                return Ok(());
            }
        }
    }

    /// Learns a clause from `conflict`, goes back to where it has one literal left, and makes that true.
    fn learn(&mut self, conflict: Conflict) -> Result<(), Interrupt> {
        self.conflicts = self.conflicts.wrapping_add(1);
        self.budget.count_conflict();
        self.budget.spend(256);
        let failed_level = self.level_of(conflict);
        if failed_level == 0 {
            self.is_contradictory = true;
            return Ok(());
        } else if failed_level == 1 && self.assumptions.len() > 1 {
            return self.find_core(conflict);
        }
        let lesson = self.analyse(failed_level)?;
        self.order.age();
        // On a large board, the levels in between are mostly of other parts, and are kept.
        let is_far = lesson.level > 0 && failed_level - lesson.level > LONGEST_JUMP;
        self.backtrack(if is_far { failed_level - 1 } else { lesson.level });
        let (trail, lits) = (&mut self.propagation.network.trail, self.analysis.clause());
        let reason = match lits {
            [_] => Reason::Given,
            _ => Reason::Learnt(self.learnt.add(
                lits,
                lesson.glue,
                self.conflicts,
                trail,
                self.budget,
            )),
        };
        trail.assign(lits[0], reason);
        Ok(())
    }

    /// Keeps the first `level` suppositions and what follows from them.
    fn backtrack(&mut self, level: usize) {
        let Some(len) = self.levels.get(level).map(|&len| len as usize) else { return };
        let undone = &self.propagation.network.trail.lits()[len..];
        undone.iter().for_each(|&lit| self.order.release(lit));
        self.levels.truncate(level);
        self.propagation.backtrack(len);
        self.learnt.backtrack(len);
        self.analysis.backtrack(len);
    }
}

/// Term `index` of 1, 1, 2, 1, 1, 2, 4, …, the best lengths for tries when nothing is known.
fn luby(index: u64) -> u64 {
    let mut term = index + 1;
    while !(term + 1).is_power_of_two() {
        term -= (1 << term.ilog2()) - 1;
    }
    term.div_ceil(2)
}
