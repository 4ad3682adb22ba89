use std::borrow::Cow;
use std::ops::Range;

use quadrille_core::Location;

/// `text` with every character that could command a terminal, break the line or reorder what is
/// around it written as an escape.
///
/// ```
/// assert_eq!(quadrille_render::safe_text("\x1b[2JÉtang\n"), r"\u{1b}[2JÉtang\n");
/// ```
pub fn safe_text(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_unsafe(letter) {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    Cow::Owned(safe)
}

/// The part of the line around the token, made safe, and where the token lies in that.
pub fn excerpt(location: &Location) -> (String, Range<usize>) {
    const AROUND: usize = 40;
    let (line, bytes) = (location.line_text(), location.bytes());
    let start = line.floor_char_boundary(bytes.start.saturating_sub(AROUND));
    let token_end = line.floor_char_boundary(bytes.end.min(bytes.start + AROUND));
    let end = line.floor_char_boundary(token_end + AROUND);
    let safe = |part: &str| safe_text(&part.replace('\t', " ")).into_owned();
    let cut = |is_cut| if is_cut { "..." } else { "" };
    let before = format!("{}{}", cut(start > 0), safe(&line[start..bytes.start]));
    let token = safe(&line[bytes.start..token_end]);
    let span = before.len()..before.len() + token.len();
    (format!("{before}{token}{}{}", safe(&line[token_end..end]), cut(end < line.len())), span)
}

fn is_unsafe(letter: char) -> bool {
    let reorders = matches!(
        letter,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    let breaks_line = matches!(letter, '\u{2028}' | '\u{2029}');
    let outside_xml = matches!(letter, '\u{fffe}' | '\u{ffff}');
    letter.is_control() || reorders || breaks_line || outside_xml
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_and_overrides_become_visible() {
        assert_eq!(
            safe_text("a\r\x07\u{9b}\x7f\u{202e}\u{2067}\u{2028}"),
            r"a\r\u{7}\u{9b}\u{7f}\u{202e}\u{2067}\u{2028}"
        );
    }

    #[test]
    fn ordinary_text_of_any_script_is_untouched() {
        let text = "ぬりかべ \"חידה\" C:\\grids 👩‍🔬";
        assert_eq!(safe_text(text), text);
    }
}
