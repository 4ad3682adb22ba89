//! Looking for a shorter contradiction than the first, by leaving clues out.

use std::collections::BTreeSet;

use quadrille_core::Board;
use quadrille_engine::Interrupt;
use quadrille_engine::reasoning::{Reasoner, Scope, Wording};

use super::Proof;
use super::contradiction::{Attempt, Bounds, Contradiction};
use super::proof::price;

/// In the engine's steps of work, so that every machine finds the same argument.
const WORK_TO_FIND: u64 = 200_000_000;
const WORK_TO_SHORTEN: u64 = 80_000_000;
/// An argument up to this cost is too short to be worth improving.
const PLAIN: u32 = 3 * price::RULE;

/// How much an argument asks of its reader.
type Length<'l> = &'l dyn Fn(&Contradiction, &Reasoner<'_>) -> usize;

/// The shortest contradiction that was found, and the limit that ended the search, if one did.
pub(crate) fn shortest_contradiction(
    reasoner: &mut Reasoner<'_>,
    start: &Board,
    length: Length<'_>,
) -> (Option<Contradiction>, Option<Interrupt>) {
    if let Some(id) = reasoner.citations().find(|&id| reasoner.is_impossible(id)) {
        let ending = Proof::impossible(id, reasoner);
        return (Some(Contradiction { steps: Vec::new(), ending, weight: 0 }), None);
    }
    let bounds = Bounds { weight: u64::MAX, work: reasoner.work() + WORK_TO_FIND };
    match Attempt::new(reasoner, start, |_, _| true, bounds).run() {
        Ok(Some(best)) => {
            let work = reasoner.work() + WORK_TO_SHORTEN;
            let shortest = length(&best, reasoner);
            let mut search = Search { reasoner, start, length, best, shortest, work };
            let interrupt = search.shorten().err();
            (Some(search.best), interrupt)
        }
        other => (None, other.err()),
    }
}

struct Search<'r, 'a> {
    reasoner: &'r mut Reasoner<'a>,
    start: &'r Board,
    length: Length<'r>,
    best: Contradiction,
    /// The length of `best`.
    shortest: usize,
    /// It ends when the reasoner has done this much work.
    work: u64,
}

impl Search<'_, '_> {
    fn shorten(&mut self) -> Result<(), Interrupt> {
        loop {
            let (before, used) = (self.shortest, self.clues_of(&self.best));
            // Without the heaviest moves, a short supposition may replace a long chain.
            for share in [8, 4, 2] {
                self.attempt(|id| used.contains(&id), self.best.weight / share)?;
            }
            self.with_fewer_clues()?;
            for share in [8, 4, 2] {
                self.attempt(|_| true, self.best.weight / share)?;
            }
            // The fault may show more plainly from another side.
            for clue in self.clues_of(&self.best) {
                self.attempt(|id| id != clue, self.best.weight)?;
            }
            if self.shortest == before {
                return Ok(());
            }
        }
    }

    /// Narrows the clues of the best argument down to a set that needs each of them.
    fn with_fewer_clues(&mut self) -> Result<(), Interrupt> {
        let mut kept = self.clues_of(&self.best);
        for clue in kept.clone() {
            let weight = self.best.weight.saturating_mul(2);
            if kept.contains(&clue)
                && let Some(fewer) = self.attempt(|id| id != clue && kept.contains(&id), weight)?
            {
                kept = fewer;
            }
        }
        Ok(())
    }

    /// Tries with the general rules and the clues that `admits` lets in, and returns the clues used.
    fn attempt(
        &mut self,
        admits: impl Fn(u32) -> bool,
        weight: u64,
    ) -> Result<Option<BTreeSet<u32>>, Interrupt> {
        if self.best.cost() <= PLAIN || self.reasoner.work() >= self.work {
            return Ok(None);
        }
        let admits = |id, citation: &Wording| citation.scope == Scope::General || admits(id);
        // No one attempt may use up the work of all.
        let work = self.work.min(self.reasoner.work() + WORK_TO_SHORTEN / 8);
        let attempt = Attempt::new(self.reasoner, self.start, admits, Bounds { weight, work });
        let Some(found) = attempt.run()? else { return Ok(None) };
        let clues = self.clues_of(&found);
        let length = (self.length)(&found, self.reasoner);
        if length < self.shortest {
            (self.best, self.shortest) = (found, length);
        }
        Ok(Some(clues))
    }

    /// The citations of its clues, regions and rows.
    fn clues_of(&self, contradiction: &Contradiction) -> BTreeSet<u32> {
        let cited = contradiction.proofs().flat_map(|proof| &proof.citations).copied();
        cited.filter(|&id| self.reasoner.citation(id).scope != Scope::General).collect()
    }
}
