//! Regions, as a setter draws them: border by border.

use std::collections::BTreeSet;

use quadrille_grid::{Cell, Edge, Grid, Regions, Size, Symmetry};

#[derive(Clone, Debug)]
pub(super) struct Areas {
    pub(super) regions: Regions,
    /// The lines that do not part two regions.
    pub(super) walls: BTreeSet<Edge>,
    /// The cells of the regions that are still to be divided.
    pub(super) open: Grid<bool>,
}

impl Areas {
    /// One region.
    pub(super) fn whole(size: Size, is_open: bool) -> Areas {
        let regions = Regions::components(size, |_| true);
        Areas { regions, walls: BTreeSet::new(), open: Grid::new(size, is_open) }
    }

    /// The regions that `borders` enclose. One is open if any of its cells is.
    pub(super) fn enclosed(
        holes: &Grid<bool>,
        mut borders: BTreeSet<Edge>,
        open: &Grid<bool>,
    ) -> Areas {
        let size = holes.size();
        let are_joined = |a, b| Edge::between(a, b).is_some_and(|edge| !borders.contains(&edge));
        let regions = Regions::flood(size, |cell| !holes[cell], are_joined);
        borders.retain(|&edge| match size.sides(edge) {
            [Some(a), Some(b)] => !holes[a] && regions.id(a) == regions.id(b),
            _ => false,
        });
        let mut areas = Areas { walls: borders, open: Grid::new(size, false), regions };
        for cells in areas.regions.iter().filter(|cells| cells.iter().any(|&cell| open[cell])) {
            cells.iter().for_each(|&cell| areas.open[cell] = true);
        }
        areas
    }

    pub(super) fn is_hole(&self, cell: Cell) -> bool {
        self.regions.id(cell).is_none()
    }

    pub(super) fn has_open(&self) -> bool {
        self.open.values().contains(&true)
    }

    pub(super) fn holes(&self) -> Grid<bool> {
        Grid::from_fn(self.regions.size(), |cell| self.is_hole(cell))
    }

    pub(super) fn has_line(&self, edge: Edge) -> bool {
        let [a, b] = self.regions.size().sides(edge).map(|side| side.map(|it| self.regions.id(it)));
        self.walls.contains(&edge) || a.zip(b).is_some_and(|(a, b)| a != b)
    }

    /// The walls and the borders.
    pub(super) fn lines(&self) -> BTreeSet<Edge> {
        self.regions.size().edges().filter(|&edge| self.has_line(edge)).collect()
    }

    /// Takes other holes and borders. Of the pieces of an open region, one stays open only if it is
    /// so large that it must be the rest of the board.
    pub(super) fn redraw(&mut self, holes: &Grid<bool>, borders: BTreeSet<Edge>) {
        let mut new = Areas::enclosed(holes, borders, &self.open);
        let is_cut = |cells: &[Cell]| cells.len() < self.regions.around(cells[0]).len();
        let is_settled = |cells: &&[Cell]| !self.open[cells[0]] || is_cut(cells);
        let mut areas: Vec<usize> = new.regions.iter().filter(is_settled).map(<[_]>::len).collect();
        areas.sort_unstable();
        let second_largest = areas.iter().rev().nth(1).copied().unwrap_or(0);
        for cells in new.regions.iter().filter(|it| is_cut(it) && it.len() < 2 * second_largest) {
            cells.iter().for_each(|&cell| new.open[cell] = false);
        }
        *self = new;
        self.join_open_regions();
    }

    /// A draft's file has one label for all that is open, so no border can part two such regions.
    pub(super) fn join_open_regions(&mut self) {
        let (size, id) = (self.regions.size(), |cell| self.regions.id(cell));
        let is_between =
            |&(_, [a, b]): &(Edge, [Cell; 2])| self.open[a] && self.open[b] && id(a) != id(b);
        let between = BTreeSet::from_iter(size.inner_edges().filter(is_between).map(|it| it.0));
        if !between.is_empty() {
            *self = Areas::enclosed(&self.holes(), &self.lines() - &between, &self.open);
        }
    }

    pub(super) fn set_open(&mut self, cell: Cell, is_open: bool) {
        self.regions.around(cell).iter().for_each(|&cell| self.open[cell] = is_open);
        self.join_open_regions();
    }

    pub(super) fn transformed(&self, symmetry: Symmetry) -> Areas {
        let size = self.regions.size();
        Areas {
            regions: symmetry.regions(&self.regions),
            walls: self.walls.iter().map(|&edge| symmetry.edge(size, edge)).collect(),
            open: symmetry.grid(&self.open),
        }
    }
}
