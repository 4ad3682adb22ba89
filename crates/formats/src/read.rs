//! Reading a text of any format.

use quadrille_core::{Document, Problem, ReadError};

use crate::format::{FENCE, Format};
use crate::input::Input;
use crate::source::{EMPTY, problem_at, within_limit};
use crate::{grid, link, pzprv3, stars};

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

    /// Reads a text that holds one puzzle, in any [`Format`].
    ///
    /// # Errors
    /// If the text is malformed or past a limit, or holds no puzzle or several.
    pub fn read(&self, text: &str) -> Result<Input, ReadError> {
        within_limit(text)?;
        let text = unfenced(text.trim_start_matches('\u{feff}'));
        if text.contains('\0') {
            return Err(not_text(text).into());
        }
        match Format::detect(text, self.extension) {
            Format::Grid => self.settled(grid::read(text, self.extension, self.genre)?),
            _ if text.trim().is_empty() => Err(Problem::new(EMPTY).into()),
            Format::PuzzleFile => Ok(self.completed(Document::parse(text)?)),
            Format::Pzprv3 => pzprv3::read(text),
            format @ (Format::Collection | Format::Links) => {
                self.read_line(format, only_line(text, format)?)
            }
        }
    }

    /// Reads one line of a collection or of a file of links. Locations are within that line.
    ///
    /// # Errors
    /// If the line is malformed.
    pub fn read_line(&self, format: Format, line: &str) -> Result<Input, ReadError> {
        match format {
            Format::Links => self.settled(link::read(line, self.genre)?),
            _ => Ok(self.completed(Document::parse_json(line)?)),
        }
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

fn only_line(text: &str, format: Format) -> Result<&str, Problem> {
    let mut lines = text.split(['\n', '\r']).filter(|line| !format.skips(line));
    match (lines.next(), lines.next()) {
        (None, _) => Err(Problem::new(EMPTY)),
        (Some(_), None) if format == Format::Collection => Ok(text),
        (Some(line), None) => Ok(line),
        (_, Some(second)) => {
            Err(problem_at(text, second, "one puzzle is wanted here, but the input holds several"))
        }
    }
}
