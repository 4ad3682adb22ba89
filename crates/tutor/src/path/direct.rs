//! Steps that suppose nothing.

use quadrille_core::{AnswerKind, Mark, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Cause, Reasoner, Scope};
use quadrille_engine::teach::NamedTechnique;
use quadrille_grid::{Cell, Dir, Edge, Place};

use super::naming::{self, Named};
use super::proof::{Ground, price};
use super::{Deduction, Part, Path, Proof, is_obvious};
use crate::TutorError;

/// A step up to this cost is taken without looking for shorter reasons first.
const PLAIN: u32 = 2 * price::RULE - 4;
/// Offers are weighed up to this length. Longer ones are followed only if there is no other.
const MOST_LINKS_WEIGHED: usize = 150;
/// Moves with the same clue behind them are merged while they rest on no more facts than this.
const MOST_MERGED_FACTS: usize = 9;
/// Merging takes time with the square of the moves, which tells on a huge board.
const MOST_MERGED_MOVES: usize = 500;
/// A larger region is not seen at a glance to be closed.
const MOST_CLOSED_CELLS: usize = 64;

/// A step that follows a line, or the like, makes about this many moves at most.
const MOST_REPEATED_MOVES: usize = 16;
/// Cells that make no straight run are listed one by one, and a longer list would be cut short.
const MOST_REPEATED_CELLS: usize = 12;
/// An argument with no name comes after a technique that costs up to this much more.
const UNNAMED: u32 = 3 * price::RULE;

/// A move that follows from the marks.
#[derive(Debug)]
pub(super) struct Offer {
    pub(super) lit: Lit,
    /// `None` if the model fixes it.
    cause: Option<Cause>,
    /// `None` if it is too long to weigh.
    pub(super) proof: Option<Proof>,
    named: Option<Named>,
    pub(super) is_obvious: bool,
    /// Whether it waits for the genre's finders.
    waits: bool,
}

impl Offer {
    fn cost(&self) -> u32 {
        self.proof.as_ref().map_or(u32::MAX, |proof| naming::cost(proof, self.named))
    }

    /// The lowest is taken first.
    pub(super) fn rank(&self) -> u32 {
        let is_unnamed = |proof: &Proof| self.named.is_none() && proof.voices.len() > 1;
        let delays = u32::from(self.proof.as_ref().is_some_and(is_unnamed)) + u32::from(self.waits);
        self.cost().saturating_add(delays * UNNAMED)
    }

    fn technique(&self) -> Option<&'static NamedTechnique> {
        self.named.map(|(technique, _)| technique)
    }
}

impl Path<'_> {
    /// The index of the offer to take first.
    pub(super) fn best_offer(&mut self) -> Result<Option<usize>, TutorError> {
        self.gather_offers()?;
        let is_plain = |offer: &Offer| offer.proof.as_ref().is_some_and(|it| it.cost <= PLAIN);
        if self.is_stale && !self.offers.iter().any(is_plain) {
            self.restart();
            self.gather_offers()?;
        }
        // Of equals, the newest is nearest to the last step.
        Ok((0..self.offers.len()).rev().min_by_key(|&at| self.offers[at].rank()))
    }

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
        let mut step = Deduction { technique, ..Deduction::new(vec![(lit, proof)], cost, 1) };
        self.mark(lit);
        self.merge_offers(&mut step.parts, first_new);
        // What its own clue then gives, and what merely restates its moves, belong to a step too.
        while self.gather_offers().map(|()| self.merge_offers(&mut step.parts, first_new))? {}
        let rivals =
            self.offers.iter().filter(|it| !it.is_obvious && it.cost() <= cost + price::RULE);
        step.ways += (rivals.count() / step.parts.len()) as u32;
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

    /// Whether `lit` joins two cells of a region that has all its borders. Nobody marks that.
    fn is_in_closed_region(&self, lit: Lit) -> bool {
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

    /// An offer in a partition is about one edge, where a finder can tell of a whole region.
    fn prefers_finders(&self) -> bool {
        self.board.kind() == AnswerKind::Partition && !self.techniques.finders.is_empty()
    }

    pub(super) fn offer_fixed_moves(&mut self) {
        for &lit in self.reasoner.trail() {
            if matches!(self.reasoner.meaning(lit), Some(Move::Set(..))) {
                let proof = Some(Proof::default());
                let (cause, named, is_obvious, waits) = (None, None, false, self.prefers_finders());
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
            let waits = self.prefers_finders();
            self.offers.push(Offer { lit, cause: Some(cause), proof, named, is_obvious, waits });
            self.reasoner.spend(16)?;
        }
        Ok(self.reasoner.spend(4 * self.offers.len())?)
    }

    /// Marks every move on offer that needs nothing more said than `parts` do, adds it to them, and
    /// says whether there was one. Their own marks start at `first_new` among the facts.
    fn merge_offers(&mut self, parts: &mut Vec<Part>, first_new: usize) -> bool {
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
