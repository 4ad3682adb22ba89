//! The literals that make up the answer, and the way between them and a board.

use std::collections::BTreeSet;
use std::ops::Index;

use quadrille_core::{Board, Mark, Move};
use quadrille_grid::{Cell, Edge, Grid, Place, Regions, Size};

use super::Model;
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
}

impl Answers {
    pub(super) fn new(start: Board) -> Answers {
        Answers { list: Vec::with_capacity(2 * start.size().area()), start }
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
                Meaning::MarkOrEmpty(mark) | Meaning::OneOf(mark) if facts.is_true(lit) => {
                    put(&mut board, place, mark)
                }
                Meaning::MarkOrEmpty(_) if facts.is_false(lit) => {
                    put(&mut board, place, Mark::Empty)
                }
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
        let unlisted = places(Meaning::Unlisted);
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

#[inline]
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
        size.edges().for_each(|edge| lits[size.edge_index(edge)] = lit(edge));
        EdgeLits { size, lits }
    }

    /// The literals of the four sides of `cell`, in the order of `Dir::ALL`.
    #[inline]
    pub fn around(&self, cell: Cell) -> [Lit; 4] {
        cell.edges().map(|edge| self[edge])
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
        Grid::from_fn(self.size(), |cell| self.answer_at(cell.into()))
    }

    /// For each edge, the literal that it has a line. The frame of a partition is always a line.
    pub fn edges(&mut self) -> EdgeLits {
        let size = self.size();
        let framed = self.answers.start.kind() == quadrille_core::AnswerKind::Partition;
        EdgeLits::from_fn(size, |edge| {
            if framed && size.sides(edge).contains(&None) {
                Lit::TRUE
            } else {
                self.answer_at(edge.into())
            }
        })
    }

    #[inline]
    fn answer_at(&mut self, place: Place) -> Lit {
        let start = &self.answers.start;
        let is_opened = self.goal.is_some() && matches!(place, Place::Cell(_));
        let given = if is_opened { Mark::Undecided } else { start.get(place) };
        match (start.kind().mark_for(place), given) {
            (Some(mark), Mark::Undecided) => {
                let lit = self.fresh();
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
