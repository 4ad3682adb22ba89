use quadrille_engine::propose::{Dice, Route};
use quadrille_grid::{Cell, Dir, Grid, Size};

/// The digits that a cell may still hold: bit 0 is the digit 1.
type Digits = u32;

/// Searches for a Latin square with a given loop. On sets of bits that is many times faster than
/// the general solver, which is built to prove things rather than to find one answer among many.
pub(super) struct Filler {
    side: usize,
    /// For each cell, those beside it and whether the loop runs between.
    beside: Vec<Vec<(usize, bool)>>,
    guesses_left: u32,
}

impl Filler {
    pub(super) fn new(size: Size, route: &Route) -> Filler {
        let is_segment = |a: Cell, b: Cell| {
            let (last, dir) = (a.max(b), if a.row() == b.row() { Dir::Down } else { Dir::Right });
            size.offset(last, (-1, -1)).is_some_and(|corner| route.leaves(corner, dir))
        };
        let beside = |cell| {
            size.neighbours(cell)
                .map(|other| (size.index(other), is_segment(cell, other)))
                .collect()
        };
        Filler { side: size.rows(), beside: size.cells().map(beside).collect(), guesses_left: 3000 }
    }

    pub(super) fn fill(mut self, dice: &mut Dice) -> Option<Grid<u32>> {
        let found = self.search(vec![(1 << self.side) - 1; self.beside.len()], dice)?;
        Grid::from_rows(
            found.chunks(self.side).map(|row| row.iter().map(|digits| digits.ilog2() + 1)),
        )
        .ok()
    }

    fn search(&mut self, mut cells: Vec<Digits>, dice: &mut Dice) -> Option<Vec<Digits>> {
        let mut changed = Vec::new();
        loop {
            let segments = |cell: usize| {
                self.beside[cell].iter().filter(|(_, segment)| *segment).count() as u32
            };
            let open = (0..cells.len()).filter(|&cell| !cells[cell].is_power_of_two());
            let Some(cell) = open.min_by_key(|&cell| 4 * cells[cell].count_ones() - segments(cell))
            else {
                return Some(cells);
            };
            self.guesses_left = self.guesses_left.checked_sub(1)?;
            let digit = dice.pick(
                (0..self.side).map(|bit| 1 << bit).filter(|digit| cells[cell] & digit != 0),
            )?;
            let mut guessed = cells.clone();
            let found = restrict(&mut guessed, cell, digit, &mut changed)
                .and_then(|()| self.narrow(&mut guessed, &mut changed))
                .and_then(|()| self.search(guessed, dice));
            if found.is_some() {
                return found;
            }
            changed.clear();
            restrict(&mut cells, cell, !digit, &mut changed)?;
            self.narrow(&mut cells, &mut changed)?;
        }
    }

    /// Draws the consequences of the `changed` cells. `None` at a contradiction.
    fn narrow(&self, cells: &mut [Digits], changed: &mut Vec<usize>) -> Option<()> {
        let side = self.side;
        while !changed.is_empty() {
            while let Some(cell) = changed.pop() {
                let digits = cells[cell];
                for &(other, segment) in &self.beside[cell] {
                    restrict(cells, other, allowed_beside(digits, segment), changed)?;
                }
                if digits.is_power_of_two() {
                    let lines =
                        (0..side).flat_map(|at| [cell / side * side + at, at * side + cell % side]);
                    lines
                        .filter(|&other| other != cell)
                        .try_for_each(|other| restrict(cells, other, !digits, changed))?;
                }
            }
            for (first, step) in (0..side).flat_map(|line| [(line * side, 1), (line, side)]) {
                place_lone_digits(cells, (0..side).map(|at| first + at * step), changed)?;
            }
        }
        Some(())
    }
}

/// The digits that can stand beside one of `digits`, across a segment or not.
fn allowed_beside(digits: Digits, segment: bool) -> Digits {
    let within_one = |digit: Digits| digit << 1 | digit | digit >> 1;
    if segment {
        digits << 1 | digits >> 1
    } else {
        !(within_one(1 << digits.trailing_zeros()) & within_one(1 << digits.ilog2()))
    }
}

/// Places each digit that has one cell left in `line`.
fn place_lone_digits(
    cells: &mut [Digits],
    mut line: impl ExactSizeIterator<Item = usize> + Clone,
    changed: &mut Vec<usize>,
) -> Option<()> {
    let (once, twice) = line
        .clone()
        .fold((0, 0), |(once, twice), cell| (once | cells[cell], twice | once & cells[cell]));
    (once == (1 << line.len()) - 1).then_some(())?;
    line.try_for_each(|cell| match cells[cell] & !twice {
        0 => Some(()),
        lone => restrict(cells, cell, lone & lone.wrapping_neg(), changed),
    })
}

#[inline]
fn restrict(
    cells: &mut [Digits],
    cell: usize,
    allowed: Digits,
    changed: &mut Vec<usize>,
) -> Option<()> {
    if cells[cell] & !allowed != 0 {
        cells[cell] &= allowed;
        changed.push(cell);
    }
    (cells[cell] != 0).then_some(())
}
