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
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
    warnings: Vec<Problem>,
    #[serde(skip)]
    summary: Option<String>,
    #[serde(skip)]
    figure: Option<Figure>,
    #[cfg(feature = "print")]
    #[serde(skip)]
    file: Option<quadrille_print::Printed>,
}

/// A picture that is not text.
#[cfg(feature = "print")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileFormat {
    /// One page that just holds the picture, with cells of 10 mm.
    Pdf,
    /// The same at 300 pixels to the inch, or fewer if a side would pass 5,000.
    Png,
}

impl Drawn {
    pub(in crate::jobs) fn new(figure: Option<Figure>, warning: Option<&str>) -> Drawn {
        Drawn {
            drawing: None,
            svg: None,
            verdict: None,
            outcome: Outcome::Passed,
            warnings: Vec::from_iter(warning.map(Problem::new)),
            summary: None,
            figure,
            #[cfg(feature = "print")]
            file: None,
        }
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
    ) -> Result<Drawn, String> {
        let Some(figure) = &self.figure else { return Ok(self) };
        let (scene, title) = (figure.scene(), title.unwrap_or(genre));
        self.summary = Some(format!("{genre}, {}", scene.size()));
        let svg = Svg::new()
            .with_coordinates(options.coordinates)
            .with_mono(options.mono)
            .with_language(options.language)
            .with_notes(figure.notes(options.language));
        #[cfg(feature = "print")]
        if let Some(format) = options.file {
            let picture = quadrille_print::Picture::new(scene, svg);
            let printed = match format {
                FileFormat::Pdf => picture.to_pdf(title, options.language),
                FileFormat::Png => picture.to_png(title),
            };
            let printed = printed.map_err(|error| error.to_string())?;
            self.warnings.extend(printed.warnings().iter().map(Problem::new));
            return Ok(Drawn { file: Some(printed), ..self });
        }
        if options.svg {
            self.svg = Some(svg.with_title(title).draw(&scene));
        } else {
            let terminal = options.terminal.with_coordinates(options.coordinates);
            self.drawing = Some(terminal.draw(&scene).to_string());
        }
        Ok(self)
    }

    /// The bytes of the PDF or PNG, if one was asked for and there was something to draw.
    #[cfg(feature = "print")]
    pub fn file(&self) -> Option<&[u8]> {
        self.file.as_ref().map(quadrille_print::Printed::bytes)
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
        std::mem::take(&mut self.warnings)
    }
}
