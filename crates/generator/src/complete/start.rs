//! A first puzzle for a draft: an answer that it allows, with every clue that may be added.

use quadrille_core::{Board, ClueId};
use quadrille_engine::Interrupt;
use quadrille_engine::propose::Dice;
use quadrille_grid::{Cell, Place};

use super::Job;
use super::candidate::Candidate;
use super::layers::{EMPTY, GRID, OPEN, layer};
use super::plan::Plan;

/// What came of looking for a first puzzle.
pub(super) enum Start {
    /// One, with the plan that its changes must follow.
    Found(Box<Plan>, Candidate),
    /// None this time.
    Missed,
    /// The plan allows no answer.
    Impossible,
}

impl Job<'_> {
    /// Makes the choices that come before the answer, and looks for one.
    pub(super) fn start(&mut self, draft: &Plan) -> Result<Start, Interrupt> {
        let Some(linked) = draft.linked(&mut self.search.dice) else { return Ok(Start::Missed) };
        let joined = self.join_free_cells(&linked)?.or((!draft.split.is_empty()).then_some(linked));
        let plan = joined.as_ref().unwrap_or(draft);
        let laid_out = plan.base.lay_out(&plan.spec, &mut self.search.dice);
        let is_forced = joined.is_none() && laid_out.is_none();
        let plan = laid_out
            .map_or_else(|| plan.clone(), |(base, spec)| Plan { base, spec, ..plan.clone() });
        let guide = self.guide(&plan);
        let candidate = match self.fill_near(&plan, guide.as_ref(), self.effort)? {
            Start::Found(_, candidate) => candidate,
            Start::Impossible if is_forced => return Ok(Start::Impossible),
            _ => return Ok(Start::Missed),
        };
        if plan.unmatched(&layer(&candidate.document(), GRID, plan.size())).is_none() {
            return Ok(Start::Found(Box::new(plan), candidate));
        }
        let Some(plan) = self.placed_in_symmetry(&plan, &candidate) else {
            return Ok(Start::Missed);
        };
        Ok(match self.fill_near(&plan, Some(&candidate), self.effort)? {
            Start::Impossible => Start::Missed,
            start => start,
        })
    }

    /// A new puzzle of the genre. An answer close to its answer has the look of the genre, which a
    /// solver's own choices lack.
    pub(super) fn guide(&mut self, plan: &Plan) -> Option<Candidate> {
        const TRIES: usize = 4;
        let (brief, limits) = (&plan.spec.brief, self.search.limits.with_effort(1_000));
        let tries = if self.can_propose { TRIES } else { 0 };
        (0..tries).find_map(|_| (plan.genre.propose)(brief, &mut self.search.dice, &limits))
    }

    /// A puzzle whose answer and clues are close to those of `like`.
    pub(super) fn fill_near(
        &mut self,
        plan: &Plan,
        like: Option<&Candidate>,
        effort: u64,
    ) -> Result<Start, Interrupt> {
        let (limits, guide) =
            (self.search.limits.with_effort(effort), like.map(|like| like.answer()));
        let found = plan.with_loose(|loose| loose.answer(guide, &mut self.search.dice, &limits));
        Ok(match self.search.within_effort(found)? {
            None => Start::Missed,
            Some(None) => Start::Impossible,
            Some(Some(answer)) => plan
                .fill(&answer, like, &mut self.search.dice)
                .map_or(Start::Missed, |candidate| Start::Found(Box::new(plan.clone()), candidate)),
        })
    }

    /// Where clues shape the answer, they cannot be dropped to make a symmetry. So some of the
    /// places that `candidate` uses are taken with their images, and clues then go exactly there.
    fn placed_in_symmetry(&mut self, plan: &Plan, candidate: &Candidate) -> Option<Plan> {
        let (used, mut tokens) =
            (layer(&candidate.document(), GRID, plan.size()), plan.spec.tokens.clone());
        let is_new = |cell: &Cell| plan.spec.tokens[*cell] == EMPTY && used[*cell] != EMPTY;
        let mut places = self.search.dice.shuffled(plan.size().cells().filter(is_new));
        places.sort_by_key(|&cell| !plan.images(cell).iter().all(is_new));
        let mut wanted = places.len() + self.search.dice.below(places.len() / 2 + 1);
        places.extend(plan.size().cells().filter(|&cell| plan.spec.tokens[cell] != EMPTY));
        for cell in places {
            let is_kept = plan.spec.tokens[cell] != EMPTY;
            let images = plan.images(cell);
            let is_crowded = images
                .iter()
                .any(|&image| plan.size().neighbours(image).any(|it| tokens[it] != EMPTY));
            if is_kept || (wanted > 0 && (!is_crowded || images.iter().all(is_new))) {
                for image in images.into_iter().filter(|&image| plan.spec.tokens[image] == EMPTY) {
                    wanted = wanted.saturating_sub(usize::from(tokens[image] == EMPTY));
                    OPEN.clone_into(&mut tokens[image]);
                }
            }
        }
        Some(
            plan.redrawn(&tokens, &plan.labels())?
                .with_exact(plan.genre.reopens)
                .with_last_resort(false),
        )
    }
}

impl Plan {
    /// The puzzle for `answer` with every clue that may be added, if it has that answer.
    pub(super) fn fill(
        &self,
        answer: &Board,
        like: Option<&Candidate>,
        dice: &mut Dice,
    ) -> Option<Candidate> {
        let mut candidate = self.base.fill(&self.spec, answer, like, dice)?;
        if self.is_symmetric() {
            let tokens = layer(&candidate.document(), GRID, self.size());
            let is_alone = |clue: &ClueId| match clue.place() {
                Place::Cell(cell) => {
                    self.images(cell).into_iter().any(|image| tokens[image] == EMPTY)
                }
                Place::Edge(_) => false,
            };
            let alone: Vec<_> =
                self.spare_clues(&candidate).into_iter().flatten().filter(is_alone).collect();
            candidate = candidate.without(&alone);
        }
        self.is_answered(&candidate).then_some(candidate)
    }
}
