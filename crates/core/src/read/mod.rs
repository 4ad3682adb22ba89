mod answer;
mod draft;
mod grids;
mod layer;
mod locate;
mod problem;
mod regions;
mod spacing;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::str::FromStr;

pub use draft::{Openings, Picture};
pub use problem::{Location, Problem, ReadError, nearest};
use quadrille_grid::Size;

use crate::{Document, Genre, GenreInfo, InvalidPuzzle, Pencil, Token, Value};

/// Past this many errors in one value, or warnings of one kind, more would only bury the first.
pub(crate) const MOST_ERRORS: usize = 20;

/// Keys that any genre's file may hold, besides the metadata.
const COMMON_KEYS: &[&str] = &["format", "genre", "solution", "meta", "game"];

/// Takes typed values out of a [`Document`], forgivingly, and collects every problem on the way.
///
/// A method that returns nothing for a value that is there has recorded why. One that has recorded
/// an error may also return what it could read, so that the rest of the file is looked at too:
/// trust nothing that was read until [`Reader::finish`] accepts it.
#[derive(Debug)]
pub struct Reader<'a> {
    document: &'a Document,
    /// The keys asked for. Any other is warned about.
    asked: Vec<&'static str>,
    /// The size of the first layer read, which the others must match.
    size: Option<Size>,
    /// Whether a grid was patched up after an error. Faults in it may then not be in the file.
    patched: bool,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    notes: Vec<Problem>,
    /// Only a reader of a draft has these.
    openings: Option<Openings>,
}

impl<'a> Reader<'a> {
    /// A reader that has read nothing yet.
    pub fn new(document: &'a Document) -> Reader<'a> {
        Reader {
            document,
            asked: Vec::new(),
            size: None,
            patched: false,
            errors: Vec::new(),
            warnings: Vec::new(),
            notes: Vec::new(),
            openings: None,
        }
    }

    /// An error with one problem, `message`, located at the value of `key`. It is for a fault that
    /// is found outside [`Genre::read`], where [`Reader::error`] is the way to report one.
    pub fn refuse(document: &Document, key: &str, message: impl Into<String>) -> ReadError {
        Problem::new(message).at(Reader::new(document).locate(key)).into()
    }

    /// Reads the puzzle, having checked the file's `format` and `genre`.
    pub fn puzzle<P: Genre>(&mut self) -> Option<P> {
        self.is_of(P::INFO).then(|| P::read(self))?
    }

    /// Whether the file's `format` and `genre` let it be read as a puzzle of this genre.
    fn is_of(&mut self, info: GenreInfo) -> bool {
        match self.number("format") {
            Some(0) => self.error("format", "there is no format 0"),
            Some(format) if format > Document::FORMAT => {
                let newest = Document::FORMAT;
                self.error(
                    "format",
                    format!(
                        "the file has format {format}, which is newer than this program's {newest}"
                    ),
                );
                return false;
            }
            _ => {}
        }
        if let Some(genre) = self.document.text("genre").filter(|genre| !info.is_named(genre)) {
            self.error("genre", format!("the genre is `{genre}`, not `{}`", info.id()));
            return false;
        }
        true
    }

    /// Ends the reading with what was read and the warnings about it.
    ///
    /// # Errors
    /// With every problem that was recorded.
    pub fn finish<T>(mut self, read: Option<T>) -> Result<(T, Vec<Problem>), ReadError> {
        self.review_keys();
        self.errors.sort_by_key(|error| error.location().map(|at| (at.line(), at.bytes().start)));
        match (ReadError::new(self.errors), read) {
            (Some(error), _) => Err(error),
            (None, Some(read)) => Ok((read, self.warnings)),
            (None, None) => Err(Problem::new("the puzzle cannot be read").into()),
        }
    }

    /// Refuses a known key that stands twice, and warns of the keys that nothing asked for.
    fn review_keys(&mut self) {
        let (mut seen, mut unknown) = (Vec::new(), Vec::new());
        for (key, _) in self.document.iter() {
            match self.known_as(key) {
                Some(name) if seen.contains(&name) => {
                    self.errors.push(
                        Problem::new(format!("`{name}` is given twice")).at(self.locate_key(key)),
                    );
                    break;
                }
                Some(name) => seen.push(name),
                None => unknown.push(key),
            }
        }
        for key in unknown.into_iter().take(MOST_ERRORS) {
            let help =
                nearest(key, self.known_keys()).map(|name| format!("did you mean `{name}`?"));
            self.warnings.push(
                Problem::new(format!("the key `{key}` is unknown and ignored"))
                    .with_help(help)
                    .at(self.locate_key(key)),
            );
        }
    }

    fn known_keys(&self) -> impl Iterator<Item = &'static str> {
        self.asked.iter().chain(COMMON_KEYS).chain(Document::METADATA).copied()
    }

