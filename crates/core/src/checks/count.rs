use quadrille_grid::{Cell, Place, Size};

use crate::{Board, Mark};

/// How many of some places hold a mark, and how many more still could.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    marked: usize,
    undecided: usize,
}

impl Tally {
    /// Counts `mark` among `places`.
    #[inline]
    pub fn of(board: &Board, places: impl IntoIterator<Item: Into<Place>>, mark: Mark) -> Tally {
        places.into_iter().map(|place| board.get(place)).fold(Tally::default(), |tally, held| {
            Tally {
                marked: tally.marked + usize::from(held == mark),
                undecided: tally.undecided + usize::from(held == Mark::Undecided),
            }
        })
    }

    /// How many hold the mark now.
    #[inline]
    pub fn least(self) -> usize {
        self.marked
    }

    /// How many would if all the undecided ones did too.
    #[inline]
    pub fn most(self) -> usize {
        self.marked + self.undecided
    }

    /// If the count can no longer be `wanted`, how it stands: "has 3" or "has room for only 1".
    #[inline]
    pub fn miss(self, wanted: u32) -> Option<String> {
        if (self.least()..=self.most()).contains(&(wanted as usize)) {
            None
        } else if self.undecided == 0 || self.marked > wanted as usize {
            Some(format!("has {}", self.marked))
        } else {
            Some(format!("has room for only {}", self.most()))
        }
    }
}

/// A number with its noun, which takes an `s` unless the number is 1: "2 bulbs".
pub fn counted(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Every row and then every column, each as `"row"` or `"column"`, its number from 1 and its cells.
pub fn rows_and_columns(size: Size) -> impl Iterator<Item = (&'static str, usize, Vec<Cell>)> {
    let rows = (0..size.rows()).map(move |row| ("row", row + 1, size.row(row).collect()));
    rows.chain((0..size.cols()).map(move |col| ("column", col + 1, size.col(col).collect())))
}
