//! Making a draft easier at the places where the tutor works hardest.

use quadrille_engine::Interrupt;
use quadrille_engine::propose::gaps;
use quadrille_grid::{Cell, Place};
use quadrille_tutor::trace::{Trace, Tracing, most_load, trace};
use quadrille_tutor::{Difficulty, TutorError};

use crate::any_draft::AnyDraft;
use crate::level::Rated;
use crate::repair::{Review, Trouble};
use crate::search::Search;
use crate::thin::Thinned;

/// A place where the tutor is stuck weighs as much as a supposition would.
const WEIGHT_OF_BEING_STUCK: u64 = 300;
/// A gap adds to what a genre's estimate already has for being stuck there.
const WEIGHT_OF_A_GAP: u64 = 100;

impl<'a> Search<'a> {
    /// Changes a new draft until the genre's own estimate, if it has one, puts it within `level`.
    pub(crate) fn soften(
        &mut self,
        level: Difficulty,
        draft: AnyDraft<'a>,
    ) -> Result<AnyDraft<'a>, Interrupt> {
        if self.brief.by_level_and_size([false, false, true, true])
            || draft.estimate_work().is_none()
        {
            return Ok(draft);
        }
        let most = most_load(draft.puzzle(), level) as u64;
        let limits = self.limits;
        let judge = |draft: &AnyDraft<'a>| {
            let work = draft.estimate_work().into_iter().flatten();
            let work = work.map(|(cell, load)| Trouble { cells: vec![cell], weight: load.into() });
            let mut troubles: Vec<Trouble> = work.collect();
            let load: u64 = troubles.iter().map(|trouble| trouble.weight).sum();
            let gaps = gaps(draft.puzzle(), draft.answer(), false, &limits)?;
            let weight = WEIGHT_OF_A_GAP;
            let excess = load.saturating_sub(most) + weight * gaps.len() as u64;
            troubles.extend(gaps.into_iter().map(|cells| Trouble { cells, weight }));
            Ok(Review { troubles, excess, rating: None })
        };
        Ok(self.repair("softening it", Thinned::new(&draft, &[]), &judge, None)?.0.draft)
    }

    /// Puts clues back, or changes the draft, until it is no harder than `level`.
    pub(crate) fn ease(
        &mut self,
        level: Difficulty,
        thinned: Thinned<'a>,
    ) -> Result<Rated<'a>, Interrupt> {
        let limits = self.limits;
        let judge = |draft: &AnyDraft<'a>| match trace(
            draft.puzzle(),
            draft.answer(),
            Tracing::Plain,
            &limits,
        ) {
            Ok(trace) => Ok(review(&trace, draft, level)),
            Err(TutorError::Interrupted(interrupt)) => Err(interrupt),
            Err(_) => Ok(Review { troubles: Vec::new(), excess: u64::MAX, rating: None }),
        };
        let screen =
            |draft: &AnyDraft<'a>| Ok(gaps(draft.puzzle(), draft.answer(), false, &limits)?.len());
        let (eased, review) = self.repair("making it easier", thinned, &judge, Some(&screen))?;
        let rating = review.rating.filter(|rating| rating.difficulty() == level);
        match rating {
            Some(rating) if level == Difficulty::Easy => self.trim(eased, rating),
            _ => Ok(rating.map(|rating| (eased.draft, rating))),
        }
    }
}

fn review(trace: &Trace, draft: &AnyDraft<'_>, level: Difficulty) -> Review {
    let size = draft.answer().size();
    let trouble = |place: Place, weight| {
        let cells: Vec<Cell> = size.touching(place.centre()).collect();
        Trouble { cells, weight }
    };
    let steps = trace.steps.iter().filter(|step| step.load >= 1.0);
    let steps = steps.map(|step| trouble(step.place, step.load as u64));
    let stuck = trace.given.iter().map(|&place| trouble(place, WEIGHT_OF_BEING_STUCK));
    let troubles: Vec<Trouble> = steps.chain(stuck).collect();
    let load: u64 = troubles.iter().map(|trouble| trouble.weight).sum();
    let rating = trace.rating();
    let excess = match rating {
        Some(rating) if rating.difficulty() <= level => 0,
        _ => load.saturating_sub(most_load(draft.puzzle(), level) as u64).max(1),
    };
    Review { troubles, excess, rating }
}
