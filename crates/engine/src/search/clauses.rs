use super::trail::{Reason, Trail};
use crate::Lit;

const END: u32 = u32::MAX;
/// A clause is its length, the next watch after each of its first two literals, then its literals.
const HEADER: usize = 3;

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
            self.done += 1;
            self.visit_watchers(!lit, trail)?;
        }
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
