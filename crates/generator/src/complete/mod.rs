//! Turning a setter's draft into a unique puzzle.
//!
//! An attempt finds an answer that the draft allows and gives it every clue that may be added,
//! changes both until no other solution is left, and takes away the clues that it can spare.

mod draft;
mod layers;
mod obstacle;
mod outcome;
mod plan;
mod reduce;
mod settle;
mod split;
mod start;
mod suggest;
mod thinning;
mod wishes;
mod work;

pub use draft::Unfinished;
use layers::{GRID, layer};
pub use obstacle::Obstacle;
pub use outcome::{Completion, Unmet, Wishes};
use plan::Plan;
use quadrille_engine::propose::Dice;
use quadrille_engine::{Interrupt, Limits, Verdict, solve};
use quadrille_grid::Place;
use quadrille_tutor::{Difficulty, Rating, TutorError, rate};
use start::Start;
pub use suggest::{Change, Suggested, suggest};
pub use work::Completer;
use work::Work;

use crate::search::Search;

const MOST_ATTEMPTS: u64 = 2_000;
/// So many attempts do without clues of the last resort, and after them every other one does.
const FRUGAL_ATTEMPTS: u64 = 4;
const EFFORT_PER_ANSWER: u64 = 1_000;
/// The search that may show a clue to be spare: a quick one at first, and a long one at the end.
const THINNING_EFFORTS: [u64; 2] = [30, 3_000];

struct Job<'a> {
    search: Search<'a>,
    draft: Plan,
    can_propose: bool,
    /// Of the attempt that came nearest: its unproved marks, and where two solutions differ.
    nearest: Option<(usize, Vec<Place>)>,
    was_unique: bool,
}

/// A unique puzzle, with the plan that it follows and its rating if one was needed.
type Found = (Plan, Work, Option<Rating>);

/// Completes `draft`. It also tells whether the draft's `solution` was taken as a whole one, if
/// that was in question.
///
/// The limits change the puzzle only if it [is hurried](Completion::is_hurried).
pub fn complete(
    draft: &Unfinished,
    wishes: &Wishes,
    limits: &Limits<'_>,
) -> (Result<Completion, Unmet>, Option<bool>) {
    let plan = match draft.plan.wished(wishes) {
        Ok(plan) => Plan { split: split::regions(&draft.labels), ..plan },
        Err(unmet) => return (Err(unmet), None),
    };
    let search = Search::new(plan.sketch.brief, Dice::new(wishes.seed), limits);
    let can_propose = (plan.genre.objection)(&plan.sketch.brief).is_none();
    let mut job = Job { search, draft: plan, can_propose, nearest: None, was_unique: false };
    let is_whole = draft.whole.as_ref().map(|whole| {
        let mut plan = job.draft.clone();
        plan.sketch.picture = whole.clone();
        let is_whole =
            job.is_impossible(&plan.allowing(false, true).loosest(), u64::MAX) != Ok(true);
        if is_whole {
            job.draft = plan;
        }
        is_whole
    });
    let completion = job.find(wishes.difficulty).map(|(plan, mut work, rating)| {
        let is_hurried = rating.is_none() && job.improve(&plan, &mut work).is_err();
        describe(&draft.plan, &job.draft, &work, rating, is_hurried)
    });
    (completion, is_whole)
}

