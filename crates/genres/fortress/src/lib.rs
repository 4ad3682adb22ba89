#![doc = include_str!("../README.md")]

mod check;
mod complete;
mod flaw;
mod model;
mod player_rules;
mod propose;
mod subsets;
mod techniques;

use std::fmt;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Editable, Editing, Tool};
use quadrille_core::scene::{Item, Symbol};
use quadrille_core::{
    AnswerKind, Board, ClueFormat, Document, Flaw, Genre, GenreInfo, Pencil, Reader, Scene, Token,
    Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Grid, Size, Symmetry};

/// What a cell can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// A guard: `o`.
    Guard,
}

impl Token for Clue {
    fn from_token(token: &str) -> Option<Clue> {
        matches!(token, "o" | "○" | "●").then_some(Clue::Guard)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("o")
    }
}

const CLUES: ClueFormat<Clue> = ClueFormat::new("`.` or `o`", |_| true);

const GUARDS: &str = "guards";

/// A Fortress puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fortress {
    clues: Grid<Option<Clue>>,
}

impl Fortress {
    /// The puzzle with these guards.
    pub fn new(clues: Grid<Option<Clue>>) -> Fortress {
        Fortress { clues }
    }

    /// The guards.
    pub fn clues(&self) -> &Grid<Option<Clue>> {
        &self.clues
    }
}

impl Genre for Fortress {
    const INFO: GenreInfo = GenreInfo::new("fortress", "Fortress", include_str!("../README.md"))
        .with_player_rules(player_rules::RULES)
        .with_aliases(&["forteresse"])
        .with_rules(&[
            GUARDS,
            rule::NO_LOOP,
            rule::BRANCH,
            rule::LOOSE_END,
            rule::SQUARE,
            rule::DIAGONAL_TOUCH,
            rule::SECOND_LOOP,
        ]);

    fn read(reader: &mut Reader<'_>) -> Option<Fortress> {
        reader.grid(&CLUES).map(Fortress::new)
    }

    fn write(&self, document: &mut Document) {
        document.set_grid("grid", &self.clues);
    }
}

impl Editable for Fortress {
    const EDITING: Editing =
        Editing::of_clues(|token| CLUES.spelling(token), &[Tool::Symbol("Guard", 'o', "o")]);
}

impl Pencil for Fortress {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::Shading
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        check::rules(self, board, found);
    }

    fn draw_clues(&self, _board: &Board, scene: &mut Scene) {
        scene.extend(self.clues.filled().map(|(cell, _)| Item::Symbol(cell, Symbol::WhiteCircle)));
    }

    fn flaw(&self) -> Option<Flaw> {
        flaw::find(self)
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        Some(Fortress { clues: symmetry.grid(&self.clues) })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
