//! Keeping a saved game within the size that every command reads.

use quadrille_core::{Document, Game, Notation, Puzzle, Value};

use super::playable::playable;
use super::saved;
use crate::{AnyMove, AnyPuzzle};

/// How much text of the latest turns stays as it is, and how much of those that were undone.
const KEPT_BYTES: usize = Document::MAX_BYTES / 8;

/// If `document`, the saved form of `game`, is too long, replaces its oldest turns with the fewest
/// that lead to the same position, and drops the farthest of those that redo would play. It then
/// says how many of the latest turns are as they were.
pub(super) fn shorten(document: &mut Document, game: &Game<AnyPuzzle>) -> Option<usize> {
    let turns = |key| match saved::get(document, key) {
        Some(Value::List(turns)) => &turns[..],
        _ => &[],
    };
    let ((old, latest), (farthest, nearest)) = (split(turns("moves")), split(turns("undone")));
    // The text is written out only where the turns alone leave a doubt.
    let fits = || {
        old.iter().map(line_length).sum::<usize>() <= Document::MAX_BYTES
            && document.to_toml().len() <= Document::MAX_BYTES
    };
    if (old.is_empty() && farthest.is_empty()) || fits() {
        return None;
    }
    let count = old.iter().filter_map(Value::as_text).map(|turn| turn.split(';').count()).sum();
    let (summary, kept) = (summarise(game, count)?, latest.len());
    let (moves, undone) = ([&summary, latest].concat(), nearest.to_vec());
    let Some(Value::Table(mut table)) = document.remove("game") else { return None };
    for (key, turns) in [("moves", moves), ("undone", undone)] {
        if let Some((_, list)) = table.iter_mut().find(|(name, _)| name == key) {
            *list = Value::List(turns);
        }
    }
    document.set("game", Value::Table(table));
    Some(kept)
}

/// The turns before the last [`KEPT_BYTES`], and those within.
fn split(turns: &[Value]) -> (&[Value], &[Value]) {
    let mut bytes = 0;
    let is_beyond = |turn: &Value| {
        bytes += line_length(turn);
        bytes > KEPT_BYTES
    };
    turns.split_at(turns.iter().rposition(is_beyond).map_or(0, |index| index + 1))
}

fn line_length(turn: &Value) -> usize {
    turn.as_text().map_or(0, |text| text.len()) + "  '',\n".len()
}

/// One turn that sets the board as the first `count` moves left it, then those that were final.
fn summarise(game: &Game<AnyPuzzle>, count: usize) -> Option<Vec<Value>> {
    let (puzzle, moves) = (game.puzzle(), || game.moves().take(count));
    let mut state = puzzle.start();
    moves().try_for_each(|&step| puzzle.play(&mut state, step)).ok()?;
    let board: Vec<String> =
        playable(puzzle).moves_to(&state).iter().map(AnyMove::to_string).collect();
    let board = (!board.is_empty()).then(|| board.join("; "));
    let finals = moves().filter(|step| step.is_final()).map(AnyMove::to_string);
    Some(board.into_iter().chain(finals).map(Value::from).collect())
}
