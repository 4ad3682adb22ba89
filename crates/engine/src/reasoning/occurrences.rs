use super::Cause;
use crate::Lit;
use crate::limits::Budget;
use crate::search::{Propagation, Reason, Trail};

/// Some clauses, found by any of their literals. Watches would be quicker, but they need every
/// implied literal to be made true at once, and they find only its first reason.
#[derive(Debug, Default)]
pub(super) struct Occurrences {
    lits: Vec<Lit>,
    /// The clauses that lose a literal when this one is true are `uses[starts[index]..starts[index + 1]]`.
    uses: Vec<Use>,
    starts: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Use {
    start: u32,
    end: u32,
    /// Its offset among the model's clauses.
    clause: u32,
    /// The clause is in force while this is true.
    guard: Lit,
}

impl Occurrences {
    /// The clauses that go without saying, and the others. `is_spoken` is `None` for a literal that
    /// is no guard.
    pub(super) fn split(
        Propagation { network, constraints }: &Propagation,
        is_spoken: impl Fn(Lit) -> Option<bool>,
        budget: &Budget<'_>,
    ) -> [Occurrences; 2] {
        let (trail, clauses) = (&network.trail, &constraints.clauses);
        let mut both = [Occurrences::default(), Occurrences::default()];
        let mut wanted = [Vec::new(), Vec::new()];
        for clause in clauses.offsets() {
            let lits = clauses.lits(clause);
            if lits.clone().any(|lit| trail.is_true(lit)) {
                continue;
            }
            let guard = lits.clone().find(|&lit| is_spoken(lit).is_some());
            let kind = usize::from(guard.and_then(&is_spoken) == Some(true));
            let kept = &mut both[kind].lits;
            let start = kept.len();
            kept.extend(lits.filter(|&lit| trail.is_open(lit) && Some(lit) != guard));
            let in_force = guard.map_or(Lit::TRUE, |lit| !lit);
            let used = Use { start: start as u32, end: kept.len() as u32, clause, guard: in_force };
            let triggers = if kept.len() - start > 1 { &kept[start..] } else { guard.as_slice() };
            wanted[kind].extend(triggers.iter().map(|&lit| (!lit, used)));
            budget.allocate(32 * triggers.len());
        }
        for (occurrences, wanted) in both.iter_mut().zip(wanted) {
            occurrences.index(&wanted, 2 * trail.var_count());
        }
        both
    }

    fn index(&mut self, wanted: &[(Lit, Use)], lit_count: usize) {
        self.starts = vec![0; lit_count + 1];
        wanted.iter().for_each(|(lit, _)| self.starts[lit.index()] += 1);
        for index in 1..self.starts.len() {
            self.starts[index] += self.starts[index - 1];
        }
        self.uses = wanted.iter().map(|&(_, used)| used).collect();
        for &(lit, used) in wanted.iter().rev() {
            self.starts[lit.index()] -= 1;
            self.uses[self.starts[lit.index()] as usize] = used;
        }
    }

    /// Adds what is left of each clause that `lit` leaves with one literal, and returns the work.
    /// The error is a clause with none left.
    #[inline]
    pub(super) fn units(
        &self,
        lit: Lit,
        trail: &Trail,
        found: &mut Vec<Cause>,
    ) -> Result<usize, Cause> {
        let uses = self.starts[lit.index()] as usize..self.starts[lit.index() + 1] as usize;
        let mut work = 1;
        for &Use { start, end, clause, guard } in &self.uses[uses] {
            let lits = &self.lits[start as usize..end as usize];
            let mut left = lits.iter().copied().filter(|&lit| !trail.is_false(lit));
            let reason = Reason::Clause(clause);
            work += 2 + lits.len() / 8;
            match left.next() {
                None if trail.is_true(guard) => return Err(Cause { lit: Lit::FALSE, reason }),
                Some(lit)
                    if !trail.is_true(lit) && left.next().is_none() && trail.is_true(guard) =>
                {
                    found.push(Cause { lit, reason });
                }
                _ => {}
            }
        }
        Ok(work)
    }
}
