use quadrille_core::ReadError;

/// Why a puzzle has no link.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// puzz.link does not have the genre with this id.
    #[error("puzz.link has no genre `{0}`, so a link cannot hold it")]
    Genre(String),
    /// Penpa+ does not have the genre with this id.
    #[error("Penpa+ has no genre `{0}`, so its link cannot hold it")]
    PenpaGenre(String),
    /// The puzzle has something that the site cannot show: this, and why.
    #[error("a link cannot hold {0}")]
    Content(String),
    /// The document is not a well-formed puzzle.
    #[error(transparent)]
    Document(#[from] ReadError),
}
