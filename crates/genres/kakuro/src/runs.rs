use std::fmt;

use quadrille_grid::{Cell, Dir};

use crate::CrossSums;

/// A stretch of white cells across or down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    first: Cell,
    pub(crate) dir: Dir,
    pub(crate) len: usize,
    /// The block before it and the sum that it gives, if any.
    pub(crate) sum: Option<(Cell, u32)>,
}

impl Run {
    #[inline]
    pub(crate) fn cell(self, at: usize) -> Cell {
        let down = usize::from(self.dir == Dir::Down);
        Cell::new(self.first.row() + at * down, self.first.col() + at * (1 - down))
    }

    #[inline]
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.len).map(move |at| self.cell(at))
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "run {} from {}",
            if self.dir == Dir::Down { "down" } else { "across" },
            self.first
        )
    }
}

impl<const GAPS: bool> CrossSums<GAPS> {
    /// Every run across, then every run down.
    pub(crate) fn runs(&self) -> impl Iterator<Item = Run> + use<GAPS> {
        let size = self.clues.size();
        let (mut across, mut down) =
            (Vec::with_capacity(size.area()), Vec::with_capacity(size.area() / 2));
        // Where in its list the run is that goes on in this row, and in each column.
        let mut in_cols = vec![None; size.cols()];
        for row in 0..size.rows() {
            let mut in_row = None;
            for (cell, in_col) in size.row(row).zip(&mut in_cols) {
                if self.is_white(cell) {
                    self.extend_run(&mut across, &mut in_row, cell, Dir::Right);
                    self.extend_run(&mut down, in_col, cell, Dir::Down);
                } else {
                    (in_row, *in_col) = (None, None);
                }
            }
        }
        across.append(&mut down);
        across.into_iter()
    }

    /// Adds `cell` to the `current` one of `runs`, or starts one with it.
    #[inline]
    fn extend_run(&self, runs: &mut Vec<Run>, current: &mut Option<usize>, cell: Cell, dir: Dir) {
        if let Some(current) = *current {
            runs[current].len += 1;
        } else {
            let block = self.clues.size().step(cell, dir.opposite());
            let sum = block.and_then(|block| Some((block, self.sum(block, dir)?)));
            *current = Some(runs.len());
            runs.push(Run { first: cell, dir, len: 1, sum });
        }
    }
}
