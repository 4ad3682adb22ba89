//! Noting that a cell cannot hold a number.
//!
//! Nobody writes down every such thing. They are deduced silently, and become steps only where the
//! step that uses them would otherwise be too long to follow.

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Reasoner, Scope};

use super::direct::same_reason;
use super::proof::Ground;
use super::{Deduction, Path, Proof, naming};
use crate::TutorError;

pub(super) fn is_note(reasoner: &Reasoner<'_>, board: &Board, lit: Lit) -> bool {
    matches!(reasoner.meaning(lit), Some(Move::Exclude(cell, _)) if board.get(cell) == Mark::Undecided)
}

impl Path<'_> {
    pub(super) fn take_after_notes(&mut self, deduction: Deduction) -> Result<(), TutorError> {
        let facts = deduction.parts.iter().flat_map(|(_, proof)| &proof.facts);
        self.write_notes(&facts.copied().collect::<Vec<_>>());
        self.mark_all(&deduction);
        self.finish(deduction)
    }

    /// Takes the steps that put those of `facts` on the board that are not there yet.
    pub(super) fn write_notes(&mut self, facts: &[Lit]) {
        let mut needed = self.notes_behind(facts);
        while let Some(first) = needed.pop() {
            let place = |lit| self.reasoner.meaning(lit).map(Move::place);
            let is_alike = |(lit, proof): &mut (Lit, Proof)| {
                let is_same_look = place(*lit) == place(first.0)
                    && self.named(*lit, proof) == self.named(first.0, &first.1)
                    && self.is_general(proof)
                    && self.is_general(&first.1);
                (is_same_look || same_reason(&self.reasoner, &first.1, proof))
                    && proof.facts.iter().all(|&fact| self.is_marked(fact))
            };
            let mut parts: Vec<_> = needed.extract_if(.., is_alike).collect();
            let named = self.named(first.0, &first.1);
            let (cost, technique) = (naming::cost(&first.1, named), named.map(|(it, _)| it));
            parts.insert(0, first);
            let deduction = Deduction { technique, ..Deduction::new(parts, cost) };
            self.mark_all(&deduction);
            self.ready.push_back(deduction);
        }
    }

    fn is_general(&self, proof: &Proof) -> bool {
        proof.citations.iter().all(|&id| self.reasoner.citation(id).scope == Scope::General)
    }

    /// The unwritten notes that `facts` lead back to, with their arguments, the latest first.
    fn notes_behind(&mut self, facts: &[Lit]) -> Vec<(Lit, Proof)> {
        let mut needed: Vec<(Lit, Proof)> = Vec::new();
        let mut waiting: Vec<Lit> =
            facts.iter().copied().filter(|&it| !self.is_marked(it)).collect();
        while let Some(lit) = waiting.pop() {
            if self.is_marked(lit) || needed.iter().any(|&(other, _)| other == lit) {
                continue;
            }
            let cause = self.reasoner.cause(lit);
            if let Some(proof) = cause.and_then(|it| self.prove(it, usize::MAX, Ground::default()))
            {
                waiting.extend(&proof.facts);
                needed.push((lit, proof));
            }
        }
        needed.sort_by_key(|&(lit, _)| std::cmp::Reverse(self.reasoner.position(lit)));
        needed
    }
}
