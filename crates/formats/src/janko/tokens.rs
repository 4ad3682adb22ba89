//! How janko.at, and the data sets made from it, write clues and answers.

use std::borrow::Cow;

use crate::parts::{CENTRES, is_number, sums_token};

/// Our token for a clue of `genre`. One that needs no change, or is not understood, comes back as it is.
pub(crate) fn clue<'a>(genre: &str, token: &'a str) -> Cow<'a, str> {
    match (genre, token, token.parse::<u32>()) {
        ("galaxies", _, Ok(place @ 0..=3)) => CENTRES.as_flattened()[place as usize].into(),
        ("horse-snake", "x", _) => "o".into(),
        ("kakuro", "x", _) | ("yajilin", "@", _) => "#".into(),
        ("kakuro", _, Ok(sums)) => sums_token(sums / 100, sums % 100).into(),
        ("masyu", "1", _) => "w".into(),
        ("masyu", "2", _) => "b".into(),
        ("tapa", ..) if is_number(token) => token.replace('9', "?").into(),
        _ => token.into(),
    }
}

/// Our token for a label.
pub(crate) fn label(token: &str) -> &str {
    if token == "@" { "#" } else { token }
}

/// Our token for a cell of an answer.
pub(super) fn mark<'a>(genre: &str, token: &'a str) -> Cow<'a, str> {
    match (genre, token) {
        ("akari", "o") | ("star-battle", "x") => "*".into(),
        ("akari", _) => ".".into(),
        ("lits", "L" | "I" | "T" | "S") | (_, "x") => "#".into(),
        // East is `Ost`.
        ("double-back" | "masyu" | "yajilin", _) => token.replace('o', "e").into(),
        _ => token.into(),
    }
}

/// A Kakuro's token where `-` is a block, `0` a white cell and `14,7` the sums down and across.
pub(crate) fn comma_sums(token: &str) -> Cow<'_, str> {
    match token {
        "-" | "," => "#".into(),
        "0" => ".".into(),
        _ => token.replace(',', "\\").into(),
    }
}
