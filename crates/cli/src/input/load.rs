//! From the text of one puzzle to the puzzle.

use quadrille::formats::{self, Format, Input};
use quadrille::{AnyGenre, Problem, PuzzleFile, ReadError};

use super::Origin;

/// One puzzle's text, which costs little to find. Reading it is left to a worker.
#[derive(Debug)]
pub(crate) struct Source {
    origin: Origin,
    text: Text,
}

#[derive(Debug)]
pub(super) enum Text {
    /// A whole file, with its extension.
    File(Vec<u8>, Option<String>),
    Line(Format, String),
    Missing(Problem),
}

/// Whether to read a file's `solution`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solution {
    Read,
    /// It is taken out unread, so it can neither help nor be an error.
    Withhold,
}

/// A puzzle that has been read.
#[derive(Debug)]
pub(crate) struct Loaded {
    pub(crate) origin: Origin,
    pub(crate) file: PuzzleFile,
    /// What was guessed on the way to a document, then the file's own warnings.
    pub(crate) warnings: Vec<Problem>,
    /// The marks of a pzprv3 file, as the text of an attempt.
    pub(super) marks: Option<String>,
}

/// A puzzle or an attempt that cannot be read.
#[derive(Debug)]
pub(crate) struct Unreadable {
    pub(crate) origin: Origin,
    pub(crate) error: ReadError,
    /// What was guessed before it failed, which may be why.
    pub(crate) warnings: Vec<Problem>,
}

impl Unreadable {
    pub(crate) fn new(origin: &Origin, error: impl Into<ReadError>) -> Box<Unreadable> {
        Box::new(Unreadable { origin: origin.clone(), error: error.into(), warnings: Vec::new() })
    }
}

impl Loaded {
    /// The error for a puzzle that was read but that the command cannot use.
    pub(crate) fn refuse(&self, message: impl Into<String>) -> Box<Unreadable> {
        Unreadable::new(&self.origin, Problem::new(message))
    }

    /// The error for a genre that the command knows nothing of.
    pub(crate) fn unsupported(&self) -> Box<Unreadable> {
        self.refuse(format!("this command does not take {}", self.file.puzzle().info().name()))
    }
}

impl Text {
    fn read(self, genre: Option<&str>) -> Result<Input, ReadError> {
        match self {
            Text::File(bytes, extension) => {
                formats::read(&formats::decode(&bytes), extension.as_deref(), genre)
            }
            Text::Line(format, line) => format.read_line(&line),
            Text::Missing(problem) => Err(problem.into()),
        }
    }
}

impl Source {
    pub(super) fn new(origin: Origin, text: Text) -> Source {
        Source { origin, text }
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Reads the puzzle, as `genre` if it names none.
    pub(crate) fn load(
        self,
        genre: Option<AnyGenre>,
        solution: Solution,
    ) -> Result<Loaded, Box<Unreadable>> {
        let Source { mut origin, text } = self;
        let genre = genre.map(|genre| genre.info().id());
        let input = text.read(genre).map_err(|error| Unreadable::new(&origin, error))?;
        let (mut warnings, marks) = (input.warnings().to_vec(), input.attempt().map(String::from));
        origin.note = input.size_note().map(Problem::new).map(Box::new);
        let mut document = input.into_document();
        if let (None, Some(genre)) = (document.get("genre"), genre) {
            document.set("genre", genre);
        }
        if solution == Solution::Withhold {
            document.remove("solution");
        }
        origin.describe(&document);
        match PuzzleFile::from_document(document) {
            Ok(file) => {
                warnings.extend_from_slice(file.warnings());
                Ok(Loaded { origin, file, warnings, marks })
            }
            Err(error) => Err(Box::new(Unreadable { origin, error, warnings })),
        }
    }
}
