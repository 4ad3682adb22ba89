//! Reading a saved game that is longer than a puzzle may be.
//!
//! The TOML parser takes many times the size of its text. So the turns, which the formatter writes
//! one a line, are taken out first, and it sees only the rest.

use super::{Document, Value};

/// Formatting can make a puzzle that was within its limit somewhat longer.
const MOST_OTHER_BYTES: usize = 2 * Document::MAX_BYTES;

/// The saved game in `text`, if it is one, within the limit and as the formatter writes it.
pub(super) fn parse(text: &str) -> Option<Document> {
    if text.len() > Document::MAX_GAME_BYTES {
        return None;
    }
    let text = super::with_line_feeds(text.trim_start_matches('\u{feff}'));
    let (puzzle, game) = text.split_at(text.rfind("\n[game]")?);
    let mut rest = puzzle.to_owned();
    let mut lists = Vec::new();
    let mut lines = game.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        rest += line;
        if let Some(key @ ("moves" | "undone")) = line.strip_suffix(" = [\n") {
            let turns = std::iter::from_fn(|| lines.next_if(|line| turn(line).is_some()));
            lists.push((key, turns.filter_map(turn).collect::<Value>()));
        }
        if rest.len() > MOST_OTHER_BYTES || lists.len() > 2 {
            return None;
        }
    }
    let mut document = Document::parse_toml(rest).ok()?;
    let entry = document.position("game").map(|index| &mut document.entries[index])?;
    let Value::Table(table) = &mut entry.value else { return None };
    for (key, turns) in lists {
        let is_emptied = |value: &Value| *value == Value::List(Vec::new());
        table.iter_mut().find(|(name, value)| name == key && is_emptied(value))?.1 = turns;
    }
    entry.twin = None;
    Some(document)
}

fn turn(line: &str) -> Option<&str> {
    let turn = line.strip_prefix("  \"")?.strip_suffix("\",\n")?;
    (!turn.contains(['"', '\\'])).then_some(turn)
}
