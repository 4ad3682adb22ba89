//! Telling the words above and below a grid from its rows.

use std::collections::BTreeSet;

use quadrille_core::Document;

use super::rows::{Row, is_placeholder};
use super::words::{is_clue_like, is_date, is_prose, is_word, is_wordy};
use crate::parts::is_number;

/// The keys that a line above a bare grid may set.
const SETTINGS: [&str; 4] = ["stars", "digits", "allow_zero", "reentry"];

/// What a typical row of the grid looks like. A heading is recognised by differing from it.
pub(super) struct Shape {
    is_sheet: bool,
    has_labels: bool,
    /// How many fields most rows have.
    width: usize,
    /// The tokens that stand in more than one row.
    repeated: BTreeSet<String>,
}

impl Shape {
    pub(super) fn of(rows: &[Row<'_>], is_sheet: bool, has_labels: bool) -> Shape {
        let widths = || {
            rows.iter()
                .filter(|row| has_labels || !is_wordy(&row.text()))
                .map(|row| row.fields.len())
        };
        let width = widths().max_by_key(|&width| widths().filter(|&other| other == width).count());
        let mut seen = BTreeSet::new();
        let by_row = rows
            .iter()
            .filter(|_| has_labels)
            .flat_map(|row| row.filled().collect::<BTreeSet<_>>());
        let repeated = by_row.filter(|token| !seen.insert(*token)).map(str::to_owned).collect();
        Shape { is_sheet, has_labels, width: width.unwrap_or(0), repeated }
    }

    /// Whether `row`, which is at the top or the bottom, is a heading. A grid row with a typo
    /// must not count as one. `stands_apart` is whether a blank line separates it from the grid.
    pub(super) fn is_heading(&self, row: &Row<'_>, stands_apart: bool) -> bool {
        let text = row.text();
        let lacks_separators = self.is_sheet && row.fields.len() == 1 && self.width > 1;
        if setting(&text).is_some() || is_date(&text) || (lacks_separators && stands_apart) {
            return true;
        }
        match (self.is_sheet, self.has_labels) {
            (true, true) => {
                is_prose(&text) && row.filled().count() < self.width.min(3) && !self.is_labels(row)
            }
            (true, false) => is_prose(&text) && !row.filled().any(is_clue_like),
            (false, true) if self.width == 1 => {
                is_prose(&text) && (row.fields.len() > 1 || stands_apart)
            }
            (false, true) => row.filled().any(is_word) && !self.is_labels(row),
            (false, false) => is_wordy(&text) && !self.is_clues(row, &text),
        }
    }

    fn is_labels(&self, row: &Row<'_>) -> bool {
        let labels: Vec<&str> = row.filled().collect();
        let known = labels.iter().filter(|&&label| self.repeated.contains(label)).count();
        let words_are_labels = || self.repeated.iter().any(|label| is_word(label));
        2 * known > labels.len()
            || labels.windows(2).any(|pair| pair[0] == pair[1])
            || (labels.len() == self.width && words_are_labels())
    }

    fn is_clues(&self, row: &Row<'_>, text: &str) -> bool {
        let width = row.fields.len();
        let cells: Vec<&str> = if width == 1 {
            text.split_inclusive(|_| true).collect()
        } else {
            row.filled().collect()
        };
        let mostly_clues = 2 * cells.iter().filter(|cell| is_clue_like(cell)).count() > cells.len();
        let has_blanks = cells.iter().filter(|cell| is_placeholder(cell)).count() >= 2;
        mostly_clues && (has_blanks || (width == self.width && width > 1))
    }
}

/// The key and value of a line such as `stars = 2`.
fn setting(text: &str) -> Option<(&'static str, &str)> {
    let (key, value) = text.split_once(['=', ':', ' '])?;
    let key = SETTINGS.into_iter().find(|known| known.eq_ignore_ascii_case(key))?;
    let value = value.trim_matches([' ', '=', ':', '"']);
    (is_number(value) || matches!(&*value.to_lowercase(), "true" | "false")).then_some((key, value))
}

/// Keeps a heading in `document`: as the key it sets, as the title, or among the notes. Says which.
pub(super) fn keep(row: &Row<'_>, document: &mut Document) -> &'static str {
    let text = row.text();
    let (key, value) = match (setting(&text), document.text("title"), document.text("notes")) {
        (Some((key, value)), ..) => (key, value.to_owned()),
        (None, None, _) => ("title", text),
        (None, _, None) => ("notes", text),
        (None, _, Some(notes)) => ("notes", format!("{notes}\n{text}")),
    };
    document.set(key, value);
    document.set_origin(key, row.bytes(), Vec::new());
    key
}
