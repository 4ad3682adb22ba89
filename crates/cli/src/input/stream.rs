//! Reading one file or standard input, without ever holding more than a puzzle of it.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::Path;

use quadrille::formats::{Format, Lines, decode};
use quadrille::{Document, Problem};

use crate::exit::cause;

/// Enough to tell what a file holds.
const START_BYTES: usize = 16 << 10;
/// Enough for the reader to see that a file in UTF-16 is past its limit.
const MOST_BYTES: u64 = 2 * Document::MAX_BYTES as u64 + 16;

pub(super) type LineStream = Lines<BufReader<io::Chain<Cursor<Vec<u8>>, Box<dyn Read + Send>>>>;

pub(super) enum Contents {
    /// One puzzle.
    Whole(Vec<u8>),
    /// One puzzle a line.
    Lines(Format, LineStream),
}

pub(super) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(super) fn extension(path: &Path) -> Option<&str> {
    path.extension()?.to_str()
}

pub(super) fn unreadable(error: &io::Error) -> Problem {
    Problem::new(format!("this cannot be read: {}", cause(error)))
}

fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// The bytes of a file that holds one puzzle or one attempt.
pub(super) fn whole(path: &Path) -> io::Result<Vec<u8>> {
    rest(Vec::new(), open(path)?)
}

fn rest(mut bytes: Vec<u8>, reader: impl Read) -> io::Result<Vec<u8>> {
    reader.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn contents(path: &Path) -> io::Result<Contents> {
    let mut reader = open(path)?;
    let mut start = Vec::new();
    let mut chunk = [0; 4096];
    loop {
        let length = match reader.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            length => length?,
        };
        start.extend_from_slice(&chunk[..length]);
        let text = decode(&start);
        let format = Format::detect(&text, extension(path));
        // A program that sends one line and waits must get its answer.
        let has_a_line = text.ends_with('\n') && (format == Format::Links || text.contains('}'));
        let enough = length == 0 || start.len() >= START_BYTES;
        if format.is_line_by_line() && (enough || has_a_line) {
            let reader = if length == 0 { Box::new(io::empty()) } else { reader };
            let stream = BufReader::with_capacity(64 << 10, Cursor::new(start).chain(reader));
            return Ok(Contents::Lines(format, Lines::new(stream)));
        } else if length == 0 {
            return Ok(Contents::Whole(start));
        } else if enough {
            return rest(start, reader).map(Contents::Whole);
        }
    }
}
