//! How many of some literals are true, or which.

use super::{CLAUSE_BYTES, LIT_BYTES, Mode, Model};
use crate::Lit;
use crate::propagators::Patterns;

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
            model.limit(open, count.checked_sub(known));
            model.demand(open, count.saturating_sub(known));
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

    /// `most` is `None` when it is below zero.
    fn limit(&mut self, lits: &[Lit], most: Option<usize>) {
        /// Up to this many literals, clauses are few and teach the search more than a counter.
        const SHORT: usize = 4;
        /// The same for "at most one" in a second try, where building the model matters less.
        const SHORT_IF_HARD: usize = 10;
        match most {
            None => self.require(Lit::FALSE),
            Some(most) if most >= lits.len() => {}
            Some(0) => lits.iter().for_each(|&lit| self.require(!lit)),
            Some(most) if most + 1 == lits.len() => self.clause(lits.iter().map(|&lit| !lit)),
            Some(1) if matches!(self.mode, Mode::Plain(1..)) && lits.len() <= SHORT_IF_HARD => {
                for (at, &a) in lits.iter().enumerate() {
                    lits[..at].iter().for_each(|&b| self.clause([!a, !b]));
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
                if self.is_live() {
                    self.at_most.add(lits, most, self.guard);
                }
            }
        }
    }
}
