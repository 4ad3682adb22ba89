use std::collections::VecDeque;

use super::trail::{Reason, Trail};
use crate::Lit;
use crate::limits::Budget;
use crate::propagators::{Argument, Cost, Deductions, Propagator};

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

/// What the network keeps of each propagator, to spare it calls.
#[derive(Clone, Copy)]
struct Status {
    cost: u8,
    keeps_state: bool,
    /// The queues that it is in, as a set of bits.
    queues: u8,
}

/// The last queue is for what propagators have put off.
const PUT_OFF: u8 = Cost::Global as u8 + 1;

/// The trail and the propagators that listen to it.
pub(crate) struct Network {
    pub(crate) trail: Trail,
    propagators: Vec<Guarded>,
    /// The watches of a literal are `watches[starts[index]..starts[index + 1]]`.
    watches: Vec<Watch>,
    starts: Vec<u32>,
    /// How much of the trail the propagators have heard of.
    heard: usize,
    /// What must be undone on going back: each watch, with the position of its literal.
    history: Vec<(u32, Watch)>,
    /// One queue for each cost, and one more, with the set of those that are not empty.
    waiting: [VecDeque<u32>; PUT_OFF as usize + 1],
    busy_queues: u8,
    statuses: Vec<Status>,
    found: Deductions,
}

impl Network {
    pub(crate) fn new(trail: Trail, propagators: Vec<Guarded>) -> Network {
        let mut wanted = Vec::with_capacity(2 * trail.var_count());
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
        let status = |Guarded { propagator, .. }: &Guarded| Status {
            cost: propagator.cost() as u8,
            keeps_state: propagator.keeps_state(),
            queues: 0,
        };
        Network {
            statuses: propagators.iter().map(status).collect(),
            history: Vec::with_capacity(trail.var_count()),
            busy_queues: 0,
            trail,
            propagators,
            watches,
            starts,
            heard: 0,
            waiting: Default::default(),
            found: Deductions::default(),
        }
    }

    fn announce(&mut self) {
        while let Some(&lit) = self.trail.lits().get(self.heard) {
            for at in self.starts[lit.index()]..self.starts[lit.index() + 1] {
                let watch @ Watch { propagator: id, tag } = self.watches[at as usize];
                let propagator = &mut self.propagators[id as usize].propagator;
                let status = self.statuses[id as usize];
                if tag == GUARD_TAG {
                    propagator.wake();
                } else if status.keeps_state {
                    self.history.push((self.heard as u32, watch));
                }
                if tag == GUARD_TAG || propagator.assigned(tag) {
                    self.enqueue(id, status.cost);
                }
            }
            self.heard += 1;
        }
    }

    #[inline]
    fn enqueue(&mut self, id: u32, queue: u8) {
        let queues = &mut self.statuses[id as usize].queues;
        if *queues >> queue & 1 == 0 {
            *queues |= 1 << queue;
            self.busy_queues |= 1 << queue;
            self.waiting[usize::from(queue)].push_back(id);
        }
    }

    /// The first propagator of the cheapest queue, and that queue.
    #[inline]
    fn dequeue(&mut self) -> Option<(u32, u8)> {
        let queue = self.busy_queues.trailing_zeros() as u8;
        let waiting = self.waiting.get_mut(usize::from(queue))?;
        let id = waiting.pop_front()?;
        self.busy_queues &= !(u8::from(waiting.is_empty()) << queue);
        self.statuses[id as usize].queues &= !(1 << queue);
        Some((id, queue))
    }

    /// Runs woken propagators, cheapest first, until one deduces something. Returns whether one did.
    pub(crate) fn step(&mut self, budget: &Budget<'_>) -> Result<bool, Conflict> {
        budget.spend(4 * (self.trail.len() - self.heard + 1));
        self.announce();
        while budget.check().is_ok()
            && let Some((id, queue)) = self.dequeue()
        {
            let Guarded { propagator, guard } = &mut self.propagators[id as usize];
            if !self.trail.is_true(*guard) {
                propagator.forget();
                continue;
            } else if queue == PUT_OFF {
                propagator.finish(self.trail.now(), &mut self.found);
            } else {
                propagator.propagate(self.trail.now(), &mut self.found);
            }
            if std::mem::take(&mut self.found.is_unfinished) {
                self.enqueue(id, PUT_OFF);
            }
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

    #[inline]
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
            self.trail.imply(lit, reason(note))?;
        }
        Ok(self.trail.len() > horizon)
    }

    /// Cuts the trail back to a length at which nothing was left to deduce.
    pub(crate) fn backtrack(&mut self, len: usize) {
        while let Some((_, watch)) = self.history.pop_if(|(position, _)| *position as usize >= len)
        {
            self.propagators[watch.propagator as usize].propagator.retracted(watch.tag);
        }
        self.heard = self.heard.min(len);
        self.trail.truncate(len);
        while let Some((id, _)) = self.dequeue() {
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