impl Job<'_> {
    fn find(&mut self, level: Option<Difficulty>) -> Result<Found, Unmet> {
        let loosest = self.draft.loosest();
        let effort = if self.draft.has_choice() { 5 * EFFORT_PER_ANSWER } else { u64::MAX };
        if self.is_impossible(&loosest, effort)? {
            return Err(Unmet::Blocked(self.obstacle(&loosest)));
        } else if !self.draft.has_choice() {
            return self.as_it_stands(level);
        }
        let mut is_frugal_possible = true;
        let mut interrupt = None;
        for attempt in 0..MOST_ATTEMPTS {
            let last_resort =
                !is_frugal_possible || (attempt > FRUGAL_ATTEMPTS && attempt % 2 == 1);
            // The first attempt is to add nothing.
            let plan = self.draft.allowing(self.draft.sketch.exact || attempt == 0, last_resort);
            let found =
                self.start(&plan, EFFORT_PER_ANSWER * (1 + attempt)).and_then(
                    |start| match start {
                        Start::Found(plan, work) => {
                            self.finish(*plan, work, attempt, level).map(Some)
                        }
                        Start::Missed => Ok(Some(None)),
                        Start::Impossible => Ok(None),
                    },
                );
            // A search that was cut short may have steered the attempt.
            match found.and_then(|found| self.search.go_on().map(|()| found)) {
                Ok(Some(Some(found))) => return Ok(found),
                Ok(Some(None)) => {}
                Ok(None) if last_resort && !self.draft.has_free_cells() => {
                    return Err(Unmet::Blocked(self.obstacle(&loosest)));
                }
                Ok(None) => is_frugal_possible &= attempt == 0,
                Err(cause) => {
                    interrupt = Some(cause);
                    break;
                }
            }
        }
        let doubts = self.nearest.take().map(|(_, doubts)| doubts).unwrap_or_default();
        Err(Unmet::NotFound { interrupt, doubts, was_unique: self.was_unique })
    }

    /// Makes a first puzzle unique, and then thin or of the level.
    fn finish(
        &mut self,
        plan: Plan,
        work: Work,
        attempt: u64,
        level: Option<Difficulty>,
    ) -> Result<Option<Found>, Interrupt> {
        let patience = match attempt {
            _ if !plan.has_choice() => 0,
            0 if !self.draft.sketch.exact => plan.size().area() / 4,
            _ => plan.size().area() * (2 + attempt as usize) / 2,
        };
        if !plan.is_kept(&self.draft, &work) {
            return Ok(None);
        }
        let Some(work) = self.settle(&plan, work, patience)? else { return Ok(None) };
        self.was_unique = true;
        let found = match level {
            Some(level) => {
                self.bring_to(level, &plan, work)?.map(|(work, rating)| (work, Some(rating)))
            }
            None => Some((self.thin(&plan, work, THINNING_EFFORTS[0])?, None)),
        };
        Ok(found
            .filter(|(work, _)| self.is_proved(work))
            .map(|(work, rating)| (plan, work, rating)))
    }

    /// Leaves `best` a proved puzzle even if the limits are reached.
    fn improve(&mut self, plan: &Plan, best: &mut Work) -> Result<(), Interrupt> {
        if self.draft.added(best).is_empty() {
            return Ok(());
        }
        let roomy =
            if plan.is_symmetric() && plan.genre.reopens { &self.draft.clone() } else { plan };
        self.reduce(roomy, best)?;
        let thinner = self.thin(plan, best.clone(), THINNING_EFFORTS[1])?;
        if !thinner.is_like(best) && self.is_proved(&thinner) {
            *best = thinner;
        }
        self.search.go_on()
    }

    /// The draft itself, which leaves no choice and has an answer.
    fn as_it_stands(&self, level: Option<Difficulty>) -> Result<Found, Unmet> {
        let (base, limits) = (&self.draft.base, &self.search.limits);
        let outcome = solve(base.puzzle(), limits);
        let work = match (outcome.verdict(), outcome.solution(), outcome.other()) {
            (Verdict::Unique, Some(solution), _) => base.with_answer(solution.clone()),
            (_, Some(one), Some(other)) => {
                return Err(Unmet::Ambiguous(one.differences(other).collect()));
            }
            (Verdict::None, ..) => {
                return Err(Unmet::Blocked(Obstacle {
                    needs_more_clues: true,
                    ..Obstacle::default()
                }));
            }
            (Verdict::TooLarge, ..) => return Err(Interrupt::TooLarge.into()),
            _ => return Err(Interrupt::Stopped.into()),
        };
        let rating =
            level.map(|_| rate(work.puzzle(), limits)).transpose().map_err(
                |error| match error {
                    TutorError::Interrupted(interrupt) => interrupt.into(),
                    _ => Unmet::Refused(error.to_string()),
                },
            )?;
        match rating.map(Rating::difficulty) {
            Some(other) if Some(other) != level => Err(Unmet::OtherLevel(other)),
            _ => Ok((self.draft.clone(), work, rating)),
        }
    }

    /// The proof that every puzzle gets, whatever was concluded on the way to it.
    fn is_proved(&self, work: &Work) -> bool {
        let draft = self.draft.allowing(self.draft.sketch.exact, true);
        draft.is_kept_by(work) && draft.is_answered(work) && {
            let outcome = solve(work.puzzle(), &self.search.limits);
            outcome.verdict() == Verdict::Unique && outcome.solution() == Some(work.answer())
        }
    }
}

/// `typed` is the draft as it was read, and `wished` the same with its symmetry.
fn describe(
    typed: &Plan,
    wished: &Plan,
    work: &Work,
    rating: Option<Rating>,
    is_hurried: bool,
) -> Completion {
    let puzzle = work.document();
    let tokens = layer(&puzzle, GRID, typed.size());
    let with_token = |cell| (cell, tokens[cell].clone());
    Completion {
        solution: work.answer().clone(),
        rating,
        added: typed.added(work).into_iter().map(with_token).collect(),
        chosen: typed.sketch.open_cells().map(with_token).collect(),
        placed: typed.size().cells().filter(|&cell| typed.sketch.free[cell]).collect(),
        has_joined: !wished.is_kept_by(work),
        is_hurried,
        puzzle,
    }
}
