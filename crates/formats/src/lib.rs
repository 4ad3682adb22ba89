#![doc = include_str!("../README.md")]

mod encoding;
mod format;
mod genres;
mod grid;
mod input;
mod link;
mod parts;
mod pzprv3;

pub use encoding::{Lines, decode};
pub use format::Format;
pub use input::{Input, read};
pub use link::{Link, LinkError, is_link, read_link, write_link};

use quadrille_core::{Location, Problem};

/// The bytes that `part`, a slice of `source`, takes up in it.
fn bytes_of(source: &str, part: &str) -> std::ops::Range<usize> {
    let start = part.as_ptr().addr().saturating_sub(source.as_ptr().addr());
    start..start + part.len()
}

/// A problem with `part`, a slice of `source`.
fn problem_at(source: &str, part: &str, message: impl Into<String>) -> Problem {
    Problem::new(message).at(Location::new(source, bytes_of(source, part)))
}

/// As much of `text` as a message quotes.
fn excerpt(text: &str) -> &str {
    &text[..text.floor_char_boundary(40)]
}
