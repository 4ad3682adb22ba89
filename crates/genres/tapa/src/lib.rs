#![doc = include_str!("../README.md")]

mod check;
mod clue;
mod complete;
mod flaw;
mod model;
mod player_rules;
mod propose;
mod rings;
mod techniques;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Editable, Editing, Setting, Tool};
use quadrille_core::scene::{Item, Symbol};
use quadrille_core::{
    AnswerKind, Board, ClueFormat, ClueId, Document, Flaw, Genre, GenreInfo, InvalidPuzzle,
    MAX_CLUE, Mark, Pencil, Reader, Scene, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Cell, Grid, Size, Symmetry};

pub use clue::Clue;

const CLUES: ClueFormat<Clue> =
    ClueFormat::new("`.`, or one to four lengths such as `3`, `1,3` or `1,?`", |clue| {
        clue.lengths().iter().all(|length| length.is_within(MAX_CLUE))
    });

const STRETCHES: &str = "stretches";

/// A Tapa puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tapa {
    clues: Grid<Option<Clue>>,
    allow_zero: bool,
}

impl Tapa {
    /// The puzzle with these clues.
    ///
    /// # Errors
    /// If a number is past the limit of 65,536.
    pub fn new(clues: Grid<Option<Clue>>) -> Result<Tapa, InvalidPuzzle> {
        Ok(Tapa { clues: CLUES.validate(clues)?, allow_zero: false })
    }

    /// The clues.
    pub fn clues(&self) -> &Grid<Option<Clue>> {
        &self.clues
    }

    /// The same puzzle, in which a lone `?` may or may not also stand for 0. At first it may not.
    #[must_use]
    pub fn with_allow_zero(self, allow_zero: bool) -> Tapa {
        Tapa { allow_zero, ..self }
    }

    /// Whether a lone `?` may also stand for 0.
    pub fn allow_zero(&self) -> bool {
        self.allow_zero
    }
}

impl Genre for Tapa {
    const INFO: GenreInfo = GenreInfo::new("tapa", "Tapa", include_str!("../README.md"))
        .with_player_rules(player_rules::RULES)
        .with_rules(&[rule::GIVEN, STRETCHES, rule::CONNECTED, rule::SQUARE]);

    fn read(reader: &mut Reader<'_>) -> Option<Tapa> {
        let (clues, allow_zero) = (reader.grid(&CLUES), reader.flag("allow_zero"));
        Some(Tapa { clues: clues?, allow_zero })
    }

    fn write(&self, document: &mut Document) {
        if self.allow_zero {
            document.set("allow_zero", true);
        }
        document.set_grid("grid", &self.clues);
    }
}

impl Editable for Tapa {
    const EDITING: Editing = Editing {
        settings: &[Setting::Flag("allow_zero", "A lone ? may be 0")],
        // Digits that are typed in a row are the lengths of one clue.
        ..Editing::of_clues(|token| CLUES.spelling(token), &[Tool::number(0..=1111)])
    };
}

impl Pencil for Tapa {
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
            self.clues
                .filled()
                .map(|(cell, clue)| Item::Symbol(cell, Symbol::Clues(clue.lengths().to_vec()))),
        );
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        ClueId::all_in(&self.clues, |_| true)
    }

    fn drop_clue(&mut self, clue: ClueId) {
        clue.replace_in(&mut self.clues, None);
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        Some(Tapa { clues: symmetry.grid(&self.clues.map(|clue| clue.map(Clue::sorted))), ..*self })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
