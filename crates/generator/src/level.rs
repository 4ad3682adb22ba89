//! Steering a unique draft to a level by which of its clues it keeps.

use quadrille_engine::Interrupt;
use quadrille_tutor::trace::{Trace, Tracing, most_load, trace};
use quadrille_tutor::{Difficulty, Rating, TutorError, rate_up_to};

use crate::any_draft::AnyDraft;
use crate::search::{LARGEST_SMALL, Search};
use crate::thin::{Proof, Thinned};

/// By level, how many exchanges of clues in a row may make a draft no harder before it is given up.
const PATIENCE: [usize; 4] = [3, 3, 3, 60];

/// Trimming an easy draft may take ratings of this many cells in all.
const CELLS_RATED_TO_TRIM: usize = 3_000;

pub(crate) type Rated<'a> = Option<(AnyDraft<'a>, Rating)>;

impl<'a> Search<'a> {
    /// Thins the draft in stages, each allowing a harder proof, until it reaches `level`.
    pub(crate) fn bring_to(
        &mut self,
        level: Difficulty,
        full: AnyDraft<'a>,
    ) -> Result<Rated<'a>, Interrupt> {
        let hardest = Proof::Search(if level == Difficulty::Expert { 300 } else { 30 });
        let mut thinned = self.unthinned(&full);
        let mut reached = None;
        // On a small grid, what plain deductions solve is nearly always easy.
        let skipped =
            usize::from(level > Difficulty::Easy && self.brief.size().area() <= LARGEST_SMALL);
        let mut proofs = [Proof::Plain, Proof::Search(0), hardest][skipped..].to_vec();
        if level < Difficulty::Hard && !thinned.kept.is_empty() && full.estimate_work().is_some() {
            // An estimate is rough, so some room is left.
            let most = most_load(full.puzzle(), level) as u64 * 4 / 5;
            if skipped == 0 {
                // Clues that cost the solver nothing go first, or a few would use up the level.
                thinned = self.thin(thinned, Proof::Estimate(0))?;
            }
            proofs.insert(0, Proof::Estimate(most));
        }
        for proof in proofs {
            let removed = thinned.removed.len();
            thinned = self.thin(thinned, proof)?;
            if thinned.removed.len() > removed || removed > 0 && reached.is_none() {
                reached = self.rating(&thinned.draft, level)?;
            } else if thinned.removed.is_empty() {
                continue;
            }
            match reached {
                None => return self.ease(level, thinned),
                // An easy draft may yet be far thinner. Above that, the level says that it is thin.
                Some(rating)
                    if level == Difficulty::Easy && !matches!(proof, Proof::Estimate(_)) =>
                {
                    return self.trim(thinned, rating);
                }
                Some(rating) if rating.difficulty() == level => {
                    return Ok(Some((thinned.draft, rating)));
                }
                Some(_) => {}
            }
        }
        match reached {
            Some(rating) => self.harden(level, (thinned, rating), hardest),
            None => self.climb(level, full),
        }
    }

    /// Takes away more clues from an easy draft, while it stays easy.
    pub(crate) fn trim(
        &mut self,
        mut thinned: Thinned<'a>,
        mut rating: Rating,
    ) -> Result<Rated<'a>, Interrupt> {
        let mut spare = self.unthinned(&thinned.full).kept;
        spare.retain(|group| !thinned.removed.contains(group));
        let mut ratings_left = CELLS_RATED_TO_TRIM / self.brief.size().area();
        thinned = thinned.remove_while(&spare, 1, |thinner| {
            if ratings_left == 0 || !self.has_proof(thinner, Proof::Search(0))? {
                return Ok(false);
            }
            ratings_left -= 1;
            Ok(self.rating(thinner, Difficulty::Easy)?.inspect(|&rated| rating = rated).is_some())
        })?;
        Ok(Some((thinned.draft, rating)))
    }

    /// Looks for a harder set of clues by putting a few back, so that others may go in their place.
    fn harden(
        &mut self,
        level: Difficulty,
        (mut best, mut highest): (Thinned<'a>, Rating),
        proof: Proof,
    ) -> Result<Rated<'a>, Interrupt> {
        let mut idle = 0;
        while highest.difficulty() < level && idle < self.brief.by_level(PATIENCE) {
            idle += 1;
            // Few answers allow an expert puzzle, so then the answer moves too.
            let moved =
                if level == Difficulty::Expert { self.neighbour(&best.full)? } else { None };
            let base = moved.unwrap_or_else(|| best.full.clone());
            let Some(other) = self.exchange(&base, &best, proof)? else { continue };
            match self.rating(&other.draft, level)? {
                None => return self.ease(level, other),
                Some(rating) if rating >= highest => {
                    idle = if rating > highest { 0 } else { idle };
                    (best, highest) = (other, rating);
                }
                Some(_) => {}
            }
        }
        Ok((highest.difficulty() == level).then_some((best.draft, highest)))
    }

    /// Thins `full` anew, starting without most of the clues that `model` lacks.
    fn exchange(
        &mut self,
        full: &AnyDraft<'a>,
        model: &Thinned<'a>,
        proof: Proof,
    ) -> Result<Option<Thinned<'a>>, Interrupt> {
        let mut removed = self.dice.shuffled(model.removed.iter().cloned());
        let restored = removed.split_off(removed.len() - removed.len().div_ceil(4));
        let mut start = Thinned::new(full, &removed);
        if !self.has_proof(&start.draft, proof)? {
            return Ok(None);
        }
        let still_there =
            self.unthinned(full).kept.into_iter().filter(|group| !removed.contains(group));
        start.kept = still_there.collect();
        start.kept.sort_by_key(|group| restored.contains(group));
        self.thin(start, proof).map(Some)
    }

    /// The tutor's steps towards the answer of a draft.
    pub(crate) fn trace(
        &self,
        draft: &AnyDraft<'a>,
        tracing: Tracing,
    ) -> Result<Option<Trace>, Interrupt> {
        match trace(draft.puzzle(), draft.answer(), tracing, &self.limits) {
            Err(TutorError::Interrupted(interrupt)) => Err(interrupt),
            traced => Ok(traced.ok()),
        }
    }

    /// The rating of a unique draft, unless it is harder than `most`.
    pub(crate) fn rating(
        &self,
        draft: &AnyDraft<'a>,
        most: Difficulty,
    ) -> Result<Option<Rating>, Interrupt> {
        match rate_up_to(draft.puzzle(), draft.answer(), most, &self.limits) {
            Err(TutorError::Interrupted(interrupt)) => Err(interrupt),
            rated => Ok(rated.ok().flatten()),
        }
    }
}
