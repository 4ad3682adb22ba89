use serde::Serialize;

use crate::AnyGenre;
use crate::jobs::figure::Figure;

/// The result of [`rules`](crate::jobs::rules).
#[derive(Clone, Debug, Serialize)]
pub struct Rules {
    #[serde(flatten)]
    genre: AnyGenre,
    text: &'static str,
    example: Option<&'static str>,
    #[serde(skip)]
    figures: Vec<Figure>,
}

impl Rules {
    pub(in crate::jobs) fn new(genre: AnyGenre, figures: Vec<Figure>) -> Rules {
        Rules { genre, text: genre.rules_text(), example: genre.example(), figures }
    }

    /// The rules, in Markdown.
    pub fn text(&self) -> &str {
        self.text
    }

    /// An example, as a puzzle file.
    pub fn example(&self) -> Option<&str> {
        self.example
    }

    /// The example and its solution.
    pub fn figures(&self) -> &[Figure] {
        &self.figures
    }
}
