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
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let down = usize::from(self.dir == Dir::Down);
        (0..self.len).map(move |at| {
            Cell::new(self.first.row() + at * down, self.first.col() + at * (1 - down))
        })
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
    pub(crate) fn runs(&self) -> impl Iterator<Item = Run> {
        let size = self.clues.size();
        [Dir::Right, Dir::Down].into_iter().flat_map(move |dir| {
            size.cells().filter(|&cell| self.is_white(cell)).filter_map(move |first| {
                let block = size.step(first, dir.opposite());
                block.is_none_or(|cell| !self.is_white(cell)).then(|| Run {
                    first,
                    dir,
                    len: 1 + size.ray(first, dir).take_while(|&cell| self.is_white(cell)).count(),
                    sum: block.and_then(|block| Some((block, self.sum(block, dir)?))),
                })
            })
        })
    }
}
