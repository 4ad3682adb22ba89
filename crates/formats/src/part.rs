//! Finding the puzzles of a stream.

use std::io::{self, BufReader, Cursor, Read};
use std::iter::{from_fn, once};

use quadrille_core::{Document, Problem};

use crate::encoding::{Decoded, Encoding};
use crate::format::{Format, first_lines};
use crate::lines::Lines;
use crate::link::{Found, prose};
use crate::source::{bytes_of, unfenced};
use crate::workbook::{self, Sheet};
use crate::{janko, json_array};

/// Enough to tell what a stream holds.
const START_BYTES: usize = 16 << 10;
/// Enough for the reader to see that a file is past its limit.
const MOST_PUZZLE_BYTES: usize = Document::MAX_GAME_BYTES + 16;
/// For the files of several puzzles that cannot be read a line at a time.
const MOST_LIST_BYTES: usize = 64 << 20;

/// One puzzle of a stream, not yet read: see [`ReadOptions::split`](crate::ReadOptions::split).
#[derive(Clone, Debug)]
pub struct Part {
    pub(crate) content: Content,
    line: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    /// The whole stream.
    File(Vec<u8>),
    Line(Format, Found, Decoded<'static>),
    /// An element of a JSON array, or one of Janko's blocks.
    Item(Format, Decoded<'static>),
    Sheet(Sheet),
    Unreadable(Problem),
}

impl Part {
    /// The line on which it starts, counted from 1, unless it is the whole stream or a sheet.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The name of its sheet, if it is one of several in a workbook.
    pub fn sheet(&self) -> Option<&str> {
        if let Content::Sheet(sheet) = &self.content {
            Some(&*sheet.name).filter(|name| !name.is_empty())
        } else {
            None
        }
    }

    /// Whether the lines of its problems count from its own first line. If not, they all lie on that.
    pub fn spans_lines(&self) -> bool {
        !matches!(self.content, Content::Line(..))
    }
}

impl From<Content> for Part {
    fn from(content: Content) -> Part {
        Part { content, line: None }
    }
}

type Parts<'a> = Box<dyn Iterator<Item = io::Result<Part>> + Send + 'a>;

pub(crate) fn split<'a>(
    reader: impl Read + Send + 'a,
    extension: Option<&str>,
    encoding: Option<Encoding>,
) -> Parts<'a> {
    let mut parts =
        find(reader, extension, encoding).unwrap_or_else(|error| Box::new(once(Err(error))));
    let none = || Ok(Content::Unreadable(Problem::new("the file holds no puzzle")).into());
    Box::new(once(parts.next().unwrap_or_else(none)).chain(parts))
}

fn find<'a>(
    mut reader: impl Read + Send + 'a,
    extension: Option<&str>,
    encoding: Option<Encoding>,
) -> io::Result<Parts<'a>> {
    let Start { bytes, format, found, is_whole } = read_start(&mut reader, extension, encoding)?;
    let is_workbook = workbook::is_workbook(&bytes);
    // A terminal would wait for more if it were read again after its end.
    let stream = Cursor::new(bytes).chain(reader.take(if is_whole { 0 } else { u64::MAX }));
    if format.is_line_by_line() && !is_workbook {
        return Ok(lines(
            Lines::with_encoding(BufReader::with_capacity(64 << 10, stream), encoding),
            format,
            found,
        ));
    }
    let is_list = is_workbook || matches!(format, Format::JsonArray | Format::Janko);
    let mut bytes = Vec::new();
    let most = if is_list { MOST_LIST_BYTES + 1 } else { MOST_PUZZLE_BYTES };
    stream.take(most as u64).read_to_end(&mut bytes)?;
    let parts = if bytes.len() > MOST_LIST_BYTES {
        let help = "a collection, with one JSON object a line, has no limit".to_owned();
        Err(Problem::new("the file is longer than the limit of 64 MiB").with_help(help))
    } else if is_workbook {
        sheets(&bytes)
    } else if is_list {
        items(&Decoded::new(&bytes, encoding), format)
    } else {
        Ok(vec![Content::File(bytes).into()])
    };
    let parts = parts.unwrap_or_else(|problem| vec![Content::Unreadable(problem).into()]);
    Ok(Box::new(parts.into_iter().map(Ok)))
}

