//! Which cells the marks on a board give to each galaxy, and which others it can still get to.

use std::collections::BTreeSet;

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::Finding;
use quadrille_grid::{Cell, Edge, Grid, Point};

use crate::Galaxies;

/// What a finding rests on.
#[derive(Clone, Default)]
pub(crate) struct Reasons {
    pub(crate) centres: Vec<Cell>,
    marks: BTreeSet<Edge>,
}

impl Reasons {
    pub(crate) fn finding(self, moves: Vec<Move>) -> Finding {
        let mut seen = BTreeSet::new();
        let centres = self.centres.into_iter().filter(|&home| seen.insert(home));
        Finding::new(moves).from_clues(centres).from_marks(self.marks)
    }
}

/// Why a galaxy cannot step into a cell.
#[derive(Clone, Copy)]
enum Barrier {
    /// The cell opposite is off the board.
    Frame,
    /// There is a border on the way, or opposite it.
    Border(Edge),
    /// Another galaxy has this cell: the one stepped into, or the one opposite.
    Taken(Cell),
}

/// Galaxies go by their place in `centres`.
#[derive(Clone)]
pub(crate) struct Chart<'a> {
    pub(crate) board: &'a Board,
    pub(crate) centres: Vec<(Cell, Point)>,
    /// The cells that each galaxy's centre touches, and those joined to them.
    pub(crate) bodies: Vec<Vec<Cell>>,
    pub(crate) owners: Grid<Option<usize>>,
    /// For a joined cell, the next one towards its centre.
    inward: Grid<Option<Cell>>,
}

impl<'a> Chart<'a> {
    pub(crate) fn new(puzzle: &Galaxies, board: &'a Board) -> Chart<'a> {
        let size = board.size();
        let centres: Vec<(Cell, Point)> = puzzle.centres().collect();
        let (mut owners, mut inward) = (Grid::new(size, None), Grid::new(size, None));
        let body = |(id, &(_, centre)): (usize, &(Cell, Point))| {
            let mut body: Vec<Cell> = size.touching(centre).collect();
            body.iter().for_each(|&cell| owners[cell] = Some(id));
            let mut next = 0;
            while let Some(&from) = body.get(next) {
                next += 1;
                for (edge, to) in steps(board, from) {
                    if board.get(edge) == Mark::Empty && owners[to].is_none() {
                        (owners[to], inward[to]) = (Some(id), Some(from));
                        body.push(to);
                    }
                }
            }
            body
        };
        let bodies = centres.iter().enumerate().map(body).collect();
        Chart { board, centres, bodies, owners, inward }
    }

    pub(crate) fn home(&self, id: usize) -> Cell {
        self.centres[id].0
    }

    pub(crate) fn opposite(&self, id: usize, cell: Cell) -> Option<Cell> {
        self.board.size().opposite(cell, self.centres[id].1)
    }

    /// The edge opposite the one between `from` and `to`, unless it is on the frame.
    fn opposite_edge(&self, id: usize, from: Cell, to: Cell) -> Option<Edge> {
        Edge::between(self.opposite(id, from)?, self.opposite(id, to)?)
    }

    /// Adds the joins that give `cell` to its galaxy, if it has one.
    pub(crate) fn explain_owner(&self, mut cell: Cell, reasons: &mut Reasons) {
        reasons.centres.extend(self.owners[cell].map(|id| self.home(id)));
        // From a join that is there already, the rest of the way is there too.
        while let Some(next) = self.inward[cell]
            && Edge::between(cell, next).is_some_and(|edge| reasons.marks.insert(edge))
        {
            cell = next;
        }
    }

    fn barrier(&self, id: usize, from: Cell, to: Cell) -> Option<Barrier> {
        let Some(opposite) = self.opposite(id, to) else { return Some(Barrier::Frame) };
        let edges = [Edge::between(from, to), self.opposite_edge(id, from, to)];
        let border = edges.into_iter().flatten().find(|&edge| self.board.get(edge) == Mark::Line);
        let taken =
            [to, opposite].into_iter().find(|&it| self.owners[it].is_some_and(|it| it != id));
        border.map(Barrier::Border).or(taken.map(Barrier::Taken))
    }

    fn explain_barrier(&self, barrier: Barrier, reasons: &mut Reasons) {
        match barrier {
            Barrier::Frame => {}
            Barrier::Border(edge) => _ = reasons.marks.insert(edge),
            Barrier::Taken(cell) => self.explain_owner(cell, reasons),
        }
    }

    /// The cells that a galaxy can get to through those that it `may_use`, the nearest first.
    pub(crate) fn reach(&self, id: usize, may_use: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.board.size().touching(self.centres[id].1).collect();
        let (mut seen, mut next) = (Grid::new(self.board.size(), false), 0);
        cells.iter().for_each(|&cell| seen[cell] = true);
        while let Some(&from) = cells.get(next) {
            next += 1;
            for to in self.board.size().neighbours(from) {
                if !seen[to] && may_use(to) && self.barrier(id, from, to).is_none() {
                    seen[to] = true;
                    cells.push(to);
                }
            }
        }
        cells
    }

    /// Adds what keeps a galaxy within its `reach`.
    pub(crate) fn explain_reach(&self, id: usize, reach: &[Cell], reasons: &mut Reasons) {
        reasons.centres.push(self.home(id));
        for &from in reach {
            let barriers = steps(self.board, from).filter_map(|(_, to)| self.barrier(id, from, to));
            barriers.for_each(|barrier| self.explain_barrier(barrier, reasons));
        }
    }

    /// The new joins and borders of a galaxy that has the `added` cells as well as its own, each with
    /// its mirror image, and whether they close it.
    pub(crate) fn outline(
        &self,
        id: usize,
        added: &[Cell],
        reasons: &mut Reasons,
    ) -> (Vec<Move>, bool) {
        let (mut moves, mut is_closed) = (Vec::new(), true);
        for &from in self.bodies[id].iter().chain(added) {
            for (edge, to) in steps(self.board, from) {
                let is_inner = self.owners[to] == Some(id) || added.contains(&to);
                let barrier = self.barrier(id, from, to).filter(|_| !is_inner);
                if !is_inner && barrier.is_none() {
                    is_closed = false;
                    continue;
                }
                let mark = if is_inner { Mark::Empty } else { Mark::Line };
                let edges = [Some(edge), self.opposite_edge(id, from, to)].into_iter().flatten();
                for edge in edges.filter(|&edge| self.board.get(edge) == Mark::Undecided) {
                    moves.push(Move::set(edge, mark));
                    self.explain_owner(from, reasons);
                    self.explain_barrier(barrier.unwrap_or(Barrier::Taken(to)), reasons);
                }
            }
        }
        (moves, is_closed)
    }
}

/// The neighbours of a cell, with the edges on the way.
fn steps(board: &Board, from: Cell) -> impl Iterator<Item = (Edge, Cell)> {
    board.size().neighbours(from).filter_map(move |to| Some((Edge::between(from, to)?, to)))
}
