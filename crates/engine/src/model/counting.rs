//! How many of some literals are true, or which.

use super::{CLAUSE_BYTES, LIT_BYTES, Model, may_repeat};
use crate::Lit;
use crate::propagators::Patterns;
use crate::search::Rule;

/// Exactly one, two, three or four of five literals are true.
static EXACTLY: [Rule; 4] =
    [Rule::counting(2, 1), Rule::counting(4, 2), Rule::counting(8, 4), Rule::counting(16, 8)];

impl Model<'_> {
    /// No more than `most` of `lits` are true.
    pub fn at_most(&mut self, most: usize, lits: impl IntoIterator<Item = Lit>) {
        self.count(lits, |model, open, known| model.limit(open, most.checked_sub(known)));
    }

    /// No fewer than `least` of `lits` are true.
    pub fn at_least(&mut self, least: usize, lits: impl IntoIterator<Item = Lit>) {
        self.count(lits, |model, open, known| model.demand(open, least.saturating_sub(known)));
    }

    /// Exactly `count` of `lits` are true.
    pub fn exactly(&mut self, count: usize, lits: impl IntoIterator<Item = Lit>) {
        self.count(lits, |model, open, known| {
            let left = count.checked_sub(known);
            match (left, open.len()) {
                (Some(left @ 1..), len @ 3..=5) if left < len && model.wants_shortcuts() => {
                    let lits =
                        std::array::from_fn(|at| open.get(at).copied().unwrap_or(Lit::FALSE));
                    model.add_table(&EXACTLY[left - 1], lits);
                }
                _ => {
                    let known = model.trail.len();
                    model.limit(open, left);
                    if model.trail.len() == known || !model.wants_shortcuts() {
                        model.demand(open, left.unwrap_or(0));
                    } else {
                        model.at_least(left.unwrap_or(0), open.iter().copied());
                    }
                }
            }
        });
    }

    /// The values of `lits` are one of `patterns`, where bit `i` stands for `lits[i]`.
    pub fn one_of_patterns(&mut self, lits: [Lit; 8], patterns: impl IntoIterator<Item = u8>) {
        let mut allowed = [0; 4];
        patterns
            .into_iter()
            .for_each(|pattern| allowed[usize::from(pattern / 64)] |= 1 << (pattern % 64));
        self.add_propagator(0, || Patterns { lits, allowed });
    }

    /// Calls `constrain` with the open literals, and the number of the others that are true.
    #[inline]
    fn count(
        &mut self,
        lits: impl IntoIterator<Item = Lit>,
        constrain: impl FnOnce(&mut Self, &mut [Lit], usize),
    ) {
        let mut open = std::mem::take(&mut self.counted);
        open.clear();
        let mut known = 0;
        lits.into_iter().for_each(|lit| match self.value(lit) {
            None => open.push(lit),
            Some(value) => known += usize::from(value),
        });
        constrain(self, &mut open, known);
        self.counted = open;
    }

    fn demand(&mut self, lits: &mut [Lit], least: usize) {
        lits.iter_mut().for_each(|lit| *lit = !*lit);
        self.limit(lits, lits.len().checked_sub(least));
    }

    /// `most` is `None` when it is below zero. In a plain model, `lits` must be open.
    fn limit(&mut self, lits: &[Lit], most: Option<usize>) {
        /// Up to this many literals, clauses are few and teach the search more than a counter.
        const SHORT: usize = 4;
        match most {
            None => self.require(Lit::FALSE),
            Some(most) if most >= lits.len() => {}
            Some(0) => lits.iter().for_each(|&lit| self.require(!lit)),
            Some(most) if most + 1 == lits.len() => self.clause(lits.iter().map(|&lit| !lit)),
            Some(1) if self.wants_shortcuts() && !may_repeat(lits) => {
                self.budget.allocate(CLAUSE_BYTES + 2 * LIT_BYTES * lits.len());
                if self.is_live() {
                    self.constraints.implications.add_group(lits, &self.trail);
                }
            }
            Some(most) if lits.len() <= SHORT => {
                for chosen in (0..1_u32 << lits.len())
                    .filter(|chosen| chosen.count_ones() as usize == most + 1)
                {
                    self.clause(
                        lits.iter()
                            .enumerate()
                            .filter(|(at, _)| chosen >> at & 1 == 1)
                            .map(|(_, &lit)| !lit),
                    );
                }
            }
            // As clauses, a cell's choice of one number takes effect before any rule is used.
            Some(1)
                if self.goal.is_some() && self.guard == Lit::TRUE && lits.len() <= 4 * SHORT =>
            {
                for (at, &lit) in lits.iter().enumerate() {
                    lits[..at].iter().for_each(|&other| self.clause([!other, !lit]));
                }
            }
            Some(most) => {
                self.budget.allocate(CLAUSE_BYTES + 3 * LIT_BYTES * lits.len());
                if self.is_live() && self.wants_shortcuts() {
                    self.constraints.counters.add(most, lits, &self.trail);
                } else if self.is_live() {
                    self.at_most.add(lits, most, self.guard);
                }
            }
        }
    }
}
