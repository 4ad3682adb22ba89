//! A puzzle file in TOML or JSON, which may be a saved game, and after a zero byte an attempt at it.

#![no_main]

use quadrille::formats::Input;
use quadrille::{AnyPuzzle, Board, Document, Game, Puzzle};
use quadrille_fuzz::{exercise, shown};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (puzzle, attempt) = text.split_once('\0').unwrap_or((&text, ""));
    let Some(file) = exercise(Document::parse(puzzle).map(Input::from)) else { return };
    match file.puzzle() {
        AnyPuzzle::Pencil(puzzle) => {
            if let Some(board) = shown(Board::from_attempt(puzzle, attempt)) {
                let _ = puzzle.check(&board);
            }
            replay(puzzle.clone(), file.document());
        }
        AnyPuzzle::Ondulo(puzzle) => replay(puzzle.clone(), file.document()),
        _ => {}
    }
});

fn replay<P: Puzzle<Move: quadrille::Notation>>(puzzle: P, document: &Document) {
    if let Some(mut game) = shown(Game::resume(puzzle, document)) {
        game.redo();
        game.undo();
        let _ = game.check();
    }
}
