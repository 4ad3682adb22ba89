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
    let moves = file.document().get("game").and_then(|game| game.get("moves"));
    matches!(moves, Some(Value::List(moves)) if !moves.is_empty())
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

pub(super) fn has_flag(document: &Document, key: &str) -> bool {
    document.get("game").and_then(|game| game.get(key)) == Some(&Value::Flag(true))
}

/// Adds to the `[game]` table those of `flags` that are true.
pub(super) fn add_flags(document: &mut Document, flags: [(&str, bool); 2]) {
    if let Some(Value::Table(mut table)) = document.remove("game") {
        let set = flags.into_iter().filter(|&(_, is_set)| is_set);
        table.extend(set.map(|(key, _)| (key.to_owned(), Value::Flag(true))));
        document.set("game", Value::Table(table));
    }
}
