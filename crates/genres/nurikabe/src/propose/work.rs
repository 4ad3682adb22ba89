//! A quick estimate of where the tutor would have work, from solving with the basic techniques.

use quadrille_engine::propose::{Draft, completes_square};
use quadrille_grid::{Cell, Grid, Regions};

use crate::Nurikabe;

/// About what each kind of step adds to the sum behind the rating.
const ISLAND_WAY_OUT: u32 = 2;
const SEA_WAY_OUT: u32 = 6;
const LAST_CELL: u32 = 14;
const UNREACHABLE: u32 = 18;
const ONLY_ISLAND: u32 = 45;
const HARDER: u32 = 200;

pub(super) fn estimate(draft: &Draft<Nurikabe>) -> Vec<(Cell, u32)> {
    let size = draft.answer().size();
    let islands = Regions::components(size, |cell| !draft.fills(cell));
    let mut solver = Solver {
        lacks: islands.iter().map(<[_]>::len).collect(),
        islands,
        known: Grid::new(size, false),
        sea: Grid::new(size, false),
        owners: Grid::new(size, None),
        is_far: Grid::new(size, false),
    };
    draft.puzzle().clues.filled().for_each(|(cell, _)| solver.join(cell));
    let (mut open, mut work): (Vec<Cell>, _) = (size.cells().collect(), Vec::new());
    let mut unreachable = solver.unreachable(&open);
    unreachable.iter().for_each(|&cell| solver.is_far[cell] = true);
    loop {
        open.retain(|&cell| !solver.known[cell]);
        let Some(&first) = open.first() else { return work };
        let found = |cells: Vec<Cell>, load| (!cells.is_empty()).then_some((cells, load));
        let grows = |&cell: &Cell| solver.islands.id(cell).is_some() && solver.touches(cell, None);
        let (cells, load) = found(solver.ways_out(&open, Piece::Island), ISLAND_WAY_OUT)
            .or_else(|| found(solver.ways_out(&open, Piece::Sea), SEA_WAY_OUT))
            .or_else(|| found(far_apart(&solver.beside_last_cells(&open)), LAST_CELL))
            .or_else(|| {
                unreachable.retain(|&cell| !solver.known[cell]);
                if unreachable.is_empty() {
                    unreachable = solver.unreachable(&open);
                }
                found(far_apart(&unreachable), UNREACHABLE)
            })
            .or_else(|| found(far_apart(&solver.ways_out(&open, Piece::Land)), ONLY_ISLAND))
            .unwrap_or_else(|| (vec![open.iter().copied().find(grows).unwrap_or(first)], HARDER));
        for cell in cells {
            work.extend((!solver.known[cell]).then_some((cell, load)));
            solver.mark(cell);
        }
    }
}

/// Some of `cells`, no two of them close. Cheaper steps may well give the others.
fn far_apart(cells: &[Cell]) -> Vec<Cell> {
    let mut chosen: Vec<Cell> = Vec::new();
    for &cell in cells {
        chosen.extend(chosen.iter().all(|it| it.distance(cell) > 6).then_some(cell));
    }
    chosen
}

/// Known cells that hang together.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Sea,
    /// Land with its number.
    Island,
    /// Land that has not reached a number yet.
    Land,
}

struct Solver {
    /// Those of the answer.
    islands: Regions,
    /// For each island, how many cells are not yet joined to its number.
    lacks: Vec<usize>,
    known: Grid<bool>,
    /// The cells that are known to be sea.
    sea: Grid<bool>,
    /// The island of each cell that is joined to a number.
    owners: Grid<Option<usize>>,
    /// The cells that no island could reach from the start. The tutor gives that as the reason even
    /// once they are on the coast of a finished island.
    is_far: Grid<bool>,
}

impl Solver {
    /// Decides `cell`, and then all that takes no work.
    fn mark(&mut self, cell: Cell) {
        if std::mem::replace(&mut self.known[cell], true) {
            return;
        }
        if self.islands.id(cell).is_none() {
            self.sea[cell] = true;
            for other in self.sea.size().ring(cell).into_iter().flatten() {
                if !self.known[other] && completes_square(&self.sea, other) {
                    self.mark(other);
                }
            }
        } else if self.touches(cell, None) {
            self.join(cell);
        }
    }

