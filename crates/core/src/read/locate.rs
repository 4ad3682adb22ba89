//! Finding keys and tokens again in the source. Only messages need this, so reading keeps no spans.

use std::ops::Range;

use quadrille_grid::Cell;

use super::layer::Layer;
use super::{Location, Reader};

impl Reader<'_> {
    pub(super) fn locate(&self, key: &str) -> Option<Location> {
        self.document.span(key).map(|span| Location::new(self.document.source(), span.value))
    }

    pub(super) fn locate_key(&self, key: &str) -> Option<Location> {
        self.document.span(key).map(|span| Location::new(self.document.source(), span.key))
    }

    pub(super) fn locate_cell(&self, key: &str, cell: Cell) -> Option<Location> {
        let size = self.size?;
        let layer = Layer::new(self.document.get(key)?, Some(size.cols())).ok()?;
        self.locate_tokens(key, &layer, [size.index(cell)].into_iter()).pop()?
    }

    /// Where the tokens with these indices stand; failing that, where the layer does.
    pub(super) fn locate_tokens(
        &self,
        key: &str,
        layer: &Layer<'_>,
        indices: impl Iterator<Item = usize>,
    ) -> Vec<Option<Location>> {
        let Some(mut span) = self.document.span(key) else { return Vec::new() };
        let source = self.document.source();
        if span.tokens.is_empty() {
            let typed = source.get(span.value.clone()).unwrap_or_default();
            let quote = typed.chars().find(|letter| matches!(letter, '"' | '\''));
            let escaped = self.document.has_escapes() && quote == Some('"');
            span.tokens = search(layer, typed, span.value.start, escaped).unwrap_or_default();
        }
        let bytes = |index| span.tokens.get(index).unwrap_or(&span.value);
        indices.map(|index| Some(Location::new(source, Range::clone(bytes(index))))).collect()
    }
}

/// Reads along the tokens and along `typed`, which starts at byte `start` of the source.
fn search(
    layer: &Layer<'_>,
    typed: &str,
    start: usize,
    escaped: bool,
) -> Option<Vec<Range<usize>>> {
    let mut text = String::new();
    // For each byte of `text`, the byte of the source that it came from.
    let mut origins = Vec::new();
    let mut rest = typed;
    while let Some(letter) = rest.chars().next() {
        let escape = if escaped { unescape(rest) } else { None };
        let (letter, length) = escape.unwrap_or((letter, letter.len_utf8()));
        text.push(letter);
        origins.resize(text.len(), start + typed.len() - rest.len());
        rest = &rest[length..];
    }
    origins.push(start + typed.len());
    let mut position = 0;
    let find = |token: &str| {
        let found = position + text[position..].find(token)?;
        position = found + token.len();
        Some(origins[found]..origins[position])
    };
    layer.tokens.iter().map(AsRef::as_ref).map(find).collect()
}

/// The character that an escape at the start of `text` stands for, and the escape's length.
fn unescape(text: &str) -> Option<(char, usize)> {
    let code = |digits: usize| {
        let code = u32::from_str_radix(text.get(2..2 + digits)?, 16).ok()?;
        Some((char::from_u32(code)?, 2 + digits))
    };
    match text.strip_prefix('\\')?.chars().next()? {
        letter @ ('\\' | '"' | '/') => Some((letter, 2)),
        'n' | 'r' | 't' => Some((' ', 2)),
        'u' => code(4),
        'U' => code(8),
        _ => None,
    }
}
