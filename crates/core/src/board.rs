use std::collections::BTreeMap;
use std::fmt;

use quadrille_grid::{Cell, Corner, Dir, Edge, Grid, Place, Regions, Size};
use serde::{Deserialize, Serialize};

use crate::{AnswerKind, IllegalMove, Mark, Move, glyph};

/// The marks on a pencil puzzle: the state of every such genre, and its solutions.
///
/// It displays as the `solution` of a puzzle file, where undecided and empty are both `.`.
/// [`Board::to_attempt`] keeps them apart.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "StoredBoard", try_from = "StoredBoard")]
pub struct Board {
    kind: AnswerKind,
    cells: Grid<Mark>,
    /// By `Size::edge_index`; no entries if the kind marks no edges.
    edges: Vec<Mark>,
    notes: BTreeMap<(Cell, u32), Note>,
}

/// What the player has noted about one number in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Note {
    Excluded,
    Candidate,
}

impl Board {
    /// A board with everything undecided.
    pub fn new(size: Size, kind: AnswerKind) -> Board {
        let edges = vec![Mark::Undecided; if kind.marks_edges() { size.edge_slots() } else { 0 }];
        Board { kind, cells: Grid::new(size, Mark::Undecided), edges, notes: BTreeMap::new() }
    }

    /// Its rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// What its marks make.
    #[inline]
    pub fn kind(&self) -> AnswerKind {
        self.kind
    }

    /// The mark on a cell or an edge. A place that takes no marks is undecided.
    #[inline]
    pub fn get(&self, place: impl Into<Place>) -> Mark {
        let mark = match place.into() {
            Place::Cell(cell) => self.cells.get(cell),
            Place::Edge(edge) if edge.corners()[0].col() > self.size().cols() => None,
            Place::Edge(edge) => self.edges.get(self.size().edge_index(edge)),
        };
        mark.copied().unwrap_or_default()
    }

    /// Whether `place` holds `mark` or is still undecided.
    #[inline]
    pub fn allows(&self, place: impl Into<Place>, mark: Mark) -> bool {
        let held = self.get(place);
        held == mark || held == Mark::Undecided
    }

    /// The number in `cell`, if it holds one.
    #[inline]
    pub fn number(&self, cell: Cell) -> Option<u32> {
        if let Mark::Number(number) = self.get(cell) { Some(number) } else { None }
    }

    /// The numbers noted as not being in `cell`, in order.
    pub fn excluded(&self, cell: Cell) -> impl Iterator<Item = u32> {
        self.noted(cell, Note::Excluded)
    }

