//! The comments of a TOML file, each tied to the key that it speaks of.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};
use toml_parser::lexer::TokenKind;

/// The keys that lead to a value, with the first in lower case. An index is a key of a list.
pub(super) type Path = Vec<Rc<str>>;

pub(super) fn descend(path: &mut Path, key: &str) {
    // Paths are compared often, and the start of a key is enough to place a comment.
    let key = &key[..key.floor_char_boundary(80)];
    path.push(if path.is_empty() { key.to_ascii_lowercase().into() } else { key.into() });
}

#[derive(Default)]
pub(super) struct Comments {
    /// Before every key.
    pub(super) head: Vec<String>,
    /// After every key.
    foot: Vec<String>,
    by_key: BTreeMap<Path, Remarks>,
}

/// The comments on one key.
#[derive(Default)]
pub(super) struct Remarks {
    pub(super) above: Vec<String>,
    pub(super) beside: Option<String>,
}

/// A key with its value, or a table's header.
struct Anchor {
    start: usize,
    end: usize,
    path: Path,
}

impl Comments {
    pub(super) fn find(source: &str) -> Comments {
        let mut comments = Comments::default();
        let mut anchors = Vec::new();
        let table = super::toml::parse_leniently(source).0;
        add_anchors(source, &table, &mut Vec::new(), &mut anchors);
        anchors.sort_by_key(|anchor| anchor.start);
        let tokens = toml_parser::Source::new(source).lex();
        for span in
            tokens.filter(|token| token.kind() == TokenKind::Comment).map(|token| token.span())
        {
            let text = source[span.start()..span.end()].trim_end().to_owned();
            let next = anchors.partition_point(|anchor| anchor.start < span.start());
            let Some(last) = anchors[..next].last() else {
                comments.head.push(text);
                continue;
            };
            let inside = span.start() < last.end;
            let beside = !inside && !source[last.end..span.start()].contains('\n');
            let Some(anchor) = (if inside || beside { Some(last) } else { anchors.get(next) })
            else {
                comments.foot.push(text);
                continue;
            };
            let remarks = comments.by_key.entry(anchor.path.clone()).or_default();
            match remarks.beside {
                None if beside => remarks.beside = Some(text),
                _ => remarks.above.push(text),
            }
        }
        comments
    }

    pub(super) fn take(&mut self, path: &Path) -> Remarks {
        self.by_key.remove(path).unwrap_or_default()
    }

    /// The comments on keys that are gone, then those that ended the file.
    pub(super) fn rest(self) -> impl Iterator<Item = String> {
        let orphans = self.by_key.into_values();
        orphans.flat_map(|remarks| remarks.above.into_iter().chain(remarks.beside)).chain(self.foot)
    }
}

fn add_anchors(source: &str, table: &DeTable<'_>, path: &mut Path, anchors: &mut Vec<Anchor>) {
    for (key, value) in table {
        descend(path, key.get_ref());
        let mut anchor = |start, end| {
            if source.is_char_boundary(end) {
                anchors.push(Anchor { start, end, path: path.clone() });
            }
        };
        match value.get_ref() {
            DeValue::Array(items)
                if !items.is_empty() && items.iter().all(|it| it.get_ref().is_table()) =>
            {
                if !is_section(key, value) {
                    // Its brackets, so that what stands between them is left to its items.
                    anchor(key.span().start, value.span().start + 1);
                    anchor(value.span().end.saturating_sub(1), value.span().end);
                }
                for (index, item) in items.iter().enumerate() {
                    descend(path, &index.to_string());
                    add_item_anchors(source, item, path, anchors);
                    path.pop();
                }
            }
            _ if is_section(key, value) => anchor(key.span().start, key.span().end),
            _ => anchor(key.span().start, value.span().end.max(key.span().end)),
        }
        if let DeValue::Table(inner) = value.get_ref() {
            add_anchors(source, inner, path, anchors);
        }
        path.pop();
    }
}

/// Whether the key stands in a header, such as `[meta]` or `[[modules]]`.
fn is_section(key: &Spanned<DeString<'_>>, value: &Spanned<DeValue<'_>>) -> bool {
    (value.get_ref().is_table() || value.get_ref().is_array())
        && value.span().start <= key.span().start
}

/// An item of a list is written on one line, which gets the comments of all its keys.
fn add_item_anchors(
    source: &str,
    item: &Spanned<DeValue<'_>>,
    path: &Path,
    anchors: &mut Vec<Anchor>,
) {
    let first = anchors.len();
    if let DeValue::Table(table) = item.get_ref() {
        add_anchors(source, table, &mut Vec::new(), anchors);
        anchors[first..].iter_mut().for_each(|anchor| anchor.path.clone_from(path));
    }
    let Range { start, end } = item.span();
    if source.is_char_boundary(end) {
        anchors.push(Anchor { start, end, path: path.clone() });
    }
}
