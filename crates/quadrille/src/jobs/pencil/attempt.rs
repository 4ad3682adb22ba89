//! A player's marks on a pencil puzzle.

use quadrille_core::{Board, Puzzle};

use crate::AnyPencil;
use crate::jobs::attempt::{ANOTHER_PUZZLE, Attempt};
use crate::jobs::load::Loaded;
use crate::jobs::reply::Refusal;

pub(super) fn board(
    puzzle: &AnyPencil,
    loaded: &Loaded,
    attempt: Option<Attempt>,
) -> Result<Option<Board>, Refusal> {
    match attempt {
        None => own_marks(puzzle, loaded),
        Some(Attempt::Text(origin, text)) => Board::from_attempt(puzzle, &text)
            .map(Some)
            .map_err(|error| Refusal::invalid(&origin, error)),
        Some(Attempt::File(other)) if other.file.puzzle() != loaded.file.puzzle() => {
            Err(other.refuse(ANOTHER_PUZZLE))
        }
        Some(Attempt::File(other)) => {
            let marks = own_marks(puzzle, &other)?.or_else(|| other.file.solution().cloned());
            Ok(Some(marks.unwrap_or_else(|| puzzle.start())))
        }
    }
}

/// The marks of a saved game or a pzprv3 file.
fn own_marks(puzzle: &AnyPencil, loaded: &Loaded) -> Result<Option<Board>, Refusal> {
    if let Some(board) = loaded.saved_state(puzzle)? {
        return Ok(Some(board));
    }
    let board = loaded.marks.as_ref().map(|marks| Board::from_attempt(puzzle, marks));
    board.transpose().map_err(|error| Refusal::invalid(&loaded.header.origin, error))
}
