//! Listing the ways to shade the ring round a clue, and dropping those that break another rule.

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::Finding;
use quadrille_grid::Cell;

use crate::Tapa;

/// A group that has room for more cells than this is not seen to be shut in.
const LARGEST_POCKET: usize = 12;

/// What a finder asks of a clue's ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Test {
    /// That there is just one.
    Single,
    /// Nothing.
    Any,
    /// That they fill no 2×2 square.
    NoSquare,
    /// That they also leave each shaded cell a way out.
    WayOut,
    /// That they leave a way for one clue nearby, and fill no square with it.
    Neighbour,
}

/// A clue, with the ways to shade round it that the marks allow. A way has a bit for each cell.
struct Ring {
    cell: Cell,
    cells: [Option<Cell>; 8],
    ways: Vec<u8>,
}

impl Ring {
    /// `None` if there is no clue at `cell`, or nothing left to decide round it.
    fn open(puzzle: &Tapa, cell: Cell, board: &Board) -> Option<Ring> {
        let (clue, cells) = (puzzle.clues[cell]?, board.size().ring(cell));
        let bits = |mark| {
            let marks = cells.iter().map(|it| it.map_or(Mark::Empty, |it| board.get(it)));
            marks.enumerate().map(|(at, it)| u8::from(it == mark) << at).sum::<u8>()
        };
        let (open, shaded) = (bits(Mark::Undecided), bits(Mark::Shaded));
        let ways =
            || clue.shadings(puzzle.allow_zero).filter(|way| way & !open == shaded).collect();
        (open != 0).then(|| Ring { cell, cells, ways: ways() })
    }

    fn marks(&self, way: u8) -> impl Iterator<Item = (Cell, Mark)> {
        let mark = move |at: usize| if way >> at & 1 == 1 { Mark::Shaded } else { Mark::Empty };
        self.cells.into_iter().enumerate().filter_map(move |(at, cell)| Some((cell?, mark(at))))
    }

    /// What the `kept` ways share, if any of it is new.
    fn finding(&self, kept: &[u8], board: &Board) -> Option<Finding> {
        let is_shared = |made: &(Cell, Mark)| {
            board.get(made.0) == Mark::Undecided
                && kept.iter().all(|&way| self.marks(way).any(|it| it == *made))
        };
        let shared = self.marks(*kept.first()?).filter(is_shared);
        let moves: Vec<Move> = shared.map(|(cell, mark)| Move::set(cell, mark)).collect();
        (!moves.is_empty()).then(|| self.supports(Finding::new(moves)).with("clue", self.cell))
    }

    fn supports(&self, finding: Finding) -> Finding {
        finding.from_clues([self.cell]).from_marks(self.cells.into_iter().flatten())
    }
}

/// A board on which some marks are being tried.
struct Trial<'a> {
    board: &'a Board,
    tried: Vec<(Cell, Mark)>,
}

impl Trial<'_> {
    fn get(&self, cell: Cell) -> Mark {
        let tried = self.tried.iter().find(|&&(other, _)| other == cell);
        tried.map_or(self.board.get(cell), |&(_, mark)| mark)
    }

    fn shaded(&self) -> impl Iterator<Item = Cell> {
        self.tried.iter().filter(|&&(_, mark)| mark == Mark::Shaded).map(|&(cell, _)| cell)
    }

    /// Three shaded cells that `cell` would make a square with.
    fn square_at(&self, cell: Cell) -> Option<Vec<Cell>> {
        let size = self.board.size();
        [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().find_map(|(rows, cols)| {
            let shaded = |by| size.offset(cell, by).filter(|&it| self.get(it) == Mark::Shaded);
            [(rows, 0), (0, cols), (rows, cols)].into_iter().map(shaded).collect()
        })
    }

    /// The cells of a square that the tried marks fill.
    fn square(&self) -> Option<Vec<Cell>> {
        self.shaded().find_map(|cell| self.square_at(cell))
    }

    /// The marks that shut a tried cell in, with a shaded cell that it cannot get to. That is
    /// another tried cell, or one of `others`.
    fn pocket(&self, others: &[Cell]) -> Option<Vec<Cell>> {
        self.shaded().find_map(|start| {
            let (mut pocket, mut marks, mut next) = (vec![start], Vec::new(), 0);
            while let Some(&from) = pocket.get(next) {
                next += 1;
                (pocket.len() <= LARGEST_POCKET).then_some(())?;
                for cell in self.board.size().neighbours(from) {
                    match (self.get(cell), self.square_at(cell)) {
                        (Mark::Empty, _) => marks.push(cell),
                        (Mark::Undecided, Some(square)) => marks.extend(square),
                        _ if !pocket.contains(&cell) => pocket.push(cell),
                        _ => {}
                    }
                }
            }
            marks
                .push(self.shaded().chain(others.iter().copied()).find(|it| !pocket.contains(it))?);
            Some(marks)
        })
    }
}

/// Finds what the ways of a clue share, once they have passed `test`.
pub(crate) fn finder(puzzle: &Tapa, test: Test) -> impl FnMut(&Board, &mut Vec<Finding>) {
    move |board, found| {
        let shaded = board.size().cells().filter(|&cell| board.get(cell) == Mark::Shaded);
        let others: Vec<Cell> = shaded.take(LARGEST_POCKET + 1).collect();
        for ring in board.size().cells().filter_map(|cell| Ring::open(puzzle, cell, board)) {
            found.extend(match test {
                Test::Single if ring.ways.len() > 1 => None,
                Test::Single | Test::Any => ring.finding(&ring.ways, board),
                Test::NoSquare => sifted(&ring, board, |trial| trial.square()),
                Test::WayOut => {
                    sifted(&ring, board, |it| it.square().or_else(|| it.pocket(&others)))
                }
                Test::Neighbour => with_neighbour(puzzle, &ring, board),
            });
        }
    }
}

/// Drops each way for which `fault` gives the marks that rule it out.
fn sifted(
    ring: &Ring,
    board: &Board,
    fault: impl Fn(&Trial<'_>) -> Option<Vec<Cell>>,
) -> Option<Finding> {
    let (mut kept, mut marks) = (Vec::new(), Vec::new());
    for &way in &ring.ways {
        match fault(&Trial { board, tried: ring.marks(way).collect() }) {
            Some(cells) => marks.extend(cells),
            None => kept.push(way),
        }
    }
    Some(ring.finding(&kept, board)?.from_marks(marks))
}

/// Drops the ways that clash with every way of one other clue.
fn with_neighbour(puzzle: &Tapa, ring: &Ring, board: &Board) -> Option<Finding> {
    let near = (-3..=3).flat_map(|rows| (-3..=3).map(move |cols| (rows, cols)));
    let cells = near.filter_map(|by| board.size().offset(ring.cell, by));
    let mut others =
        cells.filter(|&it| it != ring.cell).filter_map(|it| Ring::open(puzzle, it, board));
    others.find_map(|other| {
        let fault = |own: &Trial<'_>| {
            let mut marks = Vec::new();
            for &way in &other.ways {
                if other
                    .marks(way)
                    .all(|(cell, mark)| [mark, Mark::Undecided].contains(&own.get(cell)))
                {
                    let tried = own.tried.iter().copied().chain(other.marks(way)).collect();
                    marks.extend(Trial { board, tried }.square()?);
                }
            }
            Some(marks)
        };
        Some(other.supports(sifted(ring, board, fault)?).with("other", other.cell))
    })
}
