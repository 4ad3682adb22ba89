use std::fmt;

use quadrille_generator::complete::Options;
use quadrille_generator::{ClueSymmetry, Difficulty};

/// The options of [`complete`](super::complete). They display as the flags of its command.
///
/// With one release, a draft and equal options give equal puzzles, unless a note says that time
/// ran out.
#[derive(Clone, Debug, Default)]
pub struct CompleteOptions(pub(super) Options);

impl CompleteOptions {
    /// As few added clues as can be found from this seed, at whatever level comes out.
    pub fn new(seed: u64) -> CompleteOptions {
        CompleteOptions(Options { seed, ..Options::default() })
    }

    /// Whether clues go only where the draft has them.
    #[must_use]
    pub fn with_exact(self, exact: bool) -> CompleteOptions {
        CompleteOptions(Options { exact, ..self.0 })
    }

    /// Asks for a puzzle that is rated at this level, though that takes more clues.
    #[must_use]
    pub fn with_difficulty(self, difficulty: impl Into<Option<Difficulty>>) -> CompleteOptions {
        CompleteOptions(Options { difficulty: difficulty.into(), ..self.0 })
    }

    /// Asks for this symmetry of all the clues, the draft's too.
    #[must_use]
    pub fn with_symmetry(self, symmetry: impl Into<Option<ClueSymmetry>>) -> CompleteOptions {
        CompleteOptions(Options { symmetry: symmetry.into(), ..self.0 })
    }

    #[cfg(all(feature = "editor", feature = "ondulo"))]
    pub(crate) fn seed(&self) -> u64 {
        self.0.seed
    }
}

impl fmt::Display for CompleteOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Options { seed, exact, difficulty, symmetry } = self.0;
        write!(f, "--seed {seed}{}", if exact { " --exact" } else { "" })?;
        difficulty.iter().try_for_each(|level| write!(f, " --difficulty {level}"))?;
        symmetry.iter().try_for_each(|symmetry| write!(f, " --symmetry {symmetry}"))
    }
}
