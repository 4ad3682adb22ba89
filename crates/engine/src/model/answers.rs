//! The literals that make up the answer, and the way between them and a board.

use std::collections::BTreeSet;
use std::ops::Index;

use quadrille_core::{AnswerKind, Board, Mark, Move};
use quadrille_grid::{Cell, Dir, Edge, Grid, Place, Regions, Size};

use super::{Model, VAR_BYTES};
use crate::Lit;
use crate::search::{Facts, Trail};

/// What a literal of the answer says of its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// It holds this mark if true, and is empty if false.
    MarkOrEmpty(Mark),
    /// It holds this mark, one of several, if true.
    OneOf(Mark),
    /// It holds a number that has no literal: the size of its linked group.
    Unlisted,
    /// The two cells with unlisted numbers on either side are in one group.
    Link,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Answer {
    pub(crate) lit: Lit,
    pub(crate) place: Place,
    pub(crate) meaning: Meaning,
}

#[derive(Clone, Debug)]
pub(crate) struct Answers {
    pub(crate) start: Board,
    pub(crate) list: Vec<Answer>,
    /// Whether to try each literal both ways before searching.
    pub(crate) is_worth_probing: bool,
    /// The first variable made after the genre learnt that the puzzle is hard. All from there on
    /// count as shortcuts, including ordinary ones such as the pieces of LITS.
    pub(crate) first_shortcut: Option<usize>,
}

impl Answers {
    pub(super) fn new(start: Board, expected: usize) -> Answers {
        let list = Vec::with_capacity(expected);
        Answers { list, start, is_worth_probing: true, first_shortcut: None }
    }

    #[inline]
    pub(super) fn add(&mut self, lit: Lit, place: impl Into<Place>, meaning: Meaning) {
        self.list.push(Answer { lit, place: place.into(), meaning });
    }

    pub(crate) fn lits(&self) -> impl Iterator<Item = Lit> {
        self.list.iter().map(|answer| answer.lit)
    }

    /// For each place that the model decides and that has a listed mark in `board`, the literal
    /// that says so.
    pub(crate) fn saying(&self, board: &Board) -> Vec<(Place, Lit)> {
        let saying = self.list.iter().filter_map(|&Answer { lit, place, meaning }| {
            match (meaning, board.get(place)) {
                (Meaning::MarkOrEmpty(mark) | Meaning::OneOf(mark), held) if held == mark => {
                    Some((place, lit))
                }
                (Meaning::MarkOrEmpty(_), Mark::Empty) => Some((place, !lit)),
                _ => None,
            }
        });
        saying.collect()
    }

    /// The marks that `facts` decide, apart from unlisted numbers.
    pub(crate) fn marks(&self, facts: Facts<'_>) -> Board {
        let mut board = self.start.clone();
        for &Answer { lit, place, meaning } in &self.list {
            match meaning {
                // One arm for both values, since the processor cannot predict which it is.
                Meaning::MarkOrEmpty(mark) if facts.is_true(lit) | facts.is_false(lit) => {
                    put(&mut board, place, [Mark::Empty, mark][usize::from(facts.is_true(lit))])
                }
                Meaning::OneOf(mark) if facts.is_true(lit) => put(&mut board, place, mark),
                _ => {}
            }
        }
        board
    }

    /// The complete board that a solution stands for.
    pub(crate) fn board(&self, solution: &Trail) -> Board {
        let mut board = self.marks(solution.now());
        let places = |meaning| -> BTreeSet<Place> {
            let those = self
                .list
                .iter()
                .filter(|answer| answer.meaning == meaning && solution.is_true(answer.lit));
            those.map(|answer| answer.place).collect()
        };
        let has_numbers = matches!(board.kind(), AnswerKind::Numbers(_));
        let unlisted = if has_numbers { places(Meaning::Unlisted) } else { BTreeSet::new() };
        if !unlisted.is_empty() {
            let links = places(Meaning::Link);
            let linked =
                |a, b| Edge::between(a, b).is_some_and(|edge| links.contains(&edge.into()));
            for group in
                Regions::flood(board.size(), |cell| unlisted.contains(&cell.into()), linked).iter()
            {
                group.iter().for_each(|&cell| {
                    put(&mut board, cell.into(), Mark::Number(group.len() as u32))
                });
            }
        }
        board
    }

    /// Literals of which one is true wherever the answer differs from `solution` at a place that
    /// `matters`.
    pub(crate) fn differing(&self, solution: &Trail, matters: impl Fn(Place) -> bool) -> Vec<Lit> {
        let holds = |answer: &Answer| solution.is_true(answer.lit);
        let links_matter = self.list.iter().any(|answer| {
            answer.meaning == Meaning::Unlisted && holds(answer) && matters(answer.place)
        });
        let telling = self.list.iter().filter(|answer| match answer.meaning {
            Meaning::MarkOrEmpty(_) => matters(answer.place),
            Meaning::OneOf(_) | Meaning::Unlisted => holds(answer) && matters(answer.place),
            Meaning::Link => links_matter,
        });
        telling.map(|answer| answer.lit.when(!holds(answer))).collect()
    }
}

