//! "At most so many of these", each kept by a count of how many more may be true.

use super::trail::{Facts, Reason, Trail};
use super::{Conflict, END};
use crate::Lit;

#[derive(Clone, Copy)]
struct Counter {
    start: u32,
    end: u32,
    most: u32,
}

#[derive(Clone, Copy)]
struct Use {
    next: u32,
    counter: u32,
}

#[derive(Default)]
pub(crate) struct Counters {
    counters: Vec<Counter>,
    /// For each counter, how many more of its literals may be true.
    spare: Vec<i32>,
    lits: Vec<Lit>,
    /// A linked list for each literal.
    first_use: Vec<u32>,
    uses: Vec<Use>,
    /// Each counting, as the position of the literal and the counter.
    history: Vec<(u32, u32)>,
}

impl Counters {
    /// At most `most` of `lits`, which are open, are true. That must be at least one.
    pub(crate) fn add(&mut self, most: usize, lits: &[Lit], trail: &Trail) {
        if self.first_use.len() < 2 * trail.var_count() {
            self.first_use.resize(2 * trail.capacity(), END);
            self.lits.reserve(4 * trail.var_count());
            self.uses.reserve(4 * trail.var_count());
            self.history.reserve(4 * trail.var_count());
        }
        let (counter, start) = (self.counters.len() as u32, self.lits.len() as u32);
        self.lits.extend(lits);
        self.counters.push(Counter { start, end: self.lits.len() as u32, most: most as u32 });
        self.spare.push(most as i32);
        self.uses.extend(lits.iter().zip(start..).map(|(lit, at)| Use {
            next: std::mem::replace(&mut self.first_use[lit.index()], at),
            counter,
        }));
    }

    /// Counts the true literal `lit`, and makes the rest false wherever that is the last allowed.
    #[inline]
    pub(super) fn visit(&mut self, lit: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        let mut link = self.first_use.get(lit.index()).copied().unwrap_or(END);
        while let Some(&Use { next, counter }) = self.uses.get(link as usize) {
            self.history.push((trail.position(lit) as u32, counter));
            let spare = &mut self.spare[counter as usize];
            *spare -= 1;
            if *spare < 0 {
                return Err(Conflict { lit: Lit::FALSE, reason: Reason::Counter(counter) });
            } else if *spare == 0 {
                self.fill(counter, trail);
            }
            link = next;
        }
        Ok(())
    }

    fn lits(&self, counter: u32) -> &[Lit] {
        let Counter { start, end, .. } = self.counters[counter as usize];
        &self.lits[start as usize..end as usize]
    }

    /// A literal that is true but not yet counted will find the conflict when it is.
    fn fill(&self, counter: u32, trail: &mut Trail) {
        for &lit in self.lits(counter) {
            if trail.is_open(lit) {
                trail.assign(!lit, Reason::Counter(counter));
            }
        }
    }

    #[inline]
    pub(super) fn backtrack(&mut self, len: usize) {
        while let Some((_, counter)) =
            self.history.pop_if(|(position, _)| *position as usize >= len)
        {
            self.spare[counter as usize] += 1;
        }
    }

    pub(super) fn explain(&self, counter: u32, lit: Lit, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        let needed = self.counters[counter as usize].most as usize + usize::from(lit == Lit::FALSE);
        reason.extend(self.lits(counter).iter().filter(|&&lit| facts.is_true(lit)).take(needed));
    }
}
