use super::trail::{Reason, Trail};
use super::{Conflict, END};
use crate::Lit;

/// A clause is its length, the next watch after each of its first two literals, then its literals.
const HEADER: usize = 3;

/// The model's clauses in one flat array, with unit propagation over two watched literals. The
/// watches are linked through the clauses, so adding one allocates nothing of its own.
#[derive(Default)]
pub(crate) struct Clauses {
    words: Vec<u32>,
    /// For each literal, the first clause that watches it.
    first_watch: Vec<u32>,
}

impl Clauses {
    /// Adds a clause of two or more literals, which are open and differ.
    #[inline]
    pub(crate) fn add(&mut self, lits: &[Lit], trail: &Trail) {
        if self.first_watch.len() < 2 * trail.var_count() {
            self.first_watch.resize(2 * trail.capacity(), END);
            self.words.reserve(16 * trail.var_count());
        }
        let start = self.words.len() as u32;
        let mut link = |lit: Lit| std::mem::replace(&mut self.first_watch[lit.index()], start);
        let header = [lits.len() as u32, link(lits[0]), link(lits[1])];
        self.words.extend_from_slice(&header);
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

    /// Makes true the last literal left in each clause that has lost `lost`.
    #[inline]
    pub(super) fn visit(&mut self, lost: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        let mut link = None;
        let mut clause = self.first_watch.get(lost.index()).copied().unwrap_or(END);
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
                    return Err(Conflict { lit: Lit::FALSE, reason: Reason::Clause(clause) });
                }
                trail.assign(other, Reason::Clause(clause));
            }
            link = Some(at + 1 + slot);
            clause = next;
        }
        Ok(())
    }
}
