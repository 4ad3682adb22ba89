//! Finding links among words, as in an email.

use linkify::{LinkFinder, LinkKind};

use super::{address, is_link, names_a_puzzle};

/// The links of a line that are meant as puzzles. Others, such as a home page, are passed over.
pub(crate) fn links_in(line: &str) -> Vec<&str> {
    let unquoted = line.trim_start_matches(['>', '-', '*', ' ', '\t']).trim_end();
    if names_a_puzzle(unquoted) && !unquoted.contains([' ', '\t', '"', '(']) && unquoted.is_ascii()
    {
        return vec![unquoted];
    }
    let mut finder = LinkFinder::new();
    finder.kinds(&[LinkKind::Url]).url_must_have_scheme(false).url_can_be_iri(false);
    let links = finder.links(line).map(|link| {
        // To the finder these are punctuation, but they may be clues or show that the link was cut.
        let after = line[link.end()..].trim_start_matches(['.', '-', '…']);
        &line[link.start()..line.len() - after.len()]
    });
    let links: Vec<&str> = links.filter(|link| names_a_puzzle(link)).collect();
    if !links.is_empty() {
        return links;
    }
    let words =
        line.split_whitespace().map(|word| word.trim_matches(['(', ')', ',', ';', '"', '`']));
    words.filter(|word| address::names_a_genre(word) || crate::tatham::is_link(word)).collect()
}

/// Whether `lines`, from the start of a text with links, are prose. If not, they are a list, in
/// which a line that is no link is a mistake.
pub(crate) fn is_prose<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let (mut links, mut others) = (0, 0);
    for line in lines {
        if is_link(line) && links_in(line).len() < 2 && !has_words_after(line) {
            links += 1;
        } else if links == 0
            || line.ends_with([',', '.', '!', ':', '?'])
            || !links_in(line).is_empty()
        {
            return true;
        } else {
            others += 1;
        }
    }
    others >= links
}

/// A `#` comment is part of a list, and a space inside a link is a mistake in one.
fn has_words_after(line: &str) -> bool {
    let after = line.split_whitespace().nth(1);
    after.is_some_and(|word| !word.starts_with('#') && !crate::penpa::is_link(line))
}
