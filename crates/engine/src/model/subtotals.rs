//! Counting with a literal for each subtotal.

use std::ops::RangeInclusive;

use super::Model;
use crate::Lit;

/// A count in unary: it is at least `least`, and `more[i]` says that it is above `least + i`.
struct Subtotal {
    least: usize,
    more: Vec<Lit>,
}

impl Subtotal {
    fn most(&self) -> usize {
        self.least + self.more.len()
    }

    fn reaches(&self, count: usize) -> Lit {
        match count.checked_sub(self.least + 1) {
            None => Lit::TRUE,
            Some(at) => self.more.get(at).copied().unwrap_or(Lit::FALSE),
        }
    }
}

/// Past this many literals times the bound, subtotals cost more than they can save.
const LARGEST_TABLE: usize = 200_000;

impl Model<'_> {
    /// The number of true `lits` is within `range`. Each half of the list, each quarter and so on
    /// gets literals for its own count, so that the search can learn how much fits in a part
    /// without listing the ways.
    ///
    /// It costs more to build than [`Model::at_least`] and [`Model::at_most`]. Use it under
    /// [`Model::is_hard`], with related literals next to each other in the list.
    pub fn count_by_halves(&mut self, range: RangeInclusive<usize>, lits: &[Lit]) {
        let (least, most) = range.into_inner();
        let known = lits.iter().filter(|&&lit| self.trail.is_true(lit)).count();
        let open = lits.iter().filter(|&&lit| self.trail.is_open(lit)).count();
        // What is open now stays a leaf, even if the clauses on the way decide it.
        let leaves: Vec<Option<Lit>> =
            lits.iter().map(|&lit| self.trail.is_open(lit).then_some(lit)).collect();
        match (most.checked_sub(known), (known + open).checked_sub(least)) {
            (Some(spare), Some(slack)) if open * spare.min(slack) <= LARGEST_TABLE => {
                self.subtotal(&leaves, spare, slack);
            }
            _ => {}
        }
        self.at_least(least, lits.iter().copied());
        self.at_most(most, lits.iter().copied());
    }

    /// At most `spare` of all the leaves may be true, and at most `slack` false.
    fn subtotal(&mut self, leaves: &[Option<Lit>], spare: usize, slack: usize) -> Subtotal {
        let open = leaves.iter().flatten().count();
        if open < 2 {
            return Subtotal { least: 0, more: leaves.iter().flatten().copied().collect() };
        }
        let (first, second) = leaves.split_at(leaves.len() / 2);
        let [a, b] = [first, second].map(|half| self.subtotal(half, spare, slack));
        if first.iter().all(Option::is_none) || second.iter().all(Option::is_none) {
            return if first.iter().all(Option::is_none) { b } else { a };
        }
        let least = open.saturating_sub(slack);
        let sum =
            Subtotal { least, more: (least..open.min(spare)).map(|_| self.fresh()).collect() };
        sum.more.windows(2).for_each(|pair| self.implies(pair[1], pair[0]));
        for from_a in a.least..=a.most() {
            for from_b in b.least..=b.most() {
                let total = from_a + from_b;
                if total <= sum.most() + 1 {
                    self.clause([!a.reaches(from_a), !b.reaches(from_b), sum.reaches(total)]);
                }
                if total + 1 >= sum.least {
                    self.clause([
                        a.reaches(from_a + 1),
                        b.reaches(from_b + 1),
                        !sum.reaches(total + 1),
                    ]);
                }
            }
        }
        sum
    }
}
