//! The rows, columns and regions of a board, as the finders see them.

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::{Finding, Packing, Term};
use quadrille_grid::Cell;

use crate::StarBattle;
use crate::teach::LARGEST_SIDE;

/// With more stars than this, nobody sees how many fit in some cells.
const MOST_STARS: u32 = 4;
/// A step that lists its moves makes no more than can be listed.
const MOST_MOVES: usize = 12;

/// A row, a column or a region.
pub(crate) struct Unit {
    pub(crate) cells: Vec<Cell>,
    pub(crate) free: Vec<Cell>,
    pub(crate) stars: Vec<Cell>,
    /// How many more stars it needs.
    pub(crate) lacks: usize,
    name: (&'static str, Term),
}

impl Unit {
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.free.binary_search(&cell).is_ok()
    }

    /// Makes `finding` rest on this unit, and gives it the term `region` or `lines`.
    pub(crate) fn names(&self, finding: Finding) -> Finding {
        self.supports(finding).with(self.name.0, self.name.1.clone())
    }

    /// Makes `finding` rest on this unit's count and all its marks.
    pub(crate) fn supports(&self, finding: Finding) -> Finding {
        finding.within(self.cells.iter().copied()).from_marks(self.cells.iter().copied())
    }

    /// The same, with its stars as the only marks.
    pub(crate) fn limits(&self, finding: Finding) -> Finding {
        finding.within(self.cells.iter().copied()).from_marks(self.stars.iter().copied())
    }
}

/// The rows or the columns.
pub(crate) struct Lines {
    pub(crate) units: Vec<Unit>,
    /// The line that a cell is in.
    pub(crate) index: fn(Cell) -> usize,
    pub(crate) term: fn(Vec<usize>) -> Term,
}

pub(crate) struct Units {
    pub(crate) regions: Vec<Unit>,
    pub(crate) lines: [Lines; 2],
}

impl Units {
    /// `None` if the puzzle is too large to take in.
    pub(crate) fn of(puzzle: &StarBattle, board: &Board) -> Option<Units> {
        let size = board.size();
        if puzzle.stars > MOST_STARS || size.rows() > LARGEST_SIDE || size.rows() != size.cols() {
            return None;
        }
        let unit = |cells: Vec<Cell>, name| {
            let marked = |mark| cells.iter().copied().filter(|&it| board.get(it) == mark).collect();
            let (free, stars): (_, Vec<Cell>) = (marked(Mark::Undecided), marked(Mark::Object));
            let lacks = (puzzle.stars as usize).saturating_sub(stars.len());
            Unit { cells, free, stars, lacks, name }
        };
        let lines = |index: fn(Cell) -> usize, term: fn(Vec<usize>) -> Term| {
            let cells = |at| size.cells().filter(|&cell| index(cell) == at).collect();
            let units = (0..size.rows()).map(|at| unit(cells(at), ("lines", term(vec![at]))));
            Lines { units: units.collect(), index, term }
        };
        let region = |cells: &[Cell]| unit(cells.to_vec(), ("region", cells[0].into()));
        Some(Units {
            regions: puzzle.regions.iter().map(region).collect(),
            lines: [lines(Cell::row, Term::Rows), lines(Cell::col, Term::Columns)],
        })
    }

    /// Those that lack stars.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = &Unit> {
        let lines = self.lines.iter().flat_map(|lines| &lines.units);
        self.regions.iter().chain(lines).filter(|unit| unit.lacks > 0)
    }
}

/// Whether they touch, or are the same.
pub(crate) fn touch(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) <= 1 && a.col().abs_diff(b.col()) <= 1
}

/// How many stars fit in `cells`, counting no further than `enough`.
pub(crate) fn room(cells: &[Cell], enough: usize) -> usize {
    let Some(&first) = cells.first() else { return 0 };
    if enough <= 1 {
        return enough;
    }
    let mut most = 0;
    // The fullest ways have a star at the first cell or beside it.
    for &star in cells.iter().filter(|&&cell| touch(cell, first)) {
        let rest: Vec<Cell> = cells.iter().copied().filter(|&cell| !touch(cell, star)).collect();
        most = most.max(1 + room(&rest, enough - 1));
        if most == enough {
            break;
        }
    }
    most
}

/// The moves that follow from there being just `count` stars among the free `cells`.
pub(crate) fn packed(board: &Board, cells: &[Cell], count: usize) -> Vec<Move> {
    if count == 0 {
        return empties(cells.iter().copied());
    } else if cells.len() > 9 * count {
        return Vec::new();
    }
    let packing = Packing::of_objects(board, cells, count as u32, |_| true);
    packing.map_or(Vec::new(), |packing| packing.moves().to_vec())
}

pub(crate) fn empties(cells: impl IntoIterator<Item = Cell>) -> Vec<Move> {
    cells.into_iter().map(|cell| Move::set(cell, Mark::Empty)).collect()
}

/// A finding, if it has any moves, with a rank that is lower the more it does.
pub(crate) fn ranked(moves: Vec<Move>) -> Option<(usize, Finding)> {
    let is_star = |step: &Move| matches!(step, Move::Set(_, Mark::Object));
    let gain = if moves.iter().any(is_star) { MOST_MOVES } else { moves.len() };
    (gain > 0).then(|| (MOST_MOVES.saturating_sub(gain), Finding::new(moves)))
}

/// The same, for a sentence that lists the moves.
pub(crate) fn listed(mut moves: Vec<Move>) -> Option<(usize, Finding)> {
    moves.sort_unstable_by_key(|&step| (matches!(step, Move::Set(_, Mark::Empty)), step));
    moves.dedup();
    moves.truncate(MOST_MOVES);
    ranked(moves)
}

/// Makes a finder that gives only the finding with the lowest rank. It then looks again after each
/// step, and so never passes over a star for a few empties that it found earlier.
pub(crate) fn best<'p>(
    puzzle: &'p StarBattle,
    find: impl Fn(&Units, &Board, &mut Vec<(usize, Finding)>) + 'p,
) -> impl FnMut(&Board, &mut Vec<Finding>) + 'p {
    move |board, found| {
        let Some(units) = Units::of(puzzle, board) else { return };
        let mut all = Vec::new();
        find(&units, board, &mut all);
        found.extend(all.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, finding)| finding));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fullest_way_may_leave_out_the_first_cell() {
        let cells = [(0, 1), (1, 0), (1, 2)].map(|(row, col)| Cell::new(row, col));
        assert_eq!((room(&cells, 3), room(&cells, 1)), (2, 1));
    }
}
