//! The method as a whole: draw a draft, make it unique, thin it, and bring it to the level.

use std::cell::OnceCell;

use quadrille_core::Board;
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Propose};
use quadrille_engine::{Interrupt, Limits, Progress, Solvable, Verdict, solve};
use quadrille_tutor::{Difficulty, Rating};

use crate::any_draft::{AnyDraft, erase};
use crate::drill::Drill;
use crate::request::Options;
use crate::thin::Proof;
use crate::{GenerateError, Generated, Request};

/// The most cells of a grid that counts as small.
pub(crate) const LARGEST_SMALL: usize = 144;
const MOST_DRAFTS: u32 = 20_000;
/// A small grid may have no symmetric puzzle at some level. So after this many drafts, a symmetry
/// that is only the genre's usual one is given up.
const MOST_SYMMETRIC_DRAFTS: u32 = 500;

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
    let made = run(request, &Options::of::<P>(), limits, &|brief, dice, limits| {
        Some(erase(P::propose(brief, dice, limits)?, &output))
    })?;
    let puzzle = output.into_inner().expect("a search that succeeds writes its puzzle");
    Ok(made.map(|()| puzzle))
}

/// A genre's [`Propose::propose`].
type ProposeFn<'a> = dyn Fn(&Brief, &mut Dice, &Limits<'_>) -> Option<AnyDraft<'a>> + 'a;

/// The part of [`generate`] that all genres share. It writes the puzzle to the drafts' output, and
/// returns the rest.
fn run<'a>(
    request: &Request,
    options: &Options,
    limits: &Limits<'a>,
    propose: &ProposeFn<'a>,
) -> Result<Generated<()>, GenerateError> {
    let mut search = Search::new(request.brief(options)?, request.dice(), limits);
    let mut drill = None;
    while search.drafts < MOST_DRAFTS {
        if search.drafts == MOST_SYMMETRIC_DRAFTS && !request.has_symmetry() {
            search.brief = search.brief.with_symmetry(ClueSymmetry::None);
        }
        let found = match (search.draw(propose), request.technique()) {
            (None, _) => None,
            (Some(draft), None) => search.finish(draft, request.difficulty())?,
            (Some(draft), Some(name)) => {
                let drill = match &mut drill {
                    Some(drill) => drill,
                    None => drill.insert(Drill::new(name, request.difficulty(), &draft)?),
                };
                search.drill(drill, draft)?
            }
        };
        // A search that was cut short may have steered the attempt, so its result cannot be kept.
        search.go_on()?;
        if let Some((draft, rating)) =
            found.filter(|(draft, _)| search.is_proved(draft.puzzle(), draft.answer()))
        {
            draft.write_output();
            let shortfall = drill.and_then(|drill| drill.shortfall);
            return Ok(Generated {
                puzzle: (),
                solution: draft.answer().clone(),
                rating,
                shortfall,
            });
        }
    }
    Err(GenerateError::NotFound { drafts: MOST_DRAFTS })
}

pub(crate) struct Search<'a> {
    pub(crate) brief: Brief,
    pub(crate) dice: Dice,
    pub(crate) limits: Limits<'a>,
    /// How many drafts have been started.
    pub(crate) drafts: u32,
}

/// A unique draft, with its rating if one was asked for.
pub(crate) type Found<'a> = Option<(AnyDraft<'a>, Option<Rating>)>;

impl<'a> Search<'a> {
    pub(crate) fn new(brief: Brief, dice: Dice, limits: &Limits<'a>) -> Search<'a> {
        Search { brief, dice, limits: limits.with_effort(u64::MAX), drafts: 0 }
    }

    fn draw(&mut self, propose: &ProposeFn<'a>) -> Option<AnyDraft<'a>> {
        const EFFORT_FOR_AN_ANSWER: u64 = 1_000;
        self.drafts += 1;
        self.report("drawing an answer", 0, 1);
        propose(&self.brief, &mut self.dice, &self.limits.with_effort(EFFORT_FOR_AN_ANSWER))
    }

    fn finish(
        &mut self,
        draft: AnyDraft<'a>,
        level: Option<Difficulty>,
    ) -> Result<Found<'a>, Interrupt> {
        let draft = match level {
            Some(level) => self.soften(level, draft)?,
            None => draft,
        };
        let Some(draft) = self.make_unique(draft, 2 * self.brief.size().area())? else {
            return Ok(None);
        };
        Ok(match level {
            None => {
                let unthinned = self.unthinned(&draft);
                Some((self.thin(unthinned, Proof::Search(0))?.draft, None))
            }
            Some(level) => {
                self.bring_to(level, draft)?.map(|(draft, rating)| (draft, Some(rating)))
            }
        })
    }

    /// Tells the caller that `done` parts of the `total` of this stage are done.
    pub(crate) fn report(&self, stage: &'static str, done: u64, total: u64) {
        self.limits.report(Progress::new(self.drafts.max(1), stage, done, total));
    }

    /// The proof that every puzzle gets, whatever was concluded on the way to it.
    pub(crate) fn is_proved(&self, puzzle: &dyn Solvable, answer: &Board) -> bool {
        let outcome = solve(puzzle, &self.limits);
        outcome.verdict() == Verdict::Unique && outcome.solution() == Some(answer)
    }

    /// `None` for a search that only ran out of its own effort, which need not end this one.
    pub(crate) fn within_effort<T>(
        &self,
        result: Result<T, Interrupt>,
    ) -> Result<Option<T>, Interrupt> {
        match result {
            Err(Interrupt::Stopped) => self.go_on().map(|()| None),
            result => result.map(Some),
        }
    }

    pub(crate) fn go_on(&self) -> Result<(), Interrupt> {
        if self.limits.should_stop() { Err(Interrupt::Stopped) } else { Ok(()) }
    }
}
