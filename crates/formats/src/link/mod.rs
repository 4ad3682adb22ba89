//! The links of puzz.link and its sister sites.

pub(crate) mod address;
mod error;
mod pack;
mod packing;
pub(crate) mod prose;
mod site;
mod unpack;

use quadrille_core::{Document, Problem, ReadError};

use self::address::Address;
pub use self::error::LinkError;
use self::pack::Packer;
#[doc(hidden)] // For the web site.
pub use self::site::site_fragment;
use self::unpack::Body;
use crate::genres::Genre;
use crate::input::Input;
use crate::source::{JOIN_LINES, bytes_of, problem_at, within_limit};
use crate::{Format, ReadOptions, foreign, penpa, pzprv3, tatham};

/// A link to a puzzle on puzz.link or Penpa+. It displays as its address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub(crate) url: String,
    pub(crate) warnings: Vec<Problem>,
}

impl Link {
    /// The address.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Where the site will read the puzzle differently.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }
}

impl std::fmt::Display for Link {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.url)
    }
}

/// Whether `text` is meant as a link or a game ID, though it may be a malformed one.
pub fn is_link(text: &str) -> bool {
    let link = address::decoded(address::bare(text));
    let word = link.split_whitespace().next().unwrap_or_default();
    address::has_site(word)
        || address::is_shaped_like_a_link(address::query(word))
        || is_of_another_site(text)
}

/// The same, but not for any address at all, nor for a date such as `Sunday/3/1`.
fn names_a_puzzle(word: &str) -> bool {
    let link = address::decoded(address::bare(word));
    let query = address::query(&link);
    let has_query = link.contains('?')
        && (address::is_shaped_like_a_link(query) || query.starts_with("pzprv3"));
    let is_only_the_program = (penpa::is_link(word) && !word.contains("p="))
        || (tatham::is_link(word) && word.contains("://") && !word.contains('#'));
    has_query
        || address::names_a_genre(&link)
        || (is_of_another_site(word) && !is_only_the_program)
        || ["puzz.link/p?", "pzv.jp/p.html?"].iter().any(|site| link.contains(site))
}

/// The first word, with any `#` in it.
fn first_word(text: &str) -> &str {
    address::unwrapped(address::unwrapped(text).split_whitespace().next().unwrap_or_default())
}

fn is_of_another_site(text: &str) -> bool {
    let word = first_word(text);
    site::is_link(word)
        || penpa::is_link(word)
        || tatham::is_link(word)
        || foreign::link(word).is_some()
}

/// Reads a link in the form of puzz.link, Penpa+ or Tatham's collection, from any site or none.
/// Some need a genre or a number of stars, which [`ReadOptions::read_line`] can give them.
///
/// # Errors
/// If it is malformed, past a limit, or asks for a genre or rules that Quadrille lacks.
pub fn read_link(text: &str) -> Result<Input, ReadError> {
    ReadOptions::new().read_line(Format::Links, text)
}

/// Where a link stood, which decides what a body that ends early means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Found {
    Alone,
    /// A mail program may have broken it over two lines.
    InProse,
    /// The same, and the next line looks like its other half.
    AboveItsRest,
}

pub(crate) fn read(text: &str, genre: Option<&str>, found: Found) -> Result<Input, ReadError> {
    within_limit(text)?;
    let word = first_word(text);
    if site::is_link(word) {
        return site::read(word);
    } else if penpa::is_link(word) {
        // Without its answer check, the first half would read as a whole link.
        if found == Found::AboveItsRest {
            return Err(broken(word).into());
        }
        return penpa::read(text, genre);
    } else if tatham::is_link(word) {
        return tatham::read(word, genre, found);
    } else if let Some(refusal) = foreign::link(word) {
        return Err(refusal.into());
    }
    let link = address::decoded(address::bare(text));
    if address::query(&link).starts_with("pzprv3") {
        return pzprv3::read(
            link.split_once('?')
                .map_or(&link, |(_, query)| &query[query.find("pzprv3").unwrap_or_default()..]),
        );
    }
    let Address { mut parts, labels, body } = Address::parse(&link)?;
    Body::unpack(&link, body, labels, found, &mut parts)?;
    let mut input = parts.into_input();
    input.document.set_source(&link);
    for key in ["stars", "regions", "grid"] {
        let bytes = bytes_of(&link, body);
        input.document.set_origin(key, bytes.clone(), vec![bytes]);
    }
    Ok(input)
}

/// The refusal of a link that is [`Found::AboveItsRest`].
pub(crate) fn broken(link: &str) -> Problem {
    let message = "the link seems to be cut short, and to go on in the next line";
    problem_at(link, link, message).with_help(JOIN_LINES.to_owned())
}

/// The link for a document as its genre writes it.
///
/// # Errors
/// If a link cannot hold the puzzle.
pub fn write_link(document: &Document) -> Result<Link, LinkError> {
    let id = document.text("genre").unwrap_or_default();
    let genre = Genre::with_id(&id).ok_or_else(|| LinkError::Genre(id.into_owned()))?;
    let (query, warnings) = Packer::new(genre, document)?.pack()?;
    Ok(Link { url: format!("https://puzz.link/p?{query}"), warnings })
}
