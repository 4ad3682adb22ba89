//! Finding the puzzles of a stream, without ever holding more than one of them.

use std::io::{self, BufReader, Cursor, Read};
use std::iter::once;

use quadrille_core::Problem;
use quadrille_formats::{Format, Lines, decode};

use super::origin::Origin;
use super::source::{Content, Source, extension};

/// Enough to tell what a stream holds.
const START_BYTES: usize = 16 << 10;

impl Source {
    /// Every puzzle of a stream, in order: one for each line of a collection or a file of links,
    /// and otherwise one. There is always at least one item, and none after an error of the reader.
    pub fn split<R: Read + Send>(
        name: &str,
        mut reader: R,
    ) -> impl Iterator<Item = io::Result<Source>> + Send + use<R> {
        let (first, rest) = match read_start(name, &mut reader) {
            Err(error) => (Err(error), None),
            Ok(Start { bytes, format, is_whole }) => {
                // A terminal would wait for more if it were read again after its end.
                let stream = Cursor::new(bytes).chain(reader.take(if is_whole { 0 } else { !0 }));
                if format.is_line_by_line() {
                    let mut lines = lines(Origin::new(name), format, stream);
                    let none = Problem::new("the file holds no puzzle");
                    let none = || Ok(Source::unreadable(Origin::new(name), none));
                    (lines.next().unwrap_or_else(none), Some(lines))
                } else {
                    (Source::read(name, stream), None)
                }
            }
        };
        once(first).chain(rest.into_iter().flatten())
    }
}

struct Start {
    bytes: Vec<u8>,
    format: Format,
    is_whole: bool,
}

fn read_start(name: &str, reader: &mut dyn Read) -> io::Result<Start> {
    let (mut bytes, mut chunk) = (Vec::new(), [0; 4096]);
    loop {
        let length = match reader.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            length => length?,
        };
        bytes.extend_from_slice(&chunk[..length]);
        let text = decode(&bytes);
        let format = Format::detect(&text, extension(name));
        // A program that sends one line and waits must get its answer.
        let has_a_line = format.is_line_by_line()
            && text.ends_with('\n')
            && (format == Format::Links || text.contains('}'));
        if length == 0 || bytes.len() >= START_BYTES || has_a_line {
            return Ok(Start { bytes, format, is_whole: length == 0 });
        }
    }
}

fn lines(
    origin: Origin,
    format: Format,
    stream: impl Read,
) -> impl Iterator<Item = io::Result<Source>> {
    let lines = Lines::new(BufReader::with_capacity(64 << 10, stream));
    let until_error = lines.scan(false, |has_failed, line| {
        (!std::mem::replace(has_failed, line.is_err())).then_some(line)
    });
    until_error.zip(1..).filter_map(move |(text, line)| match text {
        Ok(text) if format.skips(&text) => None,
        text => {
            let origin = Origin { line: Some(line), ..origin.clone() };
            Some(text.map(|text| Source::of(origin, Content::Line(format, text))))
        }
    })
}
