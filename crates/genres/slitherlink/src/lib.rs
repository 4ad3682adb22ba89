#![doc = include_str!("../README.md")]

mod check;
mod complete;
mod corners;
mod model;
mod player_rules;
mod propose;
mod techniques;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Editable, Editing, Tool};
use quadrille_core::scene::{Item, Ruling, Symbol};
use quadrille_core::{
    Amount, AnswerKind, Board, ClueFormat, ClueId, Document, Genre, GenreInfo, InvalidPuzzle,
    Pencil, Reader, Scene, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Grid, Size, Symmetry};

const CLUES: ClueFormat<Amount> =
    ClueFormat::new("`.`, a number from 0 to 4 or `?`", |amount| amount.is_within(4));

/// A Slitherlink puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slitherlink {
    clues: Grid<Option<Amount>>,
}

impl Slitherlink {
    /// The puzzle with these clues.
    ///
    /// # Errors
    /// If a number is above 4.
    pub fn new(clues: Grid<Option<Amount>>) -> Result<Slitherlink, InvalidPuzzle> {
        Ok(Slitherlink { clues: CLUES.validate(clues)? })
    }

    /// The clues.
    pub fn clues(&self) -> &Grid<Option<Amount>> {
        &self.clues
    }
}

impl Genre for Slitherlink {
    const INFO: GenreInfo =
        GenreInfo::new("slitherlink", "Slitherlink", include_str!("../README.md"))
            .with_player_rules(player_rules::RULES)
            .with_aliases(&["fences", "slither"])
            .with_rules(&[
                rule::COUNT,
                rule::BRANCH,
                rule::LOOSE_END,
                rule::SECOND_LOOP,
                rule::NO_LOOP,
            ]);

    fn read(reader: &mut Reader<'_>) -> Option<Slitherlink> {
        reader.grid(&CLUES).map(|clues| Slitherlink { clues })
    }

    fn write(&self, document: &mut Document) {
        document.set_grid("grid", &self.clues);
    }
}

impl Editable for Slitherlink {
    const EDITING: Editing =
        Editing::of_clues(|token| CLUES.spelling(token), &[Tool::number(0..=4)]);
}

impl Pencil for Slitherlink {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::LatticeLoop
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        check::rules(self, board, found);
    }

    fn draw_clues(&self, _board: &Board, scene: &mut Scene) {
        scene.set_ruling(Ruling::Dots);
        scene.extend(
            self.clues.filled().map(|(cell, amount)| Item::Symbol(cell, Symbol::Clue(amount))),
        );
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        ClueId::all_in(&self.clues, |amount| amount.known().is_some())
    }

    fn drop_clue(&mut self, clue: ClueId) {
        clue.replace_in(&mut self.clues, None);
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        Some(Slitherlink { clues: symmetry.grid(&self.clues) })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
