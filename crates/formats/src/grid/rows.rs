//! Cutting typed text, or a spreadsheet's file, into rows of cells.

use std::borrow::Cow;
use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use quadrille_core::{Location, Problem};
use quadrille_grid::Size;

use super::words::is_wordy;
use crate::source::bytes_of;

/// The most rows, or cells in a row, that are cut up: room for two layers and a heading.
pub(crate) const LONGEST: usize = 4 * Size::MAX_SIDE;

pub(super) struct Field<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) bytes: Range<usize>,
}

impl<'a> Field<'a> {
    /// `text` is a slice of `source`.
    pub(super) fn typed(source: &str, text: &'a str) -> Field<'a> {
        Field { text: Cow::Borrowed(text), bytes: bytes_of(source, text) }
    }
}

pub(super) struct Row<'a> {
    /// At least one.
    pub(super) fields: Vec<Field<'a>>,
    pub(super) after_blank_line: bool,
}

impl Row<'_> {
    pub(super) fn bytes(&self) -> Range<usize> {
        self.fields[0].bytes.start..self.fields[self.fields.len() - 1].bytes.end
    }

    /// The fields that are not empty.
    pub(super) fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().map(|field| &*field.text).filter(|text| !text.is_empty())
    }

    /// From the first field that is not empty to the last.
    pub(super) fn filled_span(&self) -> Option<Range<usize>> {
        let is_filled = |field: &Field<'_>| !field.text.is_empty();
        Some(self.fields.iter().position(is_filled)?..self.fields.iter().rposition(is_filled)? + 1)
    }

    /// How many cells it has, in a grid that may be typed without spaces.
    pub(super) fn width(&self, is_compact: bool) -> usize {
        if is_compact && self.fields.len() == 1 {
            self.text().chars().count()
        } else {
            self.fields.len()
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    pub(super) fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" ")
    }
}

pub(super) fn is_placeholder(token: &str) -> bool {
    matches!(token, "." | "-" | "_" | "·")
}

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r']).filter(|line| !line.is_empty())
}

/// Whether `gap`, which lies between two rows, has more than the one line end.
pub(super) fn has_blank_line(gap: &str) -> bool {
    gap.matches(if gap.contains('\n') { '\n' } else { '\r' }).count() > 1
}

fn past_limit(source: &str, at: usize) -> Problem {
    Problem::new(format!("the grid is past the limit of {0}×{0}", Size::MAX_SIDE))
        .at(Location::new(source, at..at + 1))
}

/// A first line such as `sep=;` tells Excel the separator, and comes back from it padded like a row.
/// Returns where that line ends, and the separator if the rows do use it.
pub(super) fn declared_separator(source: &str) -> (usize, Option<char>) {
    let (line, rest) = source.split_at(source.find(['\n', '\r']).unwrap_or(source.len()));
    match line.trim_start_matches('"').split_at_checked("sep=".len()) {
        Some((key, value)) if key.eq_ignore_ascii_case("sep=") => (
            line.len(),
            value.chars().next().filter(|&it| ",;|\t".contains(it) && rest.contains(it)),
        ),
        _ => (0, None),
    }
}

/// The lines of a text, where a line break inside quotes is part of a cell.
fn records(text: &str) -> impl Iterator<Item = &str> {
    let is_balanced = text.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let ends_a_record = move |letter| {
        is_quoted ^= is_balanced && letter == '"';
        !is_quoted && matches!(letter, '\n' | '\r')
    };
    text.split(ends_a_record).filter(|record| !record.is_empty())
}

/// The character between a spreadsheet's fields, or none if this is typed text.
pub(super) fn separator(text: &str, is_sheet_file: bool, has_labels: bool) -> Option<char> {
    let could_be_row = |line: &&str| has_labels || !is_wordy(line);
    let rows: Vec<&str> = records(text).take(LONGEST).filter(could_be_row).collect();
    let tabulated = |separator| rows.iter().filter(|row| is_tabulated(row, separator)).count();
    // On a tie the later wins: a comma may be part of a clue, and a tab never is.
    let separator = [',', ';', '|', '\t'].into_iter().max_by_key(|&it| tabulated(it))?;
    let is_other = |row: &&&str| !row.trim().is_empty() && !is_tabulated(row, separator);
    // Between typed tokens, tabs are only spaces.
    let has_dots = || rows.iter().any(|row| row.split('\t').any(|field| field.trim() == "."));
    let is_typed = separator == '\t' && !is_sheet_file && (has_labels || has_dots());
    let others = rows.iter().filter(is_other).count();
    (!is_typed && tabulated(separator) >= others.max(1)).then_some(separator)
}

/// Whether `separator` parts the line into fields, rather than standing among spaced tokens.
fn is_tabulated(line: &str, separator: char) -> bool {
    let is_spaced = |field: &str| {
        let words = || field.split_whitespace();
        words().nth(4).is_some() || (words().nth(1).is_some() && words().any(is_placeholder))
    };
    let unquoted = || line.split('"').step_by(2);
    unquoted().any(|part| part.contains(separator))
        && !unquoted().flat_map(|part| part.split(separator)).any(is_spaced)
}

/// Cuts at spaces. Blank lines are no rows.
pub(super) fn typed(source: &str) -> Result<Vec<Row<'_>>, Problem> {
    let mut rows = Vec::new();
    let mut end = 0;
    for line in lines(source).filter(|line| !line.trim().is_empty()) {
        let field = |word| Field::typed(source, word);
        let fields: Vec<Field<'_>> = line.split_whitespace().take(LONGEST).map(field).collect();
        let bytes = bytes_of(source, line);
        if fields.len().max(rows.len()) >= LONGEST {
            return Err(past_limit(source, bytes.start));
        }
        rows.push(Row { fields, after_blank_line: has_blank_line(&source[end..bytes.start]) });
        end = bytes.end;
    }
    Ok(rows)
}

/// Cuts at `separator`, from byte `start` on, minding quotes.
pub(super) fn sheet(
    source: &str,
    mut start: usize,
    separator: char,
) -> Result<Vec<Row<'_>>, Problem> {
    let mut reader = ReaderBuilder::new().delimiter(separator as u8).build();
    let mut buffer = vec![0; source.len() + 1];
    let (mut rows, mut fields) = (Vec::<Row<'_>>::new(), Vec::new());
    let (mut position, mut length) = (start, 0);
    loop {
        let (result, read, written) =
            reader.read_field(&source.as_bytes()[position..], &mut buffer[length..]);
        (position, length) = (position + read, length + written);
        let record_end = match result {
            ReadFieldResult::InputEmpty => continue,
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::End | ReadFieldResult::OutputFull => return Ok(rows),
        };
        let typed = &source[start..position];
        let typed = if fields.is_empty() { typed.trim_start_matches(['\n', '\r']) } else { typed };
        let typed = typed.strip_suffix([separator, '\n', '\r']).unwrap_or(typed);
        let text = String::from_utf8_lossy(&buffer[..length]).trim().to_owned();
        fields.push(Field { text: text.into(), bytes: bytes_of(source, typed) });
        if fields.len().max(rows.len()) >= LONGEST {
            return Err(past_limit(source, start));
        }
        if record_end {
            let gap = rows.last().map_or(0, |row| row.bytes().end)..fields[0].bytes.start;
            let row = Row {
                fields: std::mem::take(&mut fields),
                after_blank_line: source.get(gap).is_some_and(has_blank_line),
            };
            // A line of spaces alone is as blank as an empty one.
            if row.fields.len() > 1 || !row.is_empty() || typed.contains('"') {
                rows.push(row);
            }
        }
        (start, length) = (position, 0);
    }
}
