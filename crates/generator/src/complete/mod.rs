//! Turning a setter's draft into a unique puzzle.
//!
//! An attempt finds an answer that the draft allows and gives it every clue that may be added,
//! changes both until no other solution is left, and takes away the clues that it can spare.

mod attempts;
mod candidate;
mod draft;
mod join;
mod layers;
mod obstacle;
mod options;
mod outcome;
mod plan;
mod reduce;
mod settle;
mod split;
mod start;
mod suggest;
mod thinning;

use attempts::Found;
use candidate::Candidate;
pub use candidate::Completer;
pub use draft::UserDraft;
use layers::{EMPTY, GRID, layer};
pub use obstacle::Obstacle;
pub use options::Options;
pub use outcome::{Completion, Outcome, Progress, Unmet};
use plan::Plan;
use quadrille_core::{Board, Mark};
use quadrille_engine::propose::Dice;
use quadrille_engine::{Interrupt, Limits};
use quadrille_grid::Place;
use quadrille_tutor::Rating;
pub use suggest::{Change, Suggested, suggest};

use crate::search::Search;

struct Job<'a> {
    search: Search<'a>,
    draft: Plan,
    can_propose: bool,
    /// The search that a puzzle may take to solve in this attempt.
    effort: u64,
    progress: Progress,
}

/// Completes `draft`.
///
/// The limits change the puzzle only if it [is cut short](Completion::is_cut_short).
pub fn complete(draft: &UserDraft, options: &Options, limits: &Limits<'_>) -> Outcome {
    let plan = match draft.plan.with_options(options) {
        Ok(plan) => Plan { split: split::regions(&draft.labels), ..plan },
        Err(unmet) => return Outcome { result: Err(unmet), is_picture_whole: None },
    };
    let mut job = Job {
        search: Search::new(plan.spec.brief, Dice::new(options.seed), limits),
        can_propose: (plan.genre.objection)(&plan.spec.brief).is_none(),
        draft: plan,
        effort: 0,
        progress: Progress::NoAnswer,
    };
    let is_picture_whole = match draft.whole.as_ref().map(|it| job.take_if_whole(it)).transpose() {
        Ok(is_whole) => is_whole,
        Err(interrupt) => return Outcome { result: Err(interrupt.into()), is_picture_whole: None },
    };
    let result = match job.find(options.difficulty) {
        Ok(Found { plan, mut candidate, rating }) => {
            let is_cut_short = rating.is_none() && job.improve(&plan, &mut candidate).is_err();
            Ok(describe(&draft.plan, &job.draft, &candidate, rating, is_cut_short))
        }
        Err(Unmet::Blocked(mut obstacle)) => {
            let is_image = |(cell, _): &mut (_, _)| draft.plan.spec.tokens[*cell] == EMPTY;
            obstacle.images = obstacle.clues.extract_if(.., is_image).map(|it| it.0).collect();
            for (cell, token) in &mut obstacle.clues {
                token.clone_from(&draft.plan.spec.tokens[*cell]);
            }
            Err(Unmet::Blocked(obstacle))
        }
        Err(unmet) => Err(unmet),
    };
    Outcome { result, is_picture_whole }
}

impl Job<'_> {
    /// Makes `whole` the picture if it can be a solution, and tells whether it did. A few marks
    /// often can, but only with so many more clues that the setter cannot have meant it.
    fn take_if_whole(&mut self, whole: &Board) -> Result<bool, Interrupt> {
        let mut plan = self.draft.clone();
        plan.spec.picture = whole.clone();
        let marks = |board: &Board| {
            let is_drawn =
                |&place: &Place| ![Mark::Undecided, Mark::Empty].contains(&board.get(place));
            board.places().filter(is_drawn).count()
        };
        let is_sparse =
            self.guide(&plan).is_some_and(|usual| 2 * marks(whole) < marks(usual.answer()));
        let is_whole = !self.is_impossible(&plan.with_exact(is_sparse).loosest(), u64::MAX)?;
        if is_whole {
            self.draft = plan;
        }
        Ok(is_whole)
    }
}

/// `typed` is the draft as it was read, and `asked` the same with its symmetry.
fn describe(
    typed: &Plan,
    asked: &Plan,
    candidate: &Candidate,
    rating: Option<Rating>,
    is_cut_short: bool,
) -> Completion {
    let puzzle = candidate.document();
    let tokens = layer(&puzzle, GRID, typed.size());
    let with_token = |cell| (cell, tokens[cell].clone());
    Completion {
        solution: candidate.answer().clone(),
        rating,
        added: typed.added(candidate).into_iter().map(with_token).collect(),
        chosen: typed.spec.open_cells().map(with_token).collect(),
        placed: typed.size().cells().filter(|&cell| typed.spec.free[cell]).collect(),
        has_joined: !asked.is_kept_by(candidate),
        is_cut_short,
        puzzle,
    }
}
