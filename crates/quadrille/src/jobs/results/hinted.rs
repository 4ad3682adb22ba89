use std::fmt;

use quadrille_core::scene::Highlight;
use quadrille_engine::Verdict;
use quadrille_grid::Place;
use serde::Serialize;

use super::step::Step;
use crate::AnyMove;
use crate::jobs::figure::Figure;
use crate::jobs::options::HintOptions;
use crate::jobs::reply::{JobOutput, Outcome};

/// What kind of hint was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum HintStatus {
    /// The attempt has mistakes.
    Mistakes,
    /// It is right so far, and there is a next step.
    Step,
    /// It is a solution.
    Solved,
    /// It is right so far, but nothing more is forced or the game is over.
    Stuck,
}

impl fmt::Display for HintStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            HintStatus::Mistakes => "mistakes",
            HintStatus::Step => "step",
            HintStatus::Solved => "solved",
            HintStatus::Stuck => "stuck",
        })
    }
}

/// The result of [`hint`](crate::jobs::hint).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Hinted {
    status: HintStatus,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::jobs) text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nudge: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<Step>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    #[serde(skip)]
    sentence: String,
    #[serde(skip)]
    figure: Option<Figure>,
    /// The same hint as a nudge, unless it is one or there is none.
    #[serde(skip)]
    pub(crate) as_nudge: Option<Box<Hinted>>,
}

impl Hinted {
    fn new(status: HintStatus, sentence: impl Into<String>) -> Hinted {
        let (mistakes, sentence) = (Vec::new(), sentence.into());
        let (text, nudge, step, verdict, figure) = (None, None, None, None, None);
        Hinted { status, mistakes, text, nudge, step, verdict, sentence, figure, as_nudge: None }
    }

    pub(in crate::jobs) fn solved() -> Hinted {
        Hinted::new(HintStatus::Solved, "The puzzle is solved.")
    }

    pub(in crate::jobs) fn stuck(sentence: &str, verdict: Option<Verdict>) -> Hinted {
        Hinted { verdict, ..Hinted::new(HintStatus::Stuck, sentence) }
    }

    /// `text` names the mistakes on `board`, and `nudge` only says that there are some.
    pub(in crate::jobs) fn of_mistakes(
        mistakes: Vec<Place>,
        [text, nudge]: [String; 2],
        board: Figure,
        options: &HintOptions,
    ) -> Hinted {
        let nudge =
            Hinted { nudge: Some(nudge.clone()), ..Hinted::new(HintStatus::Mistakes, nudge) };
        let board = board.with_marks(mistakes.iter().copied(), Highlight::Fault);
        let figure = Some(board.with_legend(Highlight::Fault, "mistake"));
        let hinted = Hinted::new(HintStatus::Mistakes, &text);
        Hinted { mistakes, text: Some(text), figure, ..hinted }.or_nudge(nudge, options)
    }

    /// `nudge` says where on `board` to look for `step`.
    pub(in crate::jobs) fn of_step(
        step: Step,
        nudge: String,
        board: Figure,
        options: &HintOptions,
    ) -> Hinted {
        let of = |step: Step, board| {
            let hinted = Hinted::new(HintStatus::Step, step.text());
            Hinted { figure: Some(step.marked_on(board)), step: Some(step), ..hinted }
        };
        let nudge = of(step.as_nudge(nudge), board.clone());
        of(step, board).or_nudge(nudge, options)
    }

    fn or_nudge(self, nudge: Hinted, options: &HintOptions) -> Hinted {
        if options.nudge { nudge } else { Hinted { as_nudge: Some(Box::new(nudge)), ..self } }
    }

    /// What kind of hint it is.
    pub fn status(&self) -> HintStatus {
        self.status
    }

    /// Where the mistakes are. A nudge does not tell.
    pub fn mistakes(&self) -> &[Place] {
        &self.mistakes
    }

    /// The next step, if that is the hint.
    pub fn step(&self) -> Option<&Step> {
        self.step.as_ref()
    }

    /// The moves that following the hint would play.
    pub fn moves(&self) -> Vec<AnyMove> {
        self.step.as_ref().map(Step::moves).unwrap_or_default()
    }

    /// The hint in words.
    pub fn text(&self) -> &str {
        &self.sentence
    }

    /// The attempt with the hint marked on it, if there is anything to mark.
    pub fn figure(&self) -> Option<&Figure> {
        self.figure.as_ref()
    }
}

impl JobOutput for Hinted {
    fn outcome(&self) -> Outcome {
        Outcome::passed_if(self.status != HintStatus::Mistakes)
    }
}