    fn known_as(&self, key: &str) -> Option<&'static str> {
        self.known_keys().find(|name| name.eq_ignore_ascii_case(key))
    }

    /// Records an error in the value of `key`.
    pub fn error(&mut self, key: &str, message: impl Into<String>) {
        self.errors.push(Problem::new(message).at(self.locate(key)));
    }

    /// Records a warning about a puzzle that can be read all the same.
    pub fn warn(&mut self, fault: InvalidPuzzle) {
        if self.warnings.len() < MOST_ERRORS {
            self.warnings.push(self.located(fault));
        }
    }

    /// Warns if `puzzle` has a [flaw](Pencil::flaw), or the look of a square that was typed in one
    /// line. The warning has the size that was read, since that often shows the cause.
    pub fn review(&mut self, puzzle: &dyn Pencil) {
        const SMALLEST_SIDE: usize = 4;
        let (rows, cols) = (puzzle.size().rows(), puzzle.size().cols());
        let size = || format!("the grid was read as {cols}×{rows}");
        if let Some(flaw) = puzzle.flaw() {
            let message = format!("{}, so there can be no solution; {}", flaw.text(), size());
            let (key, cell) = flaw.location;
            self.warn(InvalidPuzzle { key, cell, message });
        }
        let side = cols.isqrt();
        if rows == 1 && side >= SMALLEST_SIDE && side * side == cols {
            let help = format!("if it is {side}×{side}, put each row on a line of its own");
            self.warnings.push(Problem::new(size() + ", a single row").with_help(help));
        }
    }

    /// What the user should be told of the reading so far, though nothing is amiss.
    pub fn notes(&self) -> &[Problem] {
        &self.notes
    }

    /// Passes on what a constructor built, or records why it refused.
    pub fn accept<T>(&mut self, built: Result<T, InvalidPuzzle>) -> Option<T> {
        if self.patched {
            return built.ok();
        }
        built.map_err(|fault| self.errors.push(self.located(fault))).ok()
    }

    fn located(&self, fault: InvalidPuzzle) -> Problem {
        let in_cell = fault.cell.and_then(|cell| self.locate_cell(fault.key, cell));
        Problem::new(fault.message).at(in_cell.or_else(|| self.locate(fault.key)))
    }

    /// The value of `key` as it stands, if it is there.
    pub fn value(&mut self, key: &'static str) -> Option<&'a Value> {
        self.asked.push(key);
        self.document.get(key).filter(|value| **value != Value::Null)
    }

    /// Whether `key` is there. If not, that is recorded as an error.
    pub fn require(&mut self, key: &'static str) -> bool {
        let present = self.value(key).is_some();
        if !present {
            let names = self.document.iter().map(|(name, _)| name);
            let mut unknown = names.filter(|name| self.known_as(name).is_none());
            let typo = unknown.find(|name| nearest(name, [key]).is_some());
            let help = typo.map(|name| format!("did you mean `{key}` for `{name}`?"));
            let location = typo.and_then(|name| self.locate_key(name));
            self.errors
                .push(Problem::new(format!("`{key}` is missing")).with_help(help).at(location));
        }
        present
    }

    /// An optional whole number, which may be typed as text.
    pub fn number(&mut self, key: &'static str) -> Option<u32> {
        let number =
            self.value(key)?.as_text().and_then(|text| u32::from_token(&layer::plain(text.trim())));
        if number.is_none() {
            self.error(key, format!("`{key}` must be a whole number, at most 65,536"));
        }
        number
    }

    /// An optional flag, false when absent.
    pub fn flag(&mut self, key: &'static str) -> bool {
        let flag = match self.value(key) {
            None => Some(false),
            Some(Value::Flag(flag)) => Some(*flag),
            Some(other) => other.as_text().and_then(|text| text.trim().to_lowercase().parse().ok()),
        };
        if flag.is_none() {
            self.error(key, format!("`{key}` must be true or false"));
        }
        flag.unwrap_or(false)
    }

    /// An optional list of texts, each parsed; empty when absent.
    pub fn list<T: FromStr<Err: Display>>(&mut self, key: &'static str) -> Vec<T> {
        let items = match self.value(key) {
            None => &[][..],
            Some(Value::List(items)) => items,
            Some(single) => std::slice::from_ref(single),
        };
        let mut parsed = Vec::new();
        let mut errors = Vec::new();
        for (index, item) in items.iter().enumerate() {
            match item.as_text().unwrap_or_default().parse() {
                Ok(item) => parsed.push(item),
                Err(error) if errors.len() < MOST_ERRORS => {
                    errors.push(format!("entry {} of `{key}`: {error}", index + 1));
                }
                Err(_) => {}
            }
        }
        for message in errors {
            self.error(key, message);
        }
        parsed
    }
}
