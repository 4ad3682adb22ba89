//! Telling the words above and below a grid from its rows.

use std::collections::BTreeSet;

use quadrille_core::Document;

use super::rows::{Row, is_placeholder};
use super::settings::setting;
use super::words::{is_clue_like, is_date, is_prose, is_word, is_wordy};
use crate::genres::{Genre, is_same_name};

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
        if setting(row, self.is_sheet).is_some()
            || is_date(&text)
            || (lacks_separators && stands_apart)
        {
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

/// Keeps a heading in `document`. If it sets no key, it is the title or one of the notes, and the
/// key that it was given is returned.
pub(super) fn keep(row: &Row<'_>, is_sheet: bool, document: &mut Document) -> Option<&'static str> {
    let (text, setting) = (row.text(), setting(row, is_sheet));
    let is_the_genre = |name: &str| {
        let id = Genre::find(name).map_or(name, |genre| genre.id);
        document.text("genre").is_some_and(|genre| is_same_name(&genre, id))
    };
    let (key, value, is_guess) = match (setting, document.text("title"), document.text("notes")) {
        (Some(("genre", name)), ..) if is_the_genre(&name) => return None,
        (Some((key, value)), ..) if document.get(key).is_none() => (key, value, false),
        (_, None, _) => ("title", text, true),
        (_, _, None) => ("notes", text, true),
        (_, _, Some(notes)) => ("notes", format!("{notes}\n{text}"), true),
    };
    document.set(key, value);
    document.set_origin(key, row.bytes(), Vec::new());
    is_guess.then_some(key)
}
