//! The tutor's hints and explanations as results.

use quadrille_core::Board;
use quadrille_engine::{Limits, Verdict};
use quadrille_tutor::{Hint, TutorError};

use crate::jobs::figure::Figure;
use crate::jobs::options::{ExplainOptions, HintOptions};
use crate::jobs::results::explained::Explained;
use crate::jobs::results::hinted::Hinted;
use crate::jobs::results::step::Step;
use crate::jobs::results::values::{Answer, Rating};
use crate::jobs::words::counted;
use crate::{AnyPencil, AnyPuzzle};

pub(super) fn hint(
    puzzle: &AnyPencil,
    board: Board,
    options: &HintOptions,
    limits: &Limits<'_>,
) -> Result<Hinted, TutorError> {
    let hint = quadrille_tutor::hint(puzzle, &board, limits)?;
    let board = Figure::of(puzzle, board);
    Ok(match hint {
        Hint::Mistakes(mistakes) => {
            let words = [mistakes.text(), mistakes.nudge()].map(String::from);
            Hinted::of_mistakes(mistakes.places().to_vec(), words, board, options)
        }
        Hint::Step(step) => {
            let nudge = step.nudge().to_owned();
            Hinted::of_step(step.into(), nudge, board, options)
        }
        Hint::Solved => Hinted::solved(),
        _ => Hinted::stuck(
            "There is no mistake so far, but the puzzle has several solutions and nothing more is forced.",
            Some(Verdict::Multiple),
        ),
    })
}

pub(super) fn explain(
    puzzle: &AnyPencil,
    options: &ExplainOptions,
    limits: &Limits<'_>,
) -> Result<Explained, TutorError> {
    let explanation = quadrille_tutor::explain(puzzle, limits)?;
    let rating = explanation.solution().map(|_| Rating::from(explanation.rating()));
    let steps = counted(explanation.steps().len(), "step");
    let summary = match rating {
        Some(rating) if options.rating_only => rating.to_string(),
        Some(rating) => format!("{rating}, {steps}"),
        None => format!("several solutions, so only what is forced: {steps}"),
    };
    let mut explained = Explained::new(AnyPuzzle::Pencil(puzzle.clone()), summary);
    (explained.rating, explained.verdict) = (rating, rating.is_none().then_some(Verdict::Multiple));
    if !options.rating_only {
        explained.steps = Some(explanation.steps().iter().cloned().map(Step::from).collect());
        explained.solution = explanation.solution().cloned().map(Answer::Board);
        explained.last_figure = Some(Figure::of(puzzle, explanation.board().clone()));
    }
    Ok(explained)
}
