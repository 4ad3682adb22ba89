//! Reading layers into grids.

use quadrille_grid::{Cell, Grid, Size, SizeError};

use super::layer::{Layer, Unfit, plain};
use super::spacing::has_gaps;
use super::{MOST_ERRORS, Problem, Reader};
use crate::checks::counted;
use crate::{AnswerKind, ClueFormat, InvalidPuzzle, MAX_CLUE, Token};

/// What a layer has a token for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lattice {
    Cells,
    Corners,
}

impl Lattice {
    /// That of an answer of this `kind`.
    pub(super) fn of(kind: AnswerKind) -> Lattice {
        if kind == AnswerKind::LatticeLoop { Lattice::Corners } else { Lattice::Cells }
    }

    /// How many more rows, and columns, it has than the grid.
    fn extra(self) -> usize {
        usize::from(self == Lattice::Corners)
    }
}

impl<'a> Reader<'a> {
    /// The layer `grid`, which must be there.
    pub fn grid<T: Token>(&mut self, format: &ClueFormat<T>) -> Option<Grid<Option<T>>> {
        self.require("grid").then(|| self.optional_grid("grid", format))?
    }

    /// A layer of clues that need not be there.
    pub fn optional_grid<T: Token>(
        &mut self,
        key: &'static str,
        format: &ClueFormat<T>,
    ) -> Option<Grid<Option<T>>> {
        let mut layer = self.cut(key, Lattice::Cells)?;
        let is_full = layer.tokens.iter().all(|token| plain(token) != ".");
        if key == "grid" {
            self.open_clues(&mut layer);
        }
        let clue = |token: &str| T::from_token(token).filter(format.allows);
        let zero_is_empty = is_full
            && self.review_full_layer(
                key,
                &layer,
                format.zero_can_be_met && clue("0").is_some(),
            )?;
        let size = self.measure(key, &layer, Lattice::Cells);
        let clues = self.tokens(key, &layer, format.expected, |_, token| match token {
            "." => Some(None),
            "0" if zero_is_empty => Some(None),
            _ => clue(token).map(Some),
        });
        let (Some(size), Some(clues)) = (size, clues) else {
            return self.patched_grid(&layer, clue);
        };
        let mut clues = clues.into_iter();
        Some(Grid::from_fn(size, |_| clues.next().flatten()))
    }

    /// Few puzzles have a clue in every cell, so a layer with no `.` has its empty cells typed in
    /// another way. Returns whether that is `0`, or nothing if the cells cannot be told.
    fn review_full_layer(
        &mut self,
        key: &'static str,
        layer: &Layer<'_>,
        zero_is_clue: bool,
    ) -> Option<bool> {
        const FEWEST_CELLS: usize = 16;
        let zeros = layer.tokens.iter().filter(|token| plain(token) == "0").count();
        let is_mostly_zeros = 2 * zeros > layer.tokens.len();
        if !is_mostly_zeros && self.document.get(key).is_some_and(has_gaps) {
            let message = format!(
                "`{key}` seems to have spaces for its empty cells, which cannot be counted"
            );
            let help = "type `.` in each empty cell".to_owned();
            self.errors.push(Problem::new(message).with_help(help).at(self.locate(key)));
            return None;
        }
        if zero_is_clue && is_mostly_zeros && layer.tokens.len() >= FEWEST_CELLS {
            let message = format!(
                "`{key}` has no empty cell: its {zeros} zeros were read as clues, and an empty cell is `.`"
            );
            self.warn(InvalidPuzzle::new(key, message));
        }
        Some(!zero_is_clue)
    }

    /// What can be read of a faulty layer, so that the errors of `solution` are found as well.
    fn patched_grid<T>(
        &mut self,
        layer: &Layer<'_>,
        clue: impl Fn(&str) -> Option<T>,
    ) -> Option<Grid<Option<T>>> {
        let lengths = &layer.row_lengths;
        let size = Size::new(lengths.len(), usual_length(lengths)?).ok()?;
        if *self.size.get_or_insert(size) != size {
            return None;
        }
        self.patched = true;
        let mut rest = &layer.tokens[..];
        let rows: Vec<_> = lengths.iter().map_while(|&length| rest.split_off(..length)).collect();
        Some(Grid::from_fn(size, |cell| clue(&plain(rows.get(cell.row())?.get(cell.col())?))))
    }

    /// A layer whose rows are of one length and match the layers before it, and the grid's size.
    pub(super) fn layer(
        &mut self,
        key: &'static str,
        lattice: Lattice,
    ) -> Option<(Layer<'a>, Size)> {
        let layer = self.cut(key, lattice)?;
        self.measure(key, &layer, lattice).map(|size| (layer, size))
    }

