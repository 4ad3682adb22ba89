//! From bytes to text.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use quadrille_core::Problem;

use crate::source::{excerpt, problem_at};

/// A text encoding. It parses from any name that browsers know, such as `shift_jis` or `latin1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

/// A name that is no [`Encoding`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not an encoding such as utf-8, windows-1252 or shift_jis")]
pub struct UnknownEncoding(String);

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Encoding, UnknownEncoding> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Encoding).ok_or_else(|| UnknownEncoding(excerpt(name).to_owned()))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// The text of a file, without its byte order mark. The encoding is guessed as a browser would, and
/// bytes that it has no character for become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    Decoded::new(bytes, None).text
}

/// A text, and how it came from its bytes.
#[derive(Clone, Debug)]
pub(crate) struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    encoding: Encoding,
    is_told: bool,
    has_errors: bool,
}

impl<'a> Decoded<'a> {
    /// A byte order mark counts before the encoding that the user `told`.
    pub(crate) fn new(bytes: &'a [u8], told: Option<Encoding>) -> Decoded<'a> {
        let Encoding(encoding) = told.or(utf16(bytes)).unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            Encoding(detector.guess(None, Utf8Detection::Allow))
        });
        let (text, encoding, has_errors) = encoding.decode(bytes);
        Decoded { text, encoding: Encoding(encoding), is_told: told.is_some(), has_errors }
    }

    /// A part of this text, from the same encoding.
    pub(crate) fn part(&self, text: &str) -> Decoded<'static> {
        let has_errors = self.has_errors && text.contains(char::REPLACEMENT_CHARACTER);
        Decoded { text: text.to_owned().into(), has_errors, ..*self }
    }

    /// The text, unless some of it was lost in decoding.
    pub(crate) fn whole(&self) -> Result<&str, Problem> {
        match self.text.matches(char::REPLACEMENT_CHARACTER).next().filter(|_| self.has_errors) {
            None => Ok(&self.text),
            Some(lost) => {
                Err(problem_at(&self.text, lost, format!("this is not valid {}", self.encoding))
                    .with_help("name the file's encoding with `--encoding`".to_owned()))
            }
        }
    }

    /// Names the encoding if it was guessed. Unicode shows itself, so that is no guess.
    pub(crate) fn note(&self) -> Option<Problem> {
        let is_sure = self.is_told || [UTF_8, UTF_16LE, UTF_16BE].contains(&self.encoding.0);
        (!is_sure && !self.text.is_ascii()).then(|| {
            Problem::new(format!("the encoding was guessed to be {}", self.encoding)).with_help(
                "if any text is garbled, name the right one with `--encoding`".to_owned(),
            )
        })
    }
}

/// UTF-16 shows itself by its mark, or by the zero byte of a first character in ASCII.
pub(crate) fn utf16(start: &[u8]) -> Option<Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(Encoding(UTF_16LE)),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(Encoding(UTF_16BE)),
        _ => None,
    }
}
