//! Titles, authors and rules, which Penpa+ shows as HTML.

/// The named characters that occur in such texts. Any other name stays as it is.
#[rustfmt::skip]
const ENTITIES: [(&str, char); 12] = [
    ("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\''), ("nbsp", '\u{a0}'),
    ("times", '×'), ("ndash", '–'), ("mdash", '—'), ("copy", '©'), ("starf", '★'), ("hellip", '…'),
];

/// The field that Penpa+ shows as `text`. It escapes no more than it must, since the browser's tab
/// shows the title as typed.
pub(super) fn escape(text: &str) -> String {
    let mut field = String::new();
    for (at, letter) in text.char_indices() {
        let next = text[at + letter.len_utf8()..].chars().next().unwrap_or(' ');
        match letter {
            ',' => field += "%2C",
            '<' => field += "&lt;",
            '&' if next.is_ascii_alphanumeric() || next == '#' => field += "&amp;",
            '%' if next == '2' => field += "&#37;",
            _ if letter.is_control() => field += &format!("&#{};", u32::from(letter)),
            _ => field.push(letter),
        }
    }
    field
}

/// The words that a browser shows for `html`.
pub(super) fn to_text(html: &str) -> String {
    let mut text = String::new();
    let mut rest = html;
    while let Some(at) = rest.find(['<', '&']) {
        text += &rest[..at];
        rest = &rest[at..];
        if let Some((shown, after)) = tag(rest) {
            text += shown;
            rest = after;
        } else if let Some((letter, after)) = entity(rest) {
            text.push(letter);
            rest = after;
        } else {
            text += &rest[..1];
            rest = &rest[1..];
        }
    }
    (text + rest).trim().to_owned()
}

/// What stands for the tag that `html` starts with, and what follows it.
fn tag(html: &str) -> Option<(&'static str, &str)> {
    let inside = html.strip_prefix('<')?;
    let name = inside.strip_prefix('/').unwrap_or(inside);
    let name = name.split(|letter: char| !letter.is_ascii_alphanumeric()).next()?;
    if !name.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        return None;
    }
    // A browser would hide the rest after an open tag, but it may hold a rule.
    let end = inside.find(['<', '>']).filter(|&end| inside[end..].starts_with('>'))?;
    let shown = match name.to_ascii_lowercase().as_str() {
        "br" => "\n",
        "p" | "div" | "li" if inside.starts_with('/') => "\n",
        "img" => "[picture]",
        _ => "",
    };
    Some((shown, &inside[end + 1..]))
}

fn entity(html: &str) -> Option<(char, &str)> {
    const LONGEST: usize = 10;
    let inside = html.strip_prefix('&')?;
    let end = inside.bytes().take(LONGEST).position(|byte| byte == b';')?;
    let name = &inside[..end];
    let letter = match name.strip_prefix('#') {
        Some(code) => char::from_u32(match code.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => code.parse().ok()?,
        })?,
        None => ENTITIES.iter().find(|&&(known, _)| known == name)?.1,
    };
    Some((letter, &inside[end + 1..]))
}
