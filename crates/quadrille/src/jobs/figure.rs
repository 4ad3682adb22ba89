use std::fmt;
use std::sync::Arc;

use quadrille_core::scene::Highlight;
use quadrille_core::{Draw, Language, Puzzle, Scene};
use quadrille_grid::Place;

/// A picture that goes with a result. Nothing is drawn until its scene is asked for.
#[derive(Clone)]
pub struct Figure {
    draw: Arc<dyn Fn() -> Scene + Send + Sync>,
    caption: &'static str,
    legend: Vec<(Highlight, &'static str)>,
    lines: Vec<String>,
    notes: Option<Arc<Notes>>,
}

type Notes = dyn Fn(Language) -> Vec<String> + Send + Sync;

impl Figure {
    pub(super) fn new(draw: impl Fn() -> Scene + Send + Sync + 'static) -> Figure {
        Figure {
            draw: Arc::new(draw),
            caption: "",
            legend: Vec::new(),
            lines: Vec::new(),
            notes: None,
        }
    }

    /// `puzzle` in this state.
    pub(super) fn of<P>(puzzle: &P, state: P::State) -> Figure
    where
        P: Draw + Puzzle<State: Send + Sync> + Clone + Send + Sync + 'static,
    {
        let puzzle = puzzle.clone();
        Figure::new(move || puzzle.draw(&state))
    }

    /// `puzzle` before any move.
    pub(super) fn blank<P: Draw + Clone + Send + Sync + 'static>(puzzle: &P) -> Figure {
        let puzzle = puzzle.clone();
        Figure::new(move || puzzle.draw(&puzzle.start())).with_caption("The puzzle")
    }

    pub(super) fn with_caption(self, caption: &'static str) -> Figure {
        Figure { caption, ..self }
    }

    pub(super) fn with_lines(mut self, lines: impl IntoIterator<Item = String>) -> Figure {
        self.lines.extend(lines);
        self
    }

    #[cfg(feature = "ondulo")]
    pub(super) fn with_notes(
        self,
        notes: impl Fn(Language) -> Vec<String> + Send + Sync + 'static,
    ) -> Figure {
        Figure { notes: Some(Arc::new(notes)), ..self }
    }

    pub(super) fn with_legend(mut self, why: Highlight, meaning: &'static str) -> Figure {
        self.legend.push((why, meaning));
        self
    }

    pub(super) fn with_overlay(self, add: impl Fn(&mut Scene) + Send + Sync + 'static) -> Figure {
        let beneath = self.draw;
        let draw = move || {
            let mut scene = beneath();
            add(&mut scene);
            scene
        };
        Figure { draw: Arc::new(draw), ..self }
    }

    pub(super) fn with_marks(
        self,
        places: impl IntoIterator<Item: Into<Place>>,
        why: Highlight,
    ) -> Figure {
        let places: Vec<Place> = places.into_iter().map(Into::into).collect();
        self.with_overlay(move |scene| scene.highlight(places.iter().copied(), why))
    }

    /// Draws it, for [`render`](crate::render) or a renderer of your own.
    pub fn scene(&self) -> Scene {
        (self.draw)()
    }

    /// What it shows, where it stands beside other figures. It may be empty.
    pub fn caption(&self) -> &str {
        self.caption
    }

    /// What its highlights mean.
    pub fn legend(&self) -> impl Iterator<Item = (Highlight, &str)> {
        self.legend.iter().copied()
    }

    /// Lines of text that belong under it, such as Ondulo's modules and signals.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// What a picture of it must say under the board to stand alone, such as how Ondulo's signals
    /// are marked. Pass them to [`Svg::with_notes`](crate::render::Svg::with_notes).
    pub fn notes(&self, language: Language) -> Vec<String> {
        self.notes.as_ref().map_or(Vec::new(), |notes| notes(language))
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Figure").field("caption", &self.caption).finish_non_exhaustive()
    }
}
