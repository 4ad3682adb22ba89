//! A genre's manual as a player needs it.

use quadrille_core::{Document, Value};

/// The manual without its paragraph on how files are written, save for a sentence such as
/// "With `reentry = true` …" that changes the rules of this puzzle.
pub(super) fn for_players(manual: &str, puzzle: &Document) -> String {
    let applies = |sentence: &str| {
        let (key, rule) = sentence.strip_prefix("With `")?.split_once(" = true` ")?;
        let is_set = puzzle.get(key) == Some(&Value::Flag(true));
        is_set.then(|| format!("In this puzzle {}.", rule.trim_end_matches('.')))
    };
    let kept = |paragraph: &str| {
        if paragraph.starts_with(['#', '-']) || !paragraph.contains('`') {
            return Some(paragraph.to_owned());
        }
        paragraph.replace('\n', " ").split(". ").find_map(applies)
    };
    manual.split("\n\n").filter_map(kept).collect::<Vec<_>>().join("\n\n")
}
