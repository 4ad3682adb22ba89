//! Prose that fits the screen.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use quadrille::render::safe_text;
use textwrap::core::display_width;

use crate::output::Look;

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const BAR: Style = Style::new().invert();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default();

/// A paragraph in one style.
#[derive(Clone, Debug, Default)]
pub(super) struct Paragraph {
    style: Style,
    /// Holds no escape codes but ours.
    text: String,
}

impl Paragraph {
    /// Whatever `text` holds, it stays text.
    pub(super) fn new(style: Style, text: impl Display) -> Paragraph {
        Paragraph { style, text: safe_text(&text.to_string()).into_owned() }
    }

    pub(super) fn plain(text: impl Display) -> Paragraph {
        Paragraph::new(PLAIN, text)
    }

    /// An error's message, which starts in lower case, as a sentence.
    pub(super) fn sentence(style: Style, message: impl Display) -> Paragraph {
        let mut text = format!("{message}.");
        text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        Paragraph::new(style, text)
    }

    /// Text of our own that has its colours already.
    pub(super) fn painted(text: String) -> Paragraph {
        Paragraph { style: PLAIN, text }
    }
}

pub(super) fn wrap(paragraphs: &[Paragraph], width: usize, look: Look) -> Vec<String> {
    let mut rows = Vec::new();
    for Paragraph { style, text } in paragraphs {
        let text = look.words(text);
        let lines = textwrap::wrap(&text, width.max(1));
        rows.extend(lines.iter().map(|line| look.paint(*style, line)));
    }
    rows
}

/// One row of exactly `width` columns, with `left` and `right` at its ends. `left` gives way.
pub(super) fn bar(left: &str, right: &str, width: usize, look: Look) -> String {
    let right = cut(right, width);
    let room = width - display_width(&right);
    let left = cut(&look.words(&safe_text(left)), room.saturating_sub(1));
    format!("{left}{}{right}", " ".repeat(room - display_width(&left)))
}

fn cut(text: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |letter: &char| {
        used += display_width(letter.encode_utf8(&mut [0; 4]));
        used <= width
    };
    text.chars().take_while(fits).collect()
}
