use super::{Cost, Deductions, Propagator};
use crate::Lit;
use crate::search::Facts;

/// A set of the 256 ways to assign eight literals.
pub(crate) type PatternSet = [u64; 4];

/// For each literal, the patterns in which it is true.
const WITH: [PatternSet; 8] = [
    [0xAAAA_AAAA_AAAA_AAAA; 4],
    [0xCCCC_CCCC_CCCC_CCCC; 4],
    [0xF0F0_F0F0_F0F0_F0F0; 4],
    [0xFF00_FF00_FF00_FF00; 4],
    [0xFFFF_0000_FFFF_0000; 4],
    [0xFFFF_FFFF_0000_0000; 4],
    [0, !0, 0, !0],
    [0, 0, !0, !0],
];
const NO_PATTERN: PatternSet = [0; 4];

#[inline]
fn narrowed(set: PatternSet, at: usize, value: bool) -> PatternSet {
    std::array::from_fn(|word| set[word] & if value { WITH[at][word] } else { !WITH[at][word] })
}

/// Eight literals take one of the allowed patterns.
#[derive(Clone, Debug)]
pub(crate) struct Patterns {
    pub(crate) lits: [Lit; 8],
    pub(crate) allowed: PatternSet,
}

impl Patterns {
    /// Those of `set` that agree with the facts about the literals in `positions`, a set of bits.
    #[inline]
    fn agreeing(&self, set: PatternSet, positions: u8, facts: Facts<'_>) -> PatternSet {
        (0..8).fold(set, |set, at| {
            let (lit, counts) = (self.lits[at], positions >> at & 1 == 1);
            let all_if = |holds: bool| u64::from(holds & counts).wrapping_neg();
            let (is_true, is_false) = (all_if(facts.is_true(lit)), all_if(facts.is_false(lit)));
            let ruled_out = |word: usize| is_true & !WITH[at][word] | is_false & WITH[at][word];
            std::array::from_fn(|word| set[word] & !ruled_out(word))
        })
    }
}

/// The note is the position of the implied literal, or this.
const NONE_LEFT: u64 = 8;

impl Propagator for Patterns {
    fn cost(&self) -> Cost {
        Cost::Constant
    }

    fn watches(&self, watch: &mut dyn FnMut(Lit, u32)) {
        for lit in self.lits.into_iter().filter(|lit| lit.var() != Lit::TRUE.var()) {
            watch(lit, 0);
            watch(!lit, 0);
        }
    }

    fn assigned(&mut self, _tag: u32) -> bool {
        true
    }

    fn propagate(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        let left = self.agreeing(self.allowed, u8::MAX, facts);
        found.work += 8;
        if left == NO_PATTERN {
            return found.fail(NONE_LEFT);
        }
        for at in (0..8).filter(|&at| facts.is_open(self.lits[at])) {
            let with = narrowed(left, at, true);
            if with == NO_PATTERN || with == left {
                found.imply(self.lits[at].when(with == left), at as u64);
            }
        }
    }

    fn explain(&mut self, lit: Lit, note: u64, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        let at = note as usize;
        let refuted = if note == NONE_LEFT {
            self.allowed
        } else {
            narrowed(self.allowed, at, lit != self.lits[at])
        };
        let as_known = |at: usize| self.lits[at].when(facts.is_true(self.lits[at]));
        // Leave out what can be spared, the latest first.
        let mut order: [usize; 8] = std::array::from_fn(|at| at);
        order.sort_unstable_by_key(|&at| std::cmp::Reverse(facts.age(as_known(at))));
        let mut needed = u8::MAX;
        for at in order {
            if self.agreeing(refuted, needed & !(1 << at), facts) == NO_PATTERN {
                needed &= !(1 << at);
            } else {
                reason.push(as_known(at));
            }
        }
    }
}
