//! A whole solution, step by step.

use quadrille::PuzzleFile;
use quadrille::jobs::{self, ExplainOptions, Explained, Source};
use quadrille::session::{Mode, Scoring, Session};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::limits::limits;
use crate::picture::Illustration;

/// An explanation, whose pictures are drawn one at a time since a large puzzle has thousands.
#[derive(Debug)]
#[wasm_bindgen]
pub struct Walkthrough(Explained);

#[wasm_bindgen]
impl Walkthrough {
    /// Explains the puzzle of a file from its start, whatever moves the file holds. It refuses a
    /// game that may still be played for a score.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Walkthrough, JsError> {
        let file = PuzzleFile::parse(text)?;
        let view = Session::start(&file, Mode::Normal)?.0.view();
        if view.scoring == Scoring::Scored && view.ending.is_none() {
            return Err(JsError::new("a scored game shows its solution only once it is over"));
        }
        let source = Source::from(file.without_game().to_document());
        let explained = jobs::explain(&source, &ExplainOptions::new(), &limits())?;
        Ok(Walkthrough(explained.into_result()))
    }

    pub fn length(&self) -> usize {
        self.0.steps().len()
    }

    /// The board after so many steps, and the words of the last. Before any, they are the summary.
    pub fn after(&self, steps: usize) -> Result<Ts<Illustration>, JsError> {
        let last = steps.checked_sub(1).and_then(|index| self.0.steps().get(index));
        let text = last.map_or(self.0.summary(), |step| step.text());
        let ending = self.0.last_figure().filter(|_| steps == self.length()).cloned();
        let figure = ending.unwrap_or_else(|| self.0.figure_after(steps));
        Ok(Illustration::new(text, &figure).into_ts()?)
    }
}
