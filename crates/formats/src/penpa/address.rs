//! Taking a link apart, as far as its packed data.

use percent_encoding::percent_decode_str;
use quadrille_core::Problem;

use crate::link::address::{before_comment, unwrapped};

/// What a link's keys hold.
pub(super) enum Address {
    /// The base64 of `p=` and of `a=`.
    Packed { puzzle: String, check: Option<String> },
    /// Another site's link, which Penpa+ imports when it opens.
    Import(String),
}

/// Whether `text` is meant as a Penpa+ link, though it may be a malformed one.
pub(crate) fn is_link(text: &str) -> bool {
    let link = plain(text.split_whitespace().next().unwrap_or_default());
    let link = link.split(['"', '\t']).next().unwrap_or_default();
    let has_mode = values(link, "m=").any(|mode| matches!(first_value(mode), "edit" | "solve"));
    let is_address = link.contains("://") || link.contains(['#', '?']);
    (has_mode && values(link, "p=").next().is_some())
        || (is_address && link.split(['#', '?']).next().is_some_and(names_the_program))
}

fn names_the_program(site: &str) -> bool {
    site.split('/').any(|folder| folder == "penpa-edit")
}

impl Address {
    pub(super) fn parse(text: &str) -> Result<Address, Problem> {
        let link = plain(text);
        let link = before_comment(&link);
        let mut puzzles = values(link, "p=");
        let Some(puzzle) = puzzles.next() else {
            let message = "this Penpa+ link holds no puzzle: it has no `p=`, and may be cut short";
            return Err(Problem::new(message));
        };
        if puzzles.next().is_some() {
            return Err(Problem::new("this line holds several Penpa+ links: give each its own"));
        }
        if puzzle.starts_with("http://") || puzzle.starts_with("https://") {
            return Ok(Address::Import(puzzle.to_owned()));
        }
        let check = values(link, "a=").next().map(|check| first_value(check).to_owned());
        // A link that is cut in a later key has lost the keys after that one too.
        if link.ends_with("...") || link.ends_with('…') {
            return Err(super::packing::cut_short("text"));
        }
        Ok(Address::Packed { puzzle: first_value(puzzle).to_owned(), check })
    }
}

/// The link without what mail, chat and web pages do to it.
fn plain(text: &str) -> String {
    let mut link = unwrapped(text).to_owned();
    // Base64 has no `%` or `;`, so nothing is lost by decoding a link that was never encoded. One
    // that was passed on inside another is encoded twice.
    for _ in 0..2 {
        link = percent_decode_str(&link).decode_utf8_lossy().replace("&amp;", "&");
    }
    link
}

/// What follows each `key`, to the end of the link.
fn values<'a>(link: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    let starts = link.match_indices(key).map(|(at, _)| at);
    let starts = starts.filter(|&at| at == 0 || link[..at].ends_with(['#', '?', '&']));
    starts.map(|at| &link[at + key.len()..])
}

fn first_value(rest: &str) -> &str {
    rest.split(['&', '#']).next().unwrap_or_default()
}
