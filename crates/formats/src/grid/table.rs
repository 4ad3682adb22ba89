//! A table with `|` round its cells, as in Markdown.

use std::borrow::Cow;

use quadrille_core::Problem;

use super::rows::{Field, LONGEST, Row};
use crate::source::{bytes_of, problem_at};

/// A line such as `| --- | :-: |` or `+---+---+`. A cell with a single `-` is an empty one.
fn is_rule(line: &str) -> bool {
    let is_dashes = |cell: &str| {
        cell.len() > 1 && cell.contains(['-', '=']) && cell.trim_matches(['-', '=', ':']).is_empty()
    };
    line.contains(['|', '+'])
        && line.trim_matches(['|', '+']).split(['|', '+']).all(|cell| is_dashes(cell.trim()))
}

/// The rows, with the lines above and below them, and a warning if a row was taken for column
/// names. `None` if the text is not such a table.
pub(super) fn rows(source: &str, has_labels: bool) -> Option<(Vec<Row<'_>>, Option<Problem>)> {
    let lines = source.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let lines: Vec<&str> = lines.take(LONGEST + 1).collect();
    let first = lines.iter().position(|line| {
        line.contains('|') && (line.starts_with('|') || lines.iter().any(|it| is_rule(it)))
    })?;
    // Markdown's shortest rule looks like a row of empty cells, but for its lack of spaces.
    let is_short_rule = |index: usize| {
        index == first + 1
            && lines[first].contains(' ')
            && lines[index].bytes().all(|byte| b"|-".contains(&byte))
    };
    let is_rule = |index: usize| is_rule(lines[index]) || is_short_rule(index);
    let has_header =
        first + 1 < lines.len() && is_rule(first + 1) && !lines[first + 1].starts_with('+');
    // Without spaces, `||3|` is a spreadsheet's row whose outer cells are empty.
    let is_framed =
        |line: &&str| !line.contains('|') || (line.starts_with("| ") && line.ends_with('|'));
    if lines.len() > LONGEST || !((0..lines.len()).any(is_rule) || lines.iter().all(is_framed)) {
        return None;
    }
    let cut = |line| Row { fields: cells(source, line), after_blank_line: false };
    let mut rows: Vec<Row<'_>> =
        (0..lines.len()).filter(|&index| !is_rule(index)).map(|index| cut(lines[index])).collect();
    let header = (0..first).filter(|&index| !is_rule(index)).count();
    let height = rows.iter().filter(|row| row.fields.len() > 1).count();
    let Some(names) = rows.get(header).filter(|_| has_header) else { return Some((rows, None)) };
    // Labels may well run A, B, C along the first row of a square.
    let is_named = are_column_names(names) && !(has_labels && height == names.fields.len());
    if !is_named && !names.is_empty() {
        return Some((rows, None));
    }
    let has_row_names = is_named && names.fields[0].text.is_empty();
    rows.remove(header);
    for row in rows.iter_mut().filter(|row| has_row_names && row.fields.len() > 1) {
        row.fields.remove(0);
    }
    let message = "the table's header was taken for the names of its columns, not for a row";
    Some((rows, is_named.then(|| problem_at(source, lines[first], message))))
}

fn cells<'a>(source: &'a str, line: &'a str) -> Vec<Field<'a>> {
    let inside = line.strip_prefix('|').unwrap_or(line);
    let inside = inside.strip_suffix('|').unwrap_or(inside);
    let field = |cell: &'a str| {
        let text = cell.trim().trim_matches('`');
        let text = text.strip_prefix("**").and_then(|text| text.strip_suffix("**")).unwrap_or(text);
        let text = text
            .replace("<br>", " ")
            .replace("&nbsp;", "")
            .replace("\\\\", "\\")
            .replace("\\#", "#");
        Field { text: Cow::Owned(text), bytes: bytes_of(source, cell.trim()) }
    };
    inside.split('|').take(LONGEST).map(field).collect()
}

/// Whether the cells count 0, 1, 2 or 1, 2, 3 or A, B, C or c1, c2, c3, perhaps after an empty corner.
fn are_column_names(row: &Row<'_>) -> bool {
    let names = &row.fields[usize::from(row.fields[0].text.is_empty())..];
    let are = |name: &dyn Fn(usize) -> String| {
        names.iter().enumerate().all(|(index, it)| it.text.eq_ignore_ascii_case(&name(index)))
    };
    let letter = |index: usize| ('a'..='z').nth(index).map(String::from).unwrap_or_default();
    names.len() > 2
        && (are(&|index| index.to_string())
            || are(&|index| (index + 1).to_string())
            || are(&|index| format!("c{}", index + 1))
            || are(&letter))
}
