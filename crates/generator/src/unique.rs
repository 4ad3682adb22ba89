//! Mending a draft where rival solutions differ from its answer.

use std::collections::BTreeSet;

use quadrille_core::{Board, Puzzle};
use quadrille_engine::Interrupt;
use quadrille_grid::{Cell, Place};

use crate::any_draft::AnyDraft;
use crate::search::Search;

const EFFORT_PER_SURVEY: u64 = 1_000;
const RIVALS_PER_SURVEY: usize = 6;
const TRIES_PER_RIVAL: usize = 16;
const CHANGES_COMPARED: usize = 3;
/// A draft is given up when no change is found for more rivals in a row than this.
const MOST_FAILURES: usize = 6;

const LARGEST_MENDED_WHOLE: usize = 144;
const WINDOW_REACH: usize = 4;
const STEPS_PER_WINDOW: usize = 12;

/// A draft, with some rivals and the cells that they put in doubt.
struct Survey<'a> {
    draft: AnyDraft<'a>,
    rivals: Vec<Board>,
    doubts: BTreeSet<Cell>,
}

impl<'a> Search<'a> {
    /// Up to `most` rivals of the answer, or only those that differ just in the `window` round one
    /// cell. `None` if that takes more than `effort` dead ends.
    pub(crate) fn rivals(
        &self,
        draft: &AnyDraft<'a>,
        most: usize,
        window: Option<Cell>,
        effort: u64,
    ) -> Result<Option<Vec<Board>>, Interrupt> {
        let is_inside =
            |place: Place| window.is_some_and(|centre| is_within(WINDOW_REACH, centre, place));
        let may_differ = window.map(|_| &is_inside as &dyn Fn(Place) -> bool);
        match draft.rivals(most, may_differ, &self.limits.with_effort(effort)) {
            Err(Interrupt::Stopped) => self.go_on().map(|()| None),
            found => found.map(Some),
        }
    }

    /// Changes the draft until it has no rival, in about so many `steps` at most.
    pub(crate) fn make_unique(
        &mut self,
        mut draft: AnyDraft<'a>,
        steps: usize,
    ) -> Result<Option<AnyDraft<'a>>, Interrupt> {
        let size = self.brief.size();
        if size.area() <= LARGEST_MENDED_WHOLE {
            let mended = self.mend(&draft, None, steps)?;
            return Ok(mended.filter(|mended| mended.rivals.is_empty()).map(|mended| mended.draft));
        }
        // On a large board a rival differs in many unrelated places, which hides whether a change
        // did any good. So each part is mended alone, with the answer held fixed round it.
        for round in 0..2 + steps / STEPS_PER_WINDOW {
            let doubts = match self.mend(&draft, None, 1)? {
                Some(whole) if whole.rivals.is_empty() => return Ok(Some(whole.draft)),
                Some(whole) => {
                    draft = whole.draft;
                    whole.doubts
                }
                None if round == 0 && steps > size.area() => size.cells().collect(),
                None => break,
            };
            let mut doubts = self.dice.shuffled(doubts);
            while let Some(centre) = doubts.pop() {
                doubts.retain(|&cell| !is_within(WINDOW_REACH - 1, centre, cell.into()));
                draft = self
                    .mend(&draft, Some(centre), STEPS_PER_WINDOW)?
                    .map_or(draft, |part| part.draft);
            }
        }
        Ok(None)
    }

    /// Each step rules out a rival, and may be taken back if it leaves more cells in doubt.
    fn mend(
        &mut self,
        draft: &AnyDraft<'a>,
        window: Option<Cell>,
        steps: usize,
    ) -> Result<Option<Survey<'a>>, Interrupt> {
        let Some(mut best) = self.survey(draft.clone(), window)? else { return Ok(None) };
        let mut failures = 0;
        for _ in 0..steps {
            if best.rivals.is_empty() || failures > MOST_FAILURES {
                break;
            }
            let rival = self.dice.below(best.rivals.len());
            let changed = self.rule_out(&best, rival);
            failures = if changed.is_some() { 0 } else { failures + 1 };
            let next = changed.map_or(Ok(None), |changed| self.survey(changed, window))?;
            let gain = |next: &Survey<'a>| best.doubts.len() as i32 - next.doubts.len() as i32;
            match next.filter(|next| self.dice.accepts(gain(next))) {
                Some(next) => best = next,
                // It may be easier to keep the rival and rule out the answer.
                None => {
                    let old_answer = best.draft.answer().clone();
                    let answer = std::mem::replace(&mut best.rivals[rival], old_answer);
                    best.draft = best.draft.with_answer(answer);
                }
            }
        }
        Ok(Some(best))
    }

    fn survey(
        &self,
        draft: AnyDraft<'a>,
        window: Option<Cell>,
    ) -> Result<Option<Survey<'a>>, Interrupt> {
        Ok(self.rivals(&draft, RIVALS_PER_SURVEY, window, EFFORT_PER_SURVEY)?.map(|rivals| {
            let doubts = rivals.iter().flat_map(|rival| doubts(draft.answer(), rival)).collect();
            Survey { draft, rivals, doubts }
        }))
    }

    /// Of a few changes where one rival differs from the answer, that which leaves the fewest.
    fn rule_out(&mut self, survey: &Survey<'a>, rival: usize) -> Option<AnyDraft<'a>> {
        let Survey { draft, rivals, .. } = survey;
        let doubts = doubts(draft.answer(), &rivals[rival]);
        let changes = (0..TRIES_PER_RIVAL).filter_map(|_| {
            let at = *doubts.get(self.dice.below(doubts.len()))?;
            self.changed(draft, at).filter(|changed| !is_solved_by(changed, &rivals[rival]))
        });
        // Each of these changes is known to rule out `rival`, so only the others are checked.
        let others = rivals[..rival].iter().chain(&rivals[rival + 1..]);
        let left = |changed: &AnyDraft<'a>| {
            others.clone().filter(|other| is_solved_by(changed, other)).count()
        };
        changes.take(rivals.len().min(CHANGES_COMPARED)).min_by_key(left)
    }

    /// One of the genre's changes near `at`, if it leaves a puzzle that its answer solves.
    pub(crate) fn changed(&mut self, draft: &AnyDraft<'a>, at: Cell) -> Option<AnyDraft<'a>> {
        let changed = draft.vary(at, &self.brief, &mut self.dice)?;
        is_solved_by(&changed, changed.answer()).then_some(changed)
    }
}

fn is_solved_by(draft: &AnyDraft<'_>, board: &Board) -> bool {
    draft.puzzle().check(board).is_solved()
}

/// The cells at or beside which two boards differ.
fn doubts(answer: &Board, rival: &Board) -> Vec<Cell> {
    let cells = |place| match place {
        Place::Cell(cell) => [Some(cell), None],
        Place::Edge(edge) => answer.size().sides(edge),
    };
    answer.differences(rival).flat_map(cells).flatten().collect()
}

/// Whether `place` is at most `reach` rows and columns from `centre`.
fn is_within(reach: usize, centre: Cell, place: Place) -> bool {
    let (a, b) = (centre.centre(), place.centre());
    a.row().abs_diff(b.row()).max(a.col().abs_diff(b.col())) <= 2 * reach
}
