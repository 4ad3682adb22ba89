//! Steering a unique draft to a level by which of its clues it keeps.

use quadrille_engine::Interrupt;
use quadrille_tutor::{Difficulty, Rating, TutorError, rate_up_to};

use crate::any_draft::AnyDraft;
use crate::search::Search;
use crate::thin::{Proof, Thinned};

/// By level, how many exchanges of clues in a row may make a draft no harder before it is given up.
const PATIENCE: [usize; 4] = [3, 3, 3, 60];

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
        for proof in [Proof::Plain, Proof::Search(0), hardest] {
            let removed = thinned.removed.len();
            thinned = self.thin(thinned, proof)?;
            if thinned.removed.len() > removed {
                reached = self.rating(&thinned.draft, level)?;
                match reached {
                    None => return self.ease(level, full, &thinned),
                    Some(rating) if rating.difficulty() == level => {
                        return Ok(Some((thinned.draft, rating)));
                    }
                    Some(_) => {}
                }
            }
        }
        match reached {
            Some(rating) => self.harden(level, full, (thinned, rating), hardest),
            None => self.climb(level, full),
        }
    }

    /// Looks for a harder set of clues by putting a few back, so that others may go in their place.
    fn harden(
        &mut self,
        level: Difficulty,
        mut full: AnyDraft<'a>,
        (mut best, mut highest): (Thinned<'a>, Rating),
        proof: Proof,
    ) -> Result<Rated<'a>, Interrupt> {
        let mut idle = 0;
        while highest.difficulty() < level && idle < self.brief.by_level(PATIENCE) {
            idle += 1;
            // Few answers allow an expert puzzle, so then the answer moves too.
            let moved = if level == Difficulty::Expert { self.neighbour(&full)? } else { None };
            let base = moved.unwrap_or_else(|| full.clone());
            let Some(other) = self.exchange(&base, &best, proof)? else { continue };
            match self.rating(&other.draft, level)? {
                None => return self.ease(level, base, &other),
                Some(rating) if rating >= highest => {
                    idle = if rating > highest { 0 } else { idle };
                    (full, best, highest) = (base, other, rating);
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

    /// Puts clues back into a draft that is too hard. It is unique with any of them, so only the
    /// level is in question.
    fn ease(
        &mut self,
        level: Difficulty,
        full: AnyDraft<'a>,
        thinned: &Thinned<'a>,
    ) -> Result<Rated<'a>, Interrupt> {
        let removed = &thinned.removed;
        // Go back along the order of removal, in strides that double.
        let (mut count, mut stride) = (removed.len(), removed.len().div_ceil(16));
        let mut rating = loop {
            (count, stride) = (count.saturating_sub(stride), 2 * stride);
            match self.rating(&full.without(&removed[..count]), level)? {
                Some(rating) => break rating,
                None if count == 0 => return self.climb(level, full),
                None => {}
            }
        };
        let (safe, risky) = removed.split_at(count);
        // An easy draft may yet be far thinner. Above that, the level itself says that it is thin.
        let risky =
            if level > Difficulty::Easy && rating.difficulty() == level { &[] } else { risky };
        let eased = Thinned::new(&full, safe).remove_while(risky, risky.len() / 3, |thinner| {
            Ok(self.rating(thinner, level)?.inspect(|&rated| rating = rated).is_some())
        })?;
        Ok((rating.difficulty() == level).then_some((eased.draft, rating)))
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
