#![doc = include_str!("../README.md")]

mod check;
mod complete;
mod flaw;
mod model;
mod open;
mod pairs;
mod player_rules;
mod propose;
mod stretches;
mod techniques;

use std::fmt;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Editable, Editing, Tool};
use quadrille_core::scene::{Fill, Item, Symbol};
use quadrille_core::{
    Amount, AnswerKind, Board, ClueFormat, ClueId, Document, Flaw, Genre, GenreInfo, InvalidPuzzle,
    Mark, Object, Pencil, Reader, Scene, Token, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Cell, Dir, Grid, Size, Symmetry};

use stretches::{Stretch, Stretches};

/// A cell that is not white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// A plain wall: `#`.
    Wall,
    /// A wall with this many bulbs beside it, from 0 to 4.
    Count(u32),
}

impl Token for Clue {
    fn from_token(token: &str) -> Option<Clue> {
        if matches!(token, "#" | "x") {
            Some(Clue::Wall)
        } else {
            u32::from_token(token).map(Clue::Count)
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Clue::Wall => f.write_str("#"),
            Clue::Count(count) => count.fmt(f),
        }
    }
}

const CLUES: ClueFormat<Clue> = ClueFormat::new("`.`, `#` or a number from 0 to 4", |clue| {
    matches!(clue, Clue::Wall | Clue::Count(0..=4))
});

const UNLIT: &str = "unlit";
const BULBS_FACING: &str = "bulbs-facing";

/// An Akari puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Akari {
    clues: Grid<Option<Clue>>,
}

impl Akari {
    /// The puzzle with these clues.
    ///
    /// # Errors
    /// If a number is above 4.
    pub fn new(clues: Grid<Option<Clue>>) -> Result<Akari, InvalidPuzzle> {
        Ok(Akari { clues: CLUES.validate(clues)? })
    }

    /// The clues.
    pub fn clues(&self) -> &Grid<Option<Clue>> {
        &self.clues
    }

    /// The white cells that a bulb in `cell` shines on in direction `dir`.
    fn beam(&self, cell: Cell, dir: Dir) -> impl Iterator<Item = Cell> + Clone {
        self.clues.size().ray(cell, dir).take_while(|&other| self.clues[other].is_none())
    }
}

impl Genre for Akari {
    const INFO: GenreInfo = GenreInfo::new("akari", "Akari", include_str!("../README.md"))
        .with_player_rules(player_rules::RULES)
        .with_aliases(&["light-up", "bijutsukan"])
        .with_rules(&[rule::GIVEN, rule::COUNT, UNLIT, BULBS_FACING]);

    fn read(reader: &mut Reader<'_>) -> Option<Akari> {
        reader.grid(&CLUES).map(|clues| Akari { clues })
    }

    fn write(&self, document: &mut Document) {
        document.set_grid("grid", &self.clues);
    }
}

impl Editable for Akari {
    const EDITING: Editing = Editing::of_clues(
        |token| CLUES.spelling(token),
        &[Tool::Symbol("Wall", 'w', "#"), Tool::number(0..=4)],
    );
}

impl Pencil for Akari {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::Objects(Object::Bulb)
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

    fn draw_clues(&self, board: &Board, scene: &mut Scene) {
        for stretch in Stretches::new(&self.clues)
            .all
            .into_iter()
            .map(Stretch::cells)
            .filter(|stretch| stretch.clone().any(|cell| board.get(cell) == Mark::Object))
        {
            scene.extend(stretch.map(|cell| Item::Fill(cell, Fill::Lit)));
        }
        for (cell, clue) in self.clues.filled() {
            scene.add(Item::Fill(cell, Fill::Block));
            if let Clue::Count(count) = clue {
                scene.add(Item::Symbol(cell, Symbol::Clue(Amount::Exactly(count))));
            }
        }
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        ClueId::all_in(&self.clues, |&clue| clue != Clue::Wall)
    }

    fn drop_clue(&mut self, clue: ClueId) {
        clue.replace_in(&mut self.clues, Some(Clue::Wall));
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        Some(Akari { clues: symmetry.grid(&self.clues) })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
