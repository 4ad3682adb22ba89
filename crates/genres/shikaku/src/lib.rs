#![doc = include_str!("../README.md")]

mod check;
mod cited;
mod complete;
mod finders;
mod fits;
mod flaw;
mod model;
mod player_rules;
mod propose;
mod prune;
mod rectangles;
mod spans;
mod techniques;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Editable, Editing, Tool};
use quadrille_core::scene::{Item, Symbol};
use quadrille_core::{
    Amount, AnswerKind, Board, ClueFormat, ClueId, Document, Flaw, Genre, GenreInfo, InvalidPuzzle,
    Pencil, Reader, Scene, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Grid, Size, Symmetry};

/// A Shikaku puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shikaku {
    clues: Grid<Option<Amount>>,
}

impl Shikaku {
    /// The puzzle with these clues.
    ///
    /// # Errors
    /// If a number is past the limit of 65,536.
    pub fn new(clues: Grid<Option<Amount>>) -> Result<Shikaku, InvalidPuzzle> {
        Ok(Shikaku { clues: ClueFormat::AMOUNTS.validate(clues)? })
    }

    /// The clues.
    pub fn clues(&self) -> &Grid<Option<Amount>> {
        &self.clues
    }
}

impl Genre for Shikaku {
    const INFO: GenreInfo = GenreInfo::new("shikaku", "Shikaku", include_str!("../README.md"))
        .with_player_rules(player_rules::RULES)
        .with_rules(&[rule::ONE_CLUE, rule::SIZE, rule::SHAPE, rule::LOOSE_END]);

    fn read(reader: &mut Reader<'_>) -> Option<Shikaku> {
        reader.grid(&ClueFormat::AMOUNTS.without_zero()).map(|clues| Shikaku { clues })
    }

    fn write(&self, document: &mut Document) {
        document.set_grid("grid", &self.clues);
    }
}

impl Editable for Shikaku {
    const EDITING: Editing =
        Editing::of_clues(|token| ClueFormat::AMOUNTS.spelling(token), &[Tool::number(1..=999)]);
}

impl Pencil for Shikaku {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::Partition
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
        Some(Shikaku { clues: symmetry.grid(&self.clues) })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
