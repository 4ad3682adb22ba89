//! The one way in for a file's text.

use quadrille_core::{Document, Problem, ReadError};

use crate::format::FENCE;
use crate::{Format, grid, problem_at, pzprv3};

/// A puzzle as it was brought, before any genre has looked at it.
#[derive(Clone, Debug)]
pub struct Input {
    pub(crate) document: Document,
    pub(crate) warnings: Vec<Problem>,
    pub(crate) size_note: Option<String>,
    pub(crate) attempt: Option<String>,
}

impl Input {
    /// The puzzle.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Takes the puzzle out.
    pub fn into_document(self) -> Document {
        self.document
    }

    /// What was guessed or left out in reading, which the user should be told.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// A sentence on the size of a bare grid, where its edges are not plain to see. The user
    /// should be told, but nothing is amiss.
    pub fn size_note(&self) -> Option<&str> {
        self.size_note.as_deref()
    }

    /// The marks of a pzprv3 file, as the text of an attempt. Unlike the document's `solution`,
    /// it tells undecided from empty.
    pub fn attempt(&self) -> Option<&str> {
        self.attempt.as_deref()
    }
}

impl From<Document> for Input {
    fn from(document: Document) -> Input {
        Input { document, warnings: Vec::new(), size_note: None, attempt: None }
    }
}

/// Reads a text that holds one puzzle, in any [`Format`].
///
/// `extension` is that of its file, without the dot. `genre` is a genre's id: a bare grid needs
/// it, and a puzzle file that names no genre takes it.
///
/// # Errors
/// If the text is malformed or past a limit, or holds no puzzle or several.
pub fn read(text: &str, extension: Option<&str>, genre: Option<&str>) -> Result<Input, ReadError> {
    within_limit(text)?;
    let text = unfenced(text.trim_start_matches('\u{feff}'));
    if text.contains('\0') {
        return Err(not_text(text).into());
    }
    let mut input = match Format::detect(text, extension) {
        Format::Grid => grid::read(text, extension, genre)?,
        _ if text.trim().is_empty() => return Err(Problem::new(EMPTY).into()),
        Format::PuzzleFile => Document::parse(text)?.into(),
        Format::Pzprv3 => pzprv3::read(text)?,
        format @ (Format::Collection | Format::Links) => only_line(text, format)?,
    };
    if let (None, Some(genre)) = (input.document.get("genre"), genre) {
        input.document.set("genre", genre);
    }
    Ok(input)
}

pub(crate) const EMPTY: &str = "the input is empty: it holds no puzzle";

pub(crate) fn within_limit(text: &str) -> Result<(), Problem> {
    if text.len() > Document::MAX_BYTES {
        return Err(Problem::new("the puzzle is longer than the limit of 4 MiB"));
    }
    Ok(())
}

/// What lies between Markdown fences, with its lines numbered as before.
fn unfenced(text: &str) -> &str {
    let inside = text.strip_prefix(FENCE).and_then(|text| text.trim_end().strip_suffix(FENCE));
    inside.and_then(|inside| Some(&inside[inside.find(['\n', '\r'])?..])).unwrap_or(text)
}

fn not_text(text: &str) -> Problem {
    let is_workbook = text.starts_with("PK") || text.starts_with("ÐÏ");
    let help = is_workbook.then(|| "save a spreadsheet as CSV first".to_owned());
    Problem::new("this is not a text file").with_help(help)
}

fn only_line(text: &str, format: Format) -> Result<Input, ReadError> {
    let mut lines = text.split(['\n', '\r']).filter(|line| !format.skips(line));
    match (lines.next(), lines.next()) {
        (None, _) => Err(Problem::new(EMPTY).into()),
        (Some(_), None) if format == Format::Collection => Ok(Document::parse_json(text)?.into()),
        (Some(line), None) => format.read_line(line),
        (_, Some(second)) => {
            Err(problem_at(text, second, "one puzzle is wanted here, but the input holds several")
                .into())
        }
    }
}
