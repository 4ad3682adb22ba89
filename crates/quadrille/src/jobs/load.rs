//! From the text of one puzzle to the puzzle.

use quadrille_core::{Document, Game, Notation, Problem, Puzzle, ReadError};
use quadrille_formats::{Format, Input, ReadOptions};

use super::reply::{Header, JobOutput, JobResult, Refusal, Reply};
use super::source::{Content, Source, extension};
use crate::{AnyGenre, PuzzleFile};

/// Whether to read a file's `solution`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Solution {
    Read,
    /// It is taken out unread, so it can neither help nor be an error.
    Withhold,
}

/// A puzzle that has been read.
#[derive(Debug)]
pub(crate) struct Loaded {
    pub(super) header: Header,
    pub(super) file: PuzzleFile,
    /// The marks of a pzprv3 file, as the text of an attempt.
    pub(super) marks: Option<String>,
}

impl Loaded {
    pub(super) fn new(source: &Source, solution: Solution) -> Result<Loaded, Box<Reply<Refusal>>> {
        let mut header = Header::of(source);
        match read(source, solution, &mut header) {
            Ok((file, marks)) => Ok(Loaded { header, file, marks }),
            Err(error) => {
                let refusal = Refusal::invalid(&header.origin, error);
                Err(header.refuse(refusal))
            }
        }
    }

    /// The error for a puzzle that was read but that the job cannot use.
    pub(super) fn refuse(&self, message: impl Into<String>) -> Refusal {
        Refusal::invalid(&self.header.origin, Problem::new(message))
    }

    /// Where its moves lead, if it is a saved game.
    pub(super) fn saved_state<P: Puzzle<Move: Notation> + Clone>(
        &self,
        puzzle: &P,
    ) -> Result<Option<P::State>, Refusal> {
        if !self.file.is_saved_game() {
            return Ok(None);
        }
        match Game::resume(puzzle.clone(), self.file.document()) {
            Ok(game) => Ok(Some(game.state().clone())),
            Err(error) => Err(Refusal::invalid(&self.header.origin, error)),
        }
    }
}

/// Reads `source`, does `job` on it, and makes a reply of what comes out.
pub(super) fn run<T: JobOutput>(
    source: &Source,
    solution: Solution,
    job: impl FnOnce(&Loaded) -> Result<T, Refusal>,
) -> JobResult<T> {
    let loaded = Loaded::new(source, solution)?;
    match job(&loaded) {
        Ok(result) => Ok(loaded.header.reply(result)),
        Err(refusal) => Err(loaded.header.refuse(refusal)),
    }
}

/// `header` gets what is learnt on the way, which may explain an error.
fn read(
    source: &Source,
    solution: Solution,
    header: &mut Header,
) -> Result<(PuzzleFile, Option<String>), ReadError> {
    let (document, marks) = document(source, solution, header)?;
    let file = PuzzleFile::from_document_among(document, &source.genres())?;
    header.warnings.extend_from_slice(file.warnings());
    header.notes.extend_from_slice(file.notes());
    Ok((file, marks))
}

/// The document of `source`, and the marks of a pzprv3 file.
pub(super) fn document(
    source: &Source,
    solution: Solution,
    header: &mut Header,
) -> Result<(Document, Option<String>), ReadError> {
    let genre = source.genre.map(|genre| genre.info().id());
    let options = ReadOptions::new()
        .with_extension(extension(source.origin.input()))
        .with_genre(genre)
        .with_stars(source.stars)
        .with_encoding(source.encoding);
    let input = match &source.content {
        Content::File(bytes) => options.read_bytes(bytes)?,
        Content::Link(link) => options.read_line(Format::Links, link)?,
        Content::Part(part) => options.read_part(part)?,
        Content::Document(document) => Input::from(document.clone()),
        Content::Unreadable(problem) => return Err(problem.clone().into()),
    };
    header.warnings.extend_from_slice(input.warnings());
    header.notes.extend(input.size_note().map(Problem::new));
    header.notes.extend_from_slice(input.notes());
    let marks = input.attempt().map(String::from);
    let mut document = input.into_document();
    if let (None, Some(genre)) = (document.get("genre"), genre) {
        document.set("genre", genre);
    }
    if solution == Solution::Withhold {
        document.remove("solution");
    }
    name_after(&document, &source.genres(), header);
    Ok((document, marks))
}

fn name_after(document: &Document, extra: &[AnyGenre], Header { origin, .. }: &mut Header) {
    origin.id = document.text("id").map(String::from);
    origin.title = document.text("title").map(String::from);
    origin.author = document.text("author").map(String::from);
    let genre = document.text("genre").and_then(|name| AnyGenre::named_among(&name, extra).ok());
    origin.genre = genre.map(|genre| genre.info().id());
}
