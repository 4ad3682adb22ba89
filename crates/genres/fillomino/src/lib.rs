#![doc = include_str!("../README.md")]

mod check;
mod complete;
mod flaw;
mod groups;
mod growth;
mod model;
mod player_rules;
mod pockets;
mod propose;
mod shapes;
mod techniques;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Editable, Editing, Tool};
use quadrille_core::scene::{Item, Ruling, Stroke, Symbol};
use quadrille_core::{
    Amount, AnswerKind, Board, ClueFormat, ClueId, Document, Flaw, Genre, GenreInfo, InvalidPuzzle,
    Mark, Pencil, Reader, Scene, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Cell, Grid, Size, Symmetry};

/// A Fillomino puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fillomino {
    clues: Grid<Option<u32>>,
}

impl Fillomino {
    /// The puzzle with these clues.
    ///
    /// # Errors
    /// If a number is past the limit of 65,536.
    pub fn new(clues: Grid<Option<u32>>) -> Result<Fillomino, InvalidPuzzle> {
        Ok(Fillomino { clues: ClueFormat::NUMBERS.validate(clues)? })
    }

    /// The clues.
    pub fn clues(&self) -> &Grid<Option<u32>> {
        &self.clues
    }
}

impl Genre for Fillomino {
    const INFO: GenreInfo = GenreInfo::new("fillomino", "Fillomino", include_str!("../README.md"))
        .with_player_rules(player_rules::RULES)
        .with_rules(&[rule::GIVEN, rule::RANGE, rule::SIZE, rule::EMPTY_CELL]);

    fn read(reader: &mut Reader<'_>) -> Option<Fillomino> {
        reader.grid(&ClueFormat::NUMBERS.without_zero()).map(|clues| Fillomino { clues })
    }

    fn write(&self, document: &mut Document) {
        document.set_grid("grid", &self.clues);
    }
}

impl Editable for Fillomino {
    const EDITING: Editing =
        Editing::of_clues(|token| ClueFormat::NUMBERS.spelling(token), &[Tool::number(1..=999)]);
}

impl Pencil for Fillomino {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::Numbers(self.size().area() as u32)
    }

    fn given(&self, cell: Cell) -> Option<Mark> {
        self.clues[cell].map(Mark::Number)
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        check::rules(board, found);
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
        let is_blank = self.clues.iter().all(|(cell, &given)| board.number(cell) == given);
        for (edge, [a, b]) in self.size().inner_edges() {
            if board.number(a).zip(board.number(b)).is_some_and(|(a, b)| a != b) && !is_blank {
                scene.add(Item::Stroke(edge, Stroke::Implied));
            }
        }
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        ClueId::all_in(&self.clues, |_| true)
    }

    fn drop_clue(&mut self, clue: ClueId) {
        clue.replace_in(&mut self.clues, None);
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        Some(Fillomino { clues: symmetry.grid(&self.clues) })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
