use crate::{Cell, Grid, Size};

/// Connected groups of cells, numbered from 0 in reading order of their first cells.
/// A cell may belong to none: it is then a hole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    ids: Grid<u32>,
    /// The cells of region `id` are `cells[starts[id]..starts[id + 1]]`.
    cells: Vec<Cell>,
    starts: Vec<u32>,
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
        Regions { ids, cells, starts }
    }

    /// The connected groups of the cells for which `member` holds.
    pub fn components(size: Size, member: impl Fn(Cell) -> bool) -> Regions {
        Regions::flood(size, member, |_, _| true)
    }

    /// Equal labels side by side are one region, and `None` is a hole.
    pub fn from_labels<T: PartialEq>(labels: &Grid<Option<T>>) -> Regions {
        Regions::flood(labels.size(), |cell| labels[cell].is_some(), |a, b| labels[a] == labels[b])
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
}
