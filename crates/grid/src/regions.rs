use std::collections::BTreeMap;

use crate::{Cell, Grid, Size};

/// Groups of cells, numbered from 0 in reading order of their first cells. Each is connected,
/// unless it comes from [`Regions::by_label`]. A cell may belong to none: it is then a hole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    ids: Grid<u32>,
    /// The cells of region `id` are `cells[starts[id]..starts[id + 1]]`.
    cells: Vec<Cell>,
    starts: Vec<u32>,
    are_connected: bool,
}

const HOLE: u32 = u32::MAX;

impl Regions {
    /// Groups the cells for which `member` holds, joining two that are side by side where
    /// `joined` says so.
    pub fn flood(
        size: Size,
        member: impl Fn(Cell) -> bool,
        joined: impl Fn(Cell, Cell) -> bool,
    ) -> Regions {
        let mut ids = Grid::new(size, HOLE);
        let mut cells = Vec::with_capacity(size.area());
        let mut starts = vec![0];
        for first in size.cells() {
            if ids[first] != HOLE || !member(first) {
                continue;
            }
            let id = starts.len() as u32 - 1;
            let mut next = cells.len();
            ids[first] = id;
            cells.push(first);
            while let Some(&cell) = cells.get(next) {
                next += 1;
                size.neighbours(cell).for_each(|other| {
                    if ids[other] == HOLE && member(other) && joined(cell, other) {
                        ids[other] = id;
                        cells.push(other);
                    }
                });
            }
            starts.push(cells.len() as u32);
        }
        let mut free_slots = starts.clone();
        for (cell, &id) in ids.iter().filter(|&(_, &id)| id != HOLE) {
            cells[free_slots[id as usize] as usize] = cell;
            free_slots[id as usize] += 1;
        }
        Regions { ids, cells, starts, are_connected: true }
    }

    /// The connected groups of the cells for which `member` holds.
    pub fn components(size: Size, member: impl Fn(Cell) -> bool) -> Regions {
        Regions::flood(size, member, |_, _| true)
    }

    /// Equal labels side by side are one region, and `None` is a hole.
    pub fn from_labels<T: PartialEq>(labels: &Grid<Option<T>>) -> Regions {
        Regions::flood(labels.size(), |cell| labels[cell].is_some(), |a, b| labels[a] == labels[b])
    }

    /// Equal labels are one region even where they do not touch, and `None` is a hole.
    pub fn by_label<T: Ord>(labels: &Grid<Option<T>>) -> Regions {
        let mut groups: BTreeMap<&T, Vec<Cell>> = BTreeMap::new();
        for (cell, label) in labels.iter().filter_map(|(cell, it)| Some((cell, it.as_ref()?))) {
            groups.entry(label).or_default().push(cell);
        }
        let mut groups: Vec<Vec<Cell>> = groups.into_values().collect();
        groups.sort_unstable();
        let (mut ids, mut starts) = (Grid::new(labels.size(), HOLE), vec![0]);
        for (id, group) in groups.iter().enumerate() {
            group.iter().for_each(|&cell| ids[cell] = id as u32);
            starts.push(starts[id] + group.len() as u32);
        }
        let are_connected = Regions::from_labels(labels).count() == groups.len();
        Regions { ids, cells: groups.concat(), starts, are_connected }
    }

    /// Whether every region is in one piece.
    pub fn are_connected(&self) -> bool {
        self.are_connected
    }

    /// The same cells, with each connected piece as a region of its own.
    #[must_use]
    pub fn pieces(&self) -> Regions {
        Regions::from_labels(&self.labels())
    }

    /// The number of each cell's region.
    pub fn labels(&self) -> Grid<Option<usize>> {
        Grid::from_fn(self.size(), |cell| self.id(cell))
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.ids.size()
    }

    /// How many regions there are.
    #[inline]
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of the region that holds `cell`; none for a hole or off the grid.
    #[inline]
    pub fn id(&self, cell: Cell) -> Option<usize> {
        self.ids.get(cell).filter(|&&id| id != HOLE).map(|&id| id as usize)
    }

    /// The cells of region `id`, in reading order; none if there is no such region.
    #[inline]
    pub fn cells(&self, id: usize) -> &[Cell] {
        match self.starts.get(id..id.saturating_add(2)) {
            Some(&[start, end]) => &self.cells[start as usize..end as usize],
            _ => &[],
        }
    }

    /// The cells of the region that holds `cell`; none for a hole.
    #[inline]
    pub fn around(&self, cell: Cell) -> &[Cell] {
        self.id(cell).map_or(&[], |id| self.cells(id))
    }

    /// The cells of each region.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[Cell]> + Clone {
        (0..self.count()).map(|id| self.cells(id))
    }

    /// The cells that are in no region.
    pub fn holes(&self) -> impl Iterator<Item = Cell> + Clone {
        self.ids.iter().filter(|&(_, &id)| id == HOLE).map(|(cell, _)| cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_labels_that_do_not_touch_are_two_regions() {
        let labels = Grid::from_rows([[Some(7), None, Some(7)], [Some(7), Some(1), Some(7)]]);
        let regions = Regions::from_labels(&labels.unwrap());
        assert_eq!(regions.labels().values(), [Some(0), None, Some(1), Some(0), Some(2), Some(1)]);
        assert_eq!(regions.cells(1), [Cell::new(0, 2), Cell::new(1, 2)]);
        assert_eq!(regions.cells(3), []);
    }

    #[test]
    fn a_region_by_label_may_be_in_pieces_and_stays_one_when_turned() {
        let labels = Grid::from_rows([[Some(7), None, Some(7)], [Some(7), Some(1), Some(7)]]);
        let regions = Regions::by_label(&labels.unwrap());
        assert_eq!(regions.labels().values(), [Some(0), None, Some(0), Some(0), Some(1), Some(0)]);
        assert!(!regions.are_connected());
        assert_eq!(Regions::by_label(&regions.pieces().labels()), regions.pieces());
        assert!(crate::Symmetry::all().all(|symmetry| symmetry.regions(&regions).count() == 2));
    }
}
