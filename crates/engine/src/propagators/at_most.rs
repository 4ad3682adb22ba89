use std::ops::Range;

use super::{Cost, Deductions, Propagator};
use crate::Lit;
use crate::search::Facts;

#[derive(Clone, Debug)]
struct Limit {
    lits: Range<u32>,
    /// How many more may become true.
    spare: i32,
    most: u32,
    guard: Lit,
}

/// Every "at most so many of these" of a cited model, in one propagator because there are thousands.
/// Unlike a plain model's counters, each has a guard, and deduces only when the tutor lets it.
#[derive(Clone, Debug, Default)]
pub(crate) struct AtMost {
    limits: Vec<Limit>,
    lits: Vec<Lit>,
    full: Vec<u32>,
}

const IS_GUARD: u32 = 1 << 31;

impl AtMost {
    /// While `guard` is true, at most `most` of `lits` are.
    pub(crate) fn add(&mut self, lits: &[Lit], most: usize, guard: Lit) {
        let start = self.lits.len() as u32;
        self.lits.extend(lits);
        self.limits.push(Limit {
            lits: start..self.lits.len() as u32,
            spare: most as i32,
            most: most as u32,
            guard,
        });
    }

    fn lits(&self, limit: &Limit) -> &[Lit] {
        &self.lits[limit.lits.start as usize..limit.lits.end as usize]
    }
}

impl Propagator for AtMost {
    fn cost(&self) -> Cost {
        Cost::Constant
    }

    fn watches(&self, watch: &mut dyn FnMut(Lit, u32)) {
        for (id, limit) in (0..).zip(&self.limits) {
            self.lits(limit).iter().for_each(|&lit| watch(lit, id));
            if limit.guard != Lit::TRUE {
                watch(limit.guard, id | IS_GUARD);
            }
        }
    }

    fn assigned(&mut self, tag: u32) -> bool {
        let limit = &mut self.limits[(tag & !IS_GUARD) as usize];
        limit.spare -= i32::from(tag & IS_GUARD == 0);
        if limit.spare <= 0 {
            self.full.push(tag & !IS_GUARD);
        }
        limit.spare <= 0
    }

    fn keeps_state(&self) -> bool {
        true
    }

    fn retracted(&mut self, tag: u32) {
        self.limits[(tag & !IS_GUARD) as usize].spare += i32::from(tag & IS_GUARD == 0);
    }

    fn forget(&mut self) {
        self.full.clear();
    }

    fn propagate(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        for &id in &self.full {
            let limit = &self.limits[id as usize];
            if !facts.is_true(limit.guard) {
                continue;
            }
            if limit.spare < 0 {
                found.fail(id.into());
                break;
            }
            found.work += limit.lits.len();
            for &lit in self.lits(limit).iter().filter(|&&lit| facts.is_open(lit)) {
                found.imply(!lit, id.into());
            }
        }
        self.full.clear();
    }

    fn explain(&mut self, lit: Lit, note: u64, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        let limit = &self.limits[note as usize];
        let needed = limit.most as usize + usize::from(lit == Lit::FALSE);
        reason.extend(self.lits(limit).iter().filter(|&&lit| facts.is_true(lit)).take(needed));
        reason.push(limit.guard);
    }
}
