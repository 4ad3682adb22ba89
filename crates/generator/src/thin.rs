//! Taking away the clues that a puzzle can spare.

use quadrille_core::ClueId;
use quadrille_engine::Interrupt;
use quadrille_engine::propose::{Draft, Propose};

use crate::search::Search;

/// Clues that stay or go together.
pub(crate) type Group = Vec<ClueId>;

/// A draft, with the spare clues that it has lost, in that order, and those that it has kept.
pub(crate) struct Thinned<P> {
    pub(crate) draft: Draft<P>,
    pub(crate) removed: Vec<Group>,
    pub(crate) kept: Vec<Group>,
}

impl<P: Propose> Thinned<P> {
    /// `full` without the clues of `removed`.
    pub(crate) fn new(full: &Draft<P>, removed: &[Group]) -> Thinned<P> {
        Thinned { draft: without(full, removed), removed: removed.to_vec(), kept: Vec::new() }
    }

    /// Removes each of `groups` in turn if the draft then still `passes`, `run` at a time until
    /// that fails.
    pub(crate) fn remove_while(
        mut self,
        mut groups: &[Group],
        mut run: usize,
        mut passes: impl FnMut(&Draft<P>) -> Result<bool, Interrupt>,
    ) -> Result<Thinned<P>, Interrupt> {
        while !groups.is_empty() {
            let (tried, rest) = groups.split_at(run.clamp(1, groups.len()));
            let thinner = without(&self.draft, tried);
            if passes(&thinner)? {
                self.draft = thinner;
                self.removed.extend_from_slice(tried);
                groups = rest;
            } else if tried.len() == 1 {
                self.kept.extend_from_slice(tried);
                groups = rest;
            } else {
                run = tried.len().div_ceil(3);
            }
        }
        Ok(self)
    }
}

pub(crate) fn without<P: Propose>(draft: &Draft<P>, groups: &[Group]) -> Draft<P> {
    let mut puzzle = draft.puzzle().clone();
    groups.iter().flatten().for_each(|&clue| puzzle.remove_clue(clue));
    draft.with(puzzle)
}

/// How much work a thinner draft may take to be shown unique. A clue that only a long search can
/// do without should stay, since a person would have to guess.
#[derive(Clone, Copy)]
pub(crate) enum Proof {
    /// Nothing is supposed.
    Plain,
    /// Short suppositions, and then a search with at most this many dead ends.
    Search(u64),
}

impl Search<'_> {
    /// `full` with every spare clue still kept, in the order in which to try them.
    pub(crate) fn unthinned<P: Propose>(&mut self, full: &Draft<P>) -> Thinned<P> {
        Thinned {
            kept: P::spare_clues(full, &self.brief, &mut self.dice),
            ..Thinned::new(full, &[])
        }
    }

    /// Takes away each kept clue in turn if there is still such a `proof` without it.
    pub(crate) fn thin<P: Propose>(
        &self,
        mut thinned: Thinned<P>,
        proof: Proof,
    ) -> Result<Thinned<P>, Interrupt> {
        let groups = std::mem::take(&mut thinned.kept);
        // The very first ones can nearly always go.
        let run = if thinned.removed.is_empty() { groups.len() / 5 } else { 1 };
        thinned.remove_while(&groups, run, |thinner| self.has_proof(thinner, proof))
    }

    pub(crate) fn has_proof<P: Propose>(
        &self,
        draft: &Draft<P>,
        proof: Proof,
    ) -> Result<bool, Interrupt> {
        match proof {
            Proof::Plain => self.go_on().map(|()| draft.left_open(&self.limits) == 0),
            Proof::Search(effort) => {
                Ok(self.rivals(draft, 1, None, effort)?.is_some_and(|found| found.is_empty()))
            }
        }
    }
}
