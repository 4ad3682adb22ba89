use std::collections::VecDeque;

use super::trail::{Reason, Trail};
use crate::Lit;
use crate::limits::Budget;
use crate::propagators::{Argument, Deductions, Propagator};

/// A literal that is false, and the reason why it should be true.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Conflict {
    pub(crate) lit: Lit,
    pub(crate) reason: Reason,
}

/// A propagator, which is in force while its guard is true.
pub(crate) struct Guarded {
    pub(crate) propagator: Box<dyn Propagator>,
    pub(crate) guard: Lit,
}

#[derive(Clone, Copy, Default)]
struct Watch {
    propagator: u32,
    tag: u32,
}

const GUARD_TAG: u32 = u32::MAX;

/// The trail and the propagators that listen to it.
pub(crate) struct Network {
    pub(crate) trail: Trail,
    propagators: Vec<Guarded>,
    /// The watches of a literal are `watches[starts[index]..starts[index + 1]]`.
    watches: Vec<Watch>,
    starts: Vec<u32>,
    /// How much of the trail the propagators have heard of.
    heard: usize,
    /// One queue for each cost.
    waiting: [VecDeque<u32>; 3],
    is_waiting: Vec<bool>,
    found: Deductions,
}

impl Network {
    pub(crate) fn new(trail: Trail, propagators: Vec<Guarded>) -> Network {
        let mut wanted = Vec::new();
        for (propagator, guarded) in (0..).zip(&propagators) {
            let mut watch = |lit: Lit, tag| {
                if !trail.is_false(lit) {
                    wanted.push((lit, Watch { propagator, tag }));
                }
            };
            guarded.propagator.watches(&mut watch);
            watch(guarded.guard, GUARD_TAG);
        }
        let mut starts = vec![0; 2 * trail.var_count() + 1];
        wanted.iter().for_each(|(lit, _)| starts[lit.index()] += 1);
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut watches = vec![Watch::default(); wanted.len()];
        for &(lit, watch) in wanted.iter().rev() {
            starts[lit.index()] -= 1;
            watches[starts[lit.index()] as usize] = watch;
        }
        let is_waiting = vec![false; propagators.len()];
        Network {
            trail,
            propagators,
            watches,
            starts,
            heard: 0,
            waiting: Default::default(),
            is_waiting,
            found: Deductions::default(),
        }
    }

    #[inline]
    fn watches_of(&self, lit: Lit) -> std::ops::Range<usize> {
        self.starts[lit.index()] as usize..self.starts[lit.index() + 1] as usize
    }

    fn announce(&mut self) {
        while let Some(&lit) = self.trail.lits().get(self.heard) {
            self.heard += 1;
            for &Watch { propagator: id, tag } in &self.watches[self.watches_of(lit)] {
                let propagator = &mut self.propagators[id as usize].propagator;
                if tag == GUARD_TAG {
                    propagator.wake();
                }
                if (tag == GUARD_TAG || propagator.assigned(tag))
                    && !std::mem::replace(&mut self.is_waiting[id as usize], true)
                {
                    self.waiting[propagator.cost() as usize].push_back(id);
                }
            }
        }
    }

    /// Runs woken propagators, cheapest first, until one deduces something. Returns whether one did.
    pub(crate) fn step(&mut self, budget: &Budget<'_>) -> Result<bool, Conflict> {
        budget.spend(4 * (self.trail.len() - self.heard + 1));
        self.announce();
        while budget.check().is_ok()
            && let Some(id) = self.waiting.iter_mut().find_map(VecDeque::pop_front)
        {
            self.is_waiting[id as usize] = false;
            let Guarded { propagator, guard } = &mut self.propagators[id as usize];
            if !self.trail.is_true(*guard) {
                propagator.forget();
                continue;
            }
            propagator.propagate(self.trail.now(), &mut self.found);
            if self.apply(id, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The last word on a trail that assigns everything and that `step` has nothing to add to.
    pub(crate) fn settle(&mut self, budget: &Budget<'_>) -> Result<(), Conflict> {
        for id in 0..self.propagators.len() {
            let Guarded { propagator, guard } = &mut self.propagators[id];
            if self.trail.is_true(*guard) {
                propagator.settle(self.trail.now(), &mut self.found);
                self.apply(id as u32, budget)?;
            }
        }
        Ok(())
    }

    fn apply(&mut self, id: u32, budget: &Budget<'_>) -> Result<bool, Conflict> {
        budget.spend(std::mem::take(&mut self.found.work));
        if self.found.implied.is_empty() {
            return Ok(false);
        }
        let horizon = self.trail.len();
        let reason = |note| Reason::Propagator { id, horizon: horizon as u32, note };
        // A conflict with the facts as they were is worth more than any number of deductions.
        if let Some(&(lit, note)) =
            self.found.implied.iter().find(|&&(lit, _)| self.trail.is_false(lit))
        {
            self.found.implied.clear();
            return Err(Conflict { lit, reason: reason(note) });
        }
        for (lit, note) in self.found.implied.drain(..) {
            if self.trail.is_false(lit) {
                return Err(Conflict { lit, reason: reason(note) });
            } else if !self.trail.is_true(lit) {
                self.trail.assign(lit, reason(note));
            }
        }
        Ok(self.trail.len() > horizon)
    }

    /// Cuts the trail back to a length at which nothing was left to deduce.
    pub(crate) fn backtrack(&mut self, len: usize) {
        while self.heard > len {
            self.heard -= 1;
            for watch in self.watches[self.watches_of(self.trail.lits()[self.heard])].iter().rev() {
                if watch.tag != GUARD_TAG {
                    self.propagators[watch.propagator as usize].propagator.retracted(watch.tag);
                }
            }
        }
        self.trail.truncate(len);
        for id in self.waiting.iter_mut().flat_map(|queue| queue.drain(..)) {
            self.is_waiting[id as usize] = false;
            self.propagators[id as usize].propagator.forget();
        }
    }

    /// The sort of deduction that gave `lit`.
    pub(crate) fn argument(&self, lit: Lit, why: Reason) -> Argument {
        let Reason::Propagator { id, horizon, note } = why else { return Argument::Plain };
        let facts = self.trail.until(horizon as usize);
        self.propagators[id as usize].propagator.argument(lit, note, facts)
    }

    /// Adds true literals that imply `lit`, if `why` is a propagator's.
    pub(crate) fn explain(&mut self, lit: Lit, why: Reason, reason: &mut Vec<Lit>) {
        if let Reason::Propagator { id, horizon, note } = why {
            let Guarded { propagator, guard } = &mut self.propagators[id as usize];
            let (facts, start) = (self.trail.until(horizon as usize), reason.len());
            propagator.explain(lit, note, facts, reason);
            reason.push(*guard);
            debug_assert!(reason[start..].iter().all(|&lit| facts.is_true(lit)));
        }
    }
}
