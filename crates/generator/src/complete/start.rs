//! A first puzzle for a draft: an answer that it allows, with every clue that may be added.

use quadrille_core::{Board, ClueId};
use quadrille_engine::Interrupt;
use quadrille_engine::propose::Dice;
use quadrille_grid::{Cell, Place, Regions};

use super::Job;
use super::layers::{EMPTY, GRID, OPEN, PLAIN, layer};
use super::plan::Plan;
use super::work::Work;

/// What came of looking for a first puzzle.
pub(super) enum Start {
    /// One, with the plan that its changes must follow.
    Found(Box<Plan>, Work),
    /// None this time.
    Missed,
    /// The plan allows no answer.
    Impossible,
}

impl Job<'_> {
    /// Makes the choices that come before the answer, and finds one within so much `effort`.
    pub(super) fn start(&mut self, draft: &Plan, effort: u64) -> Result<Start, Interrupt> {
        let Some(linked) = draft.linked(&mut self.search.dice) else { return Ok(Start::Missed) };
        let joined = self.join_free_cells(&linked).or((!draft.split.is_empty()).then_some(linked));
        let plan = joined.as_ref().unwrap_or(draft);
        let laid_out = plan.base.lay_out(&plan.sketch, &mut self.search.dice);
        let is_forced = joined.is_none() && laid_out.is_none();
        let plan = laid_out
            .map_or_else(|| plan.clone(), |(base, sketch)| Plan { base, sketch, ..plan.clone() });
        let guide = self.guide(&plan);
        let work = match self.fill_near(&plan, guide.as_ref(), effort)? {
            Start::Found(_, work) => work,
            Start::Impossible if is_forced => return Ok(Start::Impossible),
            _ => return Ok(Start::Missed),
        };
        if plan.unmatched(&layer(&work.document(), GRID, plan.size())).is_none() {
            return Ok(Start::Found(Box::new(plan), work));
        }
        let Some(plan) = self.placed_in_symmetry(&plan, &work) else { return Ok(Start::Missed) };
        Ok(match self.fill_near(&plan, Some(&work), effort)? {
            Start::Impossible => Start::Missed,
            start => start,
        })
    }

    /// A new puzzle of the genre. An answer close to its answer has the look of the genre, which a
    /// solver's own choices lack.
    fn guide(&mut self, plan: &Plan) -> Option<Work> {
        const TRIES: usize = 4;
        let (brief, limits) = (&plan.sketch.brief, self.search.limits.with_effort(1_000));
        let tries = if self.can_propose { TRIES } else { 0 };
        (0..tries).find_map(|_| (plan.genre.propose)(brief, &mut self.search.dice, &limits))
    }

    /// A puzzle whose answer and clues are close to those of `like`.
    pub(super) fn fill_near(
        &mut self,
        plan: &Plan,
        like: Option<&Work>,
        effort: u64,
    ) -> Result<Start, Interrupt> {
        let (limits, guide) =
            (self.search.limits.with_effort(effort), like.map(|like| like.answer()));
        match plan.with_loose(|loose| loose.answer(guide, &mut self.search.dice, &limits)) {
            Ok(None) => Ok(Start::Impossible),
            Ok(Some(answer)) => Ok(match plan.fill(&answer, like, &mut self.search.dice) {
                Some(work) => Start::Found(Box::new(plan.clone()), work),
                None => Start::Missed,
            }),
            Err(Interrupt::Stopped) => self.search.go_on().map(|()| Start::Missed),
            Err(interrupt) => Err(interrupt),
        }
    }

    /// As a last resort, gives some free cells, or all, to the regions beside them.
    fn join_free_cells(&mut self, plan: &Plan) -> Option<Plan> {
        if !plan.sketch.last_resort || !plan.has_free_cells() {
            return None;
        }
        let (size, dice, mut labels) = (plan.size(), &mut self.search.dice, plan.labels());
        let largest_taken = [3, 8, size.area()][dice.below(3)];
        for patch in Regions::components(size, |cell| plan.sketch.free[cell]).iter() {
            let taken = if patch.len() <= largest_taken {
                patch.len()
            } else {
                dice.below(patch.len().div_ceil(3))
            };
            for _ in 0..taken {
                let is_region = |cell: &Cell| ![OPEN, PLAIN].contains(&labels[*cell].as_str());
                let free = patch.iter().filter(|&&cell| labels[cell] == OPEN);
                let steps = free.flat_map(|&cell| {
                    size.neighbours(cell).filter(is_region).map(move |to| (cell, to))
                });
                let Some((cell, to)) = dice.pick(steps) else { break };
                labels[cell] = labels[to].clone();
            }
        }
        plan.redrawn(&plan.sketch.tokens, &labels)
            .filter(|joined| joined.sketch.free != plan.sketch.free)
    }

    /// Where clues shape the answer, they cannot be dropped to make a symmetry. So some of the
    /// places that `work` uses are taken with their images, and clues then go exactly there.
    fn placed_in_symmetry(&mut self, plan: &Plan, work: &Work) -> Option<Plan> {
        let (used, mut tokens) =
            (layer(&work.document(), GRID, plan.size()), plan.sketch.tokens.clone());
        let is_new = |cell: &Cell| plan.sketch.tokens[*cell] == EMPTY && used[*cell] != EMPTY;
        let mut places = self.search.dice.shuffled(plan.size().cells().filter(is_new));
        places.sort_by_key(|&cell| !plan.images(cell).iter().all(is_new));
        let mut wanted = places.len() + self.search.dice.below(places.len() / 2 + 1);
        places.extend(plan.size().cells().filter(|&cell| plan.sketch.tokens[cell] != EMPTY));
        for cell in places {
            let is_kept = plan.sketch.tokens[cell] != EMPTY;
            let images = plan.images(cell);
            let is_crowded = images
                .iter()
                .any(|&image| plan.size().neighbours(image).any(|it| tokens[it] != EMPTY));
            if is_kept || (wanted > 0 && (!is_crowded || images.iter().all(is_new))) {
                for image in images.into_iter().filter(|&image| plan.sketch.tokens[image] == EMPTY)
                {
                    wanted = wanted.saturating_sub(usize::from(tokens[image] == EMPTY));
                    OPEN.clone_into(&mut tokens[image]);
                }
            }
        }
        Some(plan.redrawn(&tokens, &plan.labels())?.allowing(plan.genre.reopens, false))
    }
}

impl Plan {
    /// The puzzle for `answer` with every clue that may be added, if it has that answer.
    pub(super) fn fill(
        &self,
        answer: &Board,
        like: Option<&Work>,
        dice: &mut Dice,
    ) -> Option<Work> {
        let mut work = self.base.fill(&self.sketch, answer, like, dice)?;
        if self.is_symmetric() {
            let tokens = layer(&work.document(), GRID, self.size());
            let is_alone = |clue: &ClueId| match clue.place() {
                Place::Cell(cell) => {
                    self.images(cell).into_iter().any(|image| tokens[image] == EMPTY)
                }
                Place::Edge(_) => false,
            };
            let alone: Vec<_> =
                self.spare_clues(&work).into_iter().flatten().filter(is_alone).collect();
            work = work.without(&alone);
        }
        self.is_answered(&work).then_some(work)
    }
}
