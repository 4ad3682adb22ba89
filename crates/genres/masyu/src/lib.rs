#![doc = include_str!("../README.md")]

mod check;
mod complete;
mod flaw;
mod model;
mod pearls;
mod player_rules;
mod propose;
mod techniques;

use std::fmt;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Editable, Editing, Tool};
use quadrille_core::scene::{Item, Symbol};
use quadrille_core::{
    AnswerKind, Board, ClueFormat, ClueId, Document, Flaw, Genre, GenreInfo, Pencil, Reader, Scene,
    Token, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Grid, Size, Symmetry};

/// A pearl.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// The loop goes straight here, and turns just before or after: `w`.
    White,
    /// The loop turns here, and goes straight just before and after: `b`.
    Black,
}

impl Token for Clue {
    fn from_token(token: &str) -> Option<Clue> {
        match token {
            "w" | "○" | "◯" => Some(Clue::White),
            "b" | "●" => Some(Clue::Black),
            _ => None,
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Clue::White { "w" } else { "b" })
    }
}

const CLUES: ClueFormat<Clue> = ClueFormat::new("`.`, `w` or `b`", |_| true);

const WHITE_PEARL: &str = "white-pearl";
const BLACK_PEARL: &str = "black-pearl";

/// A Masyu puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Masyu {
    clues: Grid<Option<Clue>>,
}

impl Masyu {
    /// The puzzle with these clues.
    pub fn new(clues: Grid<Option<Clue>>) -> Masyu {
        Masyu { clues }
    }

    /// The clues.
    pub fn clues(&self) -> &Grid<Option<Clue>> {
        &self.clues
    }
}

impl Genre for Masyu {
    const INFO: GenreInfo = GenreInfo::new("masyu", "Masyu", include_str!("../README.md"))
        .with_player_rules(player_rules::RULES)
        .with_aliases(&["mashu", "pearl"])
        .with_rules(&[
            rule::GIVEN,
            rule::UNVISITED,
            WHITE_PEARL,
            BLACK_PEARL,
            rule::BRANCH,
            rule::LOOSE_END,
            rule::SECOND_LOOP,
            rule::NO_LOOP,
        ]);

    fn read(reader: &mut Reader<'_>) -> Option<Masyu> {
        reader.grid(&CLUES).map(Masyu::new)
    }

    fn write(&self, document: &mut Document) {
        document.set_grid("grid", &self.clues);
    }
}

impl Editable for Masyu {
    const EDITING: Editing = Editing::of_clues(
        |token| CLUES.spelling(token),
        &[Tool::Symbol("White", 'w', "w"), Tool::Symbol("Black", 'b', "b")],
    );
}

impl Pencil for Masyu {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::CellLoop
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        check::rules(self, board, found);
    }

    fn draw_clues(&self, _board: &Board, scene: &mut Scene) {
        let symbol =
            |pearl| if pearl == Clue::White { Symbol::WhiteCircle } else { Symbol::BlackCircle };
        scene.extend(self.clues.filled().map(|(cell, pearl)| Item::Symbol(cell, symbol(pearl))));
    }

    fn flaw(&self) -> Option<Flaw> {
        flaw::find(self)
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        ClueId::all_in(&self.clues, |_| true)
    }

    fn drop_clue(&mut self, clue: ClueId) {
        clue.replace_in(&mut self.clues, None);
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        Some(Masyu { clues: symmetry.grid(&self.clues) })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
