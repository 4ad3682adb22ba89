//! A Fillomino as puzz.link judges it: by its regions, whose numbers need not all be written.

use std::collections::BTreeSet;

use quadrille_core::Board;
use quadrille_grid::{Cell, Edge, Grid, Regions};

use crate::parts::Parts;

/// The given and written numbers, and the borders that are drawn.
pub(super) struct Numbers<'a> {
    parts: &'a Parts,
    numbers: Grid<Option<u32>>,
    borders: &'a BTreeSet<Edge>,
}

impl<'a> Numbers<'a> {
    pub(super) fn new(parts: &'a Parts, board: &Board, borders: &'a BTreeSet<Edge>) -> Numbers<'a> {
        let numbers = Grid::from_fn(parts.size(), |cell| parts.number(cell).or(board.number(cell)));
        Numbers { parts, numbers, borders }
    }

    /// The numbers of the cells that have none, as far as they are meant.
    pub(super) fn implied(&self) -> Vec<(Cell, u32)> {
        let finished = self.whole_answer().unwrap_or_else(|| self.bordered_regions());
        let sized = |cells: &[Cell]| {
            let blank = cells.iter().filter(|&&cell| self.numbers[cell].is_none());
            blank.map(|&cell| (cell, cells.len() as u32)).collect::<Vec<_>>()
        };
        finished.iter().flat_map(|cells| sized(cells)).collect()
    }

    /// The regions, if they solve the puzzle. A full group needs no border round it, and a `?`
    /// cannot be written in, so this may hold with no border drawn at all.
    fn whole_answer(&self) -> Option<Vec<Vec<Cell>>> {
        let groups = self.groups(|a, b| self.is_open(a, b));
        let is_full = |cell| self.numbers[cell] == Some(groups.around(cell).len() as u32);
        let regions = self.regions(|a, b| is_full(a) == is_full(b));
        let are_told_apart = |(_, [a, b]): (Edge, [Cell; 2])| {
            regions.id(a) == regions.id(b) || regions.around(a).len() != regions.around(b).len()
        };
        let is_solved = regions.iter().all(|cells| self.fits(cells))
            && self.parts.size().inner_edges().all(are_told_apart);
        is_solved.then(|| regions.iter().map(<[Cell]>::to_vec).collect())
    }

    /// The regions whose numbers are their size. One without numbers counts only if all the others
    /// are finished too.
    fn bordered_regions(&self) -> Vec<Vec<Cell>> {
        if self.borders.is_empty() {
            return Vec::new();
        }
        let regions = self.regions(|_, _| true);
        let all_fit = regions.iter().all(|cells| self.fits(cells));
        let has_number = |cells: &[Cell]| cells.iter().any(|&cell| self.numbers[cell].is_some());
        let is_finished = |cells: &&[Cell]| all_fit || (self.fits(cells) && has_number(cells));
        regions.iter().filter(is_finished).map(<[Cell]>::to_vec).collect()
    }

    /// A border inside a group that is not too large anyway, and a cell beside it, not a given if
    /// that can be helped.
    pub(super) fn stray_border(&self) -> Option<(Edge, Cell)> {
        let groups = self.groups(|_, _| true);
        let (edge, [a, b]) = self.parts.size().inner_edges().find(|&(edge, [a, b])| {
            self.borders.contains(&edge)
                && self.numbers[a] == self.numbers[b]
                && self.numbers[a].is_some_and(|number| groups.around(a).len() <= number as usize)
        })?;
        Some((edge, if self.parts.number(b).is_none() { b } else { a }))
    }

    /// Equal numbers side by side, where `joins` lets them be one.
    fn groups(&self, joins: impl Fn(Cell, Cell) -> bool) -> Regions {
        let has_number = |cell| self.numbers[cell].is_some();
        let joined = |a, b| self.numbers[a] == self.numbers[b] && joins(a, b);
        Regions::flood(self.parts.size(), has_number, joined)
    }

    /// Cells that no border and no two different numbers part, where `joins` lets them be one.
    fn regions(&self, joins: impl Fn(Cell, Cell) -> bool) -> Regions {
        let differ = |a, b| self.numbers[a].zip(self.numbers[b]).is_some_and(|(a, b)| a != b);
        let joined = |a, b| !differ(a, b) && self.is_open(a, b) && joins(a, b);
        Regions::flood(self.parts.size(), |_| true, joined)
    }

    fn is_open(&self, a: Cell, b: Cell) -> bool {
        Edge::between(a, b).is_some_and(|edge| !self.borders.contains(&edge))
    }

    fn fits(&self, cells: &[Cell]) -> bool {
        let mut numbers = cells.iter().filter_map(|&cell| self.numbers[cell]);
        numbers.all(|number| number as usize == cells.len())
    }
}
