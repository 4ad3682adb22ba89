//! One attempt to get from the clues to a broken rule.
//!
//! No solution guides it. It always makes the move with the least argument behind it, counted all
//! the way back to the clues, so the first rule to break has a short history.

use std::collections::{BTreeMap, BTreeSet};

use quadrille_core::{Board, Move};
use quadrille_engine::reasoning::{Cause, Reasoner, Wording};
use quadrille_engine::{Interrupt, Lit};
use quadrille_grid::Place;

use super::direct::same_reason;
use super::proof::{Ground, Walker};
use super::suppose::DEPTHS;
use super::{Deduction, Proof, holds};

/// Steps that end in a broken rule. Each is needed by a later one, or by the ending.
#[derive(Clone, Debug)]
pub(crate) struct Contradiction {
    pub(crate) steps: Vec<Deduction>,
    pub(crate) ending: Proof,
    /// The weight of the ending. See [`Offer::weight`].
    pub(super) weight: u64,
}

impl Contradiction {
    pub(crate) fn proofs(&self) -> impl Iterator<Item = &Proof> {
        let parts = self.steps.iter().flat_map(|step| &step.parts);
        parts.map(|(_, proof)| proof).chain([&self.ending])
    }

    pub(crate) fn cost(&self) -> u32 {
        self.steps.iter().map(|step| step.cost).fold(self.ending.cost, u32::saturating_add)
    }
}

/// How far an attempt may go.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// No heavier move is made.
    pub(super) weight: u64,
    /// It gives up when the reasoner has done this much work.
    pub(super) work: u64,
}

/// A move that follows from those made.
struct Offer {
    /// `None` if its opposite was supposed.
    cause: Option<Cause>,
    proof: Proof,
    /// Its cost, with the weights of the moves that it rests on.
    weight: u64,
}

pub(super) struct Attempt<'r, 'a> {
    reasoner: &'r mut Reasoner<'a>,
    walker: Walker,
    bounds: Bounds,
    /// For each literal, whether it is given or made.
    is_fact: Vec<bool>,
    /// The places with a mark. Their notes go without saying.
    filled: BTreeSet<Place>,
    /// The lightest offer for each literal, and those that are still open, lightest first.
    offers: BTreeMap<Lit, Offer>,
    waiting: BTreeSet<(u64, Lit)>,
    made: Vec<Lit>,
}

impl<'r, 'a> Attempt<'r, 'a> {
    /// It starts from the givens of `start`, and uses the citations that `admits` lets in.
    pub(super) fn new(
        reasoner: &'r mut Reasoner<'a>,
        start: &Board,
        admits: impl Fn(u32, &Wording) -> bool,
        bounds: Bounds,
    ) -> Attempt<'r, 'a> {
        reasoner.restart_with(admits);
        let mut attempt = Attempt {
            walker: Walker::new(reasoner, start.kind()),
            bounds,
            is_fact: vec![false; reasoner.lits().len()],
            filled: BTreeSet::new(),
            offers: BTreeMap::new(),
            waiting: BTreeSet::new(),
            made: Vec::new(),
            reasoner,
        };
        for lit in attempt.reasoner.lits() {
            if attempt.reasoner.meaning(lit).is_some_and(|step| holds(start, step)) {
                attempt.mark(lit);
            }
        }
        attempt
    }

    pub(super) fn run(mut self) -> Result<Option<Contradiction>, Interrupt> {
        self.reasoner.spend(4 * self.is_fact.len())?;
        while self.may_go_on()? {
            if let Err(conflict) = self.gather_offers() {
                return Ok(self.ended_by(conflict));
            }
            if self.waiting.is_empty() {
                self.gather_suppositions()?;
            }
            let Some((_, lit)) = self.waiting.pop_first() else { break };
            if self.is_open(lit) {
                self.mark(lit);
                self.made.push(lit);
            } else if self.reasoner.position(!lit).is_some()
                && let Some(conflict) = self.offers[&lit].cause
            {
                return Ok(self.ended_by(conflict));
            }
        }
        self.reasoner.spend(1).map(|()| None)
    }

    fn may_go_on(&self) -> Result<bool, Interrupt> {
        self.reasoner.spend(16).map(|()| self.reasoner.work() < self.bounds.work)
    }

    fn is_open(&self, lit: Lit) -> bool {
        self.reasoner.position(lit).is_none() && self.reasoner.position(!lit).is_none()
    }

    fn mark(&mut self, lit: Lit) {
        self.reasoner.assume(lit);
        self.is_fact[Reasoner::index(lit)] = true;
        if let Some(Move::Set(place, _)) = self.reasoner.meaning(lit) {
            self.filled.insert(place);
        }
    }

    fn gather_offers(&mut self) -> Result<(), Cause> {
        let mut found = Vec::new();
        let mut holds_back = |cause, meaning| {
            let is_move = match meaning {
                Some(Move::Exclude(cell, _)) => !self.filled.contains(&cell.into()),
                other => other.is_some(),
            };
            found.extend(is_move.then_some(cause));
            is_move
        };
        while self.reasoner.advance(&mut holds_back)? {}
        self.reasoner.settle()?;
        // What is found now rests on the last move, and so is no lighter than that.
        let least = self.made.last().map_or(0, |lit| self.offers[lit].weight);
        for cause in found {
            if self.offers.get(&cause.lit).is_none_or(|known| known.weight > least) {
                self.offer(cause.lit, cause, None);
            }
        }
        Ok(())
    }

