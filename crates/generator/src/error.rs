use quadrille_engine::Interrupt;

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The genre does not take this size or option, or no such puzzle exists. It holds the reason.
    #[error("{0}")]
    Impossible(String),
    /// Thousands of drafts all missed. On a small grid that usually means that there is none.
    #[error("none was found in {drafts} drafts")]
    #[non_exhaustive]
    NotFound {
        /// How many answers were drawn.
        drafts: u32,
    },
    /// The limits were reached.
    #[error(transparent)]
    Interrupted(#[from] Interrupt),
}
