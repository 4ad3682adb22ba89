use quadrille_core::Amount;
use quadrille_engine::propose::{Brief, Dice, Draft, completes_square, stays_connected};
use quadrille_grid::{Cell, Grid, Regions};

use crate::Nurikabe;

/// By level, how often each size of island is aimed at. Many end up smaller, for want of room.
const SIZES: [&[usize]; 4] = [
    &[0, 4, 16, 5, 1],
    &[0, 2, 9, 8, 4, 2, 1],
    &[0, 2, 7, 9, 8, 4, 2, 1],
    &[0, 1, 3, 6, 8, 8, 5, 4, 2, 1],
];

/// Islands that do not touch, in a connected sea that may still have pools. Their numbers keep the
/// symmetry. Each change says whether it could be made.
pub(super) struct Islands {
    brief: Brief,
    sea: Grid<bool>,
    /// For each cell of land, where its island's number is.
    homes: Grid<Option<Cell>>,
}

impl Islands {
    pub(super) fn none(brief: &Brief) -> Islands {
        let size = brief.size();
        Islands { brief: *brief, sea: Grid::new(size, true), homes: Grid::new(size, None) }
    }

    pub(super) fn of(draft: &Draft<Nurikabe>, brief: &Brief) -> Islands {
        let mut islands = Islands::none(brief);
        let land = Regions::components(brief.size(), |cell| !draft.fills(cell));
        for (home, _) in draft.puzzle().clues.filled() {
            land.around(home).iter().for_each(|&cell| islands.put(cell, Some(home)));
        }
        islands
    }

    fn put(&mut self, cell: Cell, home: Option<Cell>) {
        (self.sea[cell], self.homes[cell]) = (home.is_none(), home);
    }

    pub(super) fn is_in_pool(&self, cell: Cell) -> bool {
        self.sea[cell] && completes_square(&self.sea, cell)
    }

    /// The cells that are connected to `home` on its island.
    fn island(&self, home: Cell) -> Vec<Cell> {
        let (mut cells, mut next) = (vec![home], 0);
        while let Some(&cell) = cells.get(next) {
            next += 1;
            for other in self.sea.size().neighbours(cell) {
                if !self.sea[other] && !cells.contains(&other) {
                    cells.push(other);
                }
            }
        }
        cells
    }

    /// Adds `cell` to the island of `home`, or starts that island if it is `home`.
    fn add(&mut self, cell: Cell, home: Cell) -> bool {
        let is_apart = |other: Cell| self.homes[other].is_none_or(|theirs| theirs == home);
        let fits = self.sea[cell]
            && self.sea.size().neighbours(cell).all(is_apart)
            && stays_connected(&self.sea, cell);
        if fits {
            self.put(cell, Some(home));
        }
        fits
    }

    /// Adds `cell` to the one island beside it.
    pub(super) fn grow(&mut self, cell: Cell) -> bool {
        let home = self.sea.size().neighbours(cell).find_map(|other| self.homes[other]);
        home.is_some_and(|home| self.add(cell, home))
    }

    /// Gives the sea a cell of the coast that has no number.
    pub(super) fn flood(&mut self, cell: Cell) -> bool {
        let Some(home) = self.homes[cell].filter(|&home| home != cell) else { return false };
        let before = self.island(home).len();
        self.put(cell, None);
        let fits = self.sea.size().neighbours(cell).any(|other| self.sea[other])
            && self.island(home).len() == before - 1;
        self.put(cell, (!fits).then_some(home));
        fits
    }

    /// Starts islands of at least `least` cells, with their numbers at `first` and its images.
    pub(super) fn raise(&mut self, first: Cell, least: usize, dice: &mut Dice) -> bool {
        let (size, homes) = (self.sea.size(), self.brief.images(first));
        let mut added: Vec<Cell> = homes.clone().take_while(|&home| self.add(home, home)).collect();
        let mut fits = added.len() == homes.clone().count();
        for home in homes {
            let (wanted, mut len) = (dice.weighted(self.brief.by_level_and_size(SIZES)), 1);
            let mut frontier: Vec<Cell> = size.neighbours(home).collect();
            while fits && len < wanted && !frontier.is_empty() {
                let cell = frontier.swap_remove(dice.below(frontier.len()));
                if self.add(cell, home) {
                    len += 1;
                    added.push(cell);
                    frontier.extend(size.neighbours(cell));
                }
            }
            fits &= len >= least.min(wanted);
        }
        added.into_iter().filter(|_| !fits).for_each(|cell| self.put(cell, None));
        fits
    }

    /// Removes the island at `cell`, and those whose numbers mirror its own.
    pub(super) fn sink(&mut self, cell: Cell) {
        let brief = self.brief;
        for home in self.homes[cell].into_iter().flat_map(|home| brief.images(home)) {
            if self.homes[home] == Some(home) {
                self.island(home).into_iter().for_each(|cell| self.put(cell, None));
            }
        }
    }

    /// Moves an island's number to its cell `to`, and the numbers that mirror it likewise.
    pub(super) fn move_number(&mut self, to: Cell) -> bool {
        let Some(from) = self.homes[to] else { return false };
        let (old, new) = (self.brief.images(from), self.brief.images(to));
        let fits = old.map(Some).eq(new.clone().map(|cell| self.homes[cell]));
        for home in new.filter(|_| fits) {
            self.island(home).into_iter().for_each(|cell| self.put(cell, Some(home)));
        }
        fits
    }

    /// Puts land in a pool if it can, and else makes room for that.
    fn drain(&mut self, pool: [Cell; 4], dice: &mut Dice) {
        let cells = dice.shuffled(pool);
        let least = if dice.percent(10) { 1 } else { 2 };
        if cells.iter().any(|&cell| self.grow(cell))
            || cells.iter().any(|&cell| self.raise(cell, least, dice))
        {
            return;
        }
        let near = dice.cell_near(self.sea.size(), cells[0], 1);
        if !self.flood(near) && dice.percent(30) {
            self.sink(near);
        }
    }

    /// Drains the pools, and writes the numbers.
    pub(super) fn into_draft(mut self, dice: &mut Dice) -> Option<Draft<Nurikabe>> {
        const MOST_ROUNDS: usize = 400;
        let size = self.sea.size();
        let is_pool = |sea: &Grid<bool>, square: &[Cell; 4]| square.iter().all(|&cell| sea[cell]);
        for _ in 0..MOST_ROUNDS {
            let pools = dice.shuffled(size.squares().filter(|square| is_pool(&self.sea, square)));
            if pools.is_empty() {
                let number = |cell| Amount::Exactly(self.island(cell).len() as u32);
                let clues = Grid::from_fn(size, |cell| {
                    (self.homes[cell] == Some(cell)).then(|| number(cell))
                });
                return Draft::marked(Nurikabe { clues }, size.cells().filter(|&it| self.sea[it]));
            }
            for pool in pools {
                if is_pool(&self.sea, &pool) {
                    self.drain(pool, dice);
                }
            }
        }
        None
    }
}
