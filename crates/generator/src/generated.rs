use quadrille_core::{Board, Document, Genre};
use quadrille_tutor::Rating;

/// A new puzzle with its only solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Generated<P> {
    pub(crate) puzzle: P,
    pub(crate) solution: Board,
    pub(crate) rating: Option<Rating>,
    pub(crate) shortfall: Option<String>,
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

    /// For a drill that is only the best try, how it falls short: "it uses `bridge` only once".
    pub fn shortfall(&self) -> Option<&str> {
        self.shortfall.as_deref()
    }

    /// The puzzle alone.
    pub fn into_puzzle(self) -> P {
        self.puzzle
    }

    /// The same, with the puzzle held in another type.
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Generated<Q> {
        let Generated { puzzle, solution, rating, shortfall } = self;
        Generated { puzzle: convert(puzzle), solution, rating, shortfall }
    }
}

impl<P: HasDocument> Generated<P> {
    /// The puzzle's document, followed by its `difficulty` if it was rated, and its `solution`.
    pub fn to_document(&self) -> Document {
        let mut document = self.puzzle.document();
        if let Some(rating) = self.rating {
            document.set("difficulty", rating.difficulty().name());
        }
        document.set_board("solution", &self.solution);
        document
    }
}

/// A puzzle that [`Generated::to_document`] can write: every [`Genre`], and types that hold a
/// puzzle of a genre chosen at run time.
pub trait HasDocument {
    /// The puzzle as a document, with no metadata and no solution.
    fn document(&self) -> Document;
}

impl<P: Genre> HasDocument for P {
    fn document(&self) -> Document {
        self.to_document()
    }
}
