//! Taking away the clues that a puzzle can spare.

use quadrille_engine::Interrupt;

use crate::any_draft::{AnyDraft, Group};
use crate::search::Search;

/// A draft, with the spare clues that it has lost, in that order, and those that it has kept.
#[derive(Clone)]
pub(crate) struct Thinned<'a> {
    pub(crate) draft: AnyDraft<'a>,
    /// The same with all its clues.
    pub(crate) full: AnyDraft<'a>,
    pub(crate) removed: Vec<Group>,
    pub(crate) kept: Vec<Group>,
}

impl<'a> Thinned<'a> {
    /// `full` without the clues of `removed`.
    pub(crate) fn new(full: &AnyDraft<'a>, removed: &[Group]) -> Thinned<'a> {
        let draft = if removed.is_empty() { full.clone() } else { full.without(removed) };
        Thinned { draft, full: full.clone(), removed: removed.to_vec(), kept: Vec::new() }
    }

    /// Removes each of `groups` in turn if the draft then still `passes`, `run` at a time until
    /// that fails.
    pub(crate) fn remove_while(
        mut self,
        mut groups: &[Group],
        mut run: usize,
        mut passes: impl FnMut(&AnyDraft<'a>) -> Result<bool, Interrupt>,
    ) -> Result<Thinned<'a>, Interrupt> {
        while !groups.is_empty() {
            let (tried, rest) = groups.split_at(run.clamp(1, groups.len()));
            let thinner = self.draft.without(tried);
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

/// How much work a thinner draft may take to be shown unique. A clue that only a long search can
/// do without should stay, since a person would have to guess.
#[derive(Clone, Copy)]
pub(crate) enum Proof {
    /// The genre's own estimate of the tutor's work is at most this.
    Estimate(u64),
    /// Nothing is supposed.
    Plain,
    /// Short suppositions, and then a search with at most this many dead ends.
    Search(u64),
}

impl<'a> Search<'a> {
    /// `full` with every spare clue still kept, in the order in which to try them.
    pub(crate) fn unthinned(&mut self, full: &AnyDraft<'a>) -> Thinned<'a> {
        Thinned { kept: full.spare_clues(&self.brief, &mut self.dice), ..Thinned::new(full, &[]) }
    }

    /// Takes away each kept clue in turn if there is still such a `proof` without it.
    pub(crate) fn thin(
        &self,
        mut thinned: Thinned<'a>,
        proof: Proof,
    ) -> Result<Thinned<'a>, Interrupt> {
        let groups = std::mem::take(&mut thinned.kept);
        // The very first ones can nearly always go.
        let run = if thinned.removed.is_empty() { groups.len() / 5 } else { 1 };
        let mut tried = 0;
        thinned.remove_while(&groups, run, |thinner| {
            tried += 1;
            self.report("removing clues", tried, groups.len() as u64);
            self.has_proof(thinner, proof)
        })
    }

    pub(crate) fn has_proof(&self, draft: &AnyDraft<'a>, proof: Proof) -> Result<bool, Interrupt> {
        match proof {
            Proof::Estimate(most) => {
                let loads = draft.estimate_work().into_iter().flatten().map(|it| u64::from(it.1));
                self.go_on().map(|()| loads.sum::<u64>() <= most)
            }
            _ if draft.is_too_bare(&self.brief) => Ok(false),
            Proof::Plain => self.go_on().map(|()| draft.left_open(&self.limits) == 0),
            Proof::Search(effort) => {
                Ok(self.rivals(draft, 1, effort)?.is_some_and(|found| found.is_empty()))
            }
        }
    }
}
