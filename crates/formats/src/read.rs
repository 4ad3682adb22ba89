//! Reading a text of any format.

use std::io::{self, Read};

use quadrille_core::{Document, Problem, ReadError};

use crate::encoding::{Decoded, Encoding};
use crate::format::Format;
use crate::input::Input;
use crate::link::Found;
use crate::part::{self, Content, Part};
use crate::source::{EMPTY, lines, problem_at, unfenced, within_limit};
use crate::{foreign, grid, janko, json_array, link, pzprv3, stars, tatham, workbook};

const NO_PUZZLE: &str = "the input holds no puzzle";
const SEVERAL: &str = "one puzzle is wanted here, but the input holds several";

/// Reads a text that holds one puzzle, in any [`Format`].
///
/// `extension` is that of its file, without the dot. `genre` is a genre's id: a bare grid needs
/// it, and a puzzle file that names no genre takes it.
///
/// # Errors
/// If the text is malformed or past a limit, or holds no puzzle or several.
pub fn read(text: &str, extension: Option<&str>, genre: Option<&str>) -> Result<Input, ReadError> {
    ReadOptions::new().with_extension(extension).with_genre(genre).read(text)
}

/// What the user knows of a puzzle that its text may not say. What the text does say counts first.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions<'a> {
    extension: Option<&'a str>,
    genre: Option<&'a str>,
    stars: Option<u32>,
    encoding: Option<Encoding>,
}

