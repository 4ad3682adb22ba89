//! The rectangles that each clue could have.

use quadrille_core::Amount;
use quadrille_engine::Model;
use quadrille_grid::{Cell, Dir, Grid, Size};

/// The bottom and the right are just past its last cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    pub(crate) top: usize,
    pub(crate) left: usize,
    pub(crate) bottom: usize,
    pub(crate) right: usize,
}

impl Rectangle {
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (self.top..self.bottom)
            .flat_map(move |row| (self.left..self.right).map(move |col| Cell::new(row, col)))
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        (self.top..self.bottom).contains(&cell.row())
            && (self.left..self.right).contains(&cell.col())
    }

    fn overlap(self, other: Rectangle) -> Rectangle {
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
/// Pruning passes over a clue whose rectangles have more cells than this in all.
const MOST_CELLS_TRIED: usize = 1 << 20;

/// For each clue, the rectangles of its area that hold it and no other. `None` if the model gives up.
pub(crate) fn candidates(
    clues: &Grid<Option<Amount>>,
    model: &mut Model<'_>,
) -> Option<Vec<Candidates>> {
    let size = clues.size();
    // The columns between the clues on either side of `cell`, in its row.
    let gap = |cell: Cell, reach: usize| {
        let is_free = |&col: &usize| clues[Cell::new(cell.row(), col)].is_none();
        let left = (0..cell.col()).rev().take(reach).take_while(is_free).count();
        let right = (cell.col() + 1..size.cols()).take(reach).take_while(is_free).count();
        Rectangle {
            top: cell.row(),
            left: cell.col() - left,
            bottom: cell.row() + 1,
            right: cell.col() + right + 1,
        }
    };
    let of_clue = |(clue, amount): (Cell, Amount)| {
        let reach = amount.known().map_or(usize::MAX, |area| (area as usize).saturating_sub(1));
        // The widest strips from the clue's row to each row above it, and below.
        let [upward, downward] = [Dir::Up, Dir::Down].map(|dir| {
            let rows = [clue]
                .into_iter()
                .chain(size.ray(clue, dir).take(reach).take_while(|&cell| clues[cell].is_none()));
            let mut narrowest = gap(clue, reach);
            rows.map(|cell| {
                narrowest = narrowest.overlap(gap(cell, reach));
                (cell.row(), narrowest)
            })
            .collect::<Vec<_>>()
        });
        let mut found = Vec::new();
        for &(top, above) in &upward {
            let before = found.len();
            for &(last, below) in &downward {
                let (room, height) = (above.overlap(below), last + 1 - top);
                let widths = match amount.known().map(|area| area as usize) {
                    Some(area) if area > 0 && area % height == 0 => area / height..=area / height,
                    Some(_) => continue,
                    None => 1..=room.right - room.left,
                };
                for width in widths {
                    let lefts = room.left.max((clue.col() + 1).saturating_sub(width))
                        ..(room.right + 1).saturating_sub(width).min(clue.col() + 1);
                    found.extend(lefts.map(|left| Rectangle {
                        top,
                        left,
                        bottom: last + 1,
                        right: left + width,
                    }));
                    if amount == Amount::Unknown && found.len() > MOST_LISTED_FOR_UNKNOWN {
                        let (top, last) =
                            (upward[upward.len() - 1].0, downward[downward.len() - 1].0);
                        return Some(Candidates::AnyWithin(Rectangle {
                            top,
                            bottom: last + 1,
                            ..gap(clue, reach)
                        }));
                    }
                }
            }
            model.reserve(4 * size_of::<Rectangle>() * (found.len() - before)).then_some(())?;
        }
        model.proceed(upward.len() * downward.len()).then_some(Candidates::Listed(found))
    };
    clues.filled().map(of_clue).collect()
}

/// Drops the rectangles that cover a cell which every rectangle of another clue covers, while that
/// gets anywhere. Most are dropped, which keeps the model small.
pub(crate) fn prune(candidates: &mut [Candidates], size: Size, model: &mut Model<'_>) {
    let mut owner = Grid::new(size, None);
    let mut progress = true;
    while std::mem::take(&mut progress) {
        for (id, candidates) in candidates.iter_mut().enumerate() {
            let Candidates::Listed(rectangles) = candidates else { continue };
            if rectangles.iter().map(|rectangle| rectangle.area()).fold(0, usize::saturating_add)
                < MOST_CELLS_TRIED
            {
                rectangles.retain(|rectangle| {
                    !model.proceed(rectangle.area())
                        || rectangle.cells().all(|cell| owner[cell].is_none_or(|owner| owner == id))
                });
            }
            for cell in rectangles
                .iter()
                .copied()
                .reduce(Rectangle::overlap)
                .into_iter()
                .flat_map(Rectangle::cells)
            {
                progress |= owner[cell].replace(id).is_none();
            }
        }
        progress &= model.proceed(0);
    }
}
