//! Telling spaces that stand for empty cells from spaces that only part or align tokens.

use std::collections::HashMap;
use std::hash::Hash;

use crate::Value;

/// With fewer, one row that is indented differently would be half of them.
const FEWEST_ROWS: usize = 3;

/// Where a token starts and ends in its line, in characters.
type Span = (usize, usize);

/// Whether the tokens of a layer lie scattered: most rows are not aligned left, nor aligned right,
/// nor evenly spaced.
pub(super) fn has_gaps(layer: &Value) -> bool {
    let texts = match layer {
        Value::List(rows) => rows,
        text => std::slice::from_ref(text),
    };
    let texts: Vec<_> = texts.iter().filter_map(Value::as_text).collect();
    let lines = texts.iter().flat_map(|text| text.split(['\n', '\r']));
    let rows: Vec<Vec<Span>> = lines.map(spans).filter(|row| !row.is_empty()).collect();
    let starts = rows.iter().map(|row| row.iter().map(|span| span.0).collect::<Vec<_>>());
    let ends = rows.iter().map(|row| row.iter().map(|span| span.1).collect::<Vec<_>>());
    let aligned = most_alike(starts).max(most_alike(ends));
    let gaps =
        |row: &Vec<Span>| row.windows(2).map(|pair| pair[1].0 - pair[0].1).collect::<Vec<_>>();
    let is_scattered = if rows.iter().all(|row| row.len() > 2) {
        let even = rows.iter().map(gaps).filter(|gaps| gaps.iter().all(|&gap| gap == gaps[0]));
        2 * aligned.max(even.count()) <= rows.len()
    } else {
        // A single gap is even by chance, so short rows need more to show that they are regular.
        let is_tight = |row: &&Vec<Span>| gaps(row).iter().all(|&gap| gap == 1);
        let indents = rows.iter().filter(is_tight).map(|row| row[0].0);
        let is_loose = !rows.iter().all(|row| is_tight(&row));
        aligned < rows.len() && (is_loose || 2 * most_alike(indents) <= rows.len())
    };
    rows.len() >= FEWEST_ROWS && is_scattered
}

fn spans(line: &str) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    for (at, _) in line.chars().enumerate().filter(|(_, letter)| !letter.is_whitespace()) {
        match spans.last_mut() {
            Some((_, end)) if *end == at => *end += 1,
            _ => spans.push((at, at + 1)),
        }
    }
    spans
}

/// How often the most frequent item occurs.
fn most_alike<T: Hash + Eq>(items: impl Iterator<Item = T>) -> usize {
    let mut counts: HashMap<T, usize> = HashMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts.into_values().max().unwrap_or(0)
}
