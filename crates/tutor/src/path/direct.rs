//! Steps that suppose nothing: an offer, with all the others that one sentence can give.

use quadrille_core::AnswerKind;
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Argument, Reasoner, Scope};
use quadrille_engine::teach::NamedTechnique;

use super::proof::Ground;
use super::{Deduction, Offer, Path, Proof, naming};
use crate::TutorError;

/// Moves with the same clue behind them are merged while they rest on no more facts than this.
const MOST_MERGED_FACTS: usize = 9;
/// Merging takes time with the square of the moves, which tells on a huge board.
const MOST_MERGED_MOVES: usize = 500;

/// A step that follows a line, or the like, makes about this many moves at most.
const MOST_REPEATED_MOVES: usize = 16;
/// Cells that make no straight run are listed one by one, and a longer list would be cut short.
const MOST_REPEATED_CELLS: usize = 12;

impl Path<'_> {
    pub(super) fn take_offer(&mut self, at: usize) -> Result<(), TutorError> {
        let Offer { lit, cause, proof, named, .. } = self.offers.remove(at);
        let proof = match proof {
            Some(proof) if proof.is_short() || named.is_some() => proof,
            // Notes on the board make it shorter, where the genre has them.
            _ => cause
                .and_then(|it| self.prove(it, usize::MAX, Ground::default()))
                .unwrap_or_default(),
        };
        self.write_notes(&proof.facts);
        let (named, first_new) = (self.named(lit, &proof), self.facts.len());
        let cost = naming::cost(&proof, named);
        let technique = named.map(|(technique, _)| technique);
        let mut step = Deduction { technique, ..Deduction::new(vec![(lit, proof)], cost) };
        self.mark(lit);
        self.merge_offers(&mut step, first_new);
        // What its own clue then gives, and what merely restates its moves, belong to a step too.
        while self.gather_offers().map(|()| self.merge_offers(&mut step, first_new))? {}
        if named.is_some_and(|(_, form)| form.is_repeated) {
            self.repeat(&mut step, first_new)?;
        }
        self.finish(step)
    }

    /// Adds to `step` what its technique makes of its own marks, which start at `first_new`.
    fn repeat(&mut self, step: &mut Deduction, first_new: usize) -> Result<(), TutorError> {
        let has_lines = self.board.kind().marks_edges();
        let most = if has_lines { MOST_REPEATED_MOVES } else { MOST_REPEATED_CELLS };
        while step.parts.len() < most {
            self.mark_obvious(&mut step.obvious)?;
            let goes_on = |offer: &Offer| {
                let mut facts = offer.proof.iter().flat_map(|proof| &proof.facts);
                offer.technique() == step.technique
                    && facts.any(|fact| self.facts[first_new..].contains(fact))
            };
            let Some(at) = self.offers.iter().rposition(goes_on) else { break };
            let Offer { lit, proof, .. } = self.offers.remove(at);
            step.parts.extend(proof.map(|proof| (lit, proof)));
            self.mark(lit);
        }
        Ok(())
    }

    /// Marks every move on offer that needs nothing more said than `step` does, adds it to that, and
    /// says whether there was one. The step's own marks start at `first_new` among the facts.
    fn merge_offers(&mut self, step: &mut Deduction, first_new: usize) -> bool {
        let Deduction { parts, technique, .. } = step;
        let (count, is_partition) = (parts.len(), self.board.kind() == AnswerKind::Partition);
        let mut facts: Vec<Lit> =
            parts.iter().flat_map(|(_, proof)| &proof.facts).copied().collect();
        facts.retain(|fact| !self.facts[first_new..].contains(fact));
        facts.sort_unstable();
        facts.dedup();
        for at in 0..self.offers.len() {
            if parts.len() >= MOST_MERGED_MOVES {
                break;
            }
            let Offer { lit, proof: Some(other), is_obvious: false, .. } = &self.offers[at] else {
                continue;
            };
            let (lit, first) = (*lit, &parts[0].1);
            let builds_on_it =
                other.facts.iter().any(|fact| self.facts[first_new..].contains(fact));
            let is_alike = same_reason(&self.reasoner, first, other)
                && (!builds_on_it || first.voices.len() == 1 || is_partition);
            let is_restated = builds_on_it && other.voices.is_empty();
            let is_covered = is_partition && adds_nothing(&self.reasoner, first, other);
            if self.is_marked(lit) || !(is_alike || is_restated || is_covered) {
                continue;
            }
            if technique.is_some_and(|it| !self.is_told_by(it, first, &self.offers[at])) {
                continue;
            }
            let is_new =
                |fact: &Lit| !facts.contains(fact) && !self.facts[first_new..].contains(fact);
            let more: Vec<Lit> = other.facts.iter().copied().filter(is_new).collect();
            if more.is_empty()
                || (is_alike || is_restated) && facts.len() + more.len() <= MOST_MERGED_FACTS
            {
                facts.extend(more);
                parts.extend(self.offers[at].proof.take().map(|proof| (lit, proof)));
                self.mark(lit);
            }
        }
        parts.len() > count
    }

    /// Whether the sentence of `technique`, which `first` uses, is also the reason for `offer`. Only
    /// shading needs the question, since there one mark often gives another by an unspoken rule.
    fn is_told_by(&self, technique: &NamedTechnique, first: &Proof, offer: &Offer) -> bool {
        let main = |proof: &Proof| proof.main_link(&self.reasoner).map(|(_, id, by)| (id, by));
        let is_beside_complete = |(id, by)| {
            by == Argument::Complete
                && offer.proof.as_ref().and_then(main) == Some((id, Argument::OutOfReach))
        };
        self.board.kind() != AnswerKind::Shading
            || offer.technique() == Some(technique)
            || main(first).is_some_and(is_beside_complete)
    }
}

/// Whether one sentence can give both: the same clues, or the same words about the same marks.
pub(super) fn same_reason(reasoner: &Reasoner<'_>, a: &Proof, b: &Proof) -> bool {
    let is_local = |&id: &u32| reasoner.citation(id).scope != Scope::General;
    let text = |&id: &u32| &reasoner.citation(id).text;
    if a.citations == b.citations {
        a.facts == b.facts || a.citations.iter().any(is_local)
    } else {
        a.facts == b.facts && a.citations.iter().map(text).eq(b.citations.iter().map(text))
    }
}

fn adds_nothing(reasoner: &Reasoner<'_>, first: &Proof, other: &Proof) -> bool {
    let is_said = |id: &u32| first.citations.contains(id) || !reasoner.citation(*id).is_spoken;
    // Without this, all that the clues give at a glance would be one step.
    let is_related =
        !other.facts.is_empty() || other.citations.iter().any(|id| first.citations.contains(id));
    other.citations.iter().all(is_said) && is_related
}
