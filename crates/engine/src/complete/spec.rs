use quadrille_core::{Amount, Board, Move};
use quadrille_grid::{Cell, Grid, Regions};

use crate::propose::{Brief, Dice};

/// What a setter's draft leaves open, and how much may be added to it.
#[derive(Clone, Debug)]
pub struct Spec {
    /// The tokens of `grid`, with their `?`.
    pub tokens: Grid<String>,
    /// The cells that have no region yet.
    pub free: Grid<bool>,
    /// The marks that the answer must have.
    pub picture: Board,
    /// Whether clues go only where the draft has them.
    pub exact: bool,
    /// Whether clues may be added that the genre would rather do without, such as Akari's walls.
    pub last_resort: bool,
    /// The size, and the style to aim at.
    pub brief: Brief,
}

impl Spec {
    /// Whether `cell` has a clue whose value is to be chosen.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.tokens[cell].contains('?')
    }

    /// The cells that [are open](Spec::is_open).
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.tokens.size().cells().filter(|&cell| self.is_open(cell))
    }

    /// Whether some cell has no region yet.
    pub fn has_free_cells(&self) -> bool {
        self.free.values().contains(&true)
    }

    /// Whether clues of the last resort may be added.
    pub fn adds_anything(&self) -> bool {
        self.last_resort && !self.exact
    }

    /// Whether `answer` has every mark of the picture.
    pub fn is_drawn_in(&self, answer: &Board) -> bool {
        let is_kept = |step| matches!(step, Move::Set(place, mark) if answer.get(place) == mark);
        self.picture.moves().all(is_kept)
    }

    /// The `kept` clues, and a `clue` in each other cell that may and can have one. `None` if an
    /// open cell cannot.
    pub fn clues<T: Copy>(
        &self,
        kept: &Grid<Option<T>>,
        mut clue: impl FnMut(Cell) -> Option<T>,
    ) -> Option<Grid<Option<T>>> {
        let clues = Grid::from_fn(kept.size(), |cell| match kept[cell] {
            _ if self.is_open(cell) => clue(cell),
            None if !self.exact => clue(cell),
            kept => kept,
        });
        self.open_cells().all(|cell| clues[cell].is_some()).then_some(clues)
    }

    /// The area of each of `parts` as its clue: in the cell where the draft has one, or else where
    /// the clues that they should be `like` do, or else in any. `None` if no clue may be added.
    pub fn areas(
        &self,
        parts: &Regions,
        like: Option<&Grid<Option<Amount>>>,
        dice: &mut Dice,
    ) -> Option<Grid<Option<Amount>>> {
        let mut clues = Grid::new(parts.size(), None);
        for cells in parts.iter().map(|cells| cells.iter().copied()) {
            let cell = match cells.clone().find(|&cell| self.tokens[cell] != ".") {
                Some(cell) => cell,
                None if self.exact => return None,
                None => {
                    let liked = |&cell: &Cell| like.is_some_and(|like| like[cell].is_some());
                    dice.pick(cells.clone().filter(liked)).or_else(|| dice.pick(cells.clone()))?
                }
            };
            clues[cell] = Some(Amount::Exactly(cells.len() as u32));
        }
        Some(clues)
    }
}
