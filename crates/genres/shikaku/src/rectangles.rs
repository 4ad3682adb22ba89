//! The rectangles that each clue could have.

use quadrille_core::Amount;
use quadrille_engine::Model;
use quadrille_grid::{Cell, Grid};

/// The bottom and the right are just past its last cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    pub(crate) top: usize,
    pub(crate) left: usize,
    pub(crate) bottom: usize,
    pub(crate) right: usize,
}

impl Rectangle {
    /// In reading order.
    #[inline]
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let (mut row, mut col) = (self.top, self.left);
        (0..self.area()).map(move |_| {
            let cell = Cell::new(row, col);
            (row, col) = if col + 1 == self.right { (row + 1, self.left) } else { (row, col + 1) };
            cell
        })
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        (self.top..self.bottom).contains(&cell.row())
            && (self.left..self.right).contains(&cell.col())
    }

    pub(crate) fn meets(self, other: Rectangle) -> bool {
        let shared = self.overlap(other);
        shared.top < shared.bottom && shared.left < shared.right
    }

    pub(crate) fn overlap(self, other: Rectangle) -> Rectangle {
        Rectangle {
            top: self.top.max(other.top),
            left: self.left.max(other.left),
            bottom: self.bottom.min(other.bottom),
            right: self.right.min(other.right),
        }
    }

    pub(crate) fn hull(self, other: Rectangle) -> Rectangle {
        Rectangle {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    pub(crate) fn area(self) -> usize {
        (self.bottom - self.top) * (self.right - self.left)
    }
}

/// The rectangles that one clue could have.
pub(crate) enum Candidates {
    Listed(Vec<Rectangle>),
    /// Too many to list: a `?` may have any rectangle within this one that holds no other clue.
    AnyWithin(Rectangle),
}

const MOST_LISTED_FOR_UNKNOWN: usize = 1_000;

/// What the listing may use. Each method says whether to go on.
pub(crate) trait Budget {
    fn reserve(&mut self, bytes: usize) -> bool;
    fn proceed(&mut self, work: usize) -> bool;
}

impl Budget for Model<'_> {
    #[inline]
    fn reserve(&mut self, bytes: usize) -> bool {
        Model::reserve(self, bytes)
    }

    #[inline]
    fn proceed(&mut self, work: usize) -> bool {
        Model::proceed(self, work)
    }
}

/// For each clue, the rectangles of its area that hold it and no other. `None` if the budget runs out.
pub(crate) fn candidates(
    clues: &Grid<Option<Amount>>,
    budget: &mut impl Budget,
) -> Option<Vec<Candidates>> {
    let gaps = gaps(clues);
    let (mut upward, mut downward, mut found) = (Vec::new(), Vec::new(), Vec::new());
    let of_clue = |(clue, amount): (Cell, Amount)| {
        let area = amount.known().map(|area| area as usize);
        let tallest = area.unwrap_or(usize::MAX);
        strips(clue, (0..=clue.row()).rev().take(tallest), clues, &gaps, &mut upward);
        strips(clue, (clue.row()..clues.size().rows()).take(tallest), clues, &gaps, &mut downward);
        found.clear();
        for above in &upward {
            let before = found.len();
            for below in &downward {
                let (room, top, bottom) = (above.overlap(*below), above.top, below.bottom);
                let widths = match area {
                    Some(area) if bottom - top > area => break,
                    Some(area) if area > (bottom - top) * (room.right - room.left) => continue,
                    Some(area) if area % (bottom - top) != 0 => continue,
                    Some(area) => area / (bottom - top)..area / (bottom - top) + 1,
                    None => 1..room.right - room.left + 1,
                };
                for width in widths {
                    let lefts = room.left.max((clue.col() + 1).saturating_sub(width))
                        ..(room.right + 1 - width).min(clue.col() + 1);
                    found.extend(lefts.map(|left| Rectangle {
                        top,
                        left,
                        bottom,
                        right: left + width,
                    }));
                    if area.is_none() && found.len() > MOST_LISTED_FOR_UNKNOWN {
                        let ends = upward[upward.len() - 1].hull(downward[downward.len() - 1]);
                        return Some(Candidates::AnyWithin(ends.hull(upward[0])));
                    }
                }
            }
            budget.reserve(4 * size_of::<Rectangle>() * (found.len() - before)).then_some(())?;
        }
        budget.proceed(upward.len() * downward.len()).then(|| Candidates::Listed(found.clone()))
    };
    clues.filled().map(of_clue).collect()
}

/// For each cell, the first column after the clue to its left, and the column of the clue to its right.
fn gaps(clues: &Grid<Option<Amount>>) -> Grid<[u16; 2]> {
    let size = clues.size();
    let mut gaps = Grid::new(size, [0; 2]);
    for row in 0..size.rows() {
        let (mut left, mut right) = (0, size.cols());
        for col in 0..size.cols() {
            let (cell, mirrored) = (Cell::new(row, col), Cell::new(row, size.cols() - 1 - col));
            (gaps[cell][0], gaps[mirrored][1]) = (left as u16, right as u16);
            left = if clues[cell].is_some() { col + 1 } else { left };
            right = if clues[mirrored].is_some() { mirrored.col() } else { right };
        }
    }
    gaps
}

/// Fills `found` with the widest strip from `clue` to each of `rows`, which start at its own, as far
/// as the next clue in its column.
#[inline]
fn strips(
    clue: Cell,
    rows: impl Iterator<Item = usize>,
    clues: &Grid<Option<Amount>>,
    gaps: &Grid<[u16; 2]>,
    found: &mut Vec<Rectangle>,
) {
    found.clear();
    let (mut left, mut right) = (0, usize::MAX);
    for cell in rows
        .map(|row| Cell::new(row, clue.col()))
        .take_while(|&cell| cell == clue || clues[cell].is_none())
    {
        (left, right) = (left.max(gaps[cell][0].into()), right.min(gaps[cell][1].into()));
        let (top, last) = (cell.row().min(clue.row()), cell.row().max(clue.row()));
        found.push(Rectangle { top, left, bottom: last + 1, right });
    }
}
