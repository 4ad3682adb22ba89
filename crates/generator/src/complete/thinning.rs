//! Handing a unique puzzle to the generator's own search, to be thinned or brought to a level.

use std::cell::RefCell;
use std::rc::Rc;

use quadrille_core::Board;
use quadrille_engine::propose::{Brief, Dice};
use quadrille_engine::{Interrupt, Limits, Solvable};
use quadrille_grid::{Cell, Place};
use quadrille_tutor::{Difficulty, Rating};

use super::Job;
use super::candidate::Candidate;
use super::plan::Plan;
use crate::any_draft::{AnyDraft, ErasedDraft, Group};
use crate::thin::Proof;

/// What all the puzzles of one search share.
struct Shared<'a> {
    draft: Plan,
    plan: Plan,
    limits: Limits<'a>,
    output: RefCell<Option<Candidate>>,
}

struct Adapter<'a> {
    candidate: Candidate,
    shared: Rc<Shared<'a>>,
}

impl<'a> Job<'a> {
    /// `candidate` without each added clue that it can spare, by such a `proof`.
    pub(super) fn thin(
        &mut self,
        plan: &Plan,
        candidate: Candidate,
        proof: Proof,
    ) -> Result<Candidate, Interrupt> {
        let (shared, draft) = self.hand_over(plan, candidate.clone());
        let unthinned = self.search.unthinned(&draft);
        self.search.thin(unthinned, proof)?.draft.write_output();
        Ok(shared.output.take().unwrap_or(candidate))
    }

    pub(super) fn bring_to(
        &mut self,
        level: Difficulty,
        plan: &Plan,
        candidate: Candidate,
    ) -> Result<Option<(Candidate, Rating)>, Interrupt> {
        let (shared, draft) = self.hand_over(plan, candidate);
        Ok(self.search.bring_to(level, draft)?.and_then(|(draft, rating)| {
            draft.write_output();
            Some((shared.output.take()?, rating))
        }))
    }

    fn hand_over(&self, plan: &Plan, candidate: Candidate) -> (Rc<Shared<'a>>, AnyDraft<'a>) {
        let (draft, plan, limits) = (self.draft.clone(), plan.clone(), self.search.limits);
        let shared = Rc::new(Shared { draft, plan, limits, output: RefCell::new(None) });
        (shared.clone(), Rc::new(Adapter { candidate, shared }))
    }
}

impl<'a> Adapter<'a> {
    fn holding(&self, candidate: Candidate) -> AnyDraft<'a> {
        Rc::new(Adapter { candidate, shared: self.shared.clone() })
    }
}

impl<'a> ErasedDraft<'a> for Adapter<'a> {
    fn puzzle(&self) -> &dyn Solvable {
        self.candidate.puzzle()
    }

    fn answer(&self) -> &Board {
        self.candidate.answer()
    }

    fn rivals(
        &self,
        most: usize,
        may_differ: Option<&dyn Fn(Place) -> bool>,
        limits: &Limits<'_>,
    ) -> Result<Vec<Board>, Interrupt> {
        self.candidate.rivals(most, may_differ, limits)
    }

    fn left_open(&self, limits: &Limits<'_>) -> u64 {
        self.candidate.left_open(limits)
    }

    fn spare_clues(&self, _: &Brief, dice: &mut Dice) -> Vec<Group> {
        dice.shuffled(self.shared.plan.spare_clues(&self.candidate))
    }

    fn vary(&self, at: Cell, _: &Brief, dice: &mut Dice) -> Option<AnyDraft<'a>> {
        let Shared { draft, plan, limits, .. } = &*self.shared;
        let changed = plan.change(draft, &self.candidate, at, dice, limits)?;
        plan.admits(draft, &changed).then(|| self.holding(changed))
    }

    fn without(&self, groups: &[Group]) -> AnyDraft<'a> {
        self.holding(self.candidate.without(&groups.concat()))
    }

    fn with_answer(&self, answer: Board) -> AnyDraft<'a> {
        let keeps_picture = self.shared.plan.spec.is_drawn_in(&answer);
        self.holding(if keeps_picture {
            self.candidate.with_answer(answer)
        } else {
            self.candidate.clone()
        })
    }

    fn write_output(&self) {
        self.shared.output.replace(Some(self.candidate.clone()));
    }
}
