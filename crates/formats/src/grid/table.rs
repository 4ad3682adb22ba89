//! A table with `|` round its cells, as in Markdown.

use std::borrow::Cow;

use super::rows::{Field, LONGEST, Row, has_blank_line};
use crate::source::{bytes_of, lines};

/// A line such as `| --- | :-: |` or `+---+---+`. A cell with a single `-` is an empty one.
fn is_rule(line: &str) -> bool {
    let is_dashes = |cell: &str| {
        cell.len() > 1 && cell.contains(['-', '=']) && cell.trim_matches(['-', '=', ':']).is_empty()
    };
    line.contains(['|', '+'])
        && line.trim_matches(['|', '+']).split(['|', '+']).all(|cell| is_dashes(cell.trim()))
}

/// The rows, with the lines above and below them, and the index of a Markdown table's header. `None`
/// if the text is not such a table.
pub(super) fn rows(source: &str) -> Option<(Vec<Row<'_>>, Option<usize>)> {
    let lines: Vec<&str> = lines(source).take(LONGEST + 1).collect();
    let first = lines.iter().position(|line| line.contains('|'))?;
    // A rule of single dashes looks like a row of empty cells, if other rows type them so.
    let is_dashes = |line: &str| {
        line.trim_matches('|').split('|').all(|cell| cell.trim().trim_matches(':') == "-")
    };
    let has_dash = |line: &&&str| line.split('|').any(|cell| cell.trim() == "-");
    let is_short_rule = |index: usize| {
        let is_tight = lines[first].contains(' ') && !lines[index].contains(' ');
        index == first + 1
            && lines[index].starts_with('|')
            && is_dashes(lines[index])
            && (is_tight || lines.iter().filter(has_dash).count() <= 1)
    };
    let (rules, others): (Vec<usize>, Vec<usize>) =
        (0..lines.len()).partition(|&index| is_rule(lines[index]) || is_short_rule(index));
    // Without spaces, `||3|` is a spreadsheet's row whose outer cells are empty.
    let is_framed =
        |line: &&str| !line.contains('|') || (line.starts_with("| ") && line.ends_with('|'));
    if lines.len() > LONGEST || (rules.is_empty() && !lines.iter().all(is_framed)) {
        return None;
    }
    // Several tables are not one grid, and read as CSV their rules are errors.
    let is_a_header = |&rule: &usize| {
        rule > first + 1 && {
            let gap =
                bytes_of(source, lines[rule - 2]).end..bytes_of(source, lines[rule - 1]).start;
            has_blank_line(&source[gap])
        }
    };
    if rules.iter().any(is_a_header) {
        return None;
    }
    let header = match rules[..] {
        [rule] if rule > first && lines[rule].contains('|') => Some(rule - 1),
        _ => None,
    };
    let cut = |index: usize| Row { fields: cells(source, lines[index]), after_blank_line: false };
    Some((others.into_iter().map(cut).collect(), header))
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
