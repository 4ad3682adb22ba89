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
const MOST_AIMS: usize = 3;

impl<'a> Search<'a> {
    /// Changes a new draft until the genre's own estimate, if it has one, puts it within `level`.
    pub(crate) fn soften(
        &mut self,
        level: Difficulty,
        mut draft: AnyDraft<'a>,
    ) -> Result<AnyDraft<'a>, Interrupt> {
        if self.brief.by_level_and_size([false, false, true, true])
            || draft.estimate_work().is_none_or(|work| work.is_empty())
        {
            return Ok(draft);
        }
        let most = most_load(draft.puzzle(), level) as u64;
        let mut aim = most;
        for _ in 0..MOST_AIMS {
            let judge = |draft: &AnyDraft<'a>| Ok(estimate(draft, aim));
            let (softened, estimate) =
                self.repair("softening it", Thinned::new(&draft, &[]), &judge, None)?;
            draft = softened.draft;
            let trace =
                if estimate.excess == 0 { self.trace(&draft, Tracing::Plain)? } else { None };
            // If the tutor finds it harder than the estimate, aim lower by as much.
            match trace.map(|trace| review(&trace, &draft, level)).filter(|it| it.excess > 0) {
                Some(review) => aim = estimate.weight() * most / review.weight().max(most) * 9 / 10,
                None => break,
            }
        }
        Ok(draft)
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

fn estimate(draft: &AnyDraft<'_>, most: u64) -> Review {
    let work = draft.estimate_work().into_iter().flatten();
    let work = work.map(|(cell, load)| Trouble { cells: vec![cell], weight: load.into() });
    let review = Review { troubles: work.collect(), excess: 0, rating: None };
    Review { excess: review.weight().saturating_sub(most), ..review }
}

fn review(trace: &Trace, draft: &AnyDraft<'_>, level: Difficulty) -> Review {
    let size = draft.answer().size();
    let trouble = |place: Place, weight| {
        let cells: Vec<Cell> = size.touching(place.centre()).collect();
        Trouble { cells, weight }
    };
    let steps = trace.steps.iter().filter(|step| step.load >= 1.0);
    let steps = steps.map(|step| trouble(step.place, step.load.round() as u64));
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
