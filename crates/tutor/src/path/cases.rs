//! Steps that suppose a move, and then rule out others under it by supposing them too.

use std::cmp::Reverse;

use quadrille_core::Move;
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Cause, Reasoner};
use quadrille_grid::{Cell, Grid};

use super::proof::Ground;
use super::{Deduction, Path, Proof};
use crate::TutorError;

/// What cases cost before anything in them is counted.
const LEAST_COST: u32 = 200;
/// In literals deduced. Counting these rather than time gives the same steps on every machine.
pub(super) const EFFORT_PER_PUZZLE: usize = 4_000_000;
const EFFORT_PER_STEP: usize = 300_000;
/// Once one argument is found, a shorter one is looked for this much longer.
const EFFORT_TO_IMPROVE: usize = 20_000;
/// How many layers a supposition within another is followed, at first and then if that fails.
const DEPTHS: [usize; 2] = [3, 10];

impl Path<'_> {
    pub(super) fn step_by_cases(&mut self) -> Result<Option<Deduction>, TutorError> {
        let started = self.effort;
        let mut end = started + self.effort_for_cases.min(EFFORT_PER_STEP);
        let mut doubts = Vec::new();
        for lit in if end > started { self.doubts() } else { Vec::new() } {
            doubts.push((Reverse(self.consequences(lit)?), lit));
        }
        // The more a supposition fixes, the likelier it is to fail.
        doubts.sort_unstable();
        let mut refuted = Vec::new();
        for (depth, &(_, lit)) in
            DEPTHS.into_iter().flat_map(|it| doubts.iter().map(move |doubt| (it, doubt)))
        {
            if self.effort >= end {
                break;
            } else if refuted.iter().all(|proof: &Proof| proof.supposed != Some(lit))
                && let Some(proof) = self.refute_by_cases(lit, depth, end)?
            {
                refuted.push(proof);
                end = end.min(self.effort + EFFORT_TO_IMPROVE);
            }
        }
        self.effort_for_cases = self.effort_for_cases.saturating_sub(self.effort - started);
        let cheapest = self.cheapest(refuted);
        Ok(cheapest.map(|step| Deduction {
            cost: step.cost.saturating_add(LEAST_COST),
            technique: None,
            ..step
        }))
    }

    fn refute_by_cases(
        &mut self,
        lit: Lit,
        depth: usize,
        end: usize,
    ) -> Result<Option<Proof>, TutorError> {
        let known = self.reasoner.trail().len();
        let mut lemmas = Vec::new();
        let mut outcome = self.suppose(lit, usize::MAX);
        let mut is_gaining = true;
        while outcome.is_ok() && std::mem::take(&mut is_gaining) {
            for case in self.moves_near(known) {
                if outcome.is_err() || self.effort >= end {
                    break;
                } else if let Some(lemma) = self.refute_case(case, depth)? {
                    lemmas.push(lemma);
                    outcome = self.suppose(!case, usize::MAX);
                    is_gaining = true;
                }
            }
        }
        let ground = Ground { supposed: Some(lit), lemmas: &lemmas, most_links: None };
        let proof = outcome.err().and_then(|conflict| self.prove(conflict, known, ground));
        self.undo(known).map(|()| proof)
    }

    /// The argument against `case`, back to whatever is true now.
    fn refute_case(&mut self, case: Lit, depth: usize) -> Result<Option<Proof>, TutorError> {
        if !self.is_open(case) {
            return Ok(None);
        }
        let known = self.reasoner.trail().len();
        let is_fact = |reasoner: &Reasoner<'_>, lit| reasoner.position(lit) < Some(known);
        let ground = Ground { supposed: Some(case), ..Ground::default() };
        let conflict: Option<Cause> = self.suppose(case, depth).err();
        let proof =
            conflict.and_then(|it| self.walker.prove(&mut self.reasoner, it, is_fact, ground));
        self.undo(known).map(|()| proof)
    }

    /// The open moves within two cells of what has been deduced since the trail was `known` long.
    fn moves_near(&mut self, known: usize) -> Vec<Lit> {
        let size = self.board.size();
        let cell_of = |step: Move| {
            let point = step.place().centre();
            Cell::new(
                (point.row() / 2).min(size.rows() - 1),
                (point.col() / 2).min(size.cols() - 1),
            )
        };
        let mut is_near = Grid::new(size, false);
        for step in
            self.reasoner.trail()[known..].iter().filter_map(|&it| self.reasoner.meaning(it))
        {
            let block = (-2..=2).flat_map(|rows| (-2..=2).map(move |cols| (rows, cols)));
            block.filter_map(|by| size.offset(cell_of(step), by)).for_each(|it| is_near[it] = true);
        }
        self.effort += self.reasoner.lits().len() / 16;
        let is_case = |&lit: &Lit| matches!(self.reasoner.meaning(lit), Some(step @ Move::Set(..)) if is_near[cell_of(step)]);
        self.reasoner.lits().filter(is_case).filter(|&lit| self.is_open(lit)).collect()
    }
}