    /// Offers the opposite of every move that fails, among those that fail soonest.
    fn gather_suppositions(&mut self) -> Result<(), Interrupt> {
        let is_move = |lit| self.reasoner.meaning(lit).is_some();
        let is_doubt = |&lit: &Lit| is_move(lit) && is_move(!lit) && self.is_open(lit);
        let mut doubts: Vec<Lit> = self.reasoner.lits().filter(is_doubt).collect();
        self.reasoner.spend(self.is_fact.len())?;
        let known = self.reasoner.trail().len();
        for depth in DEPTHS {
            for lit in std::mem::take(&mut doubts) {
                if !self.may_go_on()? {
                    return Ok(());
                }
                self.reasoner.assume(lit);
                let mut layers = (0..depth).map(|_| self.reasoner.advance(|_, _| false));
                match layers.find(|layer| !matches!(layer, Ok(true))) {
                    Some(Err(conflict)) => self.offer(!lit, conflict, Some(lit)),
                    Some(Ok(_)) => {}
                    None => doubts.push(lit),
                }
                self.reasoner.undo(known);
            }
            if !self.waiting.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn offer(&mut self, lit: Lit, cause: Cause, supposed: Option<Lit>) {
        let Some(proof) = self.prove(cause, supposed) else { return };
        let weight = self.weight(&proof);
        let known = self.offers.get(&lit).map(|known| known.weight);
        if weight <= self.bounds.weight && known.is_none_or(|known| weight < known) {
            known.into_iter().for_each(|known| _ = self.waiting.remove(&(known, lit)));
            self.waiting.insert((weight, lit));
            let cause = supposed.is_none().then_some(cause);
            self.offers.insert(lit, Offer { cause, proof, weight });
        }
    }

    fn prove(&mut self, cause: Cause, supposed: Option<Lit>) -> Option<Proof> {
        let is_fact = |_: &Reasoner<'_>, lit| self.is_fact[Reasoner::index(lit)];
        self.walker.prove(self.reasoner, cause, is_fact, Ground { supposed, ..Ground::default() })
    }

    /// Moves that come from one clue at one go are told together, and so count once.
    fn weight(&self, proof: &Proof) -> u64 {
        let behind = proof.facts.iter().filter_map(|fact| self.offers.get(fact));
        let behind: BTreeSet<_> = behind.map(|it| (it.weight, &it.proof.citations)).collect();
        behind.iter().map(|it| it.0).fold(proof.cost.into(), u64::saturating_add)
    }

    /// Keeps the moves that `conflict` goes back to.
    fn ended_by(mut self, conflict: Cause) -> Option<Contradiction> {
        let ending = self.prove(conflict, None)?;
        let weight = self.weight(&ending);
        let mut needed: BTreeSet<Lit> = ending.facts.iter().copied().collect();
        let mut kept = Vec::new();
        for lit in self.made.iter().rev() {
            if needed.contains(lit) {
                let offer = self.offers.remove(lit)?;
                needed.extend(&offer.proof.facts);
                kept.push((*lit, offer.proof));
            }
        }
        kept.reverse();
        Some(Contradiction { steps: into_steps(kept, self.reasoner), ending, weight })
    }
}

/// Merges the moves that one sentence can give.
fn into_steps(moves: Vec<(Lit, Proof)>, reasoner: &Reasoner<'_>) -> Vec<Deduction> {
    let mut steps: Vec<Deduction> = Vec::new();
    // A rule that is cited cell by cell has the same words in each.
    let texts = |proof: &Proof| -> BTreeSet<&str> {
        proof.citations.iter().map(|&id| &*reasoner.citation(id).text).collect()
    };
    let same_rule = |a: &Proof, b: &Proof| a.facts == b.facts && texts(a) == texts(b);
    let mut step_of: BTreeMap<Lit, usize> = BTreeMap::new();
    for (lit, proof) in moves {
        let latest = proof.facts.iter().filter_map(|fact| step_of.get(fact)).copied().max();
        let can_join = |&at: &usize| {
            let first = &steps[at].parts[0].1;
            let is_direct = first.supposed.is_none() && proof.supposed.is_none();
            let is_plain =
                || first.is_one_plain_rule(reasoner) && proof.is_one_plain_rule(reasoner);
            if Some(at) == latest {
                // It only restates that step.
                is_direct && proof.voices.is_empty()
            } else {
                (is_direct || is_plain() && first.supposed.is_some() == proof.supposed.is_some())
                    && (same_reason(reasoner, first, &proof)
                        || is_direct && same_rule(first, &proof))
            }
        };
        let at = (latest.unwrap_or(0)..steps.len()).find(can_join).unwrap_or_else(|| {
            steps.push(Deduction::new(Vec::new(), proof.cost));
            steps.len() - 1
        });
        steps[at].parts.push((lit, proof));
        step_of.insert(lit, at);
    }
    steps
}
