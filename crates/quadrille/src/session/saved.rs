//! What can be told of a saved game without playing it.

use quadrille_core::{Document, Value};

use crate::{AnyPuzzle, PuzzleFile};

pub(super) const PRACTICE: &str = "practice";
pub(super) const FINISHED: &str = "finished";

/// The genre and the puzzle's title, to head a game or list it.
pub fn title(file: &PuzzleFile) -> String {
    let (genre, document) = (file.puzzle().info().name(), file.document());
    let title = document.text("title").or_else(|| document.text("id"));
    title.map_or_else(|| genre.to_owned(), |title| format!("{genre}: {title}"))
}

/// Whether `file` is a saved game that has moves and is not over.
pub fn is_under_way(file: &PuzzleFile) -> bool {
    matches!(get(file.document(), "moves"), Some(Value::List(moves)) if !moves.is_empty())
        && !has_flag(file.document(), FINISHED)
}

/// A name to store a game of `puzzle` under, such as `masyu-03f1c2a9be47`. It is the same for the
/// same clues in every release, so that the game is found again.
pub fn save_name(puzzle: &AnyPuzzle) -> String {
    // FNV-1a, since the standard library's hashes may change.
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = puzzle.to_document().to_json().bytes().fold(0xcbf2_9ce4_8422_2325, fnv);
    format!("{}-{:012x}", puzzle.info().id(), hash >> 16)
}

/// A key of the `[game]` table.
pub(super) fn get<'a>(document: &'a Document, key: &str) -> Option<&'a Value> {
    document.get("game")?.get(key)
}

pub(super) fn has_flag(document: &Document, key: &str) -> bool {
    get(document, key) == Some(&Value::Flag(true))
}

/// Adds keys to the `[game]` table.
pub(super) fn add(document: &mut Document, keys: impl IntoIterator<Item = (&'static str, Value)>) {
    if let Some(Value::Table(mut table)) = document.remove("game") {
        table.extend(keys.into_iter().map(|(key, value)| (key.to_owned(), value)));
        document.set("game", Value::Table(table));
    }
}
