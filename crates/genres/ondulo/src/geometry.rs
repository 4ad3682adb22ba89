//! Shapes as bitboards: one bit a cell, in reading order.

use crate::{Facing, Shape};
use quadrille_grid::{Cell, Size};
use std::array::from_fn;
use std::sync::LazyLock;

/// The side of the field, in cells.
pub(crate) const SIZE: usize = 8;
pub(crate) const CELLS: usize = SIZE * SIZE;
pub(crate) const SPOTS: usize = 4 * CELLS;

pub(crate) const FIELD: Size = match Size::new(SIZE, SIZE) {
    Ok(size) => size,
    Err(_) => panic!("8×8 is a size"),
};

pub(crate) fn cell(index: usize) -> Cell {
    Cell::new(index / SIZE, index % SIZE)
}

pub(crate) fn index(cell: Cell) -> Option<usize> {
    (cell.row() < SIZE && cell.col() < SIZE).then(|| cell.row() * SIZE + cell.col())
}

pub(crate) fn cells(mask: u64) -> impl Iterator<Item = Cell> {
    bits(mask).map(cell)
}

/// The positions of the set bits, lowest first.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// Where a shape stands: the index of its facing, and the top left cell of its box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot(u8);

impl Spot {
    pub(crate) fn new(turn: usize, anchor: usize) -> Self {
        Self((turn * CELLS + anchor) as u8)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn turn(self) -> usize {
        self.index() / CELLS
    }

    pub(crate) fn anchor(self) -> usize {
        self.index() % CELLS
    }
}

/// A set of spots: a bitboard of anchors for each facing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spots([u64; 4]);

impl Spots {
    fn matching(wanted: impl Fn(Spot) -> bool) -> Self {
        Self(from_fn(|turn| {
            let anchors = (0..CELLS).filter(|&anchor| wanted(Spot::new(turn, anchor)));
            anchors.fold(0, |mask, anchor| mask | 1 << anchor)
        }))
    }

    pub(crate) fn only(spot: Spot) -> Self {
        Self(from_fn(|turn| u64::from(turn == spot.turn()) << spot.anchor()))
    }

    /// The spots that come before `spot`, legal or not.
    pub(crate) fn before(spot: Spot) -> Self {
        Self(from_fn(|turn| match turn.cmp(&spot.turn()) {
            std::cmp::Ordering::Less => u64::MAX,
            std::cmp::Ordering::Equal => (1 << spot.anchor()) - 1,
            std::cmp::Ordering::Greater => 0,
        }))
    }

    pub(crate) fn contains(&self, spot: Spot) -> bool {
        self.0[spot.turn()] >> spot.anchor() & 1 == 1
    }

    pub(crate) fn within(self, other: &Self) -> Self {
        Self(from_fn(|turn| self.0[turn] & other.0[turn]))
    }

    pub(crate) fn without(self, other: &Self) -> Self {
        Self(from_fn(|turn| self.0[turn] & !other.0[turn]))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, mask| any | mask) == 0
    }

    pub(crate) fn len(&self) -> u64 {
        self.0.iter().map(|mask| u64::from(mask.count_ones())).sum()
    }
}

impl Iterator for Spots {
    type Item = Spot;

    fn next(&mut self) -> Option<Spot> {
        let turn = self.0.iter().position(|&mask| mask != 0)?;
        let anchor = self.0[turn].trailing_zeros() as usize;
        self.0[turn] &= self.0[turn] - 1;
        Some(Spot::new(turn, anchor))
    }
}

/// What a shape on one spot does to the cells under it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Footprint {
    /// Its whole box.
    pub(crate) claimed: u64,
    /// The cells that it fills wholly or by half.
    pub(crate) covered: u64,
    /// The cells filled by half, for each filled corner, clockwise from the top left.
    pub(crate) halves: [u64; 4],
}

