//! Cutting a layer into tokens, forgivingly.

use std::borrow::Cow;

use quadrille_grid::Size;

use crate::Value;

/// The most rows, and the longest row, that are cut up: those of a lattice loop on the largest grid.
const LONGEST: usize = Size::MAX_SIDE + 1;

/// The tokens of a layer as they were typed, before their shape is checked.
pub(super) struct Layer<'a> {
    pub(super) tokens: Vec<Cow<'a, str>>,
    /// How many tokens each row has.
    pub(super) row_lengths: Vec<usize>,
}

/// Why a value is not a layer.
pub(super) enum Unfit {
    Type,
    TooLarge,
}

impl<'a> Layer<'a> {
    /// Cuts up text, a list of rows, or a list of lists of tokens. `cols` is the width, if known.
    pub(super) fn new(value: &'a Value, cols: Option<usize>) -> Result<Layer<'a>, Unfit> {
        let mut layer = Layer { tokens: Vec::new(), row_lengths: Vec::with_capacity(16) };
        let mut may_be_compact = cols != Some(1);
        let rows = match value {
            Value::List(rows) => rows,
            text => std::slice::from_ref(text),
        };
        for row in rows {
            match row {
                Value::Text(text) | Value::Layer(text) => layer.add_text(text)?,
                Value::List(tokens) => {
                    may_be_compact = false;
                    let tokens: Option<Vec<_>> = tokens.iter().map(listed_token).collect();
                    layer.add_row(tokens.ok_or(Unfit::Type)?.into_iter())?;
                }
                _ => return Err(Unfit::Type),
            }
        }
        if may_be_compact && layer.row_lengths.iter().all(|&length| length == 1) {
            layer.split_into_characters()?;
        }
        Ok(layer)
    }

    /// Makes full-width digits plain. In all else, a label is taken as typed.
    pub(super) fn narrow_labels(&mut self) {
        let is_wide = |letter: char| matches!(letter, '０'..='９' | '＃');
        let narrow = |letter| if is_wide(letter) { plain_character(letter) } else { letter };
        for label in self.tokens.iter_mut().filter(|label| !label.is_ascii()) {
            *label = label.chars().map(narrow).collect();
        }
    }

    fn add_text(&mut self, text: &'a str) -> Result<(), Unfit> {
        self.tokens.reserve((text.len() / 2 + 1).min(LONGEST * LONGEST));
        for row in text.split('\n') {
            // Nearly every row of a collection takes this path, which goes by bytes.
            if row.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
                self.add_row(row.split_ascii_whitespace().map(Cow::Borrowed))?;
                continue;
            }
            for row in row.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']) {
                let tokens = row.split(is_space).filter(|token| !token.is_empty());
                self.add_row(tokens.map(Cow::Borrowed))?;
            }
        }
        Ok(())
    }

    fn add_row(&mut self, tokens: impl Iterator<Item = Cow<'a, str>>) -> Result<(), Unfit> {
        let before = self.tokens.len();
        self.tokens.extend(tokens.take(LONGEST + 1));
        let length = self.tokens.len() - before;
        if length > 0 {
            self.row_lengths.push(length);
        }
        if length.max(self.row_lengths.len()) > LONGEST { Err(Unfit::TooLarge) } else { Ok(()) }
    }

    fn split_into_characters(&mut self) -> Result<(), Unfit> {
        self.row_lengths.clear();
        for row in std::mem::take(&mut self.tokens) {
            self.add_row(row.chars().map(|letter| letter.to_string().into()))?;
        }
        Ok(())
    }
}

/// In a list of tokens, an empty cell may be `""` or `null`.
fn listed_token(token: &Value) -> Option<Cow<'_, str>> {
    match token {
        Value::Null => Some("".into()),
        Value::Text(text) => Some(text.trim_matches(is_space).into()),
        _ => token.as_text(),
    }
}

/// Pasted text also brings spaces of no width, and the selectors that follow a symbol.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}')
}

/// The token as it would be written: lower case, plain digits and symbols, `.` for an empty cell.
#[inline]
pub(super) fn plain(token: &str) -> Cow<'_, str> {
    match token {
        "" | "-" | "_" => ".".into(),
        _ if token.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) => {
            token.into()
        }
        "·" | "・" | "–" | "—" | "−" | "－" | "＿" => ".".into(),
        _ => token.chars().map(plain_character).collect::<String>().into(),
    }
}

fn plain_character(letter: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let letter = match letter {
        '！'..='～' => char::from_u32(letter as u32 - FULL_WIDTH_OFFSET).unwrap_or(letter),
        '←' => '<',
        '↑' => '^',
        '→' => '>',
        '↓' => 'v',
        '×' => 'x',
        '■' | '█' => '#',
        '★' | '☆' => '*',
        '◯' | '〇' | '⚪' => '○',
        '⚫' => '●',
        '、' => ',',
        // A Japanese keyboard has this where others have the backslash.
        '¥' | '￥' => '\\',
        _ => letter,
    };
    letter.to_ascii_lowercase()
}
