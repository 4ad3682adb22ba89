#![doc = include_str!("../README.md")]

#[allow(missing_docs, reason = "the fields are for the `quadrille` crate alone")]
mod booklet;
mod fonts;
mod page;
mod pdf;
mod picture;
mod png;
mod text;

pub use booklet::Paper;
#[doc(hidden)]
pub use booklet::{Booklet, Chapter, Entry};
#[doc(hidden)]
pub use picture::Picture;

/// A finished file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    bytes: Vec<u8>,
    pages: usize,
    warnings: Vec<String>,
}

impl Printed {
    /// What to write to the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How many pages it has.
    pub fn pages(&self) -> usize {
        self.pages
    }

    /// What did not come out as it should, such as a name that no font can write.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// Why there is no file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// A booklet was given no puzzle.
    #[error("there is no puzzle to print")]
    Empty,
    /// The puzzles with these labels did not pass verification.
    #[error("these puzzles do not pass verification: {}", .0.join(", "))]
    Unverified(Vec<String>),
    /// A page or a font could not be turned into the file's format.
    #[error("cannot draw the page: {0}")]
    Drawing(String),
}

fn drawing_error(cause: impl ToString) -> PrintError {
    PrintError::Drawing(cause.to_string())
}
