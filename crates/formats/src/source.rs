//! What every reader needs for its source text: the size limit, locations and quotations.

use quadrille_core::{Document, Location, Problem};

use crate::format::FENCE;

pub(crate) const EMPTY: &str = "the input is empty: it holds no puzzle";

pub(crate) const CUT_SHORT: &str =
    "the link was cut short: `...` stands for a part that is missing";

pub(crate) const JOIN_LINES: &str = "if it is broken over two lines, join them";

/// The lines of a text with any line ends, trimmed, and without the blank ones.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

pub(crate) fn within_limit(text: &str) -> Result<(), Problem> {
    if text.len() > Document::MAX_BYTES {
        return Err(Problem::new("the puzzle is longer than the limit of 4 MiB"));
    }
    Ok(())
}

/// The bytes that `part`, a slice of `source`, takes up in it.
pub(crate) fn bytes_of(source: &str, part: &str) -> std::ops::Range<usize> {
    let start = part.as_ptr().addr().saturating_sub(source.as_ptr().addr());
    start..start + part.len()
}

/// A problem with `part`, a slice of `source`.
pub(crate) fn problem_at(source: &str, part: &str, message: impl Into<String>) -> Problem {
    Problem::new(message).at(Location::new(source, bytes_of(source, part)))
}

/// As much of `text` as a message quotes.
pub(crate) fn excerpt(text: &str) -> &str {
    &text[..text.floor_char_boundary(40)]
}

/// What lies between Markdown fences, with its lines numbered as before.
pub(crate) fn unfenced(text: &str) -> &str {
    let inside = text.strip_prefix(FENCE).and_then(|text| text.trim_end().strip_suffix(FENCE));
    inside.and_then(|inside| Some(&inside[inside.find(['\n', '\r'])?..])).unwrap_or(text)
}
