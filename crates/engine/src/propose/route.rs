use quadrille_core::{Board, Mark};
use quadrille_grid::{Cell, Dir, Edge, Grid, Size};

use super::Dice;

const fn bit(dir: Dir) -> u8 {
    1 << dir as u8
}

/// The arms that the four cells of a square turn to each other, in reading order.
const SQUARE: [u8; 4] = [
    bit(Dir::Right) | bit(Dir::Down),
    bit(Dir::Left) | bit(Dir::Down),
    bit(Dir::Right) | bit(Dir::Up),
    bit(Dir::Left) | bit(Dir::Up),
];

/// A random loop through the centres of cells. It changes shape by taking the other way round one
/// 2×2 square at a time, which keeps it a single loop. For a loop along the grid lines, use a grid
/// with one more row and column, whose cells stand for the corners.
///
/// A `score` function says which loops a genre prefers. It scores one cell, in the points of
/// [`Dice::accepts`], and may look at the loop in that cell and the four beside it.
///
/// ```
/// use quadrille_engine::prelude::Size;
/// use quadrille_engine::propose::{Dice, Route};
///
/// let size = Size::new(6, 6)?;
/// let prefer_long = |route: &Route, cell| i32::from(route.visits(cell));
/// let route = Route::random(size, &mut Dice::new(1), prefer_long).ok_or("no room")?;
/// assert_eq!(route.edges().count(), size.cells().filter(|&cell| route.visits(cell)).count());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    arms: Grid<u8>,
}

impl Route {
    /// A random loop, changed often enough to wander over the whole grid if `score` rewards length.
    /// There is none on a grid of one row or column.
    pub fn random(
        size: Size,
        dice: &mut Dice,
        score: impl Fn(&Route, Cell) -> i32,
    ) -> Option<Route> {
        let squares = Size::new(size.rows() - 1, size.cols() - 1).ok()?;
        let mut route = Route { arms: Grid::new(size, 0) };
        route.flip(dice.cell(squares));
        for _ in 0..squares.area() * 3 * (size.rows() + size.cols()) {
            route.try_flip(dice.cell(squares), dice, &score);
        }
        Some(route)
    }

    /// The loop on `board`, whose lines must make one loop through the centres of cells.
    pub fn of(board: &Board) -> Route {
        let arms = |cell| {
            let drawn =
                Dir::ALL.into_iter().filter(|&dir| board.get(Edge::of(cell, dir)) == Mark::Line);
            drawn.map(bit).sum()
        };
        Route { arms: Grid::from_fn(board.size(), arms) }
    }

    /// Tries `tries` random changes to the loop within two cells of `at`.
    pub fn vary_near(
        &mut self,
        at: Cell,
        tries: usize,
        dice: &mut Dice,
        score: impl Fn(&Route, Cell) -> i32,
    ) {
        let size = self.size();
        for _ in 0..tries {
            let cell = dice.cell_near(size, at, 1);
            let back = (-(dice.below(2) as isize), -(dice.below(2) as isize));
            let first =
                size.offset(cell, back).filter(|&first| size.offset(first, (1, 1)).is_some());
            first.into_iter().for_each(|first| self.try_flip(first, dice, &score));
        }
    }

    /// The rows and columns of its grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.arms.size()
    }

    /// Whether the loop goes through `cell`.
    #[inline]
    pub fn visits(&self, cell: Cell) -> bool {
        self.arms.get(cell).is_some_and(|&arms| arms != 0)
    }

    /// Whether the loop leaves `cell` in direction `dir`.
    #[inline]
    pub fn leaves(&self, cell: Cell, dir: Dir) -> bool {
        self.arms.get(cell).is_some_and(|&arms| arms & bit(dir) != 0)
    }

    /// Whether the loop goes straight through `cell`.
    #[inline]
    pub fn is_straight(&self, cell: Cell) -> bool {
        matches!(self.arms.get(cell), Some(0b0101 | 0b1010))
    }

    /// Whether two separate stretches of the loop run side by side through the 2×2 square whose top
    /// left cell is `first`. Such stretches can often be joined another way, which gives a second
    /// solution.
    #[inline]
    pub fn runs_side_by_side(&self, first: Cell) -> bool {
        let (row, col) = (first.row(), first.col());
        let top = self.leaves(first, Dir::Right);
        let bottom = self.leaves(Cell::new(row + 1, col), Dir::Right);
        let left = self.leaves(first, Dir::Down);
        let right = self.leaves(Cell::new(row, col + 1), Dir::Down);
        top == bottom && left == right && top != left
    }

    /// The cells before and after `cell` along the loop, if it is on it.
    #[inline]
    pub fn links(&self, cell: Cell) -> Option<[Cell; 2]> {
        let arms = *self.arms.get(cell).filter(|&&arms| arms != 0)?;
        let step = |index: u32| self.size().step(cell, Dir::ALL[index as usize]);
        Some([step(arms.trailing_zeros())?, step(arms.ilog2())?])
    }

    /// The edges that the loop crosses.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        let onward = self.size().cells().flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)]);
        onward.filter(|&(cell, dir)| self.leaves(cell, dir)).map(|(cell, dir)| Edge::of(cell, dir))
    }

    fn try_flip(&mut self, first: Cell, dice: &mut Dice, score: &impl Fn(&Route, Cell) -> i32) {
        if self.can_flip(first) {
            let before = self.score_around(first, score);
            self.flip(first);
            if !dice.accepts(self.score_around(first, score) - before) {
                self.flip(first);
            }
        }
    }

    /// The loop must run along one unbroken part of the square, and touch it nowhere else.
    fn can_flip(&self, first: Cell) -> bool {
        let (mut loose_ends, mut touched) = (0, false);
        for (cell, sides) in square(first).into_iter().zip(SQUARE) {
            let arms = self.arms[cell];
            loose_ends += u32::from(arms & sides != 0 && arms != sides);
            touched |= arms != 0 && arms & sides == 0;
        }
        loose_ends == 2 && !touched
    }

    fn flip(&mut self, first: Cell) {
        square(first).into_iter().zip(SQUARE).for_each(|(cell, sides)| self.arms[cell] ^= sides);
    }

    fn score_around(&self, first: Cell, score: &impl Fn(&Route, Cell) -> i32) -> i32 {
        #[rustfmt::skip]
        const AFFECTED: [(isize, isize); 12] = [
            (-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (0, 2),
            (1, -1), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1),
        ];
        let cells = AFFECTED.into_iter().filter_map(|delta| self.size().offset(first, delta));
        cells.map(|cell| score(self, cell)).sum()
    }
}

fn square(first: Cell) -> [Cell; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)]
        .map(|(down, right)| Cell::new(first.row() + down, first.col() + right))
}