    /// The tokens of a layer, in whatever shape they were typed.
    fn cut(&mut self, key: &'static str, lattice: Lattice) -> Option<Layer<'a>> {
        let cols = self.size.map(|size| size.cols() + lattice.extra());
        let message = match Layer::new(self.value(key)?, cols) {
            Ok(layer) => return Some(layer),
            Err(Unfit::Type) => {
                format!("`{key}` must be text with one row a line, or a list of rows")
            }
            Err(Unfit::TooLarge) => format!("`{key}` is past the limit of {0}×{0}", Size::MAX_SIDE),
        };
        self.error(key, message);
        None
    }

    fn measure(&mut self, key: &str, layer: &Layer<'_>, lattice: Lattice) -> Option<Size> {
        let extra = lattice.extra();
        let cols = self.even_width(key, layer)?;
        let rows = layer.row_lengths.len();
        let size = Size::new(rows.saturating_sub(extra), cols.saturating_sub(extra));
        match (size, self.size) {
            (size @ (Ok(_) | Err(SizeError::Empty)), Some(grid)) if size != Ok(grid) => {
                let shape =
                    |rows: usize, cols| format!("{} of {cols}", counted(rows as u32, "row"));
                let (found, wanted) =
                    (shape(rows, cols), shape(grid.rows() + extra, grid.cols() + extra));
                let why = if extra > 0 { ", one for each corner of the grid" } else { "" };
                self.error(
                    key,
                    format!("`{key}` has {found}, but this puzzle needs {wanted}{why}"),
                );
                None
            }
            (Err(error), _) => {
                self.error(key, format!("`{key}`: {error}"));
                None
            }
            (Ok(size), _) => Some(*self.size.insert(size)),
        }
    }

    /// The length that all rows have. Otherwise the rows that differ from most are blamed.
    fn even_width(&mut self, key: &str, layer: &Layer<'_>) -> Option<usize> {
        let lengths = &layer.row_lengths;
        if lengths.iter().all(|&length| length == lengths[0]) {
            return Some(lengths.first().copied().unwrap_or(0));
        }
        let usual = usual_length(lengths)?;
        let mut first_token = 0;
        let mut faults = Vec::new();
        for (row, &length) in lengths.iter().enumerate() {
            if length != usual && faults.len() < MOST_ERRORS {
                let message = format!(
                    "row {} of `{key}` has {}, but the other rows have {usual}",
                    row + 1,
                    counted(length as u32, "cell")
                );
                faults.push((first_token + usual.min(length.saturating_sub(1)), message));
            }
            first_token += length;
        }
        self.token_errors(key, layer, faults);
        None
    }

    /// Parses each token in its plain form, given its row and column.
    pub(super) fn tokens<T>(
        &mut self,
        key: &str,
        layer: &Layer<'_>,
        expected: &str,
        mut parse: impl FnMut(Cell, &str) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut values = Vec::with_capacity(layer.tokens.len());
        let mut faults = Vec::new();
        let mut first = 0;
        for (row, &length) in layer.row_lengths.iter().enumerate() {
            let tokens = &layer.tokens[first..first + length];
            for (col, token) in tokens.iter().enumerate() {
                let cell = Cell::new(row, col);
                match parse(cell, &plain(token)) {
                    Some(value) => values.push(value),
                    None if faults.len() < MOST_ERRORS => {
                        faults.push((first + col, refusal(key, cell, token, expected)))
                    }
                    None => {}
                }
            }
            first += length;
        }
        if faults.is_empty() {
            return Some(values);
        }
        self.token_errors(key, layer, faults);
        None
    }

    pub(super) fn token_errors(
        &mut self,
        key: &str,
        layer: &Layer<'_>,
        faults: Vec<(usize, String)>,
    ) {
        let locations = self.locate_tokens(key, layer, faults.iter().map(|&(index, _)| index));
        let mut locations = locations.into_iter();
        self.errors.extend(
            faults
                .into_iter()
                .map(|(_, message)| Problem::new(message).at(locations.next().flatten())),
        );
    }
}

/// The length that most rows have, or on a tie the earlier.
fn usual_length(lengths: &[usize]) -> Option<usize> {
    let rows_with = |length: &usize| lengths.iter().filter(|&other| other == length).count();
    lengths.iter().copied().rev().max_by_key(rows_with)
}

fn refusal(key: &str, cell: Cell, token: &str, expected: &str) -> String {
    const LONGEST_QUOTE: usize = 40;
    let too_large = |digits: &str| {
        !digits.is_empty() && !digits.parse().is_ok_and(|number: u32| number <= MAX_CLUE)
    };
    let quoted = &token[..token.floor_char_boundary(LONGEST_QUOTE)];
    if plain(token).split(|letter: char| !letter.is_ascii_digit()).any(too_large) {
        format!("`{quoted}` at {cell} of `{key}` is past the limit of 65,536")
    } else {
        let draft = if token == "?" { "; if this is a draft, `complete` reads it" } else { "" };
        format!("`{quoted}` at {cell} of `{key}` cannot be read: expected {expected}{draft}")
    }
}
