use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::trail::{Reason, Trail};
use crate::Lit;

const END: u32 = u32::MAX;
/// A clause is its length, the next watch after each of its first two literals, then its literals.
const HEADER: usize = 3;
/// Clauses beyond this many words outgrow the processor's cache. They are swept in order once more
/// than `WIDE_FRONT` literals wait.
const CACHED_WORDS: usize = 1 << 19;
const WIDE_FRONT: usize = 64;

/// The model's clauses in one flat array, with unit propagation over two watched literals.
///
/// Most published puzzles fall to propagation and probing, and this costs far less to fill than
/// the SAT solver does.
#[derive(Clone, Debug, Default)]
pub(crate) struct Clauses {
    words: Vec<u32>,
    /// For each literal, the first clause that watches it.
    first_watch: Vec<u32>,
    /// How much of the trail has been propagated.
    done: usize,
}

impl Clauses {
    pub(crate) fn new(expected_vars: usize) -> Clauses {
        let mut first_watch = Vec::with_capacity(2 * expected_vars);
        first_watch.extend([END; 2]);
        Clauses { words: Vec::with_capacity(16 * expected_vars), first_watch, done: 0 }
    }

    #[inline]
    pub(crate) fn add_var(&mut self) {
        self.first_watch.extend([END; 2]);
    }

    /// Adds a clause of two or more literals, which are open and differ.
    #[inline]
    pub(crate) fn add(&mut self, lits: &[Lit]) {
        let start = self.words.len() as u32;
        let next = [lits[0], lits[1]]
            .map(|lit| std::mem::replace(&mut self.first_watch[lit.index()], start));
        self.words.extend([lits.len() as u32, next[0], next[1]]);
        self.words.extend(lits.iter().map(|lit| lit.index() as u32));
    }

    #[inline]
    pub(crate) fn lits(&self, clause: u32) -> impl Iterator<Item = Lit> + Clone {
        let start = clause as usize + HEADER;
        self.words[start..start + self.words[clause as usize] as usize]
            .iter()
            .map(|&word| Lit::from_index(word))
    }

    /// The offset of every clause.
    pub(crate) fn offsets(&self) -> impl Iterator<Item = u32> {
        let next = |&clause: &u32| Some(clause + HEADER as u32 + self.words.get(clause as usize)?);
        std::iter::successors(Some(0), next)
            .take_while(|&clause| (clause as usize) < self.words.len())
    }

    pub(crate) fn backtrack(&mut self, len: usize) {
        self.done = self.done.min(len);
    }

    /// Makes true the last literal left in each clause. The error is a clause with none left.
    #[inline]
    pub(crate) fn propagate(&mut self, trail: &mut Trail) -> Result<(), u32> {
        while let Some(&lit) = trail.lits().get(self.done) {
            if self.words.len() > CACHED_WORDS && trail.len() - self.done > WIDE_FRONT {
                return self.sweep(trail);
            }
            self.done += 1;
            self.visit_watchers(!lit, trail)?;
        }
        Ok(())
    }

    /// As `propagate`, but lowest literal first. Taken as they come, deductions spread in a ring that
    /// misses the cache at each step. Literals and clauses both lie in the order of the board.
    #[cold]
    fn sweep(&mut self, trail: &mut Trail) -> Result<(), u32> {
        let (mut waiting, mut seen) = (BinaryHeap::new(), self.done);
        loop {
            trail.lits()[seen..].iter().for_each(|&lit| waiting.push(Reverse(lit)));
            seen = trail.len();
            let Some(Reverse(lit)) = waiting.pop() else { break };
            self.visit_watchers(!lit, trail)?;
        }
        self.done = seen;
        Ok(())
    }

