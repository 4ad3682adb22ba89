use quadrille_core::Move;
use quadrille_grid::{Cell, Dir, Place};

/// One use of a technique, as data. The tutor puts it in words.
#[derive(Clone, Debug)]
pub struct Finding(#[doc(hidden)] pub FindingParts);

/// A value for a technique's [sentence](super::NamedTechnique::saying).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Term {
    /// "3".
    Number(u32),
    /// "1, 2 and 4".
    Numbers(Vec<u32>),
    /// "r1c1, r1c2 and r4c4", one by one in the order given.
    Cells(Vec<Cell>),
    /// "r1c1 to r1c4 and r2c1", with straight runs shortened.
    Area(Vec<Cell>),
    /// "up and left".
    Dirs(Vec<Dir>),
    /// "rows 2 and 3", from indices.
    Rows(Vec<usize>),
    /// "columns 2 and 3", from indices.
    Columns(Vec<usize>),
    /// "the top left corner", from the two sides that meet there.
    Corner([Dir; 2]),
    /// Fixed words, such as the names of shapes: "an L or a T".
    Words(Vec<&'static str>),
}

/// The parts of a [`Finding`].
#[derive(Clone, Debug, Default)]
pub struct FindingParts {
    /// All its moves.
    pub moves: Vec<Move>,
    /// See [`Finding::from_clues`].
    pub clues: Vec<Place>,
    /// See [`Finding::from_marks`].
    pub marks: Vec<Place>,
    /// See [`Finding::within`].
    pub area: Vec<Cell>,
    /// See [`Finding::with`].
    pub terms: Vec<(&'static str, Term)>,
    /// See [`Finding::saying`].
    pub sentence: Option<&'static str>,
    /// See [`Finding::costing`].
    pub extra_cost: u32,
}

impl Finding {
    /// A use that makes `moves`. Those that are already made are left out for you.
    ///
    /// They must follow from the clues, marks and area that it names, whatever else is on the board.
    pub fn new(moves: impl IntoIterator<Item = Move>) -> Finding {
        Finding(FindingParts { moves: moves.into_iter().collect(), ..Default::default() })
    }

    /// Adds clues that it rests on. A nudge points to the first.
    #[must_use]
    pub fn from_clues(mut self, clues: impl IntoIterator<Item: Into<Place>>) -> Finding {
        self.0.clues.extend(clues.into_iter().map(Into::into));
        self
    }

    /// Adds places whose marks, notes or givens it rests on. Blank ones are left out for you.
    #[must_use]
    pub fn from_marks(mut self, places: impl IntoIterator<Item: Into<Place>>) -> Finding {
        self.0.marks.extend(places.into_iter().map(Into::into));
        self
    }

    /// Adds the cells of a region, a row or another part of the board whose rule it uses.
    #[must_use]
    pub fn within(mut self, cells: impl IntoIterator<Item = Cell>) -> Finding {
        self.0.area.extend(cells);
        self
    }

    /// Gives `{key}` in the sentence its value.
    #[must_use]
    pub fn with(mut self, key: &'static str, term: impl Into<Term>) -> Finding {
        self.0.terms.push((key, term.into()));
        self
    }

    /// Another sentence than its technique's usual one.
    #[must_use]
    pub fn saying(mut self, sentence: &'static str) -> Finding {
        self.0.sentence = Some(sentence);
        self
    }

    /// Adds to its technique's cost, for a use that is harder than most.
    #[must_use]
    pub fn costing(mut self, extra: u32) -> Finding {
        self.0.extra_cost += extra;
        self
    }
}

impl From<u32> for Term {
    fn from(number: u32) -> Term {
        Term::Number(number)
    }
}

impl From<Cell> for Term {
    fn from(cell: Cell) -> Term {
        Term::Cells(vec![cell])
    }
}

impl From<Dir> for Term {
    fn from(dir: Dir) -> Term {
        Term::Dirs(vec![dir])
    }
}
