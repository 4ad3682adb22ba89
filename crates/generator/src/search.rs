//! The method as a whole: draw a draft, make it unique, thin it, and bring it to the level.

use std::cell::OnceCell;

use quadrille_core::Board;
use quadrille_engine::propose::{Brief, Dice, Propose};
use quadrille_engine::{Interrupt, Limits, Verdict, solve};
use quadrille_tutor::{Difficulty, Rating};

use crate::any_draft::{AnyDraft, erase};
use crate::request::Options;
use crate::thin::Proof;
use crate::{GenerateError, Generated, Request};

const MOST_DRAFTS: u32 = 20_000;

/// Makes a puzzle of the genre `P` that has exactly one solution and meets `request`.
///
/// The `stop` function and the memory of `limits` are heeded, and never change which puzzle is
/// made. Its effort is not: the generator sets its own for each search.
///
/// # Errors
/// If the request cannot be met, or was not met within the limits.
pub fn generate<P: Propose>(
    request: &Request,
    limits: &Limits<'_>,
) -> Result<Generated<P>, GenerateError> {
    let output = OnceCell::new();
    let (solution, rating) = run(request, &Options::of::<P>(), limits, &|brief, dice, limits| {
        Some(erase(P::propose(brief, dice, limits)?, &output))
    })?;
    let puzzle = output.into_inner().expect("a search that succeeds writes its puzzle");
    Ok(Generated { puzzle, solution, rating })
}

/// A genre's [`Propose::propose`].
type ProposeFn<'a> = dyn Fn(&Brief, &mut Dice, &Limits<'_>) -> Option<AnyDraft<'a>> + 'a;

/// The part of [`generate`] that all genres share. It writes the puzzle to the drafts' output, and
/// returns its solution and rating.
fn run<'a>(
    request: &Request,
    options: &Options,
    limits: &Limits<'a>,
    propose: &ProposeFn<'a>,
) -> Result<(Board, Option<Rating>), GenerateError> {
    let mut search = Search {
        brief: request.brief(options)?,
        dice: Dice::new(request.seed()),
        wanted: request.difficulty(),
        limits: limits.with_effort(u64::MAX),
    };
    for _ in 0..MOST_DRAFTS {
        let found = search.attempt(propose)?;
        // A search that was cut short may have steered the attempt, so its result cannot be kept.
        search.go_on()?;
        if let Some((draft, rating)) = found.filter(|(draft, _)| search.is_proved(draft)) {
            draft.write_output();
            return Ok((draft.answer().clone(), rating));
        }
    }
    Err(GenerateError::NotFound { drafts: MOST_DRAFTS })
}

pub(crate) struct Search<'a> {
    pub(crate) brief: Brief,
    pub(crate) dice: Dice,
    wanted: Option<Difficulty>,
    pub(crate) limits: Limits<'a>,
}

/// A unique draft, with its rating if one was needed.
type Found<'a> = Option<(AnyDraft<'a>, Option<Rating>)>;

impl<'a> Search<'a> {
    fn attempt(&mut self, propose: &ProposeFn<'a>) -> Result<Found<'a>, Interrupt> {
        const EFFORT_FOR_AN_ANSWER: u64 = 1_000;
        let limits = self.limits.with_effort(EFFORT_FOR_AN_ANSWER);
        let Some(draft) = propose(&self.brief, &mut self.dice, &limits) else { return Ok(None) };
        let Some(draft) = self.make_unique(draft, 2 * self.brief.size().area())? else {
            return Ok(None);
        };
        Ok(match self.wanted {
            None => {
                let unthinned = self.unthinned(&draft);
                Some((self.thin(unthinned, Proof::Search(0))?.draft, None))
            }
            Some(level) => {
                self.bring_to(level, draft)?.map(|(draft, rating)| (draft, Some(rating)))
            }
        })
    }

    /// The proof that every puzzle gets, whatever was concluded on the way to it.
    fn is_proved(&self, draft: &AnyDraft<'a>) -> bool {
        let outcome = solve(draft.puzzle(), &self.limits);
        outcome.verdict() == Verdict::Unique && outcome.solution() == Some(draft.answer())
    }

    pub(crate) fn go_on(&self) -> Result<(), Interrupt> {
        if self.limits.should_stop() { Err(Interrupt::Stopped) } else { Ok(()) }
    }
}
