//! Trying again and again, with more effort and more freedom, until a puzzle is unique.

use quadrille_engine::{Interrupt, Verdict, solve};
use quadrille_tutor::{Difficulty, Rating, TutorError, rate};

use super::candidate::Candidate;
use super::plan::Plan;
use super::start::Start;
use super::{Job, Obstacle, Progress, Unmet};

const MOST_ATTEMPTS: u64 = 2_000;
/// So many attempts do without clues of the last resort, and after them every other one does.
const FRUGAL_ATTEMPTS: u64 = 4;
/// What each attempt adds to the effort of its searches.
const EFFORT_PER_ATTEMPT: u64 = 1_000;
/// A draft with no `?` may be a finished puzzle, and a hard one.
const EFFORT_AS_TYPED: u64 = 100_000;

/// A puzzle that is proved unique.
pub(super) struct Found {
    /// The plan that its changes must follow.
    pub(super) plan: Plan,
    pub(super) candidate: Candidate,
    /// Its rating, if a level was asked for.
    pub(super) rating: Option<Rating>,
}

enum Attempt {
    Found(Box<Found>),
    Missed,
    /// Its plan allows no answer.
    Impossible,
}

impl Job<'_> {
    pub(super) fn find(&mut self, level: Option<Difficulty>) -> Result<Found, Unmet> {
        let loosest = self.draft.loosest();
        let effort = if self.draft.has_choice() { 5 * EFFORT_PER_ATTEMPT } else { u64::MAX };
        if self.is_impossible(&loosest, effort)? {
            return Err(Unmet::Blocked(self.obstacle(&loosest)));
        } else if !self.draft.has_choice() {
            return self.as_it_stands(level);
        }
        let mut is_frugal_possible = true;
        for number in 0..MOST_ATTEMPTS {
            let last_resort = !is_frugal_possible || (number > FRUGAL_ATTEMPTS && number % 2 == 1);
            // The first attempt is to add nothing.
            let exact = self.draft.spec.exact || number == 0;
            let plan = self.draft.with_exact(exact).with_last_resort(last_resort);
            let attempt = self.attempt(&plan, number, level);
            // A search that was cut short may have steered the attempt.
            match attempt.and_then(|attempt| self.search.go_on().map(|()| attempt)) {
                Ok(Attempt::Found(found)) => return Ok(*found),
                Ok(Attempt::Missed) => {}
                Ok(Attempt::Impossible) if last_resort && !self.draft.spec.has_free_cells() => {
                    return Err(Unmet::Blocked(self.obstacle(&loosest)));
                }
                Ok(Attempt::Impossible) => is_frugal_possible &= number == 0,
                Err(interrupt) => {
                    return Err(Unmet::NotFound(Some(interrupt), self.progress.clone()));
                }
            }
        }
        Err(Unmet::NotFound(None, self.progress.clone()))
    }

    fn attempt(
        &mut self,
        plan: &Plan,
        number: u64,
        level: Option<Difficulty>,
    ) -> Result<Attempt, Interrupt> {
        self.effort =
            if plan.has_choice() { EFFORT_PER_ATTEMPT * (1 + number) } else { EFFORT_AS_TYPED };
        let (plan, candidate) = match self.start(plan)? {
            Start::Found(plan, candidate) if plan.admits(&self.draft, &candidate) => {
                (*plan, candidate)
            }
            Start::Impossible => return Ok(Attempt::Impossible),
            _ => return Ok(Attempt::Missed),
        };
        let patience = match number {
            _ if !plan.has_choice() => 0,
            0 if !self.draft.spec.exact => plan.size().area() / 4,
            _ => plan.size().area() * (2 + number as usize) / 2,
        };
        let Some(candidate) = self.settle(&plan, candidate, patience)? else {
            return Ok(Attempt::Missed);
        };
        let found = match level {
            Some(level) => {
                self.progress = Progress::OtherLevel(level);
                self.bring_to(level, &plan, candidate)?
                    .map(|(candidate, rating)| (candidate, Some(rating)))
            }
            None => Some((candidate, None)),
        };
        Ok(match found.filter(|(candidate, _)| self.is_proved(candidate)) {
            Some((candidate, rating)) => {
                Attempt::Found(Box::new(Found { plan, candidate, rating }))
            }
            None => Attempt::Missed,
        })
    }

    /// The draft itself, which leaves no choice and has an answer.
    fn as_it_stands(&self, level: Option<Difficulty>) -> Result<Found, Unmet> {
        let (base, limits) = (&self.draft.base, &self.search.limits);
        let outcome = solve(base.puzzle(), limits);
        let candidate = match (outcome.verdict(), outcome.solution(), outcome.other()) {
            (Verdict::Unique, Some(solution), _) => base.with_answer(solution.clone()),
            (_, Some(one), Some(other)) => {
                return Err(Unmet::Ambiguous(one.differences(other).collect()));
            }
            (Verdict::None, ..) => {
                let obstacle = Obstacle { needs_more_clues: true, ..Obstacle::default() };
                return Err(Unmet::Blocked(obstacle));
            }
            (Verdict::TooLarge, ..) => return Err(Interrupt::TooLarge.into()),
            _ => return Err(Interrupt::Stopped.into()),
        };
        let rating = level.map(|_| rate(candidate.puzzle(), limits)).transpose();
        let rating = rating.map_err(|error| match error {
            TutorError::Interrupted(interrupt) => interrupt.into(),
            _ => Unmet::Refused(error.to_string()),
        })?;
        match rating.map(Rating::difficulty) {
            Some(other) if Some(other) != level => Err(Unmet::OtherLevel(other)),
            _ => Ok(Found { plan: self.draft.clone(), candidate, rating }),
        }
    }

    /// Whether `candidate` keeps the draft, and is proved to have only its answer.
    pub(super) fn is_proved(&self, candidate: &Candidate) -> bool {
        let draft = self.draft.with_last_resort(true);
        draft.is_kept_by(candidate)
            && draft.is_answered(candidate)
            && self.search.is_proved(candidate.puzzle(), candidate.answer())
    }
}
