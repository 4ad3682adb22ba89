use quadrille_grid::Cell;

/// A reason, in one sentence, why a puzzle has no solution. See [`Pencil::flaw`](crate::Pencil::flaw).
///
/// Its text is the whole argument, with no capital and no full stop, and reads well before ", so
/// there can be no solution": "the 4 at r1c1 needs 4 bulbs, but has 2 white cells beside it".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    rule: &'static str,
    text: String,
    clues: Vec<Cell>,
    area: Vec<Cell>,
    is_vague: bool,
    /// Where in a file the warning points.
    pub(crate) location: (&'static str, Option<Cell>),
}

impl Flaw {
    /// A flaw of the board as a whole, which cannot keep `rule`. The warning points at `grid`.
    pub fn new(rule: &'static str, text: impl Into<String>) -> Flaw {
        let (clues, area) = (Vec::new(), Vec::new());
        Flaw { rule, text: text.into(), clues, area, is_vague: false, location: ("grid", None) }
    }

    /// Names every clue that it rests on. The warning points at the first.
    #[must_use]
    pub fn with_clues(self, clues: impl IntoIterator<Item = Cell>) -> Flaw {
        let clues = Vec::from_iter(clues);
        Flaw { location: ("grid", clues.first().copied()), clues, ..self }
    }

    /// Names the cells of the regions, rows or runs that it speaks of.
    #[must_use]
    pub fn with_area(self, cells: impl IntoIterator<Item = Cell>) -> Flaw {
        Flaw { area: cells.into_iter().collect(), ..self }
    }

    /// Points the warning at what a file holds under `key`, or at one cell of that layer.
    #[must_use]
    pub fn at(self, key: &'static str, cell: Option<Cell>) -> Flaw {
        Flaw { location: (key, cell), ..self }
    }

    /// Marks it as not saying where to look, like a total that is wrong. The warning points at no
    /// cell, and the tutor tells it only if it finds no other short argument.
    #[must_use]
    pub fn vague(self) -> Flaw {
        Flaw { is_vague: true, location: (self.location.0, None), ..self }
    }

    /// The name of the rule that cannot be kept, as in a [`Violation`](crate::Violation).
    pub fn rule(&self) -> &'static str {
        self.rule
    }

    /// The argument.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The clues that it rests on.
    pub fn clues(&self) -> &[Cell] {
        &self.clues
    }

    /// The cells of the regions, rows or runs that it speaks of.
    pub fn area(&self) -> &[Cell] {
        &self.area
    }

    /// Whether it is [vague](Flaw::vague).
    pub fn is_vague(&self) -> bool {
        self.is_vague
    }
}
