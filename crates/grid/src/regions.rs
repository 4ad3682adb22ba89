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
        // Each member points at an earlier cell of its group, and the first cell at itself.
        let mut links = vec![HOLE; size.area()];
        for (index, cell) in size.cells().enumerate().filter(|&(_, cell)| member(cell)) {
            let (row, col) = (cell.row(), cell.col());
            let mut first = index;
            if col > 0 && links[index - 1] != HOLE && joined(Cell::at(row, col - 1), cell) {
                first = links[index - 1] as usize;
            }
            if row > 0 && links[index - size.cols()] != HOLE && joined(Cell::at(row - 1, col), cell)
            {
                let above = first_of(index - size.cols(), &mut links);
                links[first.max(above)] = first.min(above) as u32;
                first = first.min(above);
            }
            links[index] = first as u32;
        }
        Regions::from_links(size, links)
    }

    fn from_links(size: Size, mut ids: Vec<u32>) -> Regions {
        let (mut starts, mut count) = (vec![0; ids.len() + 2], 0);
        for index in 0..ids.len() {
            let link = ids[index];
            if link != HOLE {
                let is_first = link as usize == index;
                ids[index] = count;
                ids[index] = ids[link as usize];
                count += u32::from(is_first);
                starts[ids[index] as usize + 2] += 1;
            }
        }
        // The entry after a region's own is its next free slot, and so ends up as the next one's start.
        starts.truncate(count as usize + 2);
        for id in 1..starts.len() {
            starts[id] += starts[id - 1];
        }
        let mut cells = vec![Cell::at(0, 0); starts.pop().unwrap_or(0) as usize];
        for (cell, &id) in size.cells().zip(&ids).filter(|&(_, &id)| id != HOLE) {
            let slot = &mut starts[id as usize + 1];
            cells[*slot as usize] = cell;
            *slot += 1;
        }
        Regions { ids: Grid::from_values(size, ids), cells, starts, are_connected: true }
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

/// Follows `links` to the first cell of a group, and halves the way there.
#[inline]
fn first_of(index: usize, links: &mut [u32]) -> usize {
    let mut at = links[index] as usize;
    while links[at] as usize != at {
        links[at] = links[links[at] as usize];
        at = links[at] as usize;
    }
    at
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
    fn every_shading_of_a_small_grid_falls_into_its_connected_groups() {
        let size = Size::new(3, 5).unwrap();
        for shading in 0..1 << size.area() {
            let member = |cell| shading >> size.index(cell) & 1 == 1;
            let (regions, mut seen, mut id) = (Regions::components(size, member), Vec::new(), 0);
            while let Some(first) = size.cells().find(|&it| member(it) && !seen.contains(&it)) {
                let mut group = vec![first];
                while let Some(next) = group
                    .iter()
                    .flat_map(|&cell| size.neighbours(cell))
                    .find(|&it| member(it) && !group.contains(&it))
                {
                    group.push(next);
                }
                group.sort_unstable();
                assert_eq!(regions.cells(id), group);
                assert!(group.iter().all(|&cell| regions.id(cell) == Some(id)));
                seen.extend(group);
                id += 1;
            }
            assert_eq!(regions.count(), id);
        }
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
