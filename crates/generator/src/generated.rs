use quadrille_core::Board;
use quadrille_tutor::Rating;

/// A new puzzle with its only solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Generated<P> {
    pub(crate) puzzle: P,
    pub(crate) solution: Board,
    pub(crate) rating: Option<Rating>,
}

impl<P> Generated<P> {
    /// The puzzle.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// Its only solution.
    pub fn solution(&self) -> &Board {
        &self.solution
    }

    /// Its rating, if a difficulty was asked for.
    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// The puzzle alone.
    pub fn into_puzzle(self) -> P {
        self.puzzle
    }

    /// The same, with the puzzle held in another type.
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Generated<Q> {
        Generated { puzzle: convert(self.puzzle), solution: self.solution, rating: self.rating }
    }
}
