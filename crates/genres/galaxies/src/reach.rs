//! The cells that each galaxy can reach, narrowed before they get literals.

use quadrille_engine::Model;
use quadrille_grid::Cell;

use crate::Galaxies;

/// Each round walks every open galaxy, so a long chain of deductions is left to the engine.
const MOST_ROUNDS: usize = 16;

const FREE: u32 = u32::MAX;
const FRAME: u32 = u32::MAX - 1;

/// Cells are numbered in reading order on the board with a frame round it. Two opposite cells of a
/// galaxy then always have the same sum, and no step needs a test for the edge.
pub(crate) struct Reach {
    width: usize,
    squares: Vec<Square>,
    galaxies: Vec<Galaxy>,
    /// One cell of each opposite pair, galaxy by galaxy.
    pairs: Vec<u32>,
    walks: u32,
}

#[derive(Clone, Copy)]
struct Square {
    cell: Cell,
    owner: u32,
    /// The last walk that came here.
    walk: u32,
    /// How many galaxies have reached it in this round.
    claims: u32,
}

struct Galaxy {
    home: usize,
    /// The sum of any two opposite cells.
    sum: usize,
    /// Its part of `Reach::pairs`.
    pairs: std::ops::Range<usize>,
    /// How many pairs it is sure to have.
    owned: usize,
    /// Whether it reaches all of those, and nothing else.
    is_settled: bool,
}

impl Reach {
    /// `None` if the puzzle has no solution, or the model gives up.
    pub(crate) fn of(puzzle: &Galaxies, model: &mut Model<'_>) -> Option<Reach> {
        let mut reach = Reach::with_centres(puzzle)?;
        let mut open: Vec<usize> = (0..reach.galaxies.len()).collect();
        let mut reserved = 0;
        for round in 1.. {
            reach.squares.iter_mut().for_each(|square| square.claims = 0);
            for &id in &open {
                reach.walk(id)?;
                let (steps, more) = (reach.galaxies[id].pairs.len(), reach.pairs.len() - reserved);
                reserved += more;
                (model.proceed(16 * steps) && model.reserve(8 * more)).then_some(())?;
            }
            open.retain(|&id| !reach.galaxies[id].is_settled);
            if round == MOST_ROUNDS
                || open.iter().map(|&id| reach.take_unrivalled(id)).sum::<usize>() == 0
            {
                break;
            }
        }
        Some(reach)
    }

    /// Gives each galaxy the cells that its centre touches. `None` if two touch the same.
    fn with_centres(puzzle: &Galaxies) -> Option<Reach> {
        let size = puzzle.clues.size();
        let width = size.cols() + 2;
        let index = |cell: Cell| (cell.row() + 1) * width + cell.col() + 1;
        let frame = Square { cell: Cell::new(0, 0), owner: FRAME, walk: 0, claims: 0 };
        let mut squares = vec![frame; (size.rows() + 2) * width];
        size.cells().for_each(|cell| squares[index(cell)] = Square { cell, owner: FREE, ..frame });
        let mut galaxies = Vec::with_capacity(size.area() / 2);
        for (id, (home, centre)) in (0..).zip(puzzle.centres()) {
            let mut touched = 0_usize;
            for cell in size.touching(centre) {
                (std::mem::replace(&mut squares[index(cell)].owner, id) == FREE).then_some(())?;
                touched += 1;
            }
            let sum = index(home) + index(size.opposite(home, centre)?);
            galaxies.push(Galaxy {
                home: index(home),
                sum,
                pairs: 0..0,
                owned: touched.div_ceil(2),
                is_settled: false,
            });
        }
        Some(Reach {
            width,
            squares,
            galaxies,
            pairs: Vec::with_capacity(4 * size.area()),
            walks: 0,
        })
    }

    /// Lists the pairs that a galaxy can reach from its centre. `None` if it misses one of its own.
    fn walk(&mut self, id: usize) -> Option<()> {
        let Reach { width, squares, galaxies, pairs, walks } = self;
        let galaxy = &mut galaxies[id];
        *walks += 1;
        // A later walk reaches no more than the first, so it fits in the same place.
        let start = if galaxy.pairs.is_empty() { pairs.len() } else { galaxy.pairs.start };
        let (mut end, mut owned) = (start, 0);
        let mut enter = |at: usize, pairs: &mut Vec<u32>| {
            let (here, opposite) = (squares[at], galaxy.sum - at);
            let is_own = here.owner == id as u32;
            if (here.walk != *walks)
                & (is_own | (here.owner == FREE) & (squares[opposite].owner == FREE))
            {
                for at in [at, opposite] {
                    squares[at].walk = *walks;
                    squares[at].claims += 1;
                }
                match pairs.get_mut(end) {
                    Some(slot) => *slot = at as u32,
                    None => pairs.push(at as u32),
                }
                end += 1;
                owned += usize::from(is_own);
            }
            end
        };
        let (mut next, mut found) = (start, enter(galaxy.home, pairs));
        while next < found {
            let at = pairs[next] as usize;
            for other in [at - *width, at + 1, at + *width, at - 1] {
                found = enter(other, pairs);
            }
            next += 1;
        }
        (galaxy.pairs, galaxy.is_settled) = (start..end, end - start == owned);
        (owned == galaxy.owned).then_some(())
    }

    /// Gives a galaxy each free pair with a cell that no other reaches. Returns how many it got.
    fn take_unrivalled(&mut self, id: usize) -> usize {
        let galaxy = &mut self.galaxies[id];
        let before = galaxy.owned;
        for &at in &self.pairs[galaxy.pairs.clone()] {
            let pair = [at as usize, galaxy.sum - at as usize];
            let (a, b) = (self.squares[pair[0]], self.squares[pair[1]]);
            if (a.owner == FREE) & (b.owner == FREE) & (a.claims.min(b.claims) == 1) {
                pair.into_iter().for_each(|at| self.squares[at].owner = id as u32);
                galaxy.owned += 1;
            }
        }
        galaxy.owned - before
    }

    /// Whether galaxy `id` is sure to have just its [pairs](Reach::pairs), which are connected.
    pub(crate) fn is_settled(&self, id: usize) -> bool {
        self.galaxies[id].is_settled
    }

    /// The opposite cells that galaxy `id` may have, and whether it is sure to. A centre in the middle
    /// of a cell makes a pair of that cell with itself.
    #[inline]
    pub(crate) fn pairs(&self, id: usize) -> impl ExactSizeIterator<Item = ([Cell; 2], bool)> {
        let galaxy = &self.galaxies[id];
        self.pairs[galaxy.pairs.clone()].iter().map(move |&at| {
            let (here, opposite) =
                (self.squares[at as usize], self.squares[galaxy.sum - at as usize]);
            ([here.cell, opposite.cell], here.owner == id as u32)
        })
    }
}
