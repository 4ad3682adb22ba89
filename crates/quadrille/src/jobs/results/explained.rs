use quadrille_core::Puzzle;
use quadrille_engine::Verdict;
use quadrille_tutor::TutorError;
use serde::Serialize;

use super::shortfall::Shortfall;
use super::step::Step;
use super::values::{Answer, Rating, Score};
use crate::AnyPuzzle;
use crate::jobs::figure::Figure;
use crate::jobs::reply::{JobOutput, Outcome};

/// The result of [`explain`](crate::jobs::explain).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Explained {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "Extract<Step, { moves: unknown }>[]"))]
    pub(in crate::jobs) steps: Option<Vec<Step>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::jobs) solution: Option<Answer>,
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "Partial<Rating>"))]
    pub(in crate::jobs) rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::jobs) verdict: Option<Verdict>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(in crate::jobs) why: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "Partial<Score>"))]
    pub(in crate::jobs) score: Option<Score>,
    #[cfg(feature = "ondulo")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::jobs) review: Option<Vec<quadrille_ondulo::Reviewed>>,
    #[serde(skip)]
    pub(in crate::jobs) review_lines: Option<Vec<String>>,
    #[serde(skip)]
    pub(in crate::jobs) summary: String,
    #[serde(skip)]
    pub(in crate::jobs) last_figure: Option<Figure>,
    #[serde(skip)]
    puzzle: AnyPuzzle,
}

impl Explained {
    pub(in crate::jobs) fn new(puzzle: AnyPuzzle, summary: String) -> Explained {
        Explained {
            steps: None,
            solution: None,
            rating: None,
            verdict: None,
            why: Vec::new(),
            notes: Vec::new(),
            score: None,
            #[cfg(feature = "ondulo")]
            review: None,
            review_lines: None,
            summary,
            last_figure: None,
            puzzle,
        }
    }

    /// For a puzzle without a solution, whose `steps` lead to a contradiction.
    pub(in crate::jobs) fn refuted(
        puzzle: AnyPuzzle,
        steps: Vec<Step>,
        why: Vec<String>,
        shortfall: &Shortfall,
    ) -> Explained {
        Explained {
            steps: Some(steps),
            verdict: Some(Verdict::None),
            why,
            notes: shortfall.notes("--timeout"),
            ..Explained::new(puzzle, TutorError::NoSolution.to_string())
        }
    }

    /// The steps, in order. Each rests only on the clues and on the steps before it.
    pub fn steps(&self) -> &[Step] {
        self.steps.as_deref().unwrap_or_default()
    }

    /// The solution that the steps lead to, if there is only one.
    pub fn solution(&self) -> Option<&Answer> {
        self.solution.as_ref()
    }

    /// How hard the puzzle is, if it has one solution. A review of a saved game has no rating.
    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// [`Verdict::Multiple`] if the puzzle has several solutions, so that the steps end when nothing
    /// more is forced. [`Verdict::None`] if it has none, so that they end in a contradiction.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// For a puzzle without a solution, the same sentences as [`Verified::why`](crate::jobs::Verified::why).
    pub fn why(&self) -> &[String] {
        &self.why
    }

    /// For a puzzle without a solution, what the steps do not say: the clues at fault, and whether
    /// a limit cut the search short.
    pub fn remarks(&self) -> impl Iterator<Item = &str> {
        let is_new =
            |sentence: &&String| !self.steps().iter().any(|it| it.text().contains(*sentence));
        self.why.iter().filter(is_new).chain(&self.notes).map(String::as_str)
    }

    /// What a game on a hidden Ondulo field cost.
    pub fn score(&self) -> Option<&Score> {
        self.score.as_ref()
    }

    /// If the steps are a game of Ondulo, a paragraph for each: what it showed, and where the
    /// advisor would have differed.
    pub fn review(&self) -> Option<&[String]> {
        self.review_lines.as_deref()
    }

    /// The rating or the score in a few words.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The board after so many steps, with the last of them marked.
    pub fn figure_after(&self, steps: usize) -> Figure {
        let steps = &self.steps()[..steps.min(self.steps().len())];
        let mut state = self.puzzle.start();
        for step in steps.iter().flat_map(Step::moves) {
            let played = self.puzzle.play(&mut state, step);
            debug_assert_eq!(played, Ok(()));
        }
        let figure = Figure::of(&self.puzzle, state);
        match steps.last() {
            Some(step) => step.marked_on(figure),
            None => figure,
        }
    }

    /// Where the steps lead. A review of a saved game has none, since the game may not be over.
    pub fn last_figure(&self) -> Option<&Figure> {
        self.last_figure.as_ref()
    }
}

impl JobOutput for Explained {
    fn outcome(&self) -> Outcome {
        Outcome::passed_if(self.verdict.is_none())
    }
}