#[inline(always)]
pub(super) fn put(board: &mut Board, place: Place, mark: Mark) {
    let applied = board.apply(Move::Set(place, mark));
    debug_assert_eq!(applied, Ok(()));
}

/// A literal for every edge.
#[derive(Clone, Debug)]
pub struct EdgeLits {
    size: Size,
    lits: Vec<Lit>,
}

impl EdgeLits {
    /// The literal `lit(edge)` for each edge, those of the frame included.
    pub fn from_fn(size: Size, mut lit: impl FnMut(Edge) -> Lit) -> EdgeLits {
        let mut lits = vec![Lit::FALSE; size.edge_slots()];
        for row in 0..=size.rows() {
            for col in 0..=size.cols() {
                let edges = [(Dir::Up, col < size.cols()), (Dir::Left, row < size.rows())];
                for (dir, _) in edges.into_iter().filter(|&(_, is_on_grid)| is_on_grid) {
                    let edge = Edge::of(Cell::new(row, col), dir);
                    lits[size.edge_index(edge)] = lit(edge);
                }
            }
        }
        EdgeLits { size, lits }
    }

    /// The literals of the four sides of `cell`, in the order of `Dir::ALL`.
    #[inline]
    pub fn around(&self, cell: Cell) -> [Lit; 4] {
        let side = |dir| self[Edge::of(cell, dir)];
        [side(Dir::Up), side(Dir::Right), side(Dir::Down), side(Dir::Left)]
    }
}

impl Index<Edge> for EdgeLits {
    type Output = Lit;

    #[inline]
    fn index(&self, edge: Edge) -> &Lit {
        &self.lits[self.size.edge_index(edge)]
    }
}

impl Model<'_> {
    /// For each cell, the literal that it is shaded or holds the object. Givens are constants
    /// if the model [wants shortcuts](Model::wants_shortcuts).
    pub fn cells(&mut self) -> Grid<Lit> {
        let (size, is_opened) = (self.size(), self.goal.is_some());
        let mark = self.answers.start.kind().mark_for(Cell::new(0, 0));
        let mark = mark.filter(|_| self.has_room_for(size.area()));
        Grid::from_fn(size, |cell| {
            let given = if is_opened { Mark::Undecided } else { self.answers.start.get(cell) };
            self.answer_at(cell.into(), mark, given)
        })
    }

    /// For each edge, the literal that it has a line. The frame of a partition is always a line.
    pub fn edges(&mut self) -> EdgeLits {
        let (size, kind) = (self.size(), self.answers.start.kind());
        let mark = (kind.marks_edges() && self.has_room_for(2 * size.area())).then_some(Mark::Line);
        EdgeLits::from_fn(size, |edge| {
            if kind == AnswerKind::Partition && !matches!(size.sides(edge), [Some(_), Some(_)]) {
                Lit::TRUE
            } else {
                self.answer_at(edge.into(), mark, self.answers.start.get(edge))
            }
        })
    }

    /// Counts the memory of `vars` variables at once, and says whether they may be made.
    fn has_room_for(&mut self, vars: usize) -> bool {
        self.budget.allocate(vars * VAR_BYTES);
        self.budget.check().is_ok()
    }

    /// The literal that `place`, which holds `given`, holds `mark`.
    #[inline(always)]
    fn answer_at(&mut self, place: Place, mark: Option<Mark>, given: Mark) -> Lit {
        match (mark, given) {
            (Some(mark), Mark::Undecided) => {
                let lit = self.trail.add_var();
                self.answers.add(lit, place, Meaning::MarkOrEmpty(mark));
                lit
            }
            (mark, given) => Lit::constant(mark == Some(given)),
        }
    }

    /// Makes givens of the numbers that the solutions must keep. No literal could require one that
    /// is unlisted.
    pub(super) fn give_kept_numbers(&mut self) {
        let (Some(kept), start) = (&self.kept, &mut self.answers.start) else { return };
        for cell in start.size().cells() {
            if let (Some(number), Mark::Undecided) = (kept.number(cell), start.get(cell)) {
                put(start, cell.into(), Mark::Number(number));
            }
        }
    }

    /// Requires what `board` has decided, as far as literals can say it.
    pub(super) fn require_marks(&mut self, board: &Board) {
        let start = &self.answers.start;
        let clashes = |step| match step {
            Move::Set(place, mark) => mark == Mark::HalfLine || !start.allows(place, mark),
            Move::Exclude(cell, number) => start.number(cell) == Some(number),
            _ => false,
        };
        if board.moves().any(clashes) {
            return self.require(Lit::FALSE);
        }
        for index in 0..self.answers.list.len() {
            let Answer { lit, place, meaning } = self.answers.list[index];
            if meaning == Meaning::Unlisted && board.get(place) != Mark::Undecided {
                self.require(!lit);
            }
            let (Meaning::MarkOrEmpty(mark) | Meaning::OneOf(mark)) = meaning else { continue };
            let is_excluded = matches!(place, Place::Cell(cell) if board.excluded(cell).any(|number| mark == Mark::Number(number)));
            if is_excluded || !board.allows(place, mark) {
                self.require(!lit);
            } else if board.get(place) == mark && matches!(meaning, Meaning::MarkOrEmpty(_)) {
                self.require(lit);
            }
        }
    }
}
