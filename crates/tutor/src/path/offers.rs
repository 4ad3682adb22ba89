//! The moves that follow from the marks by the model's rules.

use quadrille_core::{AnswerKind, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Cause, Reasoner};
use quadrille_engine::teach::NamedTechnique;

use super::naming::{self, Named};
use super::proof::{Ground, price};
use super::{Path, Proof, is_obvious};
use crate::TutorError;

/// A step up to this cost is taken without looking for shorter reasons first.
const PLAIN: u32 = 2 * price::RULE - 4;
/// Offers are weighed up to this length. Longer ones are followed only if there is no other.
const MOST_LINKS_WEIGHED: usize = 150;
/// An argument with no name comes after a technique that costs up to this much more.
const UNNAMED: u32 = 3 * price::RULE;

/// A move that follows from the marks.
#[derive(Debug)]
pub(super) struct Offer {
    pub(super) lit: Lit,
    /// `None` if the model fixes it.
    pub(super) cause: Option<Cause>,
    /// `None` if it is too long to weigh.
    pub(super) proof: Option<Proof>,
    pub(super) named: Option<Named>,
    pub(super) is_obvious: bool,
    /// Whether it waits for the genre's finders, which tell it better.
    waits: bool,
}

impl Offer {
    fn cost(&self) -> u32 {
        self.proof.as_ref().map_or(u32::MAX, |proof| naming::cost(proof, self.named))
    }

    /// The lowest is taken first.
    pub(super) fn rank(&self) -> u32 {
        let is_unnamed = |proof: &Proof| self.named.is_none() && proof.voices.len() > 1;
        let waits = self.waits || self.proof.as_ref().is_some_and(is_unnamed);
        self.cost().saturating_add(u32::from(waits) * UNNAMED)
    }

    pub(super) fn technique(&self) -> Option<&'static NamedTechnique> {
        self.named.map(|(technique, _)| technique)
    }
}

impl Path<'_> {
    /// The index of the offer to take first.
    pub(super) fn best_offer(&mut self) -> Result<Option<usize>, TutorError> {
        self.gather_offers()?;
        // One that waits for want of a name would let a longer, stale one go first.
        let is_plain = |offer: &Offer| {
            offer.proof.as_ref().is_some_and(|it| it.cost <= PLAIN)
                && (offer.named.is_some() || !offer.waits)
        };
        if self.is_stale && !self.offers.iter().any(is_plain) {
            self.restart();
            self.gather_offers()?;
        }
        // Of equals, the newest is nearest to the last step.
        Ok((0..self.offers.len()).rev().min_by_key(|&at| self.offers[at].rank()))
    }

    /// An offer in a partition is about one edge, where a finder can tell of a whole region.
    fn prefers_finders(&self, named: Option<Named>) -> bool {
        let is_poor = named.is_none() || self.board.kind() == AnswerKind::Partition;
        is_poor && !self.techniques.finders.is_empty()
    }

    pub(super) fn offer_fixed_moves(&mut self) {
        for &lit in self.reasoner.trail() {
            if matches!(self.reasoner.meaning(lit), Some(Move::Set(..))) {
                let proof = Some(Proof::default());
                let (cause, named, is_obvious, waits) =
                    (None, None, false, self.prefers_finders(None));
                self.offers.push(Offer { lit, cause, proof, named, is_obvious, waits });
            }
        }
    }

    pub(super) fn gather_offers(&mut self) -> Result<(), TutorError> {
        let mut found = Vec::new();
        let known = self.reasoner.trail().len();
        let mut holds_back = |cause, meaning| {
            let is_move = matches!(meaning, Some(Move::Set(..)));
            found.extend(is_move.then_some(cause));
            is_move
        };
        while self.reasoner.advance(&mut holds_back).map_err(|_| TutorError::NoSolution)? {}
        self.has_hidden |= self.reasoner.trail().len() > known;
        self.offers.retain(|offer| !self.is_fact[Reasoner::index(offer.lit)]);
        for cause in found {
            let ground = Ground { most_links: Some(MOST_LINKS_WEIGHED), ..Ground::default() };
            let proof = self.prove(cause, 0, ground);
            let lit = cause.lit;
            let is_obvious = proof.as_ref().is_some_and(|it| {
                is_obvious(&self.reasoner, lit, it) || self.is_in_closed_region(lit)
            });
            let named = proof.as_ref().filter(|_| !is_obvious).and_then(|it| self.named(lit, it));
            let waits = !is_obvious && self.prefers_finders(named);
            self.offers.push(Offer { lit, cause: Some(cause), proof, named, is_obvious, waits });
            self.reasoner.spend(16)?;
        }
        Ok(self.reasoner.spend(4 * self.offers.len())?)
    }
}
