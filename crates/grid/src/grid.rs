use std::ops::{Index, IndexMut};

use crate::{Cell, Size, SizeError};

/// A value for every cell. Indexing with a cell that is off the grid panics; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn new(size: Size, value: T) -> Grid<T>
    where
        T: Clone,
    {
        Grid { size, values: vec![value; size.area()] }
    }

    /// A grid with `value(cell)` in each cell, asked for in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Grid<T> {
        Grid { size, values: size.cells().map(value).collect() }
    }

    /// A grid with these rows, from the top.
    ///
    /// # Errors
    /// If the rows differ in length or make no valid [`Size`].
    pub fn from_rows<R: IntoIterator<Item = T>>(
        rows: impl IntoIterator<Item = R>,
    ) -> Result<Grid<T>, SizeError> {
        let mut values = Vec::new();
        let (mut row_count, mut cols) = (0, 0);
        for row in rows {
            values.extend(row);
            if row_count == 0 {
                cols = values.len();
            } else if values.len() != (row_count + 1) * cols {
                return Err(SizeError::Ragged { row: row_count });
            }
            row_count += 1;
        }
        Ok(Grid { size: Size::new(row_count, cols)?, values })
    }

    /// A grid with these values, one for each cell in reading order.
    pub(crate) fn from_values(size: Size, values: Vec<T>) -> Grid<T> {
        Grid { size, values }
    }

    /// Its rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value in `cell`, if that is on the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        // A row past the last one is past the values too.
        self.values.get(self.size.index(cell)).filter(|_| cell.col() < self.size.cols())
    }

    /// The values, in reading order.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Each cell with its value, in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        self.size.cells().zip(&self.values)
    }

    /// A grid of the same size with each value converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }
}

impl<T: Copy> Grid<Option<T>> {
    /// Each cell that holds something, with what it holds, in reading order.
    #[inline]
    pub fn filled(&self) -> impl Iterator<Item = (Cell, T)> + Clone {
        self.iter().filter_map(|(cell, value)| Some((cell, (*value)?)))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        assert!(cell.col() < self.size.cols(), "the cell is off the grid");
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        assert!(cell.col() < self.size.cols(), "the cell is off the grid");
        &mut self.values[self.size.index(cell)]
    }
}
