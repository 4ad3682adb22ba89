use quadrille_core::Language;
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
    for_players: Vec<String>,
    #[serde(skip)]
    figures: Vec<Figure>,
}

impl Rules {
    pub(in crate::jobs) fn new(genre: AnyGenre, figures: Vec<Figure>) -> Rules {
        let (text, example) = (genre.rules_text(), genre.example());
        Rules {
            genre,
            text,
            example,
            for_players: genre.player_rules(Language::English, None),
            figures,
        }
    }

    /// The same with the rules for players and the captions in this language.
    #[must_use]
    pub fn in_language(self, language: Language) -> Rules {
        let captions = match language {
            Language::French => ["Exemple", "Solution"],
            _ => ["Example", "Solution"],
        };
        let figures =
            self.figures.into_iter().zip(captions).map(|(it, caption)| it.with_caption(caption));
        Rules {
            for_players: self.genre.player_rules(language, None),
            figures: figures.collect(),
            ..self
        }
    }

    /// The usual rules as players are told them, each in plain text.
    pub fn for_players(&self) -> &[String] {
        &self.for_players
    }

    /// The rules and how a file is written, in English and in Markdown.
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
