//! Telling whether a text that has links also has a grid.

use std::collections::BTreeSet;

use super::rows::is_placeholder;
use super::words::is_wordy;

/// A line cut roughly into cells, whatever its layout.
fn cells(line: &str) -> Vec<&str> {
    let line = line.trim_start_matches("> ");
    let is_gap = |letter: char| letter.is_whitespace() || "[]{}()".contains(letter);
    let cells: Vec<&str> = match ['\t', ';', '|', ',']
        .into_iter()
        .find(|&it| line.contains(it) && !line.contains(". "))
    {
        Some(separator) => line.split(separator).map(|cell| cell.trim_matches(is_gap)).collect(),
        None => line.split(is_gap).filter(|cell| !cell.is_empty()).collect(),
    };
    if cells.len() > 1 { cells } else { line.split_inclusive(|_| true).collect() }
}

/// Whether cells repeat as those of a grid do, and words, names and telephone numbers do not.
fn repeat(rows: &[Vec<&str>]) -> bool {
    const MOST_KINDS: usize = 36;
    let kinds: BTreeSet<&str> = rows.iter().flatten().copied().collect();
    let total: usize = rows.iter().map(Vec::len).sum();
    let are_characters = kinds.iter().all(|cell| cell.chars().count() == 1);
    let has_blanks = kinds.iter().any(|cell| is_placeholder(cell) || cell.is_empty());
    let is_rule = kinds.len() == 1 && !kinds.contains(".");
    let often = match rows {
        [_] => total >= 9 && 5 * kinds.len() <= 2 * total,
        _ => {
            total >= 4
                && 3 * kinds.len() <= 2 * total
                && (total >= 12 || has_blanks || !are_characters)
        }
    };
    let are_labels = rows.len() >= 4
        && total >= 16
        && !are_characters
        && kinds.iter().all(|cell| !is_wordy(cell) && cell.len() <= 5);
    (often || are_labels) && !is_rule && (kinds.len() <= MOST_KINDS || !are_characters)
}

/// Whether a line is clues with a `.` or an empty field among them, however many they are.
fn has_empty_cells(line: &str) -> bool {
    let cells = || line.split([' ', '\t', ',', ';', '|']).map(|cell| cell.trim_matches('"'));
    let has_empty_field = ["\t\t", ",,", ";;", "\"\""].iter().any(|gap| line.contains(gap));
    (has_empty_field || cells().any(is_placeholder)) && cells().nth(1).is_some() && !is_wordy(line)
}

/// The most lines in a row that look like those of a grid. A whole grid on one line counts as two.
pub(crate) fn rows_among(lines: &[&str]) -> usize {
    let is_address = |line: &str| {
        line.contains(['?', ':']) && line.contains('/') && line.contains(char::is_alphabetic)
    };
    let rows: Vec<Vec<&str>> =
        lines
            .iter()
            .map(|line| {
                if is_address(line) || crate::is_link(line) {
                    Vec::new()
                } else {
                    cells(line.trim())
                }
            })
            .collect();
    let alike = rows
        .chunk_by(|a, b| a.len() == b.len())
        .filter(|run| repeat(run))
        .map(|run| run.len().max(2));
    let sparse = lines.split(|line| !has_empty_cells(line)).map(<[&str]>::len);
    let arrays = lines
        .iter()
        .filter(|line| line.trim_start().starts_with("[[") && !is_address(line))
        .map(|_| 2);
    alike.chain(sparse).chain(arrays).max().unwrap_or(0)
}
