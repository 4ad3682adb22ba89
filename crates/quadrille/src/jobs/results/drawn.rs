use quadrille_core::Problem;
use quadrille_engine::Verdict;
use quadrille_render::Svg;
use serde::Serialize;

use crate::jobs::figure::Figure;
use crate::jobs::options::DrawOptions;
use crate::jobs::reply::{JobOutput, Outcome};
use crate::jobs::words::{NOTHING_TO_DRAW, ONE_OF_SEVERAL};

/// The result of [`draw`](crate::jobs::draw).
#[derive(Clone, Debug, Serialize)]
pub struct Drawn {
    #[serde(skip_serializing_if = "Option::is_none")]
    drawing: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    #[serde(skip)]
    pub(in crate::jobs) outcome: Outcome,
    #[serde(skip)]
    warning: Option<Problem>,
    #[serde(skip)]
    summary: Option<String>,
    #[serde(skip)]
    figure: Option<Figure>,
}

impl Drawn {
    pub(in crate::jobs) fn new(figure: Option<Figure>, warning: Option<&str>) -> Drawn {
        let (warning, outcome) = (warning.map(Problem::new), Outcome::Passed);
        Drawn { drawing: None, svg: None, verdict: None, outcome, warning, summary: None, figure }
    }

    /// What the solver found, if anything, on its way to `verdict`.
    pub(in crate::jobs) fn of_search(figure: Option<Figure>, verdict: Verdict) -> Drawn {
        let unfinished = format!("the solver did not finish ({verdict})");
        let warning = match verdict {
            Verdict::Unique => None,
            Verdict::Multiple => Some(ONE_OF_SEVERAL),
            Verdict::None => Some(NOTHING_TO_DRAW),
            _ => Some(unfinished.as_str()),
        };
        let outcome = Outcome::of_solving(verdict);
        Drawn { verdict: Some(verdict), outcome, ..Drawn::new(figure, warning) }
    }

    pub(in crate::jobs) fn rendered(
        mut self,
        options: &DrawOptions,
        genre: &str,
        title: Option<&str>,
    ) -> Drawn {
        let Some(scene) = self.figure.as_ref().map(Figure::scene) else { return self };
        self.summary = Some(format!("{genre}, {}", scene.size()));
        if options.svg {
            let svg = Svg::new().with_title(title.unwrap_or(genre));
            self.svg = Some(svg.with_coordinates(options.coordinates).draw(&scene));
        } else {
            let terminal = options.terminal.with_coordinates(options.coordinates);
            self.drawing = Some(terminal.draw(&scene).to_string());
        }
        self
    }

    /// The picture, as text or SVG. `None` if a solution was asked for and none was found.
    pub fn picture(&self) -> Option<&str> {
        self.drawing.as_deref().or(self.svg.as_deref())
    }

    /// The genre and the size of what was drawn.
    pub fn summary(&self) -> Option<&str> {
        self.summary.as_deref()
    }

    /// What was drawn.
    pub fn figure(&self) -> Option<&Figure> {
        self.figure.as_ref()
    }
}

impl JobOutput for Drawn {
    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn take_warnings(&mut self) -> Vec<Problem> {
        self.warning.take().into_iter().collect()
    }
}
