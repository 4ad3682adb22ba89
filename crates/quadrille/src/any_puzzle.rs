use quadrille_core::{Document, GenreInfo};

use crate::AnyPencil;

/// A puzzle of a genre that is chosen at run time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyPuzzle {
    /// A puzzle that is solved by marking a grid.
    Pencil(AnyPencil),
    /// A field of hidden modules, or its signals.
    #[cfg(feature = "ondulo")]
    Ondulo(quadrille_ondulo::Ondulo),
}

/// Evaluates `$body` for whichever variant `$value` is, of an enum that has one for the pencil genres
/// and one for Ondulo.
macro_rules! each_family {
    ($enum:ident, $value:expr, $inner:ident => $body:expr) => {
        match $value {
            $enum::Pencil($inner) => $body,
            #[cfg(feature = "ondulo")]
            $enum::Ondulo($inner) => $body,
        }
    };
}
pub(crate) use each_family;

impl AnyPuzzle {
    /// The names and rules of its genre.
    pub fn info(&self) -> GenreInfo {
        match self {
            AnyPuzzle::Pencil(puzzle) => puzzle.info(),
            #[cfg(feature = "ondulo")]
            AnyPuzzle::Ondulo(_) => crate::any_ondulo::GENRE.info(),
        }
    }

    /// The puzzle as a document, with no metadata.
    pub fn to_document(&self) -> Document {
        match self {
            AnyPuzzle::Pencil(puzzle) => puzzle.to_document(),
            #[cfg(feature = "ondulo")]
            AnyPuzzle::Ondulo(puzzle) => quadrille_core::Genre::to_document(puzzle),
        }
    }

    /// The puzzle, if it is a pencil puzzle.
    pub fn as_pencil(&self) -> Option<&AnyPencil> {
        match self {
            AnyPuzzle::Pencil(puzzle) => Some(puzzle),
            #[cfg(feature = "ondulo")]
            AnyPuzzle::Ondulo(_) => None,
        }
    }

    /// A hash that is the same for two puzzles that differ only by a turn or a mirroring. It finds
    /// duplicates within one run, and may differ between releases and platforms.
    pub fn fingerprint(&self) -> u64 {
        match self {
            AnyPuzzle::Pencil(puzzle) => puzzle.fingerprint(),
            #[cfg(feature = "ondulo")]
            AnyPuzzle::Ondulo(puzzle) => crate::any_ondulo::fingerprint(puzzle),
        }
    }
}
