//! Cutting a stream into lines.

use std::io::{self, BufRead, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use quadrille_core::Document;

use crate::encoding::{Decoded, Encoding, utf16};

/// The lines of a stream in any encoding that [`decode`](crate::decode) reads, without their line ends.
///
/// Memory stays bounded: a line past [`Document::MAX_BYTES`] is cut a little after that limit,
/// so that whatever reads it refuses it.
#[derive(Debug)]
pub struct Lines<R> {
    source: io::Chain<io::Cursor<Vec<u8>>, R>,
    started: bool,
    /// Unless it is known, each line's is guessed alone.
    encoding: Option<Encoding>,
    /// Whether the last line ended in `\r`, which a `\n` may follow.
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `source`, which must be at its start.
    pub fn new(source: R) -> Lines<R> {
        Lines::with_encoding(source, None)
    }

    pub(crate) fn with_encoding(source: R, encoding: Option<Encoding>) -> Lines<R> {
        let source = io::Cursor::new(Vec::new()).chain(source);
        Lines { source, started: false, encoding, after_return: false }
    }

    fn start(&mut self) -> io::Result<()> {
        let (peeked, rest) = self.source.get_mut();
        rest.take(2).read_to_end(peeked.get_mut())?;
        self.encoding = utf16(peeked.get_ref()).or(self.encoding);
        Ok(())
    }

    /// Moves bytes to `line` as far as the next line end, and returns that, if there is one.
    fn narrow_line(&mut self, line: &mut Vec<u8>) -> io::Result<Option<u8>> {
        loop {
            let buffer = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok([]) => return Ok(None),
                buffer => buffer?,
            };
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            let room = (Document::MAX_BYTES + 8).saturating_sub(line.len());
            line.extend_from_slice(&buffer[..length.min(room)]);
            let end = end.map(|end| buffer[end]);
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(end);
            }
        }
    }

    fn wide_line(&mut self, line: &mut Vec<u8>) -> io::Result<Option<u8>> {
        let mut unit = [0; 2];
        loop {
            match self.source.read_exact(&mut unit) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
                result => result?,
            }
            let low_first =
                if self.encoding == Some(Encoding(UTF_16LE)) { unit } else { [unit[1], unit[0]] };
            if let [end @ (b'\n' | b'\r'), 0] = low_first {
                return Ok(Some(end));
            }
            if line.len() < 2 * (Document::MAX_BYTES + 8) {
                line.extend(unit);
            }
        }
    }

    pub(crate) fn line(&mut self) -> io::Result<Option<Decoded<'static>>> {
        if !std::mem::replace(&mut self.started, true) {
            self.start()?;
        }
        let mut line = Vec::new();
        loop {
            let end = match self.encoding {
                Some(Encoding(it)) if it == UTF_16LE || it == UTF_16BE => {
                    self.wide_line(&mut line)?
                }
                _ => self.narrow_line(&mut line)?,
            };
            let after_return = std::mem::replace(&mut self.after_return, end == Some(b'\r'));
            match end {
                None if line.is_empty() => return Ok(None),
                Some(b'\n') if line.is_empty() && after_return => {}
                _ => break,
            }
        }
        let line = Decoded::new(&line, self.encoding);
        Ok(Some(line.part(&line.text)))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<io::Result<String>> {
        self.line().map(|line| Some(line?.text.into_owned())).transpose()
    }
}
