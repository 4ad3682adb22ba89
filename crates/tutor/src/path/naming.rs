//! Recognising a technique by the form of an argument.

use quadrille_core::checks::rule;
use quadrille_core::{AnswerKind, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Argument, Outline};
use quadrille_engine::teach::{Form, NamedTechnique};

use super::proof::price;
use super::{Path, Proof, Support};

/// A technique, and the form in which an argument has it.
pub(super) type Named = (&'static NamedTechnique, Form);

/// Someone who knows a technique takes in its argument this many times as easily.
const EASE: u32 = 4;
/// Enough to put a step after the one that it takes for granted.
const EARLY: u32 = 2;

/// What a step with this argument costs.
pub(super) fn cost(proof: &Proof, named: Option<Named>) -> u32 {
    let Some((technique, _)) = named else { return proof.cost };
    let length = proof.cost.saturating_sub(price::RULE);
    technique.cost() + length / EASE + EARLY * u32::from(skips_growth(proof))
}

/// Whether it calls a group complete that still has to grow on the board.
fn skips_growth(proof: &Proof) -> bool {
    let uses = |wanted| {
        proof.links.iter().any(|link| matches!(link.by, Support::Citation(_, by) if by == wanted))
    };
    proof.voices.len() == 1 && uses(Argument::Complete) && uses(Argument::Grows)
}

impl Path<'_> {
    /// The technique by which `proof` makes `lit`, if it has the form of one.
    pub(super) fn named(&self, lit: Lit, proof: &Proof) -> Option<Named> {
        let main =
            proof.main_link(&self.reasoner).map(|(_, id, by)| (self.reasoner.citation(id), by));
        // With no rule, notes alone have left a cell one choice out of its range.
        let (rule, argument) =
            main.map_or((rule::RANGE, Argument::Plain), |(it, by)| (it.rule, by));
        let mut before = proof.voices.clone();
        if let Some(at) = before.iter().position(|&other| other == rule) {
            before.swap_remove(at);
        }
        let mark = match self.reasoner.meaning(lit)? {
            Move::Set(_, mark) => Some(mark),
            _ => None,
        };
        let outline = Outline {
            looks_ahead: proof.supposes(&self.reasoner),
            mark,
            is_last_choice: matches!(self.board.kind(), AnswerKind::Numbers(_))
                && (mark.is_some() || proof.supposed.is_some())
                && matches!(proof.links.last()?.by, Support::Definition),
            last: (rule, argument),
            is_count: main.is_some_and(|(citation, _)| citation.count.is_some()),
            has_obvious_empties: main.is_some_and(|(citation, _)| citation.has_obvious_empties),
            before: &before,
        };
        self.techniques.forms.iter().copied().find(|(_, form)| form.fits(&outline))
    }
}
