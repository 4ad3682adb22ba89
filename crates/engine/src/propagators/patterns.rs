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

/// The first six literals choose a bit within a word. For the first three of them and the next, by
/// which are true and which false, these are the bits that agree.
static AGREEING: [[[u64; 8]; 8]; 2] = {
    let (mut table, mut index) = ([[[!0; 8]; 8]; 2], 0);
    while index < 2 * 8 * 8 * 3 {
        let (half, trues, falses, at) = (index % 2, index / 2 % 8, index / 16 % 8, index / 128);
        let with = WITH[3 * half + at][0];
        table[half][trues][falses] &= [!0, with][trues >> at & 1] & [!0, !with][falses >> at & 1];
        index += 1;
    }
    table
};

/// Those of `set` in which the literals of `trues` are true, and those of `falses` false.
#[inline]
fn agreeing(set: PatternSet, trues: u8, falses: u8) -> PatternSet {
    let (trues, falses) = (usize::from(trues), usize::from(falses));
    let bits = AGREEING[0][trues % 8][falses % 8] & AGREEING[1][trues / 8 % 8][falses / 8 % 8];
    let left = |word: usize| {
        let agrees = ((trues / 64) & !word) | ((falses / 64) & word) == 0;
        set[word] & bits & u64::from(agrees).wrapping_neg()
    };
    [left(0), left(1), left(2), left(3)]
}

impl Patterns {
    /// The positions of the literals that are true, and of those that are false, as sets of bits.
    #[inline]
    fn known(&self, facts: Facts<'_>) -> (u8, u8) {
        self.lits.iter().rev().fold((0, 0), |(trues, falses), &lit| {
            (trues << 1 | u8::from(facts.is_true(lit)), falses << 1 | u8::from(facts.is_false(lit)))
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
        let (trues, falses) = self.known(facts);
        let left = agreeing(self.allowed, trues, falses);
        found.work += 8;
        if left == NO_PATTERN {
            return found.fail(NONE_LEFT);
        }
        let mut open = !(trues | falses);
        while open != 0 {
            let at = open.trailing_zeros() as usize;
            open &= open - 1;
            let with = narrowed(left, at, true);
            if (with == NO_PATTERN) | (with == left) {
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
        let ((trues, falses), mut needed) = (self.known(facts), u8::MAX);
        for at in order {
            let others = needed & !(1 << at);
            if agreeing(refuted, trues & others, falses & others) == NO_PATTERN {
                needed = others;
            } else {
                reason.push(as_known(at));
            }
        }
    }
}
