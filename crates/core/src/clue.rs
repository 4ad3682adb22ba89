use std::fmt;

use quadrille_grid::{Cell, Dir, Grid, Place};
use serde::{Deserialize, Serialize};

use crate::InvalidPuzzle;

/// The largest number that a clue can hold.
pub const MAX_CLUE: u32 = 65_536;

/// A value that is written as one token of a layer. [`Display`](fmt::Display) writes it.
pub trait Token: Sized + fmt::Display {
    /// Reads a token, which is already in lower case, with plain digits.
    fn from_token(token: &str) -> Option<Self>;
}

impl Token for u32 {
    #[inline]
    fn from_token(token: &str) -> Option<u32> {
        token.parse().ok().filter(|&number| number <= MAX_CLUE && !token.starts_with('+'))
    }
}

/// The number of a clue, which may be withheld.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Amount {
    /// This many.
    Exactly(u32),
    /// Not told: `?`.
    Unknown,
}

impl Amount {
    /// The number, if it is told.
    #[inline]
    pub fn known(self) -> Option<u32> {
        if let Amount::Exactly(number) = self { Some(number) } else { None }
    }

    /// Whether it is untold, or no more than `limit`.
    #[inline]
    pub fn is_within(self, limit: u32) -> bool {
        self.known().is_none_or(|number| number <= limit)
    }
}

impl Token for Amount {
    #[inline]
    fn from_token(token: &str) -> Option<Amount> {
        if token == "?" {
            Some(Amount::Unknown)
        } else {
            u32::from_token(token).map(Amount::Exactly)
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Amount::Exactly(number) => number.fmt(f),
            Amount::Unknown => f.write_str("?"),
        }
    }
}

/// The clues that a genre's `grid` may hold, whether it is read from a file or built in code.
#[derive(Debug)]
pub struct ClueFormat<T> {
    pub(crate) expected: &'static str,
    pub(crate) allows: fn(&T) -> bool,
    pub(crate) zero_can_be_met: bool,
}

impl ClueFormat<Amount> {
    /// Any number, or `?`.
    pub const AMOUNTS: Self =
        ClueFormat::new("`.`, a number or `?`", |amount| amount.is_within(MAX_CLUE));
}

impl ClueFormat<u32> {
    /// Any number.
    pub const NUMBERS: Self = ClueFormat::new("`.` or a number", |&number| number <= MAX_CLUE);
}

impl<T: Token> ClueFormat<T> {
    /// The clues for which `allows` holds. `expected` lists their tokens, for messages.
    pub const fn new(expected: &'static str, allows: fn(&T) -> bool) -> ClueFormat<T> {
        ClueFormat { expected, allows, zero_can_be_met: true }
    }

    /// Says that a clue of 0 can never be met. In a layer with no other empty cell, `0` is then
    /// read as one, as it is wherever it is no clue at all.
    #[must_use]
    pub const fn without_zero(self) -> ClueFormat<T> {
        ClueFormat { zero_can_be_met: false, ..self }
    }

    /// `token` as it is written, if it is such a clue.
    #[doc(hidden)] // For the editor.
    pub fn spelling(&self, token: &str) -> Option<String> {
        T::from_token(token).filter(self.allows).map(|clue| clue.to_string())
    }

    /// Passes `grid` on if it holds only such clues.
    ///
    /// # Errors
    /// At the first clue that is not allowed.
    pub fn validate(&self, grid: Grid<Option<T>>) -> Result<Grid<Option<T>>, InvalidPuzzle> {
        for (cell, clue) in grid.iter() {
            if let Some(clue) = clue.as_ref().filter(|clue| !(self.allows)(clue)) {
                let message = format!("{cell} holds `{clue}`, but a cell takes {}", self.expected);
                return Err(InvalidPuzzle::new("grid", message).at(cell));
            }
        }
        Ok(grid)
    }
}

/// Names one clue of a puzzle: its place, and its direction where a cell holds two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ClueId {
    place: Place,
    facing: Option<Dir>,
}

impl ClueId {
    /// The only clue at `place`.
    pub fn at(place: impl Into<Place>) -> ClueId {
        ClueId { place: place.into(), facing: None }
    }

    /// The clue in `cell` that speaks of the cells in direction `dir`.
    pub fn facing(cell: Cell, dir: Dir) -> ClueId {
        ClueId { place: cell.into(), facing: Some(dir) }
    }

    /// The clues in those cells of `grid` whose content passes `is_clue`.
    pub fn all_in<T>(grid: &Grid<Option<T>>, is_clue: impl Fn(&T) -> bool) -> Vec<ClueId> {
        let clues = grid.iter().filter(|(_, clue)| clue.as_ref().is_some_and(&is_clue));
        clues.map(|(cell, _)| ClueId::at(cell)).collect()
    }

    /// Where the clue stands.
    pub fn place(self) -> Place {
        self.place
    }

    /// Which of its cell's clues it is, where there can be two.
    pub fn dir(self) -> Option<Dir> {
        self.facing
    }

    /// Puts `weaker` in place of this clue, if `grid` has one there.
    pub fn replace_in<T>(self, grid: &mut Grid<Option<T>>, weaker: Option<T>) {
        if let Place::Cell(cell) = self.place
            && grid.get(cell).is_some_and(Option::is_some)
        {
            grid[cell] = weaker;
        }
    }
}

impl fmt::Display for ClueId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.facing {
            None => self.place.fmt(f),
            Some(Dir::Left | Dir::Right) => write!(f, "{} across", self.place),
            Some(Dir::Up | Dir::Down) => write!(f, "{} down", self.place),
        }
    }
}
