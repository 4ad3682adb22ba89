//! Reading a player's marks.

use std::path::{Path, PathBuf};

use quadrille::formats::{Format, decode};
use quadrille::{AnyPencil, Board, Document, Game, Problem, Puzzle, ReadError};

use super::load::Text;
use super::{Loaded, Origin, Solution, Source, Unreadable, stream};

#[derive(Debug, clap::Args)]
pub(crate) struct AttemptArgs {
    /// A file of marks or moves, a saved game, or - for standard input
    #[arg(value_name = "ATTEMPT")]
    pub(crate) attempt: Option<PathBuf>,
}

/// What an ATTEMPT file holds.
#[derive(Debug)]
pub(crate) enum Attempt {
    /// A layer, moves, or both.
    Text(Origin, String),
    /// A saved game, a pzprv3 file, or a puzzle file with a `solution`.
    File(Box<Loaded>),
}

impl AttemptArgs {
    /// The attempt that was named, if one was.
    pub(crate) fn read(&self, loaded: &Loaded) -> Result<Option<Attempt>, Box<Unreadable>> {
        self.attempt.as_deref().map(|path| read(path, loaded)).transpose()
    }

    /// The attempt that was named, or else the marks of the puzzle's own file, if it is a saved
    /// game or a pzprv3 file.
    pub(crate) fn board(
        &self,
        loaded: &Loaded,
        puzzle: &AnyPencil,
    ) -> Result<Option<Board>, Box<Unreadable>> {
        match self.read(loaded)? {
            None => own_marks(loaded, puzzle),
            Some(Attempt::Text(origin, text)) => Board::from_attempt(puzzle, &text)
                .map(Some)
                .map_err(|error| Unreadable::new(&origin, error)),
            Some(Attempt::File(other)) => {
                let marks = own_marks(&other, puzzle)?.or_else(|| other.file.solution().cloned());
                Ok(Some(marks.unwrap_or_else(|| puzzle.start())))
            }
        }
    }
}

fn read(path: &Path, loaded: &Loaded) -> Result<Attempt, Box<Unreadable>> {
    let origin = Origin::new(path.to_string_lossy().into(), None);
    let refuse = |problem| Unreadable::new(&origin, problem);
    if stream::is_stdin(path) && &*loaded.origin.input == "-" {
        return Err(refuse(Problem::new("the puzzle and the attempt cannot both be read from it")));
    }
    let bytes = stream::whole(path).map_err(|error| refuse(stream::unreadable(&error)))?;
    let text = decode(&bytes);
    if text.len() > Document::MAX_BYTES {
        return Err(refuse(Problem::new("the attempt is longer than the limit of 4 MiB")));
    }
    if !matches!(
        Format::detect(&text, None),
        Format::PuzzleFile | Format::Collection | Format::Pzprv3
    ) {
        return Ok(Attempt::Text(origin, text.into_owned()));
    }
    let other = Source::new(origin, Text::File(bytes, None)).load(None, Solution::Read)?;
    // An Ondulo attempt may be the same file with its modules placed, so it is compared later.
    let is_pencil = loaded.file.puzzle().as_pencil().is_some();
    if is_pencil && other.file.puzzle() != loaded.file.puzzle() {
        return Err(other.refuse("this is an attempt at another puzzle"));
    }
    Ok(Attempt::File(Box::new(other)))
}

fn own_marks(loaded: &Loaded, puzzle: &AnyPencil) -> Result<Option<Board>, Box<Unreadable>> {
    let document = loaded.file.document();
    let board: Option<Result<Board, ReadError>> = match document.get("game") {
        Some(_) => Some(Game::resume(puzzle.clone(), document).map(|game| game.state().clone())),
        None => loaded.marks.as_ref().map(|marks| Board::from_attempt(puzzle, marks)),
    };
    board.transpose().map_err(|error| Unreadable::new(&loaded.origin, error))
}