    #[inline]
    fn visit_watchers(&mut self, lost: Lit, trail: &mut Trail) -> Result<(), u32> {
        let mut link = None;
        let mut clause = self.first_watch[lost.index()];
        while clause != END {
            let at = clause as usize;
            let len = self.words[at] as usize;
            let words = &mut self.words[at..at + HEADER + len];
            let slot = usize::from(words[HEADER] != lost.index() as u32);
            let (next, other) = (words[1 + slot], Lit::from_index(words[HEADER + 1 - slot]));
            if !trail.is_true(other) {
                let spare = (HEADER + 2..words.len())
                    .find(|&index| !trail.is_false(Lit::from_index(words[index])));
                if let Some(spare) = spare {
                    words.swap(HEADER + slot, spare);
                    words[1 + slot] = std::mem::replace(
                        &mut self.first_watch[words[HEADER + slot] as usize],
                        clause,
                    );
                    *link.map_or(&mut self.first_watch[lost.index()], |link: usize| {
                        &mut self.words[link]
                    }) = next;
                    clause = next;
                    continue;
                }
                if trail.is_false(other) {
                    return Err(clause);
                }
                trail.assign(other, Reason::Clause(clause));
            }
            link = Some(at + 1 + slot);
            clause = next;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::propose::Dice;

    const VARS: usize = 30;

    /// What follows from `known` by passing over every clause again and again, or `None` if one fails.
    fn consequences(all: &[Vec<Lit>], mut known: BTreeSet<Lit>) -> Option<BTreeSet<Lit>> {
        for lits in all.iter().cycle().take(all.len() * VARS) {
            let left: Vec<Lit> =
                lits.iter().copied().filter(|&lit| !known.contains(&!lit)).collect();
            match left[..] {
                [] => return None,
                [last] => _ = known.insert(last),
                _ => {}
            }
        }
        Some(known)
    }

    #[test]
    fn either_order_finds_every_consequence_and_conflict_also_after_backtracking() {
        let (mut dice, mut outcomes) = (Dice::new(1), [0, 0]);
        for _ in 0..200 {
            let (mut trail, mut clauses) = (Trail::new(VARS), Clauses::new(VARS));
            let vars: Vec<Lit> = (0..VARS).map(|_| trail.add_var()).collect();
            vars.iter().for_each(|_| clauses.add_var());
            let some_lits = |dice: &mut Dice| -> Vec<Lit> {
                let (vars, len) = (dice.shuffled(&vars), dice.between(2, 4));
                vars[..len].iter().map(|var| var.when(dice.percent(50))).collect()
            };
            let all: Vec<_> = (0..2 * VARS).map(|_| some_lits(&mut dice)).collect();
            all.iter().for_each(|lits| clauses.add(lits));
            for order in [Clauses::sweep, Clauses::propagate, Clauses::sweep] {
                let (settled, mut given) = (trail.len(), some_lits(&mut dice));
                given.retain(|&lit| trail.is_open(lit));
                given.into_iter().for_each(|lit| trail.assign(lit, Reason::Given));
                let known = |trail: &Trail| trail.lits().iter().copied().collect();
                let expected = consequences(&all, known(&trail));
                let found = order(&mut clauses, &mut trail).ok().map(|()| known(&trail));
                assert_eq!(found, expected, "{all:?}");
                outcomes[usize::from(found.is_some())] += 1;
                if found.is_none() || dice.percent(50) {
                    trail.truncate(settled);
                    clauses.backtrack(settled);
                }
            }
        }
        assert!(outcomes.iter().all(|&times| times > 50), "{outcomes:?}");
    }

    #[test]
    fn a_front_that_grows_wide_in_a_large_model_is_finished_in_order() {
        let count = CACHED_WORDS / HEADER;
        let (mut trail, mut clauses) = (Trail::new(count), Clauses::new(count));
        let mut vars: Vec<Lit> = (0..count).map(|_| trail.add_var()).collect();
        vars.iter().for_each(|_| clauses.add_var());
        // A tree of implications from the highest literal down, so that lowest first is depth first.
        vars.reverse();
        (1..count).for_each(|at| clauses.add(&[!vars[(at - 1) / 2], vars[at]]));
        trail.assign(vars[0], Reason::Given);
        assert_eq!(clauses.propagate(&mut trail), Ok(()));
        assert!(vars.iter().all(|&lit| trail.is_true(lit)));
        let depth = |lit: &Lit| (count + 1 - lit.var()).ilog2();
        assert!(!trail.lits()[1..].iter().map(depth).is_sorted(), "it went breadth first");
        assert_eq!(clauses.done, trail.len());
    }
}