    /// Joins a cell of land to its number.
    fn join(&mut self, cell: Cell) {
        let Some(id) = self.islands.id(cell).filter(|_| self.owners[cell].is_none()) else {
            return;
        };
        let size = self.sea.size();
        (self.known[cell], self.owners[cell]) = (true, Some(id));
        self.lacks[id] -= 1;
        for other in size.neighbours(cell) {
            if self.known[other] {
                self.join(other);
            } else if self.touches(other, Some(id)) {
                self.mark(other);
            }
        }
        if self.lacks[id] == 0 {
            let coast = self.islands.cells(id).iter().flat_map(|&it| size.neighbours(it));
            let coast: Vec<Cell> = coast.filter(|&it| !self.is_far[it]).collect();
            coast.into_iter().for_each(|other| self.mark(other));
        }
    }

    /// Whether `cell` is beside a cell that is joined to a number, other than that of `except`.
    fn touches(&self, cell: Cell, except: Option<usize>) -> bool {
        let mut beside = self.sea.size().neighbours(cell).map(|other| self.owners[other]);
        beside.any(|owner| owner.is_some() && owner != except)
    }

    /// The `open` cells that are the only way out of a piece of this kind.
    fn ways_out(&self, open: &[Cell], piece: Piece) -> Vec<Cell> {
        let (size, of_sea) = (self.sea.size(), piece == Piece::Sea);
        let is_part = |cell: Cell| self.known[cell] && self.sea[cell] == of_sea;
        // For each cell of a piece, the exit from which it was reached.
        let (mut reached, mut waiting) = (Grid::new(size, None), Vec::new());
        let mut is_only_way = |exit: Cell, first: Cell| {
            waiting.clear();
            waiting.push(first);
            while let Some(cell) = waiting.pop() {
                if !self.known[cell] && cell != exit
                    || reached[cell].is_some_and(|it| it != (exit, first))
                {
                    return false;
                } else if is_part(cell) && reached[cell].replace((exit, first)).is_none() {
                    waiting
                        .extend(size.neighbours(cell).filter(|&it| is_part(it) || !self.known[it]));
                }
            }
            true
        };
        let exits = open.iter().copied().filter(|&it| self.islands.id(it).is_none() == of_sea);
        let is_start =
            |cell| is_part(cell) && self.owners[cell].is_some() == (piece == Piece::Island);
        exits
            .filter(|&it| size.neighbours(it).any(|by| is_start(by) && is_only_way(it, by)))
            .collect()
    }

    /// The `open` cells that touch both choices of an island that lacks one cell.
    fn beside_last_cells(&self, open: &[Cell]) -> Vec<Cell> {
        let size = self.sea.size();
        let closes = |cell: Cell, id: usize| {
            let joined = self.islands.cells(id).iter().filter(|&&it| self.owners[it].is_some());
            let mut beside = joined.flat_map(|&it| size.neighbours(it));
            self.lacks[id] == 1 && beside.all(|it| self.known[it] || it.distance(cell) == 1)
        };
        let is_closed = |&cell: &Cell| {
            let mut owners = size.neighbours(cell).filter_map(|it| self.islands.id(it));
            !self.is_far[cell]
                && self.islands.id(cell).is_none()
                && owners.any(|id| closes(cell, id))
        };
        open.iter().copied().filter(is_closed).collect()
    }

    fn unreachable(&self, open: &[Cell]) -> Vec<Cell> {
        let size = self.sea.size();
        // The last island that reached each cell, and with how many steps to spare.
        let mut reached = Grid::new(size, None);
        for (id, &lacks) in self.lacks.iter().enumerate().filter(|&(_, &lacks)| lacks > 0) {
            let joined = self.islands.cells(id).iter().filter(|&&it| self.owners[it].is_some());
            let mut waiting: Vec<_> = joined.map(|&cell| (cell, lacks)).collect();
            while let Some((cell, steps)) = waiting.pop() {
                if reached[cell] < Some((id, steps)) {
                    reached[cell] = Some((id, steps));
                    let may_enter =
                        |&it: &Cell| steps > 0 && !self.sea[it] && !self.touches(it, Some(id));
                    waiting
                        .extend(size.neighbours(cell).filter(may_enter).map(|it| (it, steps - 1)));
                }
            }
        }
        open.iter().copied().filter(|&cell| reached[cell].is_none()).collect()
    }
}
