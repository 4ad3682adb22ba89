//! Steps that suppose a move and follow it to a broken rule.

use quadrille_core::{Mark, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Cause, Scope};

use super::direct::same_reason;
use super::proof::Ground;
use super::{Deduction, Link, Path, Proof, naming};
use crate::TutorError;

/// How many layers a supposition is followed, first briefly and then ever further.
pub(super) const DEPTHS: [usize; 4] = [2, 4, 8, usize::MAX];
/// A look ahead goes this many layers deep, and has no more links than this.
const LOOK_AHEAD: usize = 4;
const MOST_LINKS_AHEAD: usize = 120;

impl Path<'_> {
    pub(super) fn supposed_step(&mut self) -> Result<Option<Deduction>, TutorError> {
        let mut doubts = self.doubts();
        let known = self.reasoner.trail().len();
        for depth in DEPTHS {
            let (mut refuted, mut unsettled) = (Vec::new(), Vec::new());
            for lit in doubts {
                match self.suppose(lit, depth) {
                    Err(conflict) => {
                        let ground = Ground { supposed: Some(lit), ..Ground::default() };
                        refuted.extend(self.prove(conflict, known, ground));
                    }
                    Ok(true) => unsettled.push(lit),
                    Ok(false) => {}
                }
                self.undo(known)?;
            }
            if !refuted.is_empty() {
                return self.cheapest(refuted).map(|it| self.without_notes(it, depth)).transpose();
            }
            doubts = unsettled;
        }
        Ok(None)
    }

    /// The cheapest step whose supposition has the form of a technique. It makes every move that
    /// would break the same clue or region in the same way.
    pub(super) fn look_ahead(&mut self) -> Result<Option<Deduction>, TutorError> {
        let (known, mut found) = (self.reasoner.trail().len(), Vec::new());
        for lit in self.doubts() {
            if let Err(conflict) = self.suppose(lit, LOOK_AHEAD) {
                let most_links = Some(MOST_LINKS_AHEAD);
                let ground = Ground { supposed: Some(lit), most_links, ..Ground::default() };
                if let Some(proof) = self.prove(conflict, known, ground)
                    && let Some(named) = self.named(!lit, &proof)
                {
                    found.push((naming::cost(&proof, Some(named)), named.0, (!lit, proof)));
                }
            }
            self.undo(known)?;
        }
        found.sort_by_key(|&(cost, ..)| cost);
        let Some((cost, technique, (lit, first))) = found.first().cloned() else { return Ok(None) };
        let broken = |proof: &Proof| {
            let (_, id, _) = proof.main_link(&self.reasoner)?;
            let is_filled = |link: &Link| self.is_filling(link.lit);
            let is_local = self.reasoner.citation(id).scope != Scope::General;
            // What each of them would force on the way has to be told by itself.
            (is_local && !proof.links.iter().rev().skip(1).any(is_filled)).then_some(id)
        };
        found.retain(|(_, other, (made, proof))| {
            *made == lit
                || *other == technique
                    && broken(proof).is_some_and(|id| Some(id) == broken(&first))
                    && self.is_filling(*made) == self.is_filling(lit)
        });
        let parts = found.into_iter().map(|(.., part)| part).collect();
        Ok(Some(Deduction { technique: Some(technique), ..Deduction::new(parts, cost) }))
    }

    fn is_filling(&self, lit: Lit) -> bool {
        matches!(self.reasoner.meaning(lit), Some(Move::Set(_, mark)) if mark != Mark::Empty)
    }

    /// The same step with its notes worked in, if that leaves it short.
    fn without_notes(
        &mut self,
        mut deduction: Deduction,
        depth: usize,
    ) -> Result<Deduction, TutorError> {
        if let [(lit, proof)] = &mut deduction.parts[..]
            && deduction.technique.is_none()
            && !proof.facts.iter().all(|&fact| self.is_marked(fact))
        {
            let known = self.reasoner.trail().len();
            let ground = Ground { supposed: Some(!*lit), ..Ground::default() };
            let conflict = self.suppose(!*lit, depth).err();
            if let Some(whole) =
                conflict.and_then(|it| self.prove(it, 0, ground)).filter(Proof::is_short)
            {
                *proof = whole;
            }
            self.undo(known)?;
        }
        Ok(deduction)
    }

    /// The open moves that the goal contradicts. No other supposition can be sure to fail.
    pub(super) fn doubts(&self) -> Vec<Lit> {
        let is_doubt = |&lit: &Lit| match self.reasoner.meaning(lit) {
            Some(Move::Set(place, mark)) => !self.goal.allows(place, mark),
            Some(Move::Exclude(cell, number)) => self.goal.get(cell) == Mark::Number(number),
            _ => false,
        };
        let is_markable = |&lit: &Lit| self.reasoner.meaning(!lit).is_some();
        let open = self.reasoner.lits().filter(|&lit| self.is_open(lit));
        open.filter(is_doubt).filter(is_markable).collect()
    }

    pub(super) fn is_open(&self, lit: Lit) -> bool {
        self.reasoner.position(lit).is_none() && self.reasoner.position(!lit).is_none()
    }

    /// Follows `lit` for up to `depth` layers, and returns whether more may follow.
    pub(super) fn suppose(&mut self, lit: Lit, depth: usize) -> Result<bool, Cause> {
        self.reasoner.assume(lit);
        for _ in 0..depth {
            if !self.reasoner.advance(|_, _| false)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn undo(&mut self, known: usize) -> Result<(), TutorError> {
        self.effort += self.reasoner.trail().len() - known + 4;
        self.reasoner.undo(known);
        Ok(self.reasoner.spend(1)?)
    }

    /// How many literals follow from `lit`.
    pub(super) fn consequences(&mut self, lit: Lit) -> Result<usize, TutorError> {
        let known = self.reasoner.trail().len();
        let is_possible = self.suppose(lit, usize::MAX).is_ok();
        let count = if is_possible { self.reasoner.trail().len() - known } else { 0 };
        self.undo(known).map(|()| count)
    }

    pub(super) fn cheapest(&self, mut refuted: Vec<Proof>) -> Option<Deduction> {
        // A number for a cell is worth more than a note of the same cost.
        let is_note = |lit: Lit| matches!(self.reasoner.meaning(!lit), Some(Move::Exclude(..)));
        refuted.sort_by_key(|proof| (proof.cost, proof.supposed.is_some_and(is_note)));
        let first = refuted.first()?.clone();
        refuted.retain(|proof| {
            proof.supposed == first.supposed
                || first.is_one_plain_rule(&self.reasoner)
                    && proof.is_one_plain_rule(&self.reasoner)
                    && same_reason(&self.reasoner, &first, proof)
        });
        let parts = refuted.into_iter().filter_map(|proof| Some((!proof.supposed?, proof)));
        let technique =
            self.named(!first.supposed?, &first).filter(|_| first.cases().next().is_none());
        let (cost, technique) = (naming::cost(&first, technique), technique.map(|(it, _)| it));
        Some(Deduction { technique, ..Deduction::new(parts.collect(), cost) })
    }
}