    /// The numbers noted as possible in `cell`, in order.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = u32> {
        self.noted(cell, Note::Candidate)
    }

    fn noted(&self, cell: Cell, wanted: Note) -> impl Iterator<Item = u32> {
        let notes = self.notes.range((cell, 0)..=(cell, u32::MAX));
        notes.filter(move |&(_, &note)| note == wanted).map(|(&(_, number), _)| number)
    }

    /// Every place that takes a mark: cells, then edges.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let (size, kind) = (self.size(), self.kind);
        let cells = kind.marks_cells().then(|| size.cells()).into_iter().flatten();
        let edges = kind.marks_edges().then(|| size.edges()).into_iter().flatten();
        let inside =
            move |edge: &Edge| kind != AnswerKind::Partition || !size.sides(*edge).contains(&None);
        cells.map(Place::Cell).chain(edges.filter(inside).map(Place::Edge))
    }

    /// The moves that make this board from one with everything undecided.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let decided = self.places().filter(|&place| self.get(place) != Mark::Undecided);
        let notes = self.notes.iter().map(|(&(cell, number), note)| match note {
            Note::Excluded => Move::Exclude(cell, number),
            Note::Candidate => Move::Candidate(cell, number),
        });
        decided.map(|place| Move::Set(place, self.get(place))).chain(notes)
    }

    /// Whether every place is decided.
    pub fn is_complete(&self) -> bool {
        let size = self.size();
        let (inner, frame) =
            (2 * size.area() - size.rows() - size.cols(), 2 * (size.rows() + size.cols()));
        let edges = match self.kind {
            AnswerKind::Partition => inner,
            kind if kind.marks_edges() => inner + frame,
            _ => 0,
        };
        self.edges.len() - self.count_edges(Mark::Undecided) == edges
            && !(self.kind.marks_cells() && self.cells.values().contains(&Mark::Undecided))
    }

    /// How many edges hold `mark`. Every unused slot counts as undecided.
    #[inline]
    pub(crate) fn count_edges(&self, mark: Mark) -> usize {
        self.edges.iter().filter(|&&held| held == mark).count()
    }

    /// Visits in order each place that holds a mark, with that and its mark on `other`, which has the
    /// same size and kind, if the two pass `test`.
    #[inline]
    pub(crate) fn for_each_beside(
        &self,
        other: &Board,
        test: impl Fn(Mark, Mark) -> bool,
        mut visit: impl FnMut(Place, Mark, Mark),
    ) {
        let cols = self.size().cols();
        let passes = |&(_, (&mark, &other)): &(usize, (&Mark, &Mark))| {
            test(mark, other) && mark != Mark::Undecided
        };
        if self.kind.marks_cells() {
            let marks = self.cells.values().iter().zip(other.cells.values());
            for (index, (&mark, &other)) in marks.enumerate().filter(passes) {
                visit(Cell::new(index / cols, index % cols).into(), mark, other);
            }
        }
        for (slot, (&mark, &other)) in
            self.edges.iter().zip(&other.edges).enumerate().filter(passes)
        {
            let cell = Cell::new(slot / 2 / (cols + 1), slot / 2 % (cols + 1));
            let edge = Edge::of(cell, if slot % 2 == 0 { Dir::Up } else { Dir::Left });
            debug_assert_eq!(self.size().edge_index(edge), slot);
            visit(edge.into(), mark, other);
        }
    }

    /// This board with everything undecided taken as empty, and without its notes.
    #[must_use]
    pub fn completed(mut self) -> Board {
        self.notes.clear();
        self.places().for_each(|place| {
            if self.get(place) == Mark::Undecided {
                self.put(place, Mark::Empty);
            }
        });
        self
    }

    /// The places where this board and `other` hold different marks.
    pub fn differences(&self, other: &Board) -> impl Iterator<Item = Place> {
        self.places().filter(|&place| self.get(place) != other.get(place))
    }

    /// The regions that the lines of a partition enclose.
    pub fn regions(&self) -> Regions {
        let joined = |a, b| Edge::between(a, b).is_some_and(|edge| self.get(edge) != Mark::Line);
        Regions::flood(self.size(), |_| true, joined)
    }

    /// Makes a move whatever the puzzle's clues say. [`Puzzle::play`](crate::Puzzle::play) also
    /// protects the givens.
    ///
    /// On a loop through cells, marking a cell empty or undecided marks its four edges.
    ///
    /// # Errors
    /// If the place is off the board or does not take that mark.
    #[inline]
    pub fn apply(&mut self, step: Move) -> Result<(), IllegalMove> {
        match step {
            Move::Set(place, mark)
                if self.notes.is_empty() && self.kind.takes(self.size(), place, mark) =>
            {
                self.put(place, mark);
                Ok(())
            }
            _ => self.apply_any(step),
        }
    }

    /// As `apply`, also for the rare moves that change notes or several places, or are refused.
    fn apply_any(&mut self, step: Move) -> Result<(), IllegalMove> {
        let (size, kind) = (self.size(), self.kind);
        let takes_note = |cell: Cell, number| kind.takes(size, cell.into(), Mark::Number(number));
        match step {
            Move::Set(place, mark) if kind.takes(size, place, mark) => {
                self.put(place, mark);
                match (place, mark) {
                    (Place::Cell(cell), Mark::Number(number)) => {
                        self.notes.remove(&(cell, number));
                    }
                    (Place::Cell(cell), Mark::Undecided) => {
                        let notes = (cell, 0)..=(cell, u32::MAX);
                        self.notes.extract_if(notes, |_, _| true).for_each(drop);
                    }
                    _ => {}
                }
            }
            Move::Set(Place::Cell(cell), mark @ (Mark::Empty | Mark::Undecided))
                if kind == AnswerKind::CellLoop && size.contains(cell) =>
            {
                cell.edges().into_iter().for_each(|edge| self.put(edge, mark));
            }
            Move::Exclude(cell, number) if takes_note(cell, number) => {
                self.note(cell, number, Note::Excluded);
            }
            Move::Candidate(cell, number) if takes_note(cell, number) => {
                self.note(cell, number, Note::Candidate);
            }
            Move::EraseNote(cell, number) if takes_note(cell, number) => {
                self.notes.remove(&(cell, number));
            }
            _ => return Err(self.refusal(step)),
        }
        Ok(())
    }

    /// A note takes the place of the number that it is about.
    fn note(&mut self, cell: Cell, number: u32, note: Note) {
        if self.number(cell) == Some(number) {
            self.put(cell, Mark::Undecided);
        }
        self.notes.insert((cell, number), note);
    }

    #[cold]
    fn refusal(&self, step: Move) -> IllegalMove {
        let (size, place) = (self.size(), step.place());
        IllegalMove::new(if size.contains(place) {
            format!("`{step}` is not a move in this puzzle: {}", self.kind.moves_in_words())
        } else {
            format!(
                "{place} is off the board, which has {} rows and {} columns",
                size.rows(),
                size.cols()
            )
        })
    }

    /// Stores a mark that the caller knows the place to take.
    #[inline]
    pub(crate) fn put(&mut self, place: impl Into<Place>, mark: Mark) {
        match place.into() {
            Place::Cell(cell) => self.cells[cell] = mark,
            Place::Edge(edge) => self.edges[self.cells.size().edge_index(edge)] = mark,
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let is_line = |edge| self.get(edge) == Mark::Line;
        let regions = (self.kind == AnswerKind::Partition).then(|| self.regions());
        let extra = usize::from(self.kind == AnswerKind::LatticeLoop);
        for row in 0..size.rows() + extra {
            for col in 0..size.cols() + extra {
                f.write_str(if col > 0 {
                    " "
                } else if row > 0 {
                    "\n"
                } else {
                    ""
                })?;
                let cell = Cell::new(row, col);
                match (self.get(cell), &regions) {
                    (_, Some(regions)) => write!(f, "{}", regions.id(cell).unwrap_or(0) + 1)?,
                    (mark @ (Mark::Shaded | Mark::Object | Mark::Number(_)), _) => {
                        write!(f, "{mark}")?
                    }
                    _ if self.kind.crosses_edges() => {
                        f.write_str(glyph::write(|dir| is_line(Edge::of(cell, dir))))?
                    }
                    _ => f.write_str(glyph::write(|dir| {
                        size.arm(Corner::new(row, col), dir).is_some_and(is_line)
                    }))?,
                }
            }
        }
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct StoredBoard {
    kind: AnswerKind,
    size: Size,
    moves: Vec<Move>,
}

impl From<Board> for StoredBoard {
    fn from(board: Board) -> StoredBoard {
        StoredBoard { kind: board.kind, size: board.size(), moves: board.moves().collect() }
    }
}

impl TryFrom<StoredBoard> for Board {
    type Error = IllegalMove;

    fn try_from(stored: StoredBoard) -> Result<Board, IllegalMove> {
        let mut board = Board::new(stored.size, stored.kind);
        stored.moves.into_iter().try_for_each(|step| board.apply(step))?;
        Ok(board)
    }
}
