use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A stretch of one line of the input.
///
/// It serialises as `{"line": 2, "column": 9, "length": 1, "text": "grid = 'q .'"}`, where `text` is
/// the whole line, and `column` and `length` count characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredLocation", try_from = "StoredLocation")]
pub struct Location {
    line: usize,
    text: String,
    bytes: Range<usize>,
}

impl Location {
    /// The location of `bytes` in `source`. It is cut at the end of its first line, and widened to
    /// whole characters.
    pub fn new(source: &str, bytes: Range<usize>) -> Location {
        let start = source.floor_char_boundary(bytes.start);
        let line_start = source[..start].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let text = source[line_start..].split(['\n', '\r']).next().unwrap_or_default();
        let start_in_line = (start - line_start).min(text.len());
        let end_in_line =
            text.ceil_char_boundary(bytes.end.saturating_sub(line_start)).max(start_in_line);
        let before = &source[..line_start];
        Location {
            line: before.matches(['\n', '\r']).count() - before.matches("\r\n").count() + 1,
            text: text.to_owned(),
            bytes: start_in_line..end_in_line,
        }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column, counted in characters from 1.
    pub fn column(&self) -> usize {
        self.text[..self.bytes.start].chars().count() + 1
    }

    /// The whole line, as it was typed.
    pub fn line_text(&self) -> &str {
        &self.text
    }

    /// The stretch, in bytes of [`Location::line_text`].
    pub fn bytes(&self) -> Range<usize> {
        self.bytes.clone()
    }
}

#[derive(Serialize, Deserialize)]
struct StoredLocation {
    line: usize,
    column: usize,
    length: usize,
    text: String,
}

impl From<Location> for StoredLocation {
    fn from(location: Location) -> StoredLocation {
        let (column, length) = (location.column(), location.text[location.bytes()].chars().count());
        StoredLocation { line: location.line, column, length, text: location.text }
    }
}

impl TryFrom<StoredLocation> for Location {
    type Error = &'static str;

    fn try_from(stored: StoredLocation) -> Result<Location, &'static str> {
        let StoredLocation { line, column, length, text } = stored;
        if line == 0 || column == 0 {
            return Err("a location's line and column count from 1");
        }
        let offsets = text.char_indices().map(|(offset, _)| offset).chain([text.len()]);
        let mut from_start = offsets.skip(column - 1);
        match (from_start.clone().next(), from_start.nth(length)) {
            (Some(start), Some(end)) if !text.contains(['\n', '\r']) => {
                Ok(Location { line, text, bytes: start..end })
            }
            _ => Err("a location must lie within one line of text"),
        }
    }
}

/// One error or warning about an input.
///
/// It serialises as its `message`, `help` and `location`. The last two may be null.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    message: String,
    help: Option<String>,
    location: Option<Location>,
}

impl Problem {
    /// A problem with this cause, written with no capital and no full stop.
    pub fn new(message: impl Into<String>) -> Problem {
        Problem { message: message.into(), help: None, location: None }
    }

    /// Adds where it is.
    #[must_use]
    pub fn at(self, location: impl Into<Option<Location>>) -> Problem {
        Problem { location: location.into(), ..self }
    }

    /// Adds a suggestion.
    #[must_use]
    pub fn with_help(self, help: impl Into<Option<String>>) -> Problem {
        Problem { help: help.into(), ..self }
    }

    /// The cause. It may quote the input, control characters included.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it, if something is likely.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// Where it is, if the input was text.
    pub fn location(&self) -> Option<&Location> {
        self.location.as_ref()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = &self.location {
            write!(f, "line {}, column {}: ", location.line(), location.column())?;
        }
        f.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

/// Everything that keeps an input from being read. It serialises as `{"problems": [...]}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(try_from = "UncheckedReadError")]
#[error("{}", problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
pub struct ReadError {
    problems: Vec<Problem>,
}

impl ReadError {
    /// An error made of `problems`, or `None` if there are none.
    pub fn new(problems: Vec<Problem>) -> Option<ReadError> {
        (!problems.is_empty()).then_some(ReadError { problems })
    }

    /// The problems: at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

#[derive(Deserialize)]
struct UncheckedReadError {
    problems: Vec<Problem>,
}

impl TryFrom<UncheckedReadError> for ReadError {
    type Error = &'static str;

    fn try_from(error: UncheckedReadError) -> Result<ReadError, &'static str> {
        ReadError::new(error.problems).ok_or("an error needs at least one problem")
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> ReadError {
        ReadError { problems: vec![problem] }
    }
}

/// The one of the `known` names, which are in lower case, that `word` is most likely a misspelling
/// of. `None` if none is close.
///
/// ```
/// assert_eq!(quadrille_core::nearest("Gird", ["grid", "regions"]), Some("grid"));
/// assert_eq!(quadrille_core::nearest("title", ["grid", "regions"]), None);
/// ```
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    let distances = known.into_iter().map(|name| (strsim::damerau_levenshtein(&word, name), name));
    distances
        .filter(|&(distance, name)| distance <= name.len().div_ceil(3))
        .min()
        .map(|(_, name)| name)
}