struct Start {
    bytes: Vec<u8>,
    format: Format,
    found: Found,
    is_whole: bool,
}

fn read_start(
    reader: &mut dyn Read,
    extension: Option<&str>,
    encoding: Option<Encoding>,
) -> io::Result<Start> {
    let (mut bytes, mut chunk) = (Vec::new(), [0; START_BYTES]);
    loop {
        let length = match reader.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            length => length?,
        };
        bytes.extend_from_slice(&chunk[..length]);
        let text = Decoded::new(&bytes, encoding).text;
        let format = Format::detect(&text, extension);
        // A program that sends one line and waits must get its answer.
        let found = how_links_stand(&text, format);
        let is_a_list = if format == Format::Links {
            found == Found::Alone
        } else {
            format == Format::Collection && text.contains('}')
        };
        let has_a_line = is_a_list && text.ends_with('\n');
        if length == 0 || bytes.len() >= START_BYTES || has_a_line {
            return Ok(Start { bytes, format, found, is_whole: length == 0 });
        }
    }
}

fn how_links_stand(start: &str, format: Format) -> Found {
    if format == Format::Links && prose::is_prose(first_lines(start)) {
        Found::InProse
    } else {
        Found::Alone
    }
}

fn lines<'a>(
    mut lines: Lines<impl io::BufRead + Send + 'a>,
    format: Format,
    found: Found,
) -> Parts<'a> {
    let mut has_failed = false;
    let until_error = from_fn(move || {
        let line = if has_failed { None } else { lines.line().transpose() };
        has_failed = matches!(line, Some(Err(_)));
        line
    });
    let mut lines = until_error.zip(1..).peekable();
    let puzzles_by_line = from_fn(move || {
        let (text, line) = match lines.next()? {
            (Ok(text), line) => (text, Some(line)),
            (Err(error), _) => return Some(vec![Err(error)]),
        };
        let part = |found, puzzle| Ok(Part { content: Content::Line(format, found, puzzle), line });
        // A list is not read ahead, since its sender may be waiting for this line's answer.
        if found == Found::Alone {
            return Some(Vec::from_iter((!format.skips(&text.text)).then(|| part(found, text))));
        }
        let next =
            lines.peek().and_then(|(next, _)| next.as_ref().ok()).map_or("", |next| &next.text);
        let goes_on =
            |link| text.text.trim_end().ends_with(link) && prose::could_continue(link, next);
        let found = |link| if goes_on(link) { Found::AboveItsRest } else { found };
        Some(prose::links_in(&text.text).map(|link| part(found(link), text.part(link))).collect())
    });
    Box::new(puzzles_by_line.flatten())
}

/// The links of a text that has been decoded.
pub(crate) fn links(text: &str) -> impl Iterator<Item = Part> {
    let text_lines = Lines::with_encoding(text.as_bytes(), Some(Encoding(encoding_rs::UTF_8)));
    lines(text_lines, Format::Links, how_links_stand(text, Format::Links)).flatten()
}

fn items(whole: &Decoded<'_>, format: Format) -> Result<Vec<Part>, Problem> {
    let text = &*whole.text;
    let items = if format == Format::Janko {
        janko::blocks(text)
    } else {
        json_array::elements(text, unfenced(text))?
    };
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let (mut line, mut counted) = (1, 0);
    let part = |item| {
        let start = bytes_of(text, item).start;
        line += text[std::mem::replace(&mut counted, start)..start].matches(line_end).count();
        Part { content: Content::Item(format, whole.part(item)), line: Some(line) }
    };
    Ok(items.into_iter().map(part).collect())
}

fn sheets(bytes: &[u8]) -> Result<Vec<Part>, Problem> {
    let mut sheets = workbook::sheets(bytes)?;
    if let [only] = &mut sheets[..] {
        only.name.clear();
    }
    Ok(sheets.into_iter().map(|sheet| Content::Sheet(sheet).into()).collect())
}
