//! Placing marks that may not touch.

use quadrille_core::{Board, Mark, Move};
use quadrille_grid::{Cell, Edge};

use super::Finding;

/// Cells are bits of a word. Nobody lists the ways to fill more than this.
const MOST_CELLS: usize = 64;
/// How many marks may be tried in all before a question is given up.
const EFFORT: u32 = 3_000;
/// Ways are counted up to this.
const MOST_WAYS: u32 = 30;

/// What all the ways to put some marks in some cells share, if no two marks may touch.
#[derive(Clone, Debug)]
pub struct Packing {
    moves: Vec<Move>,
    /// The cells that it counts.
    cells: Vec<Cell>,
    ways: u32,
}

impl Packing {
    /// Tries the ways to have `count` shaded cells among `cells`, no two of them side by side.
    /// `None` if they share nothing new, or are too many to tell.
    ///
    /// `accepts` may drop ways for another reason: it is given the cells that a way adds.
    pub fn of_shading(
        board: &Board,
        cells: &[Cell],
        count: u32,
        accepts: impl FnMut(&[Cell]) -> bool,
    ) -> Option<Packing> {
        Packing::of(board, cells, count, Mark::Shaded, |a, b| a.distance(b) == 1, accepts)
    }

    /// The same for objects, which may not touch at a corner either.
    pub fn of_objects(
        board: &Board,
        cells: &[Cell],
        count: u32,
        accepts: impl FnMut(&[Cell]) -> bool,
    ) -> Option<Packing> {
        let touch =
            |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.col().abs_diff(b.col())) == 1;
        Packing::of(board, cells, count, Mark::Object, touch, accepts)
    }

    /// The marks that every way has, and the places in or beside it that no way leaves room in.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Its moves as a finding, which
    /// rests on the marks in its cells, and costs more the more ways there are.
    pub fn finding(&self) -> Finding {
        let finding =
            Finding::new(self.moves.iter().copied()).from_marks(self.cells.iter().copied());
        finding.costing(self.ways - 1)
    }

    fn of(
        board: &Board,
        counted: &[Cell],
        count: u32,
        mark: Mark,
        touch: impl Fn(Cell, Cell) -> bool,
        mut accepts: impl FnMut(&[Cell]) -> bool,
    ) -> Option<Packing> {
        let is_open = |cell: &Cell| board.get(*cell) == Mark::Undecided;
        let cells: &[Cell] = &counted.iter().copied().filter(is_open).collect::<Vec<_>>();
        let made = counted.iter().filter(|&&cell| board.get(cell) == mark).count();
        let count = (count as usize).checked_sub(made)?;
        if cells.is_empty() || cells.len() > MOST_CELLS {
            return None;
        }
        let touched_by = |cell: Cell| -> u64 {
            let bit =
                |(at, &other): (usize, &Cell)| u64::from(other != cell && touch(cell, other)) << at;
            cells.iter().enumerate().map(bit).sum()
        };
        let touched: Vec<u64> = cells.iter().copied().map(touched_by).collect();
        let mut search = Search {
            cells,
            touched: &touched,
            accepts: &mut accepts,
            effort: EFFORT,
            way: Vec::new(),
        };
        let all = u64::MAX >> (MOST_CELLS - cells.len());
        let mut ways = vec![search.one(0, all, count)??];
        // Whether no way has the marks `with`, and none of `without`.
        let mut is_impossible = |with: u64, without: u64| {
            if ways.iter().any(|way| way & with == with && way & without == 0) {
                return Some(false);
            }
            let Some(left) = count.checked_sub(with.count_ones() as usize) else {
                return Some(true);
            };
            let way = search.one(with, all & !with & !without, left)?;
            ways.extend(way);
            Some(way.is_none())
        };
        let (mut filled, mut empty) = (Vec::new(), Vec::new());
        for (at, &cell) in cells.iter().enumerate() {
            if is_impossible(0, 1 << at)? {
                filled.push(cell);
            } else if is_impossible(1 << at, touched[at])? {
                empty.push(cell);
            }
        }
        let mut near: Vec<Cell> =
            cells.iter().flat_map(|&it| board.size().ring(it)).flatten().collect();
        near.retain(|cell| is_open(cell) && !cells.contains(cell));
        near.sort_unstable();
        near.dedup();
        for cell in near {
            empty.extend(is_impossible(0, touched_by(cell))?.then_some(cell));
        }
        // A loop cannot run between two cells of which one is shaded.
        let mut unlinked = Vec::new();
        let pairs = (0..cells.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        for (a, b) in pairs.filter(|_| board.kind().crosses_edges()) {
            let is_sure = |at: usize| filled.contains(&cells[at]) || empty.contains(&cells[at]);
            let edge = Edge::between(cells[a], cells[b]).filter(|_| !is_sure(a) && !is_sure(b));
            if let Some(edge) = edge.filter(|&edge| board.get(edge) == Mark::Undecided) {
                unlinked.extend(is_impossible(0, 1 << a | 1 << b)?.then_some(edge));
            }
        }
        // What touches a sure mark, or is left over once all are sure, goes without saying.
        let is_finished = count > 0 && filled.len() == count;
        empty.retain(|&cell| !is_finished && filled.iter().all(|&mark| !touch(cell, mark)));
        if filled.is_empty() && empty.is_empty() && unlinked.is_empty() {
            return None;
        }
        let mut seen = 0;
        search.effort = EFFORT;
        let is_done = search.each(0, all, count, &mut |_| {
            seen += 1;
            seen == MOST_WAYS
        });
        let filled = filled.into_iter().map(|cell| Move::set(cell, mark));
        let moves = filled.chain(empty.into_iter().map(|cell| Move::set(cell, Mark::Empty)));
        let moves = moves.chain(unlinked.into_iter().map(|edge| Move::set(edge, Mark::Empty)));
        let ways = is_done.map_or(MOST_WAYS, |_| seen);
        Some(Packing { moves: moves.collect(), cells: counted.to_vec(), ways })
    }
}

