//! Steps that a technique finds by looking at the board.

use std::collections::BTreeMap;

use quadrille_core::{Mark, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{FindingParts, Reasoner};
use quadrille_engine::teach::Finding;
use quadrille_grid::Place;

use super::{Deduction, Path, Proof};
use crate::TutorError;

/// What the finders have found that is not on the board yet.
#[derive(Debug, Default)]
pub(super) struct Findings {
    /// For each finder, its findings and how many marks there were when it last looked.
    waiting: Vec<(Vec<Finding>, Option<usize>)>,
    lits: BTreeMap<Move, Lit>,
}

impl Findings {
    pub(super) fn new(finders: usize, reasoner: &Reasoner<'_>) -> Findings {
        let lits = reasoner.lits().filter(|_| finders > 0);
        Findings {
            waiting: vec![(Vec::new(), None); finders],
            lits: lits.filter_map(|lit| Some((reasoner.meaning(lit)?, lit))).collect(),
        }
    }
}

impl Path<'_> {
    /// The cheapest step that the finder with this index has.
    pub(super) fn found_step(&mut self, finder: usize) -> Result<Option<Deduction>, TutorError> {
        let (mut found, mut looked_at) = std::mem::take(&mut self.findings.waiting[finder]);
        found.retain_mut(|finding| self.keep_new_moves(&mut finding.0));
        if found.is_empty() && looked_at.replace(self.facts.len()) != Some(self.facts.len()) {
            self.techniques.finders[finder].1(&self.board, &mut found);
            self.reasoner.spend(32 * self.board.size().area())?;
            found.retain_mut(|finding| self.keep_new_moves(&mut finding.0));
        }
        let technique = self.techniques.finders[finder].0;
        let step =
            found.iter().min_by_key(|finding| finding.0.extra_cost).map(|Finding(finding)| {
                let facts = self.facts_at(&finding.marks);
                let part = |step| (self.findings.lits[step], Proof::resting_on(facts.clone()));
                let parts = finding.moves.iter().map(part).collect();
                let cost = technique.cost() + finding.extra_cost;
                let (technique, finding) = (Some(technique), Some(finding.clone()));
                Deduction { technique, finding, ..Deduction::new(parts, cost) }
            });
        self.findings.waiting[finder] = (found, looked_at);
        Ok(step)
    }

    /// Leaves out the moves that are made, and says whether any are left.
    fn keep_new_moves(&self, finding: &mut FindingParts) -> bool {
        let is_right = |&step: &Move| match step {
            Move::Set(place, mark) => self.goal.get(place) == mark,
            Move::Exclude(cell, number) => self.goal.number(cell) != Some(number),
            _ => false,
        };
        finding.moves.retain(|step| {
            self.board.get(step.place()) == Mark::Undecided
                && self.findings.lits.get(step).is_some_and(|&lit| !self.is_marked(lit))
        });
        finding.moves.sort_unstable();
        finding.moves.dedup();
        debug_assert!(finding.moves.iter().all(is_right), "unsound: {finding:?}\n{}", self.board);
        !finding.moves.is_empty() && finding.moves.iter().all(is_right)
    }

    /// The marks and notes at `places`.
    fn facts_at(&self, places: &[Place]) -> Vec<Lit> {
        let moves = places.iter().flat_map(|&place| {
            let cell = if let Place::Cell(cell) = place { Some(cell) } else { None };
            let notes = cell.into_iter().flat_map(|cell| {
                self.board.excluded(cell).map(move |number| Move::Exclude(cell, number))
            });
            notes.chain([Move::Set(place, self.board.get(place))])
        });
        let mut facts: Vec<Lit> =
            moves.filter_map(|it| self.findings.lits.get(&it)).copied().collect();
        facts.sort_unstable();
        facts.dedup();
        facts
    }
}
