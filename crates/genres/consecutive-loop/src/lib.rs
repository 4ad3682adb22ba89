#![doc = include_str!("../README.md")]

mod candidates;
mod check;
mod complete;
mod flaw;
mod model;
mod neighbours;
mod player_rules;
mod propose;
mod segments;
mod techniques;

use quadrille_core::checks::{self, rule};
use quadrille_core::editing::{Editable, Editing, Tool};
use quadrille_core::scene::{Item, Ruling, Stroke, Symbol};
use quadrille_core::{
    Amount, AnswerKind, Board, ClueFormat, ClueId, Document, Flaw, Genre, GenreInfo, InvalidPuzzle,
    Mark, Pencil, Reader, Scene, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Cell, Edge, Grid, Size, Symmetry};

const SEGMENT: &str = "segment";

/// A Consecutive Loop puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ConsecutiveLoop {
    clues: Grid<Option<u32>>,
    lines: std::collections::BTreeSet<Edge>,
}

impl ConsecutiveLoop {
    /// The puzzle with these given digits and segments.
    ///
    /// # Errors
    /// If the grid is not square or is past 32×32, or a segment is off the grid.
    pub fn new(
        clues: Grid<Option<u32>>,
        lines: impl IntoIterator<Item = Edge>,
    ) -> Result<ConsecutiveLoop, InvalidPuzzle> {
        checks::latin_square_size(clues.size())?;
        let puzzle = ConsecutiveLoop {
            clues: ClueFormat::NUMBERS.validate(clues)?,
            lines: lines.into_iter().collect(),
        };
        let stray = puzzle.lines().find(|&edge| !puzzle.size().contains(edge));
        stray.map_or(Ok(puzzle), |edge| {
            Err(InvalidPuzzle::new("lines", format!("the segment {edge} is off the grid")))
        })
    }

    /// The given digits.
    pub fn clues(&self) -> &Grid<Option<u32>> {
        &self.clues
    }

    /// The given segments, in order.
    pub fn lines(&self) -> impl Iterator<Item = Edge> {
        self.lines.iter().copied()
    }

    /// Whether the digits on `board` put a segment on `edge`.
    fn segment(&self, board: &Board, edge: Edge) -> Mark {
        match self.size().sides(edge).map(|side| side.map_or(Mark::Empty, |cell| board.get(cell))) {
            [Mark::Number(a), Mark::Number(b)] if a.abs_diff(b) == 1 => Mark::Line,
            marks if marks.contains(&Mark::Undecided) && !marks.contains(&Mark::Empty) => {
                Mark::Undecided
            }
            _ => Mark::Empty,
        }
    }
}

impl Genre for ConsecutiveLoop {
    const INFO: GenreInfo =
        GenreInfo::new("consecutive-loop", "Consecutive Loop", include_str!("../README.md"))
            .with_player_rules(player_rules::RULES)
            .with_rules(&[
                rule::GIVEN,
                rule::RANGE,
                rule::ONCE_PER_LINE,
                SEGMENT,
                rule::BRANCH,
                rule::LOOSE_END,
                rule::SECOND_LOOP,
                rule::NO_LOOP,
            ]);

    fn read(reader: &mut Reader<'_>) -> Option<ConsecutiveLoop> {
        let (clues, lines) =
            (reader.grid(&ClueFormat::NUMBERS.without_zero()), reader.lattice_lines("lines"));
        reader.accept(ConsecutiveLoop::new(clues?, lines))
    }

    fn write(&self, document: &mut Document) {
        document.set_grid("grid", &self.clues);
        let mut drawn = Board::new(self.size(), AnswerKind::LatticeLoop);
        if !self.lines.is_empty()
            && self.lines().all(|edge| drawn.apply(prelude::Move::set(edge, Mark::Line)).is_ok())
        {
            document.set_board("lines", &drawn);
        }
    }
}

impl Editable for ConsecutiveLoop {
    const EDITING: Editing = Editing {
        is_square: true,
        ..Editing::of_clues(
            |token| ClueFormat::NUMBERS.spelling(token),
            &[Tool::Line, Tool::number(1..=32)],
        )
    };
}

impl Pencil for ConsecutiveLoop {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::Numbers(self.size().rows() as u32)
    }

    fn given(&self, cell: Cell) -> Option<Mark> {
        self.clues[cell].map(Mark::Number)
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        check::rules(self, board, found);
    }

    fn flaw(&self) -> Option<Flaw> {
        flaw::find(self)
    }

    fn draw_clues(&self, board: &Board, scene: &mut Scene) {
        scene.set_ruling(Ruling::Dashed);
        scene.extend(
            self.clues
                .filled()
                .map(|(cell, number)| Item::Symbol(cell, Symbol::Clue(Amount::Exactly(number)))),
        );
        let made = self
            .size()
            .edges()
            .filter(|edge| self.segment(board, *edge) == Mark::Line && !self.lines.contains(edge));
        if self.clues.iter().any(|(cell, &given)| board.number(cell) != given) {
            scene.extend(made.map(|edge| Item::Stroke(edge, Stroke::Along)));
        }
        scene.extend(self.lines().map(|edge| Item::Stroke(edge, Stroke::Border)));
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        ClueId::all_in(&self.clues, |_| true)
            .into_iter()
            .chain(self.lines().map(ClueId::at))
            .collect()
    }

    fn drop_clue(&mut self, clue: ClueId) {
        clue.replace_in(&mut self.clues, None);
        self.lines.retain(|&edge| clue.place() != edge.into());
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        ConsecutiveLoop::new(
            symmetry.grid(&self.clues),
            self.lines().map(|edge| symmetry.edge(self.size(), edge)),
        )
        .ok()
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
