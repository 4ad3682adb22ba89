//! The clauses that a search learns.
//!
//! They are long and often visited, so each watch carries a literal that spares most visits. That
//! needs a list for every literal, which the model's own clauses are too short-lived to pay for.

use crate::Lit;
use crate::limits::Budget;
use crate::search::{Conflict, Reason, Trail};

/// A clause is its length, its glue, when it was last used, and then its literals.
const HEADER: usize = 3;
const GLUE: usize = 1;
const USED: usize = 2;

/// A clause whose literals come from no more levels than this is kept for good.
const TIGHT_GLUE: u32 = 2;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// If this literal of the clause is true, the clause need not be read.
    blocker: Lit,
}

/// What a clause takes, with its watches and the slack of growing and compacting the arrays.
fn bytes(lits: usize) -> usize {
    12 * lits + 64
}

#[derive(Default)]
pub(super) struct Learnt {
    words: Vec<u32>,
    /// For each literal, once there is a clause.
    watches: Vec<Vec<Watch>>,
    /// How many clauses could be dropped.
    loose: usize,
    /// How much of the trail has been propagated.
    done: usize,
}

impl Learnt {
    /// Adds a clause of two or more literals. `glue` is the number of levels that they come from, or
    /// 0 if the clause must stay. The first two are watched, so they must be the last to be false.
    pub(super) fn add(
        &mut self,
        lits: &[Lit],
        glue: u32,
        now: u32,
        trail: &Trail,
        budget: &Budget<'_>,
    ) -> u32 {
        budget.allocate(bytes(lits.len()));
        if self.watches.is_empty() {
            self.watches.resize_with(2 * trail.var_count(), Vec::new);
            self.done = trail.len();
        }
        let clause = self.words.len() as u32;
        self.words.extend([lits.len() as u32, glue, now]);
        self.words.extend(lits.iter().map(|lit| lit.index() as u32));
        self.watch(clause);
        clause
    }

    fn watch(&mut self, clause: u32) {
        let at = clause as usize;
        let [a, b] = [0, 1].map(|slot| Lit::from_index(self.words[at + HEADER + slot]));
        self.watches[a.index()].push(Watch { clause, blocker: b });
        self.watches[b.index()].push(Watch { clause, blocker: a });
        self.loose += usize::from(self.words[at + GLUE] > TIGHT_GLUE);
    }

    #[inline]
    pub(super) fn lits(&self, clause: u32) -> impl Iterator<Item = Lit> {
        let at = clause as usize;
        self.words[at + HEADER..][..self.words[at] as usize].iter().map(|&it| Lit::from_index(it))
    }

    #[inline]
    pub(super) fn mark_used(&mut self, clause: u32, now: u32) {
        self.words[clause as usize + USED] = now;
    }

    pub(super) fn loose(&self) -> usize {
        self.loose
    }

    /// Drops the half of the loose clauses that has gone longest unused, weighed by glue, and all
    /// that are met. The trail must hold only what is certain, with nothing left to deduce.
    pub(super) fn reduce(&mut self, now: u32, trail: &Trail, budget: &Budget<'_>) {
        let words = std::mem::take(&mut self.words);
        let next = |&at: &usize| Some(at + HEADER + *words.get(at)? as usize);
        let clauses = std::iter::successors(Some(0), next).take_while(|&at| at < words.len());
        let staleness = |at: usize| match words[at + GLUE] {
            ..=TIGHT_GLUE => 0,
            glue => u64::from(glue) * (100 + u64::from(now.wrapping_sub(words[at + USED]))),
        };
        let mut scores: Vec<u64> = clauses.clone().map(staleness).collect();
        let kept = scores.len() - self.loose.div_ceil(2);
        let too_stale = *scores.select_nth_unstable(kept).1;
        self.watches.iter_mut().for_each(Vec::clear);
        self.loose = 0;
        budget.spend(4 * words.len());
        for at in clauses {
            let lits =
                words[at + HEADER..][..words[at] as usize].iter().map(|&it| Lit::from_index(it));
            budget.release(bytes(lits.len()));
            if staleness(at) < too_stale && !lits.clone().any(|lit| trail.is_true(lit)) {
                let clause = self.words.len();
                self.words.extend(&words[at..at + HEADER]);
                self.words
                    .extend(lits.filter(|&lit| trail.is_open(lit)).map(|it| it.index() as u32));
                let len = self.words.len() - clause - HEADER;
                self.words[clause] = len as u32;
                budget.allocate(bytes(len));
                self.watch(clause as u32);
            }
        }
    }

    pub(super) fn backtrack(&mut self, len: usize) {
        self.done = self.done.min(len);
    }

    /// Makes true the last literal left in some clauses. Returns whether there were any.
    #[inline]
    pub(super) fn propagate(
        &mut self,
        trail: &mut Trail,
        budget: &Budget<'_>,
    ) -> Result<bool, Conflict> {
        let known = trail.len();
        while self.done < known && trail.len() == known && !self.watches.is_empty() {
            let lost = !trail.lits()[self.done];
            self.done += 1;
            if !self.watches[lost.index()].is_empty() {
                let mut watches = std::mem::take(&mut self.watches[lost.index()]);
                budget.spend(watches.len());
                let outcome = self.visit(lost, &mut watches, trail);
                self.watches[lost.index()] = watches;
                outcome?;
            }
        }
        Ok(trail.len() > known)
    }

    fn visit(
        &mut self,
        lost: Lit,
        watches: &mut Vec<Watch>,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let (mut kept, mut next, mut outcome) = (0, 0, Ok(()));
        while let Some(&(mut watch)) = watches.get(next) {
            next += 1;
            if !trail.is_true(watch.blocker) {
                let at = watch.clause as usize;
                let len = self.words[at] as usize;
                let (watched, rest) = self.words[at + HEADER..][..len].split_at_mut(2);
                let other = watched[0] ^ watched[1] ^ lost.index() as u32;
                watch.blocker = Lit::from_index(other);
                if !trail.is_true(watch.blocker) {
                    let is_spare = |word: &&mut u32| !trail.is_false(Lit::from_index(**word));
                    if let Some(spare) = rest.iter_mut().find(is_spare) {
                        self.watches[*spare as usize].push(watch);
                        (watched[0], watched[1], *spare) = (other, *spare, lost.index() as u32);
                        continue;
                    }
                    outcome = trail.imply(watch.blocker, Reason::Learnt(watch.clause));
                }
            }
            watches[kept] = watch;
            kept += 1;
            if outcome.is_err() {
                break;
            }
        }
        watches.drain(kept..next);
        outcome
    }
}
