use quadrille_core::Language;
use quadrille_print::Paper;

/// The order of a booklet's puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// A chapter for each genre, which opens with its rules and goes from easy to expert.
    #[default]
    Genre,
    /// From easy to expert, after all the rules.
    Difficulty,
    /// As they are given, after all the rules.
    Input,
}

/// The options of [`booklet`](super::booklet).
#[derive(Clone, Debug, Default)]
pub struct BookletOptions {
    pub(super) title: Option<String>,
    pub(super) paper: Paper,
    pub(super) per_page: Option<usize>,
    pub(super) order: Order,
    pub(super) mono: bool,
    pub(super) language: Language,
}

impl BookletOptions {
    /// A4, by genre, in colour and in English.
    pub fn new() -> BookletOptions {
        BookletOptions::default()
    }

    /// The title, in place of "Logic Puzzles".
    #[must_use]
    pub fn with_title<'a>(self, title: impl Into<Option<&'a str>>) -> BookletOptions {
        BookletOptions { title: title.into().map(String::from), ..self }
    }

    /// The size of the pages.
    #[must_use]
    pub fn with_paper(self, paper: Paper) -> BookletOptions {
        BookletOptions { paper, ..self }
    }

    /// The most puzzles on a page, for which cells may shrink to 4.8 mm. Unless it is set there are
    /// up to four, with cells of at least 6.5 mm.
    #[must_use]
    pub fn with_per_page(self, most: impl Into<Option<usize>>) -> BookletOptions {
        BookletOptions { per_page: most.into(), ..self }
    }

    /// The order of the puzzles.
    #[must_use]
    pub fn with_order(self, order: Order) -> BookletOptions {
        BookletOptions { order, ..self }
    }

    /// Whether to print in black, white and greys.
    #[must_use]
    pub fn with_mono(self, mono: bool) -> BookletOptions {
        BookletOptions { mono, ..self }
    }

    /// The language of the rules, the headings and the legends.
    #[must_use]
    pub fn with_language(self, language: Language) -> BookletOptions {
        BookletOptions { language, ..self }
    }
}
