//! What a step rests on.

use std::collections::BTreeSet;

use quadrille_core::Move;
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Reasoner, Scope, Wording};
use quadrille_grid::{Cell, Place};

use super::places;
use crate::path::{Deduction, Proof};

#[derive(Clone, Default)]
pub(super) struct Grounds {
    pub(super) because: BTreeSet<Place>,
    pub(super) area: BTreeSet<Cell>,
    pub(super) rules: BTreeSet<&'static str>,
    /// The cells of its clues.
    pub(super) focus: Vec<Cell>,
}

impl Grounds {
    /// Those of a step's own moves, apart from what the step has `made` itself.
    pub(super) fn of(step: &Deduction, made: &BTreeSet<Lit>, reasoner: &Reasoner<'_>) -> Grounds {
        let mut grounds = Grounds::default();
        step.parts.iter().for_each(|(_, proof)| grounds.add(proof, made, reasoner));
        if let Some((technique, finding)) = step.technique.zip(step.finding.as_ref()) {
            grounds.rules.extend(technique.rules);
            grounds.because.extend(&finding.clues);
            grounds.area.extend(&finding.area);
            grounds.focus.extend(finding.clues.iter().copied().filter_map(places::cell));
        }
        grounds
    }

    pub(super) fn add(&mut self, proof: &Proof, made: &BTreeSet<Lit>, reasoner: &Reasoner<'_>) {
        let facts = proof.facts.iter().filter(|fact| !made.contains(fact));
        self.because.extend(facts.filter_map(|&lit| reasoner.meaning(lit)).map(Move::place));
        proof.citations.iter().for_each(|&id| self.cite(reasoner.citation(id)));
    }

    fn cite(&mut self, citation: &Wording) {
        self.rules.insert(citation.rule);
        match &citation.scope {
            Scope::Clue(places) => {
                self.because.extend(places);
                self.focus.extend(places.first().copied().and_then(places::cell));
            }
            Scope::Area(cells) => self.area.extend(cells),
            Scope::General => {}
        }
    }
}
