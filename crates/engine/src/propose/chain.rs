use quadrille_grid::{Cell, Dir, Grid, Size};

use super::Dice;
use crate::Limits;

/// The gain from one more cell in an open and a closed chain, in the points of [`Dice::accepts`].
const WORTH_OF_LENGTH: [i32; 2] = [2, 6];

/// The cells, in order, of a random chain that wanders over the grid and never touches itself, not
/// even at a corner. If it is `closed`, its last cell is beside its first.
///
/// `None` if the grid is smaller than 3×3 or the limits are reached.
pub fn random_chain(
    size: Size,
    closed: bool,
    dice: &mut Dice,
    limits: &Limits<'_>,
) -> Option<Vec<Cell>> {
    let corner =
        dice.cell(Size::new(size.rows().checked_sub(2)?, size.cols().checked_sub(2)?).ok()?);
    let ring = size.ring(Cell::new(corner.row() + 1, corner.col() + 1)).into_iter().flatten();
    let cells = ring.take(if closed { 8 } else { 3 }).collect();
    let mut chain = Chain { cells, next: Vec::new(), closed, positions: Grid::new(size, None) };
    for _ in 0..2 * (size.rows() + size.cols()) {
        if limits.should_stop() {
            return None;
        }
        (0..size.area()).for_each(|_| chain.wriggle(dice));
    }
    Some(chain.cells)
}

struct Chain {
    cells: Vec<Cell>,
    /// The shape that is being tried.
    next: Vec<Cell>,
    closed: bool,
    /// Empty, except while `next` is judged.
    positions: Grid<Option<usize>>,
}

impl Chain {
    fn wriggle(&mut self, dice: &mut Dice) {
        let dir = Dir::ALL[dice.below(4)];
        let changed = if self.closed {
            let turn = dice.below(self.cells.len());
            self.cells.rotate_left(turn);
            self.push_aside(1, dice.between(2, 5), dir)
        } else if dice.percent(25) {
            self.cells.reverse();
            self.move_end(dir)
        } else {
            self.push_aside(dice.below(self.cells.len()), dice.between(2, 5), dir)
        };
        let growth = self.next.len() as i32 - self.cells.len() as i32;
        if changed.is_some_and(|changed| {
            dice.accepts(growth * WORTH_OF_LENGTH[usize::from(self.closed)])
                && self.is_sound(changed)
        }) {
            std::mem::swap(&mut self.cells, &mut self.next);
        }
    }

    /// Moves the last cell one step on, or back. Gives the positions in `next` that may be new.
    fn move_end(&mut self, dir: Dir) -> Option<(usize, usize)> {
        let cell = self.positions.size().step(*self.cells.last()?, dir)?;
        self.next.clone_from(&self.cells);
        walk(&mut self.next, cell);
        Some((self.next.len() - 1, 1))
    }

    /// Shifts `len` cells from position `first` one step sideways, and joins them up again.
    fn push_aside(&mut self, first: usize, len: usize, dir: Dir) -> Option<(usize, usize)> {
        let part = self.cells.get(first..first + len)?;
        self.next.clear();
        self.next.extend(&self.cells[..=first]);
        for &cell in part {
            walk(&mut self.next, self.positions.size().step(cell, dir)?);
        }
        self.cells[first + len - 1..].iter().for_each(|&cell| walk(&mut self.next, cell));
        Some((first.saturating_sub(2), len + 4))
    }

    /// Whether `next` is a chain, given that only `len` cells from position `first` are in doubt.
    fn is_sound(&mut self, (first, len): (usize, usize)) -> bool {
        let (total, closed) = (self.next.len(), self.closed);
        let apart = |a: usize, b: usize| {
            if closed { a.abs_diff(b).min(total - a.abs_diff(b)) } else { a.abs_diff(b) }
        };
        let mut sound = total >= if closed { 8 } else { 3 };
        for (position, &cell) in self.next.iter().enumerate() {
            sound &= self.positions[cell].replace(position).is_none();
        }
        let keeps_clear = |(position, &cell): (usize, &Cell)| {
            self.positions.size().ring(cell).into_iter().flatten().all(|other| {
                self.positions[other]
                    .is_none_or(|there| apart(position, there) == cell.distance(other))
            })
        };
        sound = sound && self.next.iter().enumerate().skip(first).take(len).all(keeps_clear);
        self.next.iter().for_each(|&cell| self.positions[cell] = None);
        sound
    }
}

/// Adds a step to a walk. A step straight back takes the last one away instead.
fn walk(cells: &mut Vec<Cell>, to: Cell) {
    if cells.len() >= 2 && cells[cells.len() - 2] == to {
        cells.pop();
    } else {
        cells.push(to);
    }
}
