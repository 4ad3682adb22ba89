//! Formats that Quadrille knows of and does not read. Each is refused by name.

use quadrille_core::Problem;

use crate::source::problem_at;

const SHORTENERS: &[&str] = &[
    "bit.ly",
    "buff.ly",
    "cutt.ly",
    "git.io",
    "goo.gl",
    "is.gd",
    "ow.ly",
    "rb.gy",
    "shorturl.at",
    "t.co",
    "t.ly",
    "tiny.cc",
    "tinyurl.com",
    "v.gd",
    "x.gd",
];

/// Other sites with puzzles, and what their links are called.
const SITES: &[(&str, &str)] = &[
    ("kanpen.net", "a Kanpen link"),
    ("sudokupad.app", "a SudokuPad link"),
    ("crackingthecryptic.com", "a SudokuPad link"),
    ("f-puzzles.com", "an f-puzzles link"),
];

const EXPORT: &str = "export the puzzle as a puzz.link or Penpa+ link";

/// The first bytes of files that hold no text.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (
        b"\xd0\xcf\x11\xe0",
        "an old Office file, or one with a password",
        "save a spreadsheet as .xlsx or CSV",
    ),
    (b"%PDF-", "a PDF file", "type the grid, or send its link"),
    (b"\x89PNG", "a PNG picture", "type the grid, or send its link"),
    (b"\xff\xd8\xff", "a JPEG picture", "type the grid, or send its link"),
];

fn refusal(what: &str) -> String {
    format!("this is {what}, which Quadrille does not read")
}

pub(crate) fn file(bytes: &[u8]) -> Option<Problem> {
    let (_, what, help) = SIGNATURES.iter().find(|(start, ..)| bytes.starts_with(start))?;
    Some(Problem::new(refusal(what)).with_help(help.to_string()))
}

/// The refusal of a link, or of a line in another notation.
pub(crate) fn link(link: &str) -> Option<Problem> {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    let (host, path) = address.split_once('/').unwrap_or((address, ""));
    let host = host.to_ascii_lowercase();
    let is_at = |site: &str| {
        !path.is_empty()
            && host.strip_suffix(site).is_some_and(|sub| sub.is_empty() || sub.ends_with('.'))
    };
    let (message, help) = if SHORTENERS.iter().any(|site| is_at(site)) {
        let message = "this is a shortened URL, and Quadrille does not go online to follow it";
        (message.to_owned(), "open it in a browser, and copy the address that it leads to")
    } else if let Some((_, what)) = SITES.iter().find(|(site, _)| is_at(site)) {
        (refusal(what), EXPORT)
    } else if path.contains("?problem=") {
        (refusal("a Kanpen link"), EXPORT)
    } else if is_at("janko.at") && path.contains(|letter: char| letter.is_ascii_digit()) {
        let message = "this is the address of a page of janko.at, which does not hold the puzzle";
        (message.to_owned(), "copy the block from `begin` to `end` out of the page's source")
    } else if is_star_battle_notation(link) {
        (refusal("Star Battle Notation (SBN)"), EXPORT)
    } else {
        return None;
    };
    Some(problem_at(link, link, message).with_help(help.to_owned()))
}

/// The side twice in base 36, the stars, a flag, and then six borders to a character.
fn is_star_battle_notation(text: &str) -> bool {
    let [side, again, b'1'..=b'9', b'W' | b'e', body @ ..] = text.as_bytes() else { return false };
    let borders = |side: usize| (2 * side * (side - 1)).div_ceil(6);
    let side = char::from(*side).to_digit(36).filter(|&length| side == again && length >= 4);
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    side.and_then(|side| body.get(..borders(side as usize)))
        .is_some_and(|body| body.iter().all(is_digit))
}

/// The refusal of a text file in another format.
pub(crate) fn text(text: &str) -> Option<Problem> {
    let start = text.trim_start();
    (start.starts_with("<?xml") || start.starts_with("<puzzle")).then(|| {
        let what =
            if text.contains("<puzzle") { "the XML of Kanpen's PencilBox" } else { "an XML file" };
        Problem::new(refusal(what)).with_help(EXPORT.to_owned())
    })
}
