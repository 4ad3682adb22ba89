//! Mending a draft where rival solutions differ from its answer.

use std::collections::BTreeSet;

use quadrille_core::{Board, Puzzle};
use quadrille_engine::Interrupt;
use quadrille_engine::propose::gaps;
use quadrille_grid::{Cell, Place};

use crate::any_draft::AnyDraft;
use crate::repair::{Review, Trouble};
use crate::search::{LARGEST_SMALL, Search};
use crate::thin::Thinned;

const EFFORT_PER_SURVEY: u64 = 1_000;
const RIVALS_PER_SURVEY: usize = 6;
const TRIES_PER_RIVAL: usize = 16;
const CHANGES_COMPARED: usize = 3;
/// A draft is given up when no change is found for more rivals in a row than this.
const MOST_FAILURES: usize = 6;

const MOST_STEPS_IF_LARGE: usize = 30;

/// A draft, with some rivals and the cells that they put in doubt.
struct Survey<'a> {
    draft: AnyDraft<'a>,
    rivals: Vec<Board>,
    doubts: BTreeSet<Cell>,
}

impl<'a> Search<'a> {
    /// Up to `most` rivals of the answer. `None` if that takes more than `effort` dead ends.
    pub(crate) fn rivals(
        &self,
        draft: &AnyDraft<'a>,
        most: usize,
        effort: u64,
    ) -> Result<Option<Vec<Board>>, Interrupt> {
        self.within_effort(draft.rivals(most, None, &self.limits.with_effort(effort)))
    }

    /// Changes the draft until it has no rival, in about so many `steps` at most.
    pub(crate) fn make_unique(
        &mut self,
        mut draft: AnyDraft<'a>,
        steps: usize,
    ) -> Result<Option<AnyDraft<'a>>, Interrupt> {
        let area = self.brief.size().area();
        let is_large = area > LARGEST_SMALL;
        // On a large board a rival of a new draft differs in many unrelated places, which hides
        // whether a change did any good. Closing gaps is also the quicker way to an easy puzzle.
        let stages: &[bool] = match is_large {
            true => &[false, true],
            false => self.brief.by_level([&[false, true], &[false, true], &[true], &[]]),
        };
        if steps > area {
            for &probes in stages {
                let gaps;
                (draft, gaps) = self.close_gaps(draft, probes)?;
                if gaps == 0 {
                    return Ok(Some(draft));
                }
            }
        }
        let mended =
            self.mend(&draft, if is_large { steps.min(MOST_STEPS_IF_LARGE) } else { steps })?;
        Ok(mended.filter(|mended| mended.rivals.is_empty()).map(|mended| mended.draft))
    }

    /// Changes the draft wherever deduction stops short, until it nowhere does or no change helps.
    /// Says how many gaps are left.
    fn close_gaps(
        &mut self,
        draft: AnyDraft<'a>,
        probes: bool,
    ) -> Result<(AnyDraft<'a>, u64), Interrupt> {
        let limits = self.limits;
        let judge = |draft: &AnyDraft<'a>| {
            let gaps = gaps(draft.puzzle(), draft.answer(), probes, &limits)?;
            let troubles: Vec<_> =
                gaps.into_iter().map(|cells| Trouble { cells, weight: 1 }).collect();
            Ok(Review { excess: troubles.len() as u64, troubles, rating: None })
        };
        let (closed, review) =
            self.repair("making it unique", Thinned::new(&draft, &[]), &judge, None)?;
        Ok((closed.draft, review.excess))
    }

    /// Each step rules out a rival, and may be taken back if it leaves more cells in doubt.
    fn mend(
        &mut self,
        draft: &AnyDraft<'a>,
        steps: usize,
    ) -> Result<Option<Survey<'a>>, Interrupt> {
        let Some(mut best) = self.survey(draft.clone())? else { return Ok(None) };
        let mut failures = 0;
        for _ in 0..steps {
            if best.rivals.is_empty() || failures > MOST_FAILURES {
                break;
            }
            let rival = self.dice.below(best.rivals.len());
            let changed = self.rule_out(&best, rival);
            failures = if changed.is_some() { 0 } else { failures + 1 };
            let next = changed.map_or(Ok(None), |changed| self.survey(changed))?;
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

    fn survey(&self, draft: AnyDraft<'a>) -> Result<Option<Survey<'a>>, Interrupt> {
        Ok(self.rivals(&draft, RIVALS_PER_SURVEY, EFFORT_PER_SURVEY)?.map(|rivals| {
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

pub(crate) fn is_solved_by(draft: &AnyDraft<'_>, board: &Board) -> bool {
    draft.puzzle().check(board).is_solved()
}

/// The cells at or beside which two boards differ.
pub(crate) fn doubts(answer: &Board, rival: &Board) -> Vec<Cell> {
    let cells = |place| match place {
        Place::Cell(cell) => [Some(cell), None],
        Place::Edge(edge) => answer.size().sides(edge),
    };
    answer.differences(rival).flat_map(cells).flatten().collect()
}
