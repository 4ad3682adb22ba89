//! Steps that suppose a move and follow it to a broken rule.

use quadrille_core::{Mark, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::Cause;

use super::direct::same_reason;
use super::proof::Ground;
use super::{Deduction, Path, Proof};
use crate::TutorError;

/// How many layers a supposition is followed, first briefly and then ever further.
pub(super) const DEPTHS: [usize; 4] = [2, 4, 8, usize::MAX];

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

    /// The same step with its notes worked in, if that leaves it short.
    fn without_notes(
        &mut self,
        mut deduction: Deduction,
        depth: usize,
    ) -> Result<Deduction, TutorError> {
        if let [(lit, proof)] = &mut deduction.parts[..]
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
        let ways = refuted.iter().filter(|proof| proof.cost <= first.cost + first.cost / 2).count();
        refuted.retain(|proof| {
            proof.supposed == first.supposed
                || first.is_one_plain_rule(&self.reasoner)
                    && proof.is_one_plain_rule(&self.reasoner)
                    && same_reason(&self.reasoner, &first, proof)
        });
        let parts = refuted.into_iter().filter_map(|proof| Some((!proof.supposed?, proof)));
        Some(Deduction { parts: parts.collect(), cost: first.cost, ways: ways as u32 })
    }
}
