//! The ways in which a clue's sides can meet the edges at its corners.
//!
//! Side `i` is `Dir::ALL[i]`, and corner `i` lies between it and the next side.

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::{Cell, Dir, Edge};

use crate::Slitherlink;

/// A set of the numbers 0, 1 and 2: how many of two edges may be lines.
type Counts = u8;
const ANY: Counts = 0b111;
/// Nobody follows a longer diagonal.
const LONGEST_DIAGONAL: usize = 5;

pub(crate) fn of_one_clue(puzzle: &Slitherlink, board: &Board, found: &mut Vec<Finding>) {
    for clue in board.size().cells().filter_map(|cell| Clue::at(puzzle, board, cell)) {
        let moves = clue.moves(clue.ways(0, ANY));
        if !moves.is_empty() {
            let finding = Finding::new(moves).from_clues([clue.cell]).from_marks(clue.edges());
            found.push(finding.with("clue", clue.cell).with("number", clue.count));
        }
    }
}

pub(crate) fn along_diagonals(puzzle: &Slitherlink, board: &Board, found: &mut Vec<Finding>) {
    for first in board.size().cells().filter_map(|cell| Clue::at(puzzle, board, cell)) {
        let ways = first.ways(0, ANY);
        for corner in 0..4 {
            let offered = counts_at(ways, corner);
            let (mut passed, mut counts) = (vec![first], offered);
            while let Some(cell) = passed.last().and_then(|last| last.diagonal(corner))
                && let Some(next) = Clue::at(puzzle, board, cell)
                && across(counts) != ANY
                && passed.len() < LONGEST_DIAGONAL
            {
                let ways = next.ways((corner + 2) % 4, across(counts));
                let moves = next.moves(ways);
                passed.push(next);
                counts = counts_at(ways, corner);
                if !moves.is_empty() {
                    found.push(finding(moves, &passed, corner, offered));
                    break;
                }
            }
        }
    }
}

fn finding(moves: Vec<Move>, passed: &[Clue<'_>], corner: usize, counts: Counts) -> Finding {
    let cells: Vec<Cell> = passed.iter().map(|clue| clue.cell).collect();
    Finding::new(moves)
        .from_clues(cells.iter().copied())
        .from_marks(passed.iter().flat_map(Clue::edges))
        .with("first", cells[0])
        .with("next", cells[1])
        .with("later", Term::Cells(cells[2..].to_vec()))
        .with("counts", Term::Numbers((0..3).filter(|count| counts >> count & 1 == 1).collect()))
        .with("corner", Term::Corner(sides_at(corner)))
        .costing(4 * (cells.len() as u32 - 2))
}

fn sides_at(corner: usize) -> [Dir; 2] {
    [Dir::ALL[corner], Dir::ALL[(corner + 1) % 4]]
}

/// How many lines the other two edges at a point can have, given these two.
fn across(counts: Counts) -> Counts {
    const FOR_EACH: [Counts; 3] = [0b101, 0b010, 0b001];
    (0..3).filter(|count| counts >> count & 1 == 1).fold(0, |all, count| all | FOR_EACH[count])
}

/// `ways` has a bit for each set of sides.
fn each(ways: u16) -> impl Iterator<Item = u32> + Clone {
    (0..16).filter(move |sides| ways >> sides & 1 == 1)
}

fn count_at(sides: u32, corner: usize) -> u32 {
    (sides >> corner & 1) + (sides >> ((corner + 1) % 4) & 1)
}

fn counts_at(ways: u16, corner: usize) -> Counts {
    each(ways).fold(0, |counts, sides| counts | 1 << count_at(sides, corner))
}

#[derive(Clone, Copy)]
struct Clue<'a> {
    board: &'a Board,
    cell: Cell,
    count: u32,
}

impl<'a> Clue<'a> {
    /// `None` too once all its sides are decided.
    fn at(puzzle: &Slitherlink, board: &'a Board, cell: Cell) -> Option<Clue<'a>> {
        let count = puzzle.count(cell)?;
        let is_open = cell.edges().into_iter().any(|edge| board.get(edge) == Mark::Undecided);
        is_open.then_some(Clue { board, cell, count })
    }

    fn diagonal(&self, corner: usize) -> Option<Cell> {
        let ([a, b], size) = (sides_at(corner), self.board.size());
        size.step(size.step(self.cell, a)?, b)
    }

    /// The two edges that lead away from a corner, where they are on the board.
    fn outer(&self, corner: usize) -> [Option<Edge>; 2] {
        let [a, b] = sides_at(corner);
        [(a, b), (b, a)]
            .map(|(to, side)| Some(Edge::of(self.board.size().step(self.cell, to)?, side)))
    }

    fn edges(&self) -> impl Iterator<Item = Edge> {
        (0..4).flat_map(|corner| self.outer(corner)).flatten().chain(self.cell.edges())
    }

    /// The sets of `edges` that can be the lines among them, if that makes one of `counts`.
    fn choices<const N: usize>(&self, edges: [Option<Edge>; N], counts: u8) -> u16 {
        let those = |mark| -> u32 {
            let has =
                |at: usize| edges[at].map_or(Mark::Empty, |edge| self.board.get(edge)) == mark;
            (0..N).map(|at| u32::from(has(at)) << at).sum()
        };
        let (lines, empty) = (those(Mark::Line), those(Mark::Empty));
        let fits = |set: &u32| {
            set & lines == lines && set & empty == 0 && counts >> set.count_ones() & 1 == 1
        };
        (0..1 << N).filter(fits).map(|set| 1 << set).sum()
    }

    /// Its ways, given that its two sides at `corner` have one of `counts`.
    fn ways(&self, corner: usize, counts: Counts) -> u16 {
        let mut allowed: [Counts; 4] = std::array::from_fn(|corner| {
            across(counts_at(self.choices(self.outer(corner), ANY), 0))
        });
        allowed[corner] &= counts;
        let fits = |&sides: &u32| (0..4).all(|at| allowed[at] >> count_at(sides, at) & 1 == 1);
        each(self.choices(self.sides(), 1 << self.count)).filter(fits).map(|sides| 1 << sides).sum()
    }

    fn sides(&self) -> [Option<Edge>; 4] {
        Dir::ALL.map(|dir| Some(Edge::of(self.cell, dir)))
    }

    /// What all of `ways` give its sides and the edges at its corners.
    fn moves(&self, ways: u16) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut add = |edges: &[Option<Edge>], ways: u16| {
            let (in_all, in_any) =
                each(ways).fold((!0, 0), |(all, any), set| (all & set, any | set));
            for (at, edge) in
                edges.iter().enumerate().filter(|(at, _)| (in_all ^ in_any) >> at & 1 == 0)
            {
                let mark = if in_all >> at & 1 == 1 { Mark::Line } else { Mark::Empty };
                let open = edge.filter(|&edge| self.board.get(edge) == Mark::Undecided);
                moves.extend(open.map(|edge| Move::set(edge, mark)));
            }
        };
        add(&self.sides(), ways);
        for corner in 0..4 {
            let outer = self.outer(corner);
            add(&outer, self.choices(outer, across(counts_at(ways, corner))));
        }
        moves
    }
}
