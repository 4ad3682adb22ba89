use std::fmt;
use std::sync::Arc;

use quadrille_core::{Location, Problem};
use quadrille_render::safe_text;
use serde::Serialize;

/// Where a puzzle came from, and what it calls itself.
///
/// It displays as its input and line, shortened and safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Origin {
    #[serde(serialize_with = "as_str")]
    pub(super) input: Arc<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) line: Option<usize>,
    /// Whether the puzzle goes on below `line`.
    #[serde(skip)]
    pub(super) spans_lines: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sheet: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) author: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) genre: Option<&'static str>,
}

fn as_str<S: serde::Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(text)
}

impl Origin {
    /// The input with this name: a path, a link, or `-` for standard input.
    pub fn new(input: &str) -> Origin {
        Origin {
            input: input.into(),
            line: None,
            spans_lines: false,
            sheet: None,
            id: None,
            title: None,
            author: None,
            genre: None,
        }
    }

    /// The name of its input, as it was given.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// Its first line in a file of several puzzles, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Its sheet, in a workbook that has several.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// The line of the whole input on which a location in this puzzle lies.
    pub fn line_of(&self, location: &Location) -> usize {
        match self.line {
            Some(first) if self.spans_lines => first + location.line() - 1,
            line => line.unwrap_or(location.line()),
        }
    }

    /// Its input and sheet, without the line.
    #[must_use]
    pub fn file(&self) -> Origin {
        Origin { sheet: self.sheet.clone(), ..Origin::new(&self.input) }
    }

    /// The puzzle's `id`.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The puzzle's `title`.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The puzzle's `author`.
    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// The id of the puzzle's genre, if that could be read.
    pub fn genre(&self) -> Option<&'static str> {
        self.genre
    }

    /// What it displays as, followed by the puzzle's title or id.
    pub fn label(&self) -> String {
        match self.title().or(self.id()) {
            Some(name) => format!("{self} ({})", shortened(name)),
            None => self.to_string(),
        }
    }

    /// A problem with this puzzle in one sentence, with its line and column in the whole input.
    pub fn describe(&self, problem: &Problem) -> String {
        let place = problem
            .location()
            .map(|at| format!("line {}, column {}: ", self.line_of(at), at.column()));
        let help = problem.help().map(|help| format!("; {help}"));
        format!("{}{}{}", place.unwrap_or_default(), problem.message(), help.unwrap_or_default())
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.input() {
            "-" => f.write_str("<stdin>")?,
            link if link.contains("://") => f.write_str(&shortened(link))?,
            path => f.write_str(&safe_text(path))?,
        }
        self.sheet().map_or(Ok(()), |sheet| write!(f, "[{}]", shortened(sheet)))?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

fn shortened(text: &str) -> String {
    const MOST_LETTERS: usize = 80;
    match text.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}...", safe_text(&text[..end])),
        None => safe_text(text).into_owned(),
    }
}
