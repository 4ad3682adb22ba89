//! Empties too obvious for a step of their own. They are marked as soon as they follow.

use quadrille_core::{AnswerKind, Mark, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Reasoner, Scope};
use quadrille_grid::{Cell, Dir, Edge, Place};

use super::direct::same_reason;
use super::proof::price;
use super::{Deduction, Part, Path, Proof};
use crate::TutorError;

/// A larger region is not seen at a glance to be closed.
const MOST_CLOSED_CELLS: usize = 64;

pub(crate) fn is_obvious(reasoner: &Reasoner<'_>, lit: Lit, proof: &Proof) -> bool {
    matches!(reasoner.meaning(lit), Some(Move::Set(_, Mark::Empty)))
        && proof.voices.len() <= 1
        && proof.supposed.is_none()
        && proof
            .main_link(reasoner)
            .is_some_and(|(_, id, _)| reasoner.citation(id).has_obvious_empties)
}

impl Path<'_> {
    /// Marks them, and then those that follow from them, and adds them all to `marked`.
    pub(super) fn mark_obvious(&mut self, marked: &mut Vec<Part>) -> Result<(), TutorError> {
        loop {
            self.gather_offers()?;
            let count = marked.len();
            let offers: Vec<_> = self.offers.extract_if(.., |offer| offer.is_obvious).collect();
            for offer in offers {
                if !self.is_marked(offer.lit) {
                    self.mark(offer.lit);
                    marked.extend(offer.proof.map(|proof| (offer.lit, proof)));
                }
            }
            if marked.len() == count {
                return Ok(());
            }
        }
    }

    /// Whether `lit` joins two cells of a region that has all its borders. Nobody marks that.
    pub(super) fn is_in_closed_region(&self, lit: Lit) -> bool {
        let Some(Move::Set(Place::Edge(edge), Mark::Empty)) = self.reasoner.meaning(lit) else {
            return false;
        };
        if self.board.kind() != AnswerKind::Partition {
            return false;
        }
        let size = self.board.size();
        let mut region: Vec<Cell> = size.sides(edge).into_iter().flatten().collect();
        for next in 0..MOST_CLOSED_CELLS {
            let Some(&cell) = region.get(next) else { return true };
            for dir in Dir::ALL {
                let side = Edge::of(cell, dir);
                match size.step(cell, dir).filter(|_| self.board.get(side) != Mark::Line) {
                    Some(_) if self.goal.get(side) != Mark::Empty => return false,
                    Some(other) if !region.contains(&other) => region.push(other),
                    _ => {}
                }
            }
        }
        false
    }

    /// Obvious empties that no technique names, such as dead ends, join the step after them.
    pub(super) fn folded_into_next(
        &mut self,
        step: Deduction,
        tries_cases: bool,
    ) -> Result<Deduction, TutorError> {
        let next = if step.technique.is_none() { self.next_step(tries_cases)? } else { None };
        let Some(mut next) = next else { return Ok(step) };
        next.obvious.splice(..0, step.parts.into_iter().chain(step.obvious));
        Ok(next)
    }

    /// One step for the obvious empties that no step has caused, such as those round the 0s.
    pub(super) fn obvious_step(&mut self) -> Result<Option<Deduction>, TutorError> {
        let (known, mut obvious) = (self.facts.len(), Vec::new());
        self.mark_obvious(&mut obvious)?;
        let is_first =
            |proof: &Proof| proof.facts.iter().all(|it| self.facts[..known].contains(it));
        let has_clue = |proof: &Proof| {
            let mut scopes = proof.citations.iter().map(|&id| &self.reasoner.citation(id).scope);
            scopes.any(|scope| *scope != Scope::General)
        };
        let by_clue = obvious.iter().find(|(_, proof)| has_clue(proof) && is_first(proof));
        let Some((lit, first)) = by_clue.or(obvious.first()).cloned() else { return Ok(None) };
        let is_alike =
            |(_, proof): &mut Part| same_reason(&self.reasoner, &first, proof) && is_first(proof);
        let parts = obvious.extract_if(.., is_alike).collect();
        let technique = self.named(lit, &first).map(|(technique, _)| technique);
        Ok(Some(Deduction { obvious, technique, ..Deduction::new(parts, price::RULE) }))
    }
}
