//! The layers round a link's text: base64, deflate, and two letters for each common word.

use std::io::Read;

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::{Compression, Decompress, FlushDecompress, Status};
use quadrille_core::{Document, Problem};

/// A link that is cut short must still decode, so that the inflating can tell what happened.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// What `z` and each character stand for, in the order of shortening.
#[rustfmt::skip]
const WORDS: &[(char, &str)] = &[
    ('Z', "z"), ('O', "null"), ('_', r#""__a""#),
    ('0', r#""squareframe""#), ('1', r#""numberS""#), ('2', r#""freelineE""#),
    ('3', r#""arrows""#), ('4', r#""deletelineE""#), ('5', r#""polygon""#),
    ('6', r#""killercages""#), ('7', r#""nobulbthermo""#), ('8', r#""command_replay""#),
    ('9', r#""qa""#), ('A', r#""pu_a""#), ('B', r#""board""#), ('C', r#""cage""#),
    ('D', r#""direction""#), ('E', r#""lineE""#), ('F', r#""freeline""#), ('G', r#""grid""#),
    ('L', r#""line""#), ('M', r#""edit_mode""#), ('N', r#""number""#), ('P', r#""special""#),
    ('Q', r#""pu_q""#), ('R', r#""command_redo""#), ('S', r#""surface""#), ('T', r#""thermo""#),
    ('U', r#""command_undo""#), ('W', r#""wall""#), ('Y', r#""symbol""#),
];

pub(super) fn pack(text: &str) -> String {
    let mut bytes = Vec::new();
    flate2::bufread::DeflateEncoder::new(text.as_bytes(), Compression::best())
        .read_to_end(&mut bytes)
        .expect("reading from memory cannot fail");
    BASE64.encode(bytes)
}

/// The text that `data` holds. `part` names it in an error.
pub(super) fn unpack(data: &str, part: &str) -> Result<String, Problem> {
    let data = data.trim_end_matches(['.', ',', ';', '!', ')', ']', '>', '=']);
    // A form's decoding turns every `+` into a space. Beside a `+`, a space is from wrapped lines.
    let has_plus = data.contains('+');
    let mut data = data.replace(' ', if has_plus { "" } else { "+" }).replace(['\r', '\n'], "");
    if data.contains("...") || data.contains('…') {
        return Err(cut_short(part));
    }
    let is_base64 = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '+' | '/');
    if let Some(stray) = data.chars().find(|&letter| !is_base64(letter)) {
        let why = format!("`{}` cannot stand in its {part}", stray.escape_debug());
        return Err(damaged(why).with_help(ALONE.to_owned()));
    }
    // One character alone holds no byte.
    if data.len() % 4 == 1 {
        data.pop();
    }
    let mut inflated = inflate(&data, part)?;
    // A last `+` that became a space has been trimmed away.
    if inflated.is_none() && !has_plus && data.len() % 4 == 3 {
        inflated = inflate(&(data + "+"), part).ok().flatten();
    }
    String::from_utf8(inflated.ok_or_else(|| cut_short(part))?)
        .map_err(|_| damaged(format!("its {part} is not text")))
}

const ALONE: &str = "a link stands alone on its line";

/// There are no bytes if the data ends before the stream does.
fn inflate(data: &str, part: &str) -> Result<Option<Vec<u8>>, Problem> {
    const STEP: usize = 1 << 16;
    let unreadable = || damaged(format!("its {part} cannot be unpacked"));
    let packed = BASE64.decode(data).map_err(|_| unreadable())?;
    let (mut stream, mut bytes) = (Decompress::new(false), Vec::new());
    loop {
        bytes.reserve(STEP);
        let before = (stream.total_in(), stream.total_out());
        let status = stream
            .decompress_vec(&packed[before.0 as usize..], &mut bytes, FlushDecompress::None)
            .map_err(|_| unreadable())?;
        if bytes.len() > Document::MAX_BYTES {
            return Err(too_long());
        }
        if status == Status::StreamEnd {
            break;
        }
        if before == (stream.total_in(), stream.total_out()) {
            return Ok(None);
        }
    }
    // Deflate has no checksum, and a stream that ends early is the one sign of a changed letter.
    if (stream.total_in() as usize) < packed.len() {
        return Err(damaged(format!("it goes on after its {part}")).with_help(ALONE.to_owned()));
    }
    Ok(Some(bytes))
}

pub(super) fn shorten(text: &str) -> String {
    WORDS.iter().fold(text.to_owned(), |text, (code, word)| text.replace(word, &format!("z{code}")))
}

pub(super) fn expand(text: &str) -> Result<String, Problem> {
    let mut pieces = text.split('z');
    let mut long = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = WORDS.iter().find_map(|&(code, word)| Some([word, piece.strip_prefix(code)?]));
        long.extend(known.unwrap_or(["z", piece]));
        if long.len() > Document::MAX_BYTES {
            return Err(too_long());
        }
    }
    Ok(long)
}

pub(super) fn cut_short(part: &str) -> Problem {
    Problem::new(format!("the Penpa+ link is cut short: some of its {part} is missing"))
        .with_help("copy the whole link, which is often over 1,000 characters long".to_owned())
}

pub(super) fn damaged(why: impl std::fmt::Display) -> Problem {
    Problem::new(format!("the Penpa+ link is damaged: {why}"))
}

fn too_long() -> Problem {
    Problem::new("the Penpa+ link unpacks to more than the limit of 4 MiB")
}
