//! Ondulo's side of each command.

pub(crate) mod advise;
mod attempt;
pub(crate) mod generate;
pub(crate) mod judge;
pub(crate) mod teach;
pub(crate) mod words;

use quadrille::ondulo::{Field, Ondulo};
use quadrille::{AnyPuzzle, Reader};

use crate::batch::Answer;
use crate::input::Loaded;

/// The puzzle of a command that takes Ondulo alone.
pub(crate) fn only(loaded: &Loaded) -> Answer<&Ondulo> {
    match loaded.file.puzzle() {
        AnyPuzzle::Ondulo(puzzle) => Ok(puzzle),
        _ => Err(loaded.unsupported()),
    }
}

/// The author's answers: the places in `modules`, then the file's `solution`.
fn answers(loaded: &Loaded, puzzle: &Ondulo) -> Vec<Field> {
    let solution = puzzle.read_solution(&mut Reader::new(loaded.file.document()));
    puzzle.field().copied().into_iter().chain(solution).collect()
}
