//! A puzzle as puzz.link thinks of it: tokens, and borders rather than regions.

use std::collections::BTreeSet;

use quadrille_core::{Document, Problem, Rooms, Token};
use quadrille_grid::{Cell, Edge, Grid, Regions, Size};

use crate::genres::{Clues, Field, Genre};
use crate::input::Input;
use crate::source::excerpt;

/// What a link or a pzprv3 file has told so far.
pub(crate) struct Parts {
    pub(crate) genre: &'static Genre,
    pub(crate) tokens: Grid<Option<String>>,
    pub(crate) borders: BTreeSet<Edge>,
    pub(crate) holes: Grid<bool>,
    pub(crate) stars: u32,
    pub(crate) warnings: Vec<Problem>,
    pub(crate) notes: Vec<Problem>,
}

impl Parts {
    /// An empty grid, of the size that puzz.link writes as `rows` and `cols`.
    pub(crate) fn new(genre: &'static Genre, rows: &str, cols: &str) -> Result<Parts, String> {
        let side = |typed: &str| match typed.parse::<u32>() {
            Ok(0) => Err("a grid needs at least one row and one column".to_owned()),
            Ok(length) => Ok((length as usize).saturating_add(genre.margin())),
            Err(_) if is_number(typed) => {
                Err(format!("the grid is past the limit of {0}×{0}", Size::MAX_SIDE))
            }
            Err(_) => Err(format!("`{}` is not a number of rows or columns", excerpt(typed))),
        };
        let size = Size::new(side(rows)?, side(cols)?).map_err(|error| error.to_string())?;
        let in_margin = |cell: Cell| cell.row().min(cell.col()) < genre.margin();
        let tokens = Grid::from_fn(size, |cell| in_margin(cell).then(|| "#".to_owned()));
        Ok(Parts { tokens, ..Parts::blank(genre, size) })
    }

