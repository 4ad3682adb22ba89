//! Telling spaces that stand for empty cells from spaces that only part or align tokens.

use std::collections::HashMap;
use std::hash::Hash;

use crate::Value;

/// With fewer, one row that is indented differently would be half of them.
const FEWEST_ROWS: usize = 3;

/// Where a token starts and ends in its line, in characters.
type Span = (usize, usize);

/// Whether the tokens of a layer lie scattered: most rows are not aligned left, nor aligned right,
/// nor evenly spaced from a common indentation.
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
    let is_even = |row: &&Vec<Span>| row.windows(2).all(|pair| pair[1].0 == pair[0].1 + 1);
    let indents = rows.iter().filter(is_even).map(|row| row[0].0);
    let regular = most_alike(starts).max(most_alike(ends)).max(most_alike(indents));
    rows.len() >= FEWEST_ROWS && 2 * regular <= rows.len()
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
