mod comments;
mod formatter;
mod json;
mod long_game;
mod spelled;
#[cfg(test)]
mod tests;
mod toml;
mod value;

use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::ops::Range;

use quadrille_grid::{Grid, Regions};
pub use value::Value;

use self::comments::Comments;
use self::spelled::Spelled;
use crate::{Board, Mark, Problem, ReadError};

/// A puzzle file before any genre has looked at it: named values, each remembering where in the
/// text it came from. Keys are matched in any letter case.
#[derive(Clone, Debug, Default)]
pub struct Document {
    entries: Vec<Entry>,
    source: Source,
}

#[derive(Clone, Debug)]
struct Entry {
    key: String,
    value: Value,
    /// The twin of [`Spelled`], for a value that was read and holds a float.
    twin: Option<Value>,
    span: Option<Span>,
}

impl Entry {
    fn new(key: String, value: Value) -> Entry {
        Entry { key, value, twin: None, span: None }
    }

    fn is_metadata(&self) -> bool {
        Document::METADATA.iter().any(|name| name.eq_ignore_ascii_case(&self.key))
    }

    /// Makes text of a number that describes the puzzle, unless it reads as it was `typed`.
    /// Puzzle 1.10 is not puzzle 1.1.
    fn keep_name(&mut self, typed: &str) {
        let is_number = matches!(self.value, Value::Integer(_) | Value::Float(_));
        if is_number && self.is_metadata() && self.value.as_text().as_deref() != Some(typed) {
            self.value = typed.into();
        }
    }
}

/// Where a key and its value stand in the source, in bytes.
#[derive(Clone, Debug)]
pub(crate) struct Span {
    pub(crate) key: Range<usize>,
    pub(crate) value: Range<usize>,
    /// Where each token of a layer stands. If there are none, they are searched for in the value.
    pub(crate) tokens: Vec<Range<usize>>,
}

impl Span {
    fn new(key: Range<usize>, value: Range<usize>) -> Span {
        Span { key, value, tokens: Vec::new() }
    }
}

#[derive(Clone, Debug, Default)]
struct Source {
    text: String,
    syntax: Syntax,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Syntax {
    Toml,
    /// Its spans are worked out only when a message needs one.
    Json,
    #[default]
    Other,
}

impl Document {
    /// The version of the file format that this release writes, and the newest that it reads.
    pub const FORMAT: u32 = 1;

    /// The most bytes that a puzzle file, or one line of a collection, can have.
    pub const MAX_BYTES: usize = 4 << 20;

    /// The most bytes that a saved game can have, if all that is past [`Document::MAX_BYTES`] is
    /// its moves, as [`Document::to_toml`] writes them.
    pub const MAX_GAME_BYTES: usize = 32 << 20;

    /// The keys that describe a puzzle without being part of it, in the order they are written.
    pub const METADATA: &[&str] =
        &["id", "title", "author", "source", "license", "date", "difficulty", "notes"];

    /// A document that holds only its `genre`.
    pub fn new(genre: &str) -> Document {
        let mut document = Document::default();
        document.set("genre", genre);
        document
    }

    /// Reads a TOML file, or one line of a collection if the text starts with `{`.
    ///
    /// # Errors
    /// If the text is too long, or is not well-formed TOML or JSON.
    pub fn parse(text: &str) -> Result<Document, ReadError> {
        let text = match within_limit(text) {
            Ok(text) => text,
            Err(too_long) => return long_game::parse(text).ok_or_else(|| too_long.into()),
        };
        // A list of puzzles goes to the JSON reader too, which says what a collection is.
        if text.trim_start().trim_start_matches('[').trim_start().starts_with('{') {
            return Document::parse_json(text);
        }
        Document::parse_toml(with_line_feeds(text))
    }

    fn parse_toml(text: String) -> Result<Document, ReadError> {
        Ok(Document { entries: toml::parse(&text)?, source: Source { text, syntax: Syntax::Toml } })
    }

    /// Reads one line of a collection.
    ///
    /// # Errors
    /// If the text is too long, or is not a JSON object.
    pub fn parse_json(text: &str) -> Result<Document, ReadError> {
        let text = within_limit(text)?;
        let source = Source { text: text.to_owned(), syntax: Syntax::Json };
        Ok(Document { entries: json::parse(text)?, source })
    }

    /// This document as the formatter writes it: the keys of `puzzle`, which its genre wrote, and
    /// `solution` take the place of what was typed, and everything else is kept.
    #[must_use]
    pub fn rewritten(&self, puzzle: Document, solution: Option<&Board>) -> Document {
        let mut rest = self.clone();
        let mut document =
            Document { entries: Vec::new(), source: std::mem::take(&mut rest.source) };
        for &key in ["format", "genre"].iter().chain(Document::METADATA) {
            if let Some(value) = puzzle.get(key).cloned().or(rest.remove(key)) {
                document.set(key, value);
            }
        }
        for Entry { key, value, .. } in puzzle.entries {
            rest.remove(&key);
            document.set(&key, value);
        }
        if let Some(typed) = rest.remove("solution") {
            document.set("solution", typed);
        }
        // A line drawn from one end only has no written form, and dropping it could hide the fault.
        let is_writable = |board: &&Board| board.places().all(|at| board.get(at) != Mark::HalfLine);
        if let Some(board) = solution.filter(is_writable) {
            document.set_board("solution", board);
        }
        document.entries.append(&mut rest.entries);
        document
    }

