use quadrille_engine::Interrupt;

/// Why the tutor has nothing to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TutorError {
    /// No board meets the rules.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The board is of another size or kind than the puzzle.
    #[error("the board belongs to a puzzle of another size or kind")]
    OtherPuzzle,
    /// The board given as the only solution is not that.
    #[error("the board is not the only solution of the puzzle")]
    NotTheSolution,
    /// The limits were reached.
    #[error(transparent)]
    Interrupted(#[from] Interrupt),
}