struct Search<'a> {
    cells: &'a [Cell],
    touched: &'a [u64],
    accepts: &'a mut dyn FnMut(&[Cell]) -> bool,
    effort: u32,
    way: Vec<Cell>,
}

impl Search<'_> {
    /// A way that adds `left` marks among `open` to `marks`. `None` if the effort runs out.
    fn one(&mut self, marks: u64, open: u64, left: usize) -> Option<Option<u64>> {
        let mut found = None;
        self.each(marks, open, left, &mut |way| found.replace(way).is_none())?;
        Some(found)
    }

    /// Visits such ways until `visit` says to stop, and returns whether it did.
    fn each(
        &mut self,
        marks: u64,
        mut open: u64,
        left: usize,
        visit: &mut dyn FnMut(u64) -> bool,
    ) -> Option<bool> {
        if left == 0 {
            self.way.clear();
            let chosen = self.cells.iter().enumerate().filter(|(at, _)| marks >> at & 1 == 1);
            self.way.extend(chosen.map(|(_, &cell)| cell));
            return Some((self.accepts)(&self.way) && visit(marks));
        }
        while self.most_in(open) >= left {
            self.effort = self.effort.checked_sub(1)?;
            let at = open.trailing_zeros() as usize;
            open &= open - 1;
            if self.each(marks | 1 << at, open & !self.touched[at], left - 1, visit)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// No more marks than this fit in `open`: one for each group of cells that all touch each other.
    fn most_in(&self, mut open: u64) -> usize {
        let mut groups = 0;
        while open != 0 {
            let mut candidates = open;
            while candidates != 0 {
                let at = candidates.trailing_zeros() as usize;
                open &= !(1 << at);
                candidates &= self.touched[at];
            }
            groups += 1;
        }
        groups
    }
}

#[cfg(test)]
mod tests {
    use quadrille_core::AnswerKind;
    use quadrille_grid::Size;

    use super::*;

    fn moves(cells: &[(usize, usize)], count: u32) -> Vec<String> {
        let board = Board::new(Size::new(3, 6).unwrap(), AnswerKind::Shading);
        let cells: Vec<Cell> = cells.iter().map(|&(row, col)| Cell::new(row, col)).collect();
        let packing = Packing::of_shading(&board, &cells, count, |_| true);
        packing.iter().flat_map(|it| &it.moves).map(Move::to_string).collect()
    }

    #[test]
    fn three_in_five_alternate_and_three_in_six_share_nothing() {
        let row = [0, 1, 2, 3, 4, 5].map(|col| (0, col));
        assert_eq!(moves(&row[..5], 3), ["r1c1 #", "r1c3 #", "r1c5 #"]);
        assert!(moves(&row, 3).is_empty());
    }

    #[test]
    fn a_cell_that_touches_every_way_is_empty() {
        assert_eq!(moves(&[(0, 0), (1, 1)], 1), ["r1c2 x", "r2c1 x"]);
    }
}