    /// The document as a TOML file, with its layers in aligned columns. If it was read from one,
    /// the comments stay with their keys.
    pub fn to_toml(&self) -> String {
        let has_comments = self.source.syntax == Syntax::Toml && self.source().contains('#');
        formatter::write(
            self,
            if has_comments { Comments::find(self.source()) } else { Comments::default() },
        )
    }

    /// The document as one line of a collection.
    pub fn to_json(&self) -> String {
        json::write(self)
    }

    fn position(&self, key: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.key.eq_ignore_ascii_case(key))
    }

    /// The value under `key`.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.position(key).map(|index| &self.entries[index].value)
    }

    /// The value under `key` as text. A number or a date counts.
    pub fn text(&self, key: &str) -> Option<Cow<'_, str>> {
        self.get(key)?.as_text()
    }

    /// Every key with its value, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.entries.iter().map(|entry| (entry.key.as_str(), &entry.value))
    }

    fn spelled(&self) -> impl Iterator<Item = (&str, Spelled<'_>)> {
        self.entries.iter().map(|Entry { key, value, twin, .. }| {
            (key.as_str(), Spelled { value, twin: twin.as_ref().unwrap_or(value) })
        })
    }

    /// Sets `key`, in its old position if it has one.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        let entry = Entry::new(key.to_owned(), value.into());
        match self.position(key) {
            Some(index) => self.entries[index] = entry,
            None => self.entries.push(entry),
        }
    }

    /// Takes `key` out, and returns its value.
    pub fn remove(&mut self, key: &str) -> Option<Value> {
        self.position(key).map(|index| self.entries.remove(index).value)
    }

    /// Sets a layer, with `.` for each cell that holds nothing.
    pub fn set_grid<T: Display>(&mut self, key: &str, grid: &Grid<Option<T>>) {
        self.set(key, layer(grid, "."));
    }

    /// Sets `regions`, labelled 1, 2, … with `#` for a hole.
    pub fn set_regions(&mut self, regions: &Regions) {
        self.set("regions", layer(&regions.labels().map(|id| id.map(|id| id + 1)), "#"));
    }

    /// Sets a layer, such as `solution`, to the marks of `board`.
    pub fn set_board(&mut self, key: &str, board: &Board) {
        self.set(key, Value::Layer(board.to_string()));
    }

    /// For readers of other formats: records the text that the document was made from, so that
    /// messages can show its lines. [`Document::set_origin`] ties each key to it.
    #[doc(hidden)] // For the formats crate. A genre only reads a source, and never sets one.
    pub fn set_source(&mut self, text: &str) {
        self.entries.iter_mut().for_each(|entry| entry.span = None);
        self.source = Source { text: text.to_owned(), syntax: Syntax::Other };
    }

    /// Records which `bytes` of the source the value of `key` came from and, if they are known,
    /// those of each token of a layer, in reading order.
    #[doc(hidden)] // Hidden with `set_source`.
    pub fn set_origin(&mut self, key: &str, bytes: Range<usize>, tokens: Vec<Range<usize>>) {
        if let Some(index) = self.position(key) {
            self.entries[index].span = Some(Span { key: bytes.clone(), value: bytes, tokens });
        }
    }

    pub(crate) fn source(&self) -> &str {
        &self.source.text
    }

    /// Whether a backslash inside double quotes in the source is an escape.
    pub(crate) fn has_escapes(&self) -> bool {
        self.source.syntax != Syntax::Other
    }

    /// Where `key` stands: as it is spelled if it is there so, or else in any letter case.
    pub(crate) fn span(&self, key: &str) -> Option<Span> {
        let exact = self.entries.iter().position(|entry| entry.key == key);
        let entry = &self.entries[exact.or_else(|| self.position(key))?];
        match self.source.syntax {
            Syntax::Json => json::span(self.source(), &entry.key),
            _ => entry.span.clone(),
        }
    }
}

fn within_limit(text: &str) -> Result<&str, Problem> {
    if text.len() > Document::MAX_BYTES {
        return Err(Problem::new("the puzzle is longer than the limit of 4 MiB"));
    }
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text))
}

/// TOML refuses a `\r` that stands alone, and keeps those of `\r\n` inside a string.
fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Control characters other than line feeds and tabs, and the marks that reorder a line.
fn is_unprintable(letter: char) -> bool {
    (letter.is_control() && !matches!(letter, '\n' | '\t'))
        || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Uses the `\u` escape that TOML and JSON share, since what is written may go to a terminal.
fn escape_unprintable(text: String) -> String {
    if !text.contains(is_unprintable) {
        return text;
    }
    let escaped = |letter: char| {
        if is_unprintable(letter) { format!("\\u{:04x}", letter as u32) } else { letter.into() }
    };
    text.chars().map(escaped).collect()
}

fn layer<T: Display>(grid: &Grid<Option<T>>, blank: &str) -> Value {
    let mut text = String::new();
    for (cell, token) in grid.iter() {
        text.push_str(if cell.col() > 0 {
            " "
        } else if cell.row() > 0 {
            "\n"
        } else {
            ""
        });
        match token {
            Some(token) => write!(text, "{token}").unwrap_or_default(),
            None => text.push_str(blank),
        }
    }
    // A single column with a long token would read as rows without spaces, so it goes as lists.
    if grid.size().cols() == 1 && text.lines().any(|token| token.chars().count() > 1) {
        return text.lines().map(|token| Value::List(vec![token.into()])).collect();
    }
    Value::Layer(text)
}
