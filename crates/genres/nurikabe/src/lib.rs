#![doc = include_str!("../README.md")]

mod check;
mod cited;
mod coast;
mod complete;
mod flaw;
mod islands;
mod model;
mod player_rules;
mod propose;
mod reach;
mod techniques;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Editable, Editing, Tool};
use quadrille_core::scene::{Item, Symbol};
use quadrille_core::{
    Amount, AnswerKind, Board, ClueFormat, ClueId, Document, Flaw, Genre, GenreInfo, InvalidPuzzle,
    Mark, Pencil, Reader, Scene, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Cell, Grid, Size, Symmetry};

/// A Nurikabe puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nurikabe {
    clues: Grid<Option<Amount>>,
}

impl Nurikabe {
    /// The puzzle with these clues.
    ///
    /// # Errors
    /// If a number is past the limit of 65,536.
    pub fn new(clues: Grid<Option<Amount>>) -> Result<Nurikabe, InvalidPuzzle> {
        Ok(Nurikabe { clues: ClueFormat::AMOUNTS.validate(clues)? })
    }

    /// The clues.
    pub fn clues(&self) -> &Grid<Option<Amount>> {
        &self.clues
    }
}

impl Genre for Nurikabe {
    const INFO: GenreInfo = GenreInfo::new("nurikabe", "Nurikabe", include_str!("../README.md"))
        .with_player_rules(player_rules::RULES)
        .with_rules(&[rule::GIVEN, rule::ONE_CLUE, rule::SIZE, rule::CONNECTED, rule::SQUARE]);

    fn read(reader: &mut Reader<'_>) -> Option<Nurikabe> {
        reader.grid(&ClueFormat::AMOUNTS.without_zero()).map(|clues| Nurikabe { clues })
    }

    fn write(&self, document: &mut Document) {
        document.set_grid("grid", &self.clues);
    }
}

impl Editable for Nurikabe {
    const EDITING: Editing =
        Editing::of_clues(|token| ClueFormat::AMOUNTS.spelling(token), &[Tool::number(1..=999)]);
}

impl Pencil for Nurikabe {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::Shading
    }

    fn given(&self, cell: Cell) -> Option<Mark> {
        self.clues[cell].map(|_| Mark::Empty)
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        check::rules(self, board, found);
    }

    fn flaw(&self) -> Option<Flaw> {
        flaw::find(self)
    }

    fn draw_clues(&self, _board: &Board, scene: &mut Scene) {
        scene.extend(
            self.clues.filled().map(|(cell, amount)| Item::Symbol(cell, Symbol::Clue(amount))),
        );
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        ClueId::all_in(&self.clues, |amount| amount.known().is_some())
    }

    fn drop_clue(&mut self, clue: ClueId) {
        clue.replace_in(&mut self.clues, Some(Amount::Unknown));
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        Some(Nurikabe { clues: symmetry.grid(&self.clues) })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
