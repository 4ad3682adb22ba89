use std::io::{self, Read};
use std::path::Path;

use quadrille_core::{Document, Problem};
use quadrille_formats::{Encoding, Part, ReadOptions};

use super::origin::Origin;
use crate::AnyGenre;

/// Enough for the reader to see that a file is past its limit.
const MOST_BYTES: u64 = Document::MAX_GAME_BYTES as u64 + 16;

/// The text of one puzzle or one attempt, not yet read. Making one costs little, so that a batch
/// can leave the reading to its workers.
#[derive(Clone, Debug)]
pub struct Source {
    pub(super) origin: Origin,
    pub(super) content: Content,
    pub(super) genre: Option<AnyGenre>,
    pub(super) stars: Option<u32>,
    pub(super) encoding: Option<Encoding>,
    pub(super) extra_genres: Vec<AnyGenre>,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    File(Vec<u8>),
    Link(String),
    Part(Part),
    Document(Document),
    Unreadable(Problem),
}

impl Source {
    /// The contents of a file that holds one puzzle, in any format and encoding that
    /// [`formats`](crate::formats) reads. The extension of its `name` helps to tell the format.
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Source {
        Source::of(Origin::new(name), Content::File(bytes.into()))
    }

    /// The same from a reader, of which no more is taken than one puzzle can be long.
    ///
    /// # Errors
    /// If the reader fails.
    pub fn read(name: &str, reader: impl Read) -> io::Result<Source> {
        let mut bytes = Vec::new();
        reader.take(MOST_BYTES).read_to_end(&mut bytes)?;
        Ok(Source::new(name, bytes))
    }

    /// Every puzzle of a stream, in order: each line of a collection, link, sheet of a workbook and
    /// so on. There is always at least one item, and none after an error of the reader. Without an
    /// `encoding`, that is guessed.
    pub fn split<'r, R: Read + Send + 'r>(
        name: &str,
        encoding: Option<Encoding>,
        reader: R,
    ) -> impl Iterator<Item = io::Result<Source>> + Send + use<'r, R> {
        let origin = Origin::new(name);
        let parts = ReadOptions::new()
            .with_extension(extension(name))
            .with_encoding(encoding)
            .split(reader);
        parts.map(move |part| {
            let part = part?;
            let (line, sheet, spans_lines) =
                (part.line(), part.sheet().map(String::from), part.spans_lines());
            let origin = Origin { line, sheet, spans_lines, ..origin.clone() };
            Ok(Source::of(origin, Content::Part(part)).with_encoding(encoding))
        })
    }

    /// A link, which is also its own name.
    pub fn link(link: &str) -> Source {
        Source::of(Origin::new(link), Content::Link(link.to_owned()))
    }

    /// An input that could not be had. Every job refuses it with this problem, so that it takes its
    /// place among the replies of a batch.
    pub fn unreadable(origin: Origin, problem: Problem) -> Source {
        Source::of(origin, Content::Unreadable(problem))
    }

    pub(super) fn of(origin: Origin, content: Content) -> Source {
        Source {
            origin,
            content,
            genre: None,
            stars: None,
            encoding: None,
            extra_genres: Vec::new(),
        }
    }

    /// Sets the genre of a bare grid, or of a file that names none.
    #[must_use]
    pub fn with_genre(self, genre: impl Into<Option<AnyGenre>>) -> Source {
        Source { genre: genre.into(), ..self }
    }

    /// Sets how many stars each row holds, for a Star Battle that does not say.
    #[must_use]
    pub fn with_stars(self, stars: impl Into<Option<u32>>) -> Source {
        Source { stars: stars.into(), ..self }
    }

    /// Sets the encoding of a file that has no byte order mark, which is otherwise guessed.
    #[must_use]
    pub fn with_encoding(self, encoding: impl Into<Option<Encoding>>) -> Source {
        Source { encoding: encoding.into(), ..self }
    }

    /// Lets the file name one of these genres, as well as one of [`AnyGenre::all`].
    #[must_use]
    pub fn with_extra_genres(mut self, genres: &[AnyGenre]) -> Source {
        self.extra_genres.extend_from_slice(genres);
        self
    }

    /// The genres that it may name besides those of [`AnyGenre::all`].
    pub(super) fn genres(&self) -> Vec<AnyGenre> {
        self.genre.iter().chain(&self.extra_genres).copied().collect()
    }

    /// Its input and line.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }
}

/// A text with no name, which is called `-`.
impl From<&str> for Source {
    fn from(text: &str) -> Source {
        Source::new("-", text)
    }
}

/// A puzzle that was built in code. It is called `-`.
impl From<Document> for Source {
    fn from(document: Document) -> Source {
        Source::of(Origin::new("-"), Content::Document(document))
    }
}

pub(super) fn extension(name: &str) -> Option<&str> {
    Path::new(name).extension()?.to_str()
}
