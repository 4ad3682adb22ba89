//! Finding links among words, as in an email.
//!
//! A general finder of URLs would not do: it drops a final `.` or `-`, which may be a clue.

use super::address::before_comment;
use super::{is_link, names_a_puzzle};
use crate::penpa;

/// The links of a line that are meant as puzzles. Others, such as a home page, are passed over.
pub(crate) fn links_in(line: &str) -> impl Iterator<Item = &str> {
    let is_never_in_a_link = |letter: char| {
        letter.is_ascii_whitespace()
            || "\"'`<>()[]|,".contains(letter)
            || (!letter.is_ascii() && letter != '…')
    };
    let words = uncommented(line).split(is_never_in_a_link).filter(|word| word.len() > 4);
    let trimmed = words.map(|word| {
        let word = &word[word.find("http").filter(|&at| !word[..at].contains('/')).unwrap_or(0)..];
        word.trim_start_matches(['*', '_', '-']).trim_end_matches(['*', '_', ';', ':', '!', '?'])
    });
    // Markdown and HTML may give a link as both the text and the target.
    let (has_targets, mut last) = (line.contains("](") || line.contains("href="), "");
    trimmed.filter(move |word| {
        names_a_puzzle(word) && (std::mem::replace(&mut last, word) != *word || !has_targets)
    })
}

/// Whether `line` could be the rest of `link`, which a mail program may have broken.
pub(crate) fn could_continue(link: &str, line: &str) -> bool {
    let word = line.trim_start_matches(['>', ' ']).trim_end();
    if penpa::is_link(link) {
        return ["&a=", "&amp;a=", "a="].iter().any(|check| word.starts_with(check));
    }
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// A line without its comment. `#2` and `## Sunday` start none.
fn uncommented(line: &str) -> &str {
    let starts = |&at: &usize| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        (before.is_empty() || before.ends_with([' ', '\t']))
            && (after.starts_with(' ') || after.starts_with("http"))
    };
    &line[..line.match_indices('#').map(|(at, _)| at).find(starts).unwrap_or(line.len())]
}

/// Whether `lines`, from the start of a text with links, are prose. If not, they are a list, in
/// which a line that is no link is a mistake.
pub(crate) fn is_prose<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let (mut links, mut others) = (0, 0);
    for line in lines {
        if is_one_link(line) {
            links += 1;
        } else if links == 0
            || line.ends_with([',', '.', '!', ':', '?'])
            || links_in(line).next().is_some()
        {
            return true;
        } else {
            others += 1;
        }
    }
    others >= links
}

/// Whether a line is a link and nothing else, but for a `#` comment.
fn is_one_link(line: &str) -> bool {
    let link = before_comment(line).trim_end();
    // A web form turns each `+` of a Penpa+ link into a space.
    let has_words =
        link.contains(char::is_whitespace) && (!penpa::is_link(link) || link.contains('+'));
    let is_plain = link.trim_end_matches('…').is_ascii() && !link.starts_with(['*', '_', '(', '[']);
    is_link(link) && is_plain && !has_words && links_in(link).nth(1).is_none()
}
