//! Changing a puzzle a little at a time, within its draft, until it has one solution.

use quadrille_core::{Board, Puzzle};
use quadrille_engine::complete::{Survey, survey};
use quadrille_engine::propose::Dice;
use quadrille_engine::{Interrupt, Limits};
use quadrille_grid::Cell;

use super::candidate::Candidate;
use super::layers::{GRID, REGIONS};
use super::plan::Plan;
use super::{Job, Progress};
use crate::unique::doubts;

const EFFORT_PER_CHANGE: u64 = 100;
const RIVALS_PER_SURVEY: usize = 2;
const TRIES_PER_STEP: usize = 8;
/// How often a change is one of the genre's own, and not another answer nearby.
const OWN_CHANGES_PERCENT: usize = 60;
/// The most rows and columns from its centre in which another answer may differ.
const MOST_REACH: usize = 4;
/// A puzzle is given up when no change is found for more steps in a row than this.
const MOST_FAILURES: usize = 24;

impl Job<'_> {
    /// A unique puzzle near `candidate`, unless so many steps in a row get no nearer to one.
    ///
    /// Each step rules out a rival, and may be taken back if it leaves more marks unproved. That
    /// says far more than the rivals do of how near a puzzle with countless solutions is.
    pub(super) fn settle(
        &mut self,
        plan: &Plan,
        mut candidate: Candidate,
        patience: usize,
    ) -> Result<Option<Candidate>, Interrupt> {
        self.progress.advance(Progress::Unsolved);
        let Some(mut state) = self.survey(&candidate)? else { return Ok(None) };
        let (mut fewest, mut idle, mut failures) = (state.unproved, 0, 0);
        // There are twice as many edges as cells, so each counts half.
        let weight = if candidate.answer().kind().marks_edges() { 3 } else { 6 };
        while !state.rivals.is_empty() && idle < patience && failures <= MOST_FAILURES {
            self.search.go_on()?;
            let rival = self.search.dice.below(state.rivals.len());
            let changed = self.rule_out(plan, &candidate, &state.rivals[rival]);
            (idle, failures) = (idle + 1, if changed.is_some() { 0 } else { failures + 1 });
            let next = changed.as_ref().map_or(Ok(None), |changed| self.survey(changed))?;
            let is_accepted = |next: &Survey| {
                let gain = state.unproved as i32 - next.unproved as i32;
                next.rivals.is_empty() || self.search.dice.accepts(gain * weight / 4)
            };
            match changed.zip(next.filter(is_accepted)) {
                Some(next) => (candidate, state) = next,
                // It may be easier to keep the rival and rule out the answer.
                None if plan.spec.is_drawn_in(&state.rivals[rival]) => {
                    let old = candidate.answer().clone();
                    candidate =
                        candidate.with_answer(std::mem::replace(&mut state.rivals[rival], old));
                }
                None => {}
            }
            if state.unproved < fewest {
                (fewest, idle) = (state.unproved, 0);
            }
        }
        let Some(rival) = state.rivals.first() else { return Ok(Some(candidate)) };
        let doubts = candidate.answer().differences(rival).collect();
        self.progress.advance(Progress::Ambiguous { unproved: state.unproved, doubts });
        Ok(None)
    }

    /// `None` if the puzzle takes too long to solve.
    fn survey(&self, candidate: &Candidate) -> Result<Option<Survey>, Interrupt> {
        let limits = self.search.limits.with_effort(self.effort);
        let found = survey(candidate.puzzle(), candidate.answer(), RIVALS_PER_SURVEY, &limits);
        self.search.within_effort(found)
    }

    /// A change where `rival` differs from the answer, after which it is no solution.
    fn rule_out(&mut self, plan: &Plan, candidate: &Candidate, rival: &Board) -> Option<Candidate> {
        let (doubts, dice) = (doubts(candidate.answer(), rival), &mut self.search.dice);
        (0..TRIES_PER_STEP).find_map(|_| {
            let at = *doubts.get(dice.below(doubts.len()))?;
            let changed = plan.change(&self.draft, candidate, at, dice, &self.search.limits)?;
            let is_solved = changed.puzzle().check(rival).is_solved();
            (!is_solved && plan.admits(&self.draft, &changed)).then_some(changed)
        })
    }
}

impl Plan {
    /// One of the genre's own changes near `at`, or another answer there. The plan is a way to
    /// complete `draft`.
    pub(super) fn change(
        &self,
        draft: &Plan,
        candidate: &Candidate,
        at: Cell,
        dice: &mut Dice,
        limits: &Limits<'_>,
    ) -> Option<Candidate> {
        let adjusted = dice
            .percent(OWN_CHANGES_PERCENT)
            .then(|| self.base.adjust(candidate, at, &self.spec.brief, dice));
        let changed = match adjusted.flatten() {
            Some(adjusted) if self.joins_freely(draft, &adjusted) => Some(adjusted),
            Some(adjusted) => self.fill(adjusted.answer(), Some(&adjusted), dice),
            None => None,
        };
        changed.filter(|changed| !changed.is_like(candidate)).or_else(|| {
            let (window, limits) =
                ((at, dice.between(1, MOST_REACH)), limits.with_effort(EFFORT_PER_CHANGE));
            let answer = self
                .with_loose(|loose| loose.answer_near(candidate.answer(), window, dice, &limits))?;
            self.fill(&answer, Some(candidate), dice).filter(|changed| !changed.is_like(candidate))
        })
    }

    /// Whether this plan has given free cells to the regions of `draft`, and `candidate` only gives them
    /// out in another way.
    fn joins_freely(&self, draft: &Plan, candidate: &Candidate) -> bool {
        let others = |candidate: &Candidate| {
            let mut document = candidate.document();
            document.remove(GRID);
            document.remove(REGIONS);
            document.to_json()
        };
        self.has_joined(draft)
            && draft.is_answered(candidate)
            && self.admits(draft, candidate)
            && others(candidate) == others(&draft.base)
    }

    fn has_joined(&self, draft: &Plan) -> bool {
        self.spec.last_resort && draft.spec.has_free_cells()
    }

    /// Whether `candidate` keeps this plan or, if that has given out free cells, `draft`.
    pub(super) fn admits(&self, draft: &Plan, candidate: &Candidate) -> bool {
        if self.has_joined(draft) {
            draft.with_exact(self.spec.exact).with_last_resort(true).is_kept_by(candidate)
        } else {
            self.is_kept_by(candidate)
        }
    }
}
