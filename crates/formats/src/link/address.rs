//! Taking a link apart, as far as its body.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use quadrille_core::{Location, Problem};

use crate::genres::{Flag, Genre, variant_refusal};
use crate::parts::{Parts, is_number};
use crate::source::{bytes_of, problem_at};

/// The link without what mail and chat programs put round it, and without a `#` comment.
pub(super) fn bare(text: &str) -> &str {
    unwrapped(text.split('#').next().unwrap_or_default())
}

/// A line without its comment. A link may have a `#` of its own, so only one after a space counts.
pub(crate) fn before_comment(line: &str) -> &str {
    let line = line.split(" #").next().unwrap_or_default();
    line.split("\t#").next().unwrap_or_default()
}

pub(crate) fn unwrapped(text: &str) -> &str {
    let wraps = |letter: char| letter.is_whitespace() || "\u{feff}<>\"'`".contains(letter);
    text.trim_matches(wraps)
}

/// A link that was passed on inside another is encoded once more.
pub(super) fn decoded(text: &str) -> Cow<'_, str> {
    let once = percent_decode_str(text).decode_utf8_lossy();
    if once.contains('/') {
        once
    } else {
        percent_decode_str(&once).decode_utf8_lossy().into_owned().into()
    }
}

/// From the genre's id to the end of the body, without the site and any `key=value&` round it.
pub(super) fn query(link: &str) -> &str {
    let query = link.split_once('?').map_or(link, |(_, query)| query);
    let is_setting = |part: &str| part.split('/').next().is_some_and(|first| first.contains('='));
    query.split(['&', '?']).find(|part| !is_setting(part)).unwrap_or(query)
}

pub(super) fn has_site(link: &str) -> bool {
    let starts =
        |start: &str| link.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
    starts("http://") || starts("https://")
}

fn genre_name(segment: &str) -> &str {
    ["_edit", "_play"].iter().find_map(|mode| segment.strip_suffix(mode)).unwrap_or(segment)
}

/// Whether a query with no `https://` before it is shaped like a link rather than like a path.
pub(super) fn is_shaped_like_a_link(query: &str) -> bool {
    let segments: Vec<&str> = query.splitn(6, '/').collect();
    let name = genre_name(segments[0]);
    let has_size = segments.windows(2).any(|pair| is_number(pair[0]) && is_number(pair[1]));
    let is_word = name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let extensions = [".toml", ".json", ".jsonl", ".txt", ".csv", ".tsv", ".pzprv3"];
    has_size && is_word && !extensions.iter().any(|extension| query.ends_with(extension))
}

/// Whether a link, with or without its site, starts with one of our genres and a size. The name may
/// be misspelt, which is then reported.
pub(super) fn names_a_genre(link: &str) -> bool {
    let query = query(link);
    let name = genre_name(query.split('/').next().unwrap_or_default());
    let has_body = query.split('/').nth(3).is_some();
    is_shaped_like_a_link(query)
        && Genre::named(name).err().is_none_or(|unknown| has_body && unknown.help().is_some())
}

/// What a link says before its body.
pub(super) struct Address<'a> {
    pub(super) parts: Parts,
    /// Whether the body has [`Flag::Labels`].
    pub(super) labels: bool,
    pub(super) body: &'a str,
}

impl<'a> Address<'a> {
    pub(super) fn parse(link: &'a str) -> Result<Address<'a>, Problem> {
        let mut rest = query(link);
        let mut next = || {
            let (segment, after) = rest.split_once('/').unwrap_or((rest, &rest[rest.len()..]));
            rest = after;
            segment
        };
        let name = genre_name(next());
        if name.is_empty() || (has_site(link) && !link.contains('?')) {
            return Err(
                problem_at(link, link, "this link holds no puzzle").with_help(SHAPE.to_owned())
            );
        }
        if name.starts_with("v:") {
            return Err(problem_at(link, name, variant_refusal(name)));
        }
        let genre = Genre::named(name)
            .map_err(|problem| problem.at(Location::new(link, bytes_of(link, name))))?;
        let mut cols = next();
        if cols.starts_with("v:") {
            return Err(problem_at(link, cols, variant_refusal(cols)));
        }
        let mut labels = false;
        if cols.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            for letter in cols.chars() {
                labels |=
                    genre.flag(letter).map_err(|why| problem_at(link, cols, why))? == Flag::Labels;
            }
            cols = next();
        }
        let rows = next();
        if rows.is_empty() {
            return Err(problem_at(link, rows, "the link ends before the grid's size")
                .with_help(SHAPE.to_owned()));
        }
        let size = bytes_of(link, cols).start..bytes_of(link, rows).end;
        let parts =
            Parts::new(genre, rows, cols).map_err(|why| problem_at(link, &link[size], why))?;
        Ok(Address { parts, labels, body: rest.trim_end_matches('/') })
    }
}

const SHAPE: &str = "a link looks like https://puzz.link/p?GENRE/COLS/ROWS/BODY";
