use quadrille_core::{Mark, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{FindingParts, Reasoner};
use quadrille_engine::teach::NamedTechnique;

use super::Proof;
use crate::Difficulty;

/// A move's literal with its argument.
pub(crate) type Part = (Lit, Proof);

/// A step before it is put in words.
#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    /// Its moves, which all have the same reason.
    pub(crate) parts: Vec<Part>,
    /// The obvious empties that go with them, in order.
    pub(crate) obvious: Vec<Part>,
    pub(crate) technique: Option<&'static NamedTechnique>,
    /// What a technique has found, if that is the reason rather than the model's rules.
    pub(crate) finding: Option<FindingParts>,
    pub(crate) cost: u32,
}

impl Deduction {
    pub(super) fn new(parts: Vec<Part>, cost: u32) -> Deduction {
        Deduction { parts, obvious: Vec::new(), technique: None, finding: None, cost }
    }

    pub(crate) fn all_parts(&self) -> impl DoubleEndedIterator<Item = &Part> {
        self.parts.iter().chain(&self.obvious)
    }

    /// The level of its technique, or of its argument if it has none.
    pub(crate) fn difficulty(&self) -> Difficulty {
        self.technique.map_or(Difficulty::of_cost(self.cost), Difficulty::of_technique)
    }

    /// Whether it draws, shades or writes anything other than empties and notes.
    pub(super) fn fills(&self, reasoner: &Reasoner<'_>) -> bool {
        let fills = |step| matches!(step, Move::Set(_, mark) if mark != Mark::Empty);
        self.parts.iter().filter_map(|&(lit, _)| reasoner.meaning(lit)).any(fills)
    }

    /// Whether it takes cases or a search.
    pub(crate) fn is_trial_and_error(&self) -> bool {
        let proof = &self.parts[0].1;
        proof.supposed.is_some() && (proof.links.is_empty() || proof.cases().next().is_some())
    }

    /// Whether it has to be told by supposing something.
    pub(crate) fn supposes(&self, reasoner: &Reasoner<'_>) -> bool {
        self.technique.is_none() && self.parts[0].1.supposes(reasoner)
    }
}
