//! The cells that each island can reach, narrowed before they get literals.

use std::ops::Range;

use quadrille_engine::{Lit, Model};
use quadrille_grid::{Cell, Grid, Size};

use crate::Nurikabe;

/// Each round walks the board and every open island, so a long chain of deductions is left to the
/// engine.
const MOST_ROUNDS: usize = 8;

/// The kinds of cell. The sum for a 2×2 square tells how many it has of each.
const LAND: u8 = 0;
const SEA: u8 = 1;
const OPEN: u8 = 5;
const FRAME: u8 = 25;

const NOBODY: u32 = u32::MAX;
/// In place of the last walk to a cell, says that none may enter it.
const BARRED: u32 = u32::MAX;

/// Cells are numbered in reading order on the board with a frame round it, so that no step needs a
/// test for the edge.
pub(crate) struct Reach {
    width: usize,
    kinds: Vec<u8>,
    squares: Vec<Square>,
    islands: Vec<Island>,
    /// The cells that islands own, and those that they reach, island by island.
    owned: Vec<u32>,
    reached: Vec<u32>,
    /// Room for the cells of one walk, and for the open cells beside them.
    queue: Vec<u32>,
    exits: Vec<u32>,
    walks: u32,
    /// How many cells are sea, and how many have been decided here.
    sea: usize,
    decided: usize,
}

#[derive(Clone, Copy)]
struct Square {
    cell: Cell,
    /// The island that it is in or beside. No other can have it.
    nearest: u32,
    /// The last walk that met it while growing a group, and the last that reached it.
    met_in: u32,
    reached_in: u32,
}

struct Island {
    clue: u32,
    area: Option<usize>,
    /// Its parts of `Reach::owned`: the land that is joined to its clue, and the exits from that.
    owned: Range<usize>,
    exits: Range<usize>,
    /// Its part of `Reach::reached`.
    reached: Range<usize>,
}

impl Reach {
    /// Also requires the shading that it deduces. `None` if the puzzle has no solution, or the model
    /// gives up.
    pub(crate) fn of(
        puzzle: &Nurikabe,
        shaded: &Grid<Lit>,
        model: &mut Model<'_>,
    ) -> Option<Reach> {
        let mut reach = Reach::new(puzzle, shaded, model);
        let mut open: Vec<usize> = (0..reach.islands.len()).collect();
        let mut reserved = 0;
        for round in 1.. {
            let (decided, first_walk) = (reach.decided, reach.walks + 1);
            open.iter().try_for_each(|&id| reach.grow_island(id))?;
            reach.reached.clear();
            for &id in &open {
                reach.walk(id)?;
                let more = (reach.owned.len() + reach.reached.len()).saturating_sub(reserved);
                reserved += more;
                let steps = reach.islands[id].reached.len();
                (model.proceed(8 * steps) && model.reserve(32 * more)).then_some(())?;
            }
            open.retain(|&id| !reach.islands[id].reached.is_empty());
            reach.shade_unreached(first_walk);
            reach.grow_sea();
            reach.break_squares();
            model.proceed(8 * reach.squares.len()).then_some(())?;
            if round == MOST_ROUNDS || open.is_empty() || reach.decided == decided {
                break;
            }
        }
        for (square, &kind) in reach.squares.iter().zip(&reach.kinds) {
            if kind == SEA || kind == LAND {
                model.require(shaded[square.cell].when(kind == SEA));
            }
        }
        Some(reach)
    }

    fn new(puzzle: &Nurikabe, shaded: &Grid<Lit>, model: &Model<'_>) -> Reach {
        let size = shaded.size();
        let (width, len) = (size.cols() + 2, (size.rows() + 2) * (size.cols() + 2));
        let index = |cell: Cell| (cell.row() + 1) * width + cell.col() + 1;
        let frame =
            Square { cell: Cell::new(0, 0), nearest: NOBODY, met_in: 0, reached_in: BARRED };
        let (mut kinds, mut squares) = (vec![FRAME; len], vec![frame; len]);
        for (cell, &lit) in shaded.iter() {
            let kind = model.value(lit).map_or(OPEN, |is_sea| if is_sea { SEA } else { LAND });
            let reached_in = if kind == SEA { BARRED } else { 0 };
            (kinds[index(cell)], squares[index(cell)]) =
                (kind, Square { cell, reached_in, ..frame });
        }
        let mut islands = Vec::with_capacity(size.area() / 4);
        for (id, (cell, amount)) in (0..).zip(puzzle.clues.filled()) {
            squares[index(cell)].nearest = id;
            let (clue, area) = (index(cell) as u32, amount.known().map(|area| area as usize));
            islands.push(Island { clue, area, owned: 0..0, exits: 0..0, reached: 0..0 });
        }
        Reach {
            width,
            sea: kinds.iter().filter(|&&kind| kind == SEA).count(),
            kinds,
            squares,
            islands,
            owned: Vec::with_capacity(4 * len),
            reached: Vec::with_capacity(4 * len),
            queue: vec![0; len],
            exits: vec![0; len],
            walks: 0,
            decided: 0,
        }
    }

    #[inline]
    fn decide(&mut self, at: usize, kind: u8) {
        self.kinds[at] = kind;
        self.decided += 1;
        if kind == SEA {
            self.squares[at].reached_in = BARRED;
            self.sea += 1;
        }
    }

