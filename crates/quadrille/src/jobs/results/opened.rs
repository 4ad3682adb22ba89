use quadrille_core::{Board, Game, Move, Problem, Puzzle, ReadError};

use crate::jobs::reply::{JobOutput, Outcome};
use crate::{AnyPuzzle, PuzzleFile};

/// The result of [`open`](crate::jobs::open).
#[derive(Clone, Debug)]
pub struct Opened {
    pub(in crate::jobs) file: PuzzleFile,
    /// The marks of a pzprv3 file, as the text of an attempt.
    pub(in crate::jobs) marks: Option<String>,
}

impl Opened {
    /// The puzzle, with its metadata and its author's solution.
    pub fn file(&self) -> &PuzzleFile {
        &self.file
    }

    /// Takes the file out.
    pub fn into_file(self) -> PuzzleFile {
        self.file
    }

    /// The game as the source leaves it, from which [`hint`](crate::jobs::hint) goes on: with the
    /// moves of a saved game, with the marks of a pzprv3 file, or else new.
    ///
    /// # Errors
    /// If the moves or the marks cannot be read.
    pub fn game(&self) -> Result<Game<AnyPuzzle>, ReadError> {
        let mut game = Game::resume(self.file.puzzle().clone(), self.file.document())?;
        if let Some((puzzle, marks)) = self.file.puzzle().as_pencil().zip(self.marks.as_ref()) {
            let (board, start) = (Board::from_attempt(puzzle, marks)?, puzzle.start());
            // A mark on a clue can be drawn in such a file, but not played.
            let mut scratch = start.clone();
            let is_new = |step: &Move| board.get(step.place()) != start.get(step.place());
            let moves = board.moves().filter(is_new);
            let moves = moves.filter(|&step| puzzle.play(&mut scratch, step).is_ok());
            game.play_together(moves.map(Into::into))
                .map_err(|why| Problem::new(why.to_string()))?;
        }
        Ok(game)
    }

    /// The marks of a pzprv3 file as a saved game, for a [`Session`](crate::session::Session) to
    /// start from. `None` if the source has no such marks.
    ///
    /// # Errors
    /// If the marks cannot be read.
    pub fn marks_as_saved_game(&self) -> Result<Option<PuzzleFile>, ReadError> {
        if self.marks.is_none() {
            return Ok(None);
        }
        let mut document = self.file.to_document();
        self.game()?.save(&mut document);
        PuzzleFile::from_document_as(document, self.file.genre()).map(Some)
    }
}

impl JobOutput for Opened {
    fn outcome(&self) -> Outcome {
        Outcome::Passed
    }
}
