//! From arguments to the texts of puzzles.

mod files;
mod folder;
mod sources;

use std::path::PathBuf;

pub(crate) use folder::{Skipped, is_puzzle_name};
use quadrille::formats::Encoding;
use quadrille::jobs::Source;
use quadrille::{AnyGenre, Problem};
pub(crate) use sources::Sources;

/// What an input may not say of itself.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub(crate) struct ReadArgs {
    /// The genre of a bare grid, a spreadsheet or a Penpa+ link, or of a file that names none
    #[arg(short, long, value_name = "GENRE", value_parser = AnyGenre::named)]
    pub(crate) genre: Option<AnyGenre>,
    /// The stars in each row of a Star Battle that does not say
    #[arg(long, value_name = "N")]
    pub(crate) stars: Option<u32>,
    /// The encoding of text files, such as shift_jis or windows-1252 [default: guessed]
    #[arg(long, value_name = "NAME")]
    pub(crate) encoding: Option<Encoding>,
}

impl ReadArgs {
    pub(crate) fn apply(self, source: Source) -> Source {
        source.with_genre(self.genre).with_stars(self.stars).with_encoding(self.encoding)
    }
}

/// The argument of a command that takes one puzzle.
#[derive(Debug, clap::Args)]
pub(crate) struct PuzzleArgs {
    /// A puzzle file, a link, or - for standard input
    #[arg(value_name = "PUZZLE")]
    pub(crate) puzzle: PathBuf,
    #[command(flatten)]
    pub(crate) read: ReadArgs,
}

impl PuzzleArgs {
    pub(crate) fn source(&self) -> Source {
        let path = &self.puzzle;
        let source = match files::link(path) {
            Some(link) => link,
            None if path.is_dir() && !files::is_stdin(path) => {
                let problem = Problem::new("this is a folder, and the command takes one puzzle");
                files::refused(path, problem)
            }
            None => files::whole(path),
        };
        self.read.apply(source)
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct AttemptArgs {
    /// A file of marks or moves, a saved game, or - for standard input
    #[arg(value_name = "ATTEMPT")]
    attempt: Option<PathBuf>,
}

impl AttemptArgs {
    /// The attempt at `puzzle`, if one was named.
    pub(crate) fn source(&self, puzzle: &PuzzleArgs) -> Option<Source> {
        let path = self.attempt.as_deref()?;
        Some(if files::is_stdin(path) && files::is_stdin(&puzzle.puzzle) {
            let problem = Problem::new("the puzzle and the attempt cannot both be read from it");
            files::refused(path, problem)
        } else {
            files::whole(path)
        })
    }
}