    /// Puts the group of `first` in `queue` and its exits in `exits`, and returns how many there are
    /// of each. While it has one exit and fewer than `least` cells, it takes that exit.
    fn grow(&mut self, first: usize, least: usize) -> (usize, usize) {
        self.walks += 1;
        let (kind, walk, width) = (self.kinds[first], self.walks, self.width);
        (self.queue[0], self.squares[first].met_in) = (first as u32, walk);
        let (mut next, mut len, mut exits) = (0, 1, 0);
        loop {
            let (squares, queue, found) =
                (&mut self.squares[..], &mut self.queue[..], &mut self.exits[..]);
            while next < len {
                let at = queue[next] as usize;
                for other in [at - width, at + 1, at + width, at - 1] {
                    if std::mem::replace(&mut squares[other].met_in, walk) != walk {
                        // Written in any case, since a branch on its kind could not be predicted.
                        (queue[len], found[exits]) = (other as u32, other as u32);
                        len += usize::from(self.kinds[other] == kind);
                        exits += usize::from(self.kinds[other] == OPEN);
                    }
                }
                next += 1;
            }
            if exits != 1 || len >= least {
                return (len, exits);
            }
            self.decide(self.exits[0] as usize, kind);
            (self.queue[len], len, exits) = (self.exits[0], len + 1, 0);
        }
    }

    /// Grows an island, and shades the exits that it cannot take. `None` if it meets another.
    fn grow_island(&mut self, id: usize) -> Option<()> {
        let Island { clue, area, .. } = self.islands[id];
        let (len, exits) = self.grow(clue as usize, area.unwrap_or(0));
        let start = self.owned.len();
        self.owned.extend_from_slice(&self.queue[..len]);
        self.owned.extend_from_slice(&self.exits[..exits]);
        for index in start..self.owned.len() {
            let (at, is_exit) = (self.owned[index] as usize, index >= start + len);
            let nearest = std::mem::replace(&mut self.squares[at].nearest, id as u32);
            // Its own walks start from the exits, and need not enter these cells either.
            self.squares[at].reached_in = BARRED;
            if (nearest != NOBODY) & (nearest != id as u32) | is_exit & (area == Some(len)) {
                is_exit.then_some(())?;
                self.decide(at, SEA);
            }
        }
        let island = &mut self.islands[id];
        (island.owned, island.exits) = (start..start + len, start + len..self.owned.len());
        Some(())
    }

    /// Lists the cells that an island can get to with the area that it has left. `None` if it has
    /// too many cells, or can get too few.
    fn walk(&mut self, id: usize) -> Option<()> {
        self.walks += 1;
        let (island, walk, width) = (&mut self.islands[id], self.walks, self.width);
        let (squares, queue) = (&mut self.squares[..], &mut self.queue[..]);
        let spare = island.area.unwrap_or(usize::MAX).checked_sub(island.owned.len())?;
        let (mut next, mut len, mut steps) = (0, 0, 1);
        for &at in &self.owned[island.exits.clone()] {
            queue[len] = at;
            len += usize::from(self.kinds[at as usize] != SEA);
        }
        while steps < spare && next < len {
            let layer = next..len;
            next = len;
            for index in layer {
                let at = queue[index] as usize;
                for other in [at - width, at + 1, at + width, at - 1] {
                    let last = squares[other].reached_in;
                    (squares[other].reached_in, queue[len]) = (last.max(walk), other as u32);
                    len += usize::from(last < walk);
                }
            }
            steps += 1;
        }
        island.reached = self.reached.len()..self.reached.len() + len;
        self.reached.extend_from_slice(&queue[..len]);
        (island.area.is_none() || len >= spare).then_some(())
    }

    /// Shades the open cells that no walk has reached, from walk `since` on.
    fn shade_unreached(&mut self, since: u32) {
        for at in 0..self.squares.len() {
            if self.squares[at].reached_in < since && self.kinds[at] == OPEN {
                self.decide(at, SEA);
            }
        }
    }

    /// Grows each part of the sea that is not all of it.
    fn grow_sea(&mut self) {
        let (before, len, mut steps) = (self.walks, self.squares.len(), 0);
        for at in 0..len {
            // A part that grows into another walks that one again, which must not go on for long.
            if (self.kinds[at] == SEA) & (self.squares[at].met_in <= before) && steps < 4 * len {
                steps += self.grow(at, self.sea).0;
            }
        }
    }

    /// Makes land of the last cell of each 2×2 square that is otherwise sea.
    fn break_squares(&mut self) {
        let (width, mut left) = (self.width, FRAME);
        for at in 1..self.kinds.len() - width {
            let right = self.kinds[at] + self.kinds[at + width];
            if std::mem::replace(&mut left, right) + right == 3 * SEA + OPEN {
                let square = [at - 1, at, at + width - 1, at + width];
                if let Some(last) = square.into_iter().find(|&at| self.kinds[at] == OPEN) {
                    self.decide(last, LAND);
                }
                left = self.kinds[at] + self.kinds[at + width];
            }
        }
    }

    /// The cells that island `id` is sure to have, which are connected.
    pub(crate) fn owned(&self, id: usize) -> impl ExactSizeIterator<Item = Cell> {
        self.cells(&self.owned[self.islands[id].owned.clone()])
    }

    /// The other cells that island `id` may have.
    pub(crate) fn reached(&self, id: usize) -> impl ExactSizeIterator<Item = Cell> {
        // A settled island keeps an empty range from an earlier round.
        self.cells(self.reached.get(self.islands[id].reached.clone()).unwrap_or_default())
    }

    /// For each cell, how many islands own or reach it.
    pub(crate) fn claims(&self, size: Size) -> Grid<u32> {
        let mut claims = Grid::new(size, 0);
        (0..self.islands.len()).flat_map(|id| self.owned(id)).for_each(|cell| claims[cell] += 1);
        self.cells(&self.reached).for_each(|cell| claims[cell] += 1);
        claims
    }

    fn cells(&self, list: &[u32]) -> impl ExactSizeIterator<Item = Cell> {
        list.iter().map(|&at| self.squares[at as usize].cell)
    }
}
