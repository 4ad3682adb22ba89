//! Wording that the genres share.

use std::fmt::Display;

use quadrille_core::Violation;

const MOST_LISTED: usize = 12;

pub(super) const ONE_OF_SEVERAL: &str = "the puzzle has several solutions, and this is one";
pub(super) const NO_SOLUTION: &str = "The puzzle has no solution.";
pub(super) const NOTHING_TO_DRAW: &str = "the puzzle has no solution to draw";

/// `1 step`, `2 steps`.
pub(crate) fn counted(count: impl TryInto<u32>, noun: &str) -> String {
    quadrille_core::checks::counted(count.try_into().unwrap_or(u32::MAX), noun)
}

pub(super) fn joined(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// The first few of `items`, for a sentence.
pub(crate) fn first_few(items: &[impl Display]) -> String {
    let first = joined(items.iter().take(MOST_LISTED));
    match items.len().saturating_sub(MOST_LISTED) {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}

/// One sentence for each of the first few violations.
pub(super) fn broken_rules(violations: &[Violation]) -> Vec<String> {
    let sentence = |violation: &Violation| format!("{violation} [{}]", violation.rule());
    let mut sentences: Vec<String> = violations.iter().take(MOST_LISTED).map(sentence).collect();
    if violations.len() > MOST_LISTED {
        sentences.push(format!("There are {} more.", violations.len() - MOST_LISTED));
    }
    sentences
}

/// `text` with a capital, unless it starts with a place such as `r3c5`.
pub(crate) fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    let is_place = text.starts_with('r') && letters.clone().nth(1).is_some_and(char::is_numeric);
    match letters.next() {
        Some(first) if !is_place => first.to_uppercase().chain(letters).collect(),
        _ => text,
    }
}