impl<'a> ReadOptions<'a> {
    /// Nothing is known.
    pub fn new() -> ReadOptions<'a> {
        ReadOptions::default()
    }

    /// Sets the extension of the text's file, without the dot.
    #[must_use]
    pub fn with_extension(self, extension: impl Into<Option<&'a str>>) -> ReadOptions<'a> {
        ReadOptions { extension: extension.into(), ..self }
    }

    /// Sets the genre's id. It also counts before a Penpa+ link's tag, which is often stale.
    #[must_use]
    pub fn with_genre(self, genre: impl Into<Option<&'a str>>) -> ReadOptions<'a> {
        ReadOptions { genre: genre.into(), ..self }
    }

    /// Sets how many stars each row of a Star Battle holds.
    #[must_use]
    pub fn with_stars(self, stars: impl Into<Option<u32>>) -> ReadOptions<'a> {
        ReadOptions { stars: stars.into(), ..self }
    }

    /// Sets the encoding of bytes that have no byte order mark, which is otherwise guessed.
    #[must_use]
    pub fn with_encoding(self, encoding: impl Into<Option<Encoding>>) -> ReadOptions<'a> {
        ReadOptions { encoding: encoding.into(), ..self }
    }

    /// Reads a text that holds one puzzle, in any [`Format`].
    ///
    /// # Errors
    /// If the text is malformed or past a limit, or holds no puzzle or several.
    pub fn read(&self, text: &str) -> Result<Input, ReadError> {
        if within_limit(text).is_err() {
            // Only a saved game may be longer.
            return Ok(Document::parse(text)?.into());
        }
        let text = unfenced(text.trim_start_matches('\u{feff}'));
        if text.contains('\0') {
            let help = "a spreadsheet is read as .xlsx, .ods or CSV".to_owned();
            return Err(Problem::new("this is not a text file").with_help(help).into());
        } else if let Some(refusal) = foreign::text(text) {
            return Err(refusal.into());
        }
        match Format::detect(text, self.extension) {
            Format::Grid => self.settled(grid::read(text, self.extension, self.genre)?),
            _ if text.trim().is_empty() => Err(Problem::new(EMPTY).into()),
            Format::PuzzleFile => Ok(self.completed(Document::parse(text)?)),
            Format::Pzprv3 => pzprv3::read(text),
            Format::TathamSave => tatham::save::read(text),
            Format::Janko => {
                self.settled(janko::read(text, only(text, janko::blocks(text))?, self.genre)?)
            }
            Format::JsonArray => {
                self.read_line(Format::Collection, only(text, json_array::elements(text, text)?)?)
            }
            Format::Collection => {
                only(text, lines(text).filter(|line| !Format::Collection.skips(line)))?;
                // With the blank lines before it, so that its errors have the right line.
                self.read_line(Format::Collection, text)
            }
            Format::Links => match &part::links(text).take(2).collect::<Vec<_>>()[..] {
                [] => Err(Problem::new(NO_PUZZLE).into()),
                [link] => self.read_part(link),
                _ => Err(Problem::new(SEVERAL).into()),
            },
        }
    }

    /// The same from a file's bytes, which may also be a workbook.
    ///
    /// # Errors
    /// As [`ReadOptions::read`], and if the bytes are not valid in their encoding.
    pub fn read_bytes(&self, bytes: &[u8]) -> Result<Input, ReadError> {
        if let Some(refusal) = foreign::file(bytes) {
            return Err(refusal.into());
        } else if workbook::is_workbook(bytes) {
            return match &workbook::sheets(bytes)?[..] {
                [sheet] => self.settled(sheet.read(self.genre)?),
                _ => Err(Problem::new(
                    "one puzzle is wanted here, but the workbook has several sheets",
                )
                .into()),
            };
        }
        read_decoded(&Decoded::new(bytes, self.encoding), |text| self.read(text))
    }

    /// Reads one line of a collection or of a file of links. Locations are within that line.
    ///
    /// # Errors
    /// If the line is malformed.
    pub fn read_line(&self, format: Format, line: &str) -> Result<Input, ReadError> {
        self.read_found(format, Found::Alone, line)
    }

    /// Every puzzle of a stream, in order, for [`ReadOptions::read_part`]. There is always at least
    /// one item, and none after an error of the reader. Collections and files of links are
    /// streamed, so their size does not matter.
    pub fn split<'r, R: Read + Send + 'r>(
        &self,
        reader: R,
    ) -> impl Iterator<Item = io::Result<Part>> + Send + use<'r, R> {
        part::split(reader, self.extension, self.encoding)
    }

    /// Reads one puzzle of a stream.
    ///
    /// # Errors
    /// If it is malformed or past a limit.
    pub fn read_part(&self, part: &Part) -> Result<Input, ReadError> {
        match &part.content {
            Content::File(bytes) => self.read_bytes(bytes),
            Content::Line(format, found, line) => {
                read_decoded(line, |line| self.read_found(*format, *found, line))
            }
            Content::Item(Format::Janko, block) => {
                read_decoded(block, |block| self.settled(janko::read(block, block, self.genre)?))
            }
            Content::Item(_, object) => {
                read_decoded(object, |object| self.read_line(Format::Collection, object))
            }
            Content::Sheet(sheet) => self.settled(sheet.read(self.genre)?),
            Content::Unreadable(problem) => Err(problem.clone().into()),
        }
    }

    fn read_found(&self, format: Format, found: Found, line: &str) -> Result<Input, ReadError> {
        if format != Format::Links {
            return Ok(self.completed(Document::parse_json(line)?));
        }
        let mut input = self.settled(link::read(line, self.genre, found)?)?;
        if found != Found::Alone {
            input
                .notes
                .push(Problem::new("the link was found among other text, which was passed over"));
            let other = input
                .document
                .text("genre")
                .filter(|genre| self.genre.is_some_and(|told| told != genre));
            let warning =
                other.map(|genre| format!("the link is to a puzzle of another genre, {genre}"));
            input.warnings.extend(warning.map(Problem::new));
        }
        Ok(input)
    }

    /// Nothing is guessed for a file in our own format.
    fn completed(&self, mut document: Document) -> Input {
        if let (None, Some(genre)) = (document.get("genre"), self.genre) {
            document.set("genre", genre);
        }
        if let Some(stars) = self.stars.filter(|_| stars::are_missing(&document)) {
            document.set("stars", stars);
        }
        document.into()
    }

    fn settled(&self, mut input: Input) -> Result<Input, ReadError> {
        stars::settle(&mut input, self.stars)?;
        Ok(input)
    }
}

fn read_decoded(
    decoded: &Decoded<'_>,
    read: impl FnOnce(&str) -> Result<Input, ReadError>,
) -> Result<Input, ReadError> {
    // A text that is too long has been cut, perhaps inside a character.
    let text = decoded.whole().or_else(|lost| within_limit(&decoded.text).and(Err(lost)))?;
    // A wrong guess may be the cause of an error.
    let mut input = read(text).map_err(|error| {
        ReadError::new(error.problems().iter().cloned().chain(decoded.note()).collect())
            .unwrap_or(error)
    })?;
    input.notes.extend(decoded.note());
    Ok(input)
}

/// The one puzzle of `text`.
fn only<'a>(text: &str, puzzles: impl IntoIterator<Item = &'a str>) -> Result<&'a str, Problem> {
    let mut puzzles = puzzles.into_iter();
    match (puzzles.next(), puzzles.next()) {
        (None, _) => Err(Problem::new(NO_PUZZLE)),
        (Some(puzzle), None) => Ok(puzzle),
        (_, Some(second)) => Err(problem_at(text, second, SEVERAL)),
    }
}