    /// A grid of this size with nothing in it.
    pub(crate) fn blank(genre: &'static Genre, size: Size) -> Parts {
        Parts {
            genre,
            tokens: Grid::new(size, None),
            borders: BTreeSet::new(),
            holes: Grid::new(size, false),
            stars: 1,
            warnings: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.tokens.size()
    }

    /// The clue in `cell`, if it is a number.
    pub(crate) fn number(&self, cell: Cell) -> Option<u32> {
        self.tokens[cell].as_deref().and_then(u32::from_token)
    }

    pub(crate) fn put(&mut self, cell: Cell, token: impl Into<String>) {
        self.tokens[cell] = Some(token.into()).filter(|token| token != ".");
    }

    /// Puts a centre, given by its row and column among the cells and the gaps between them.
    pub(crate) fn put_centre(&mut self, row: usize, col: usize) -> Result<(), String> {
        let cell = Cell::new(row / 2, col / 2);
        if self.tokens[cell].is_some() {
            return Err(format!("two centres touch {cell}, which no galaxy allows"));
        }
        self.put(cell, CENTRES[row % 2][col % 2]);
        Ok(())
    }

    /// Draws a border wherever two cells side by side differ in their labels.
    pub(crate) fn part_by<T: PartialEq>(&mut self, label: impl Fn(Cell) -> T) {
        let parted = self.size().inner_edges().filter(|&(_, [a, b])| label(a) != label(b));
        self.borders = parted.map(|(edge, _)| edge).collect();
    }

    pub(crate) fn regions(&self) -> Regions {
        let open = |a, b| Edge::between(a, b).is_some_and(|edge| !self.borders.contains(&edge));
        Regions::flood(self.size(), |cell| !self.holes[cell], open)
    }

    /// A Yajilin number with no arrow is most likely a slip. But authors who draw pictures in
    /// blank clue cells also write dates in them, and those numbers mean nothing to the rules.
    ///
    /// Returns the cell at fault, and why.
    pub(crate) fn settle_bare_numbers(&mut self) -> Result<(), (Cell, String)> {
        let is_bare = |cell: &Cell| self.tokens[*cell].as_deref().is_some_and(is_number);
        let bare: Vec<Cell> = self.size().cells().filter(is_bare).collect();
        let Some(&first) = bare.first() else { return Ok(()) };
        let blanks = self.tokens.values().iter().flatten().filter(|token| *token == "#").count();
        if bare.len() == 1 || blanks < bare.len() {
            return Err((first, format!("the number at {first} has no arrow")));
        }
        self.warnings.push(Problem::new(format!(
            "{} numbers have no arrow, the first at {first}; they were taken for decoration and read as `#`",
            bare.len()
        )));
        bare.into_iter().for_each(|cell| self.put(cell, "#"));
        Ok(())
    }

    fn rooms(&mut self) -> Rooms {
        let regions = self.regions();
        let is_wall = |edge: &Edge| match self.size().sides(*edge) {
            [Some(a), Some(b)] => regions.id(a).is_some() && regions.id(a) == regions.id(b),
            _ => false,
        };
        let mut walls: Vec<Edge> = self.borders.iter().copied().filter(is_wall).collect();
        if let (Some(wall), false) = (walls.first(), self.genre.has(Field::Rooms)) {
            let message =
                format!("the border {wall} lies inside a region, and is left out with any like it");
            self.warnings.push(Problem::new(message));
            walls.clear();
        }
        Rooms::new(regions.clone(), walls).unwrap_or_else(|_| regions.into())
    }

    pub(crate) fn into_input(mut self) -> Input {
        let mut document = Document::new(self.genre.id);
        if self.genre.has(Field::Stars) {
            document.set("stars", self.stars);
        }
        if self.genre.has(Field::Cells(Clues::Stretches)) && has_lone_unknown(&self.tokens) {
            document.set("allow_zero", true);
        }
        if self.genre.has_regions() {
            self.rooms().write(&mut document);
        }
        if self.genre.has_grid() {
            document.set_grid("grid", &self.tokens);
        }
        Input { warnings: self.warnings, notes: self.notes, ..document.into() }
    }
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn has_lone_unknown(tokens: &Grid<Option<String>>) -> bool {
    tokens.values().iter().flatten().any(|token| token == "?")
}

/// The token of a centre, by whether it lies below its cell and whether to the right of it.
pub(crate) const CENTRES: [[&str; 2]; 2] = [["o", ">"], ["v", "+"]];

/// The arrows, which puzz.link numbers from 1.
pub(crate) const ARROWS: [char; 4] = ['^', 'v', '<', '>'];

/// The token of a Yajilin clue, whose direction is 0 if it has no arrow. A number alone is left
/// for [`Parts::settle_bare_numbers`].
pub(crate) fn arrow_token(
    cell: Cell,
    direction: u32,
    number: Option<u32>,
) -> Result<String, String> {
    match (direction.checked_sub(1).map(|index| ARROWS.get(index as usize)), number) {
        (None, None) => Ok("#".to_owned()),
        (None, Some(number)) => Ok(number.to_string()),
        (Some(None), _) => Err(format!("the arrow at {cell} points in no known direction")),
        (Some(Some(arrow)), None) => Ok(format!("?{arrow}")),
        (Some(Some(arrow)), Some(number)) => Ok(format!("{number}{arrow}")),
    }
}

/// The token of a Kakuro block, where 0 is no sum.
pub(crate) fn sums_token(down: u32, across: u32) -> String {
    let sum = |sum: u32| if sum == 0 { String::new() } else { sum.to_string() };
    if (down, across) == (0, 0) {
        "#".to_owned()
    } else {
        format!("{}\\{}", sum(down), sum(across))
    }
}

/// The edges between cells in puzz.link's order: those across a row, then those down a column.
pub(crate) fn inner_edges(size: Size) -> [Vec<Edge>; 2] {
    let (vertical, horizontal) =
        size.inner_edges().map(|(edge, _)| edge).partition(|edge| edge.is_vertical());
    [vertical, horizontal]
}