impl Footprint {
    /// Empty if the shape has no such facing or would leave the field.
    fn new(shape: Shape, spot: Spot) -> Self {
        let mut footprint = Self::default();
        let (top, left) = (spot.anchor() / SIZE, spot.anchor() % SIZE);
        let (height, width) = extent(shape, spot.turn());
        let exists = spot.turn() < shape.facings().len().max(1);
        if !exists || top + height > SIZE || left + width > SIZE {
            return footprint;
        }
        for (row, col) in (0..height).flat_map(|row| (0..width).map(move |col| (row, col))) {
            let bit = 1 << ((top + row) * SIZE + left + col);
            footprint.claimed |= bit;
            match filling(shape, spot.turn(), row, col) {
                Filling::Empty => continue,
                Filling::Half(corner) => footprint.halves[corner as usize] |= bit,
                Filling::Whole => {}
            }
            footprint.covered |= bit;
        }
        footprint
    }
}

enum Filling {
    Empty,
    Half(Facing),
    Whole,
}

/// The height and width of a shape's box.
pub(crate) fn extent(shape: Shape, turn: usize) -> (usize, usize) {
    match shape {
        Shape::LargeTriangle => (3, 3),
        Shape::SmallTriangle | Shape::Diamond => (2, 2),
        Shape::Bar if turn == 0 => (1, 3),
        Shape::Bar => (3, 1),
    }
}

fn filling(shape: Shape, turn: usize, row: usize, col: usize) -> Filling {
    use Facing::{BottomLeft, BottomRight, TopLeft, TopRight};
    match shape {
        Shape::Bar => Filling::Whole,
        Shape::Diamond => Filling::Half([[BottomRight, BottomLeft], [TopRight, TopLeft]][row][col]),
        Shape::LargeTriangle | Shape::SmallTriangle => {
            let corner = shape.facings()[turn];
            let last = extent(shape, turn).0 - 1;
            let down = if matches!(corner, TopLeft | TopRight) { row } else { last - row };
            let across = if matches!(corner, TopLeft | BottomLeft) { col } else { last - col };
            match (down + across).cmp(&last) {
                std::cmp::Ordering::Less => Filling::Whole,
                std::cmp::Ordering::Equal => Filling::Half(corner),
                std::cmp::Ordering::Greater => Filling::Empty,
            }
        }
    }
}

/// Everything that the search asks of one shape, worked out once.
#[derive(Debug)]
pub(crate) struct Geometry {
    /// The spots that lie inside the field.
    pub(crate) legal: Spots,
    /// For each cell, the spots that cover it.
    pub(crate) covering: [Spots; CELLS],
    footprints: [Footprint; SPOTS],
    /// For each other shape and each of its spots, the spots of this one that it overlaps.
    overlapped: [[Spots; SPOTS]; 4],
}

impl Geometry {
    fn new(shape: Shape) -> Self {
        let spot = |index| Spot::new(0, index);
        let footprints: [_; SPOTS] = from_fn(|index| Footprint::new(shape, spot(index)));
        let spots = |wanted: &dyn Fn(&Footprint) -> bool| {
            Spots::matching(|spot| wanted(&footprints[spot.index()]))
        };
        let claiming: [_; CELLS] = from_fn(|cell| spots(&|print| print.claimed >> cell & 1 == 1));
        let overlapped = |other: usize, index| {
            let claimed = bits(Footprint::new(Shape::ALL[other], spot(index)).claimed);
            claimed.fold(Spots::default(), |all, cell| {
                Spots(from_fn(|turn| all.0[turn] | claiming[cell].0[turn]))
            })
        };
        Self {
            legal: spots(&|print| print.claimed != 0),
            covering: from_fn(|cell| spots(&|print| print.covered >> cell & 1 == 1)),
            overlapped: from_fn(|other| from_fn(|index| overlapped(other, index))),
            footprints,
        }
    }

    pub(crate) fn footprint(&self, spot: Spot) -> &Footprint {
        &self.footprints[spot.index()]
    }

    pub(crate) fn overlapped_by(&self, other: Shape, spot: Spot) -> &Spots {
        &self.overlapped[other as usize][spot.index()]
    }
}

pub(crate) fn of(shape: Shape) -> &'static Geometry {
    static ALL: LazyLock<Vec<Geometry>> =
        LazyLock::new(|| Shape::ALL.iter().map(|&shape| Geometry::new(shape)).collect());
    &ALL[shape as usize]
}
