//! From bytes to text.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use quadrille_core::Document;

const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";

/// The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match utf16(bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0,
        None => decode_narrow(bytes),
    }
}

/// UTF-16 shows itself by its mark, or by the zero byte of a first character in ASCII.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Each line is judged alone, so that one pasted from a Windows file does not garble the others.
fn decode_narrow(bytes: &[u8]) -> Cow<'_, str> {
    fn decode_line(line: &[u8]) -> Cow<'_, str> {
        str::from_utf8(line)
            .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::Borrowed)
    }
    let bytes = bytes.strip_prefix(UTF8_MARK).unwrap_or(bytes);
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => {
            Cow::Owned(bytes.split_inclusive(|&byte| byte == b'\n').map(decode_line).collect())
        }
    }
}

/// The lines of a stream in any encoding that [`decode`] reads, without their line ends.
///
/// Memory stays bounded: a line past [`Document::MAX_BYTES`] is cut a little after that limit,
/// so that whatever reads it refuses it.
#[derive(Debug)]
pub struct Lines<R> {
    source: io::Chain<io::Cursor<Vec<u8>>, R>,
    started: bool,
    utf16: Option<&'static Encoding>,
    /// Whether the last line ended in `\r`, which a `\n` may follow.
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `source`, which must be at its start.
    pub fn new(source: R) -> Lines<R> {
        let source = io::Cursor::new(Vec::new()).chain(source);
        Lines { source, started: false, utf16: None, after_return: false }
    }

    fn start(&mut self) -> io::Result<()> {
        let (peeked, rest) = self.source.get_mut();
        rest.take(2).read_to_end(peeked.get_mut())?;
        self.utf16 = utf16(peeked.get_ref());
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
            let low_first = if self.utf16 == Some(UTF_16LE) { unit } else { [unit[1], unit[0]] };
            if let [end @ (b'\n' | b'\r'), 0] = low_first {
                return Ok(Some(end));
            }
            if line.len() < 2 * (Document::MAX_BYTES + 8) {
                line.extend(unit);
            }
        }
    }

    fn line(&mut self) -> io::Result<Option<String>> {
        if !std::mem::replace(&mut self.started, true) {
            self.start()?;
        }
        let mut line = Vec::new();
        loop {
            let end = match self.utf16 {
                Some(_) => self.wide_line(&mut line)?,
                None => self.narrow_line(&mut line)?,
            };
            let after_return = std::mem::replace(&mut self.after_return, end == Some(b'\r'));
            match end {
                None if line.is_empty() => return Ok(None),
                Some(b'\n') if line.is_empty() && after_return => {}
                _ => break,
            }
        }
        Ok(Some(match self.utf16 {
            Some(encoding) => encoding.decode_with_bom_removal(&line).0.into_owned(),
            None if line.starts_with(UTF8_MARK) => decode_narrow(&line).into_owned(),
            None => String::from_utf8(line)
                .unwrap_or_else(|error| decode_narrow(error.as_bytes()).into_owned()),
        }))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<io::Result<String>> {
        self.line().transpose()
    }
}
