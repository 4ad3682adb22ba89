#![doc = include_str!("../README.md")]

mod check;
mod complete;
mod exits;
mod flaw;
mod model;
mod player_rules;
mod propose;
mod techniques;
mod visits;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Borders, Editable, Editing, Tool};
use quadrille_core::{
    AnswerKind, Board, Document, Flaw, Genre, GenreInfo, Mark, Pencil, Reader, Rooms, Scene,
    Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Cell, Size, Symmetry};

const VISITS: &str = "visits";

/// A Double Back puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DoubleBack {
    rooms: Rooms,
}

impl DoubleBack {
    /// The puzzle with these regions and walls. A cell in no region is a hole.
    pub fn new(rooms: Rooms) -> DoubleBack {
        DoubleBack { rooms }
    }

    /// The regions and walls.
    pub fn rooms(&self) -> &Rooms {
        &self.rooms
    }
}

impl Genre for DoubleBack {
    const INFO: GenreInfo =
        GenreInfo::new("double-back", "Double Back", include_str!("../README.md"))
            .with_player_rules(player_rules::RULES)
            .with_rules(&[
                rule::GIVEN,
                rule::UNVISITED,
                VISITS,
                rule::BRANCH,
                rule::LOOSE_END,
                rule::SECOND_LOOP,
                rule::NO_LOOP,
            ]);

    fn read(reader: &mut Reader<'_>) -> Option<DoubleBack> {
        Rooms::read(reader).map(DoubleBack::new)
    }

    fn write(&self, document: &mut Document) {
        self.rooms.write(document);
    }
}

impl Editable for DoubleBack {
    const EDITING: Editing = Editing::of_regions(&[Tool::Borders(Borders::OF_ROOMS), Tool::Hole]);
}

impl Pencil for DoubleBack {
    fn size(&self) -> Size {
        self.rooms.regions().size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::CellLoop
    }

    fn given(&self, cell: Cell) -> Option<Mark> {
        self.rooms.regions().id(cell).is_none().then_some(Mark::Empty)
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        check::rules(self, board, found);
    }

    fn flaw(&self) -> Option<Flaw> {
        flaw::find(self)
    }

    fn draw_clues(&self, _board: &Board, scene: &mut Scene) {
        self.rooms.draw(scene);
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        Some(DoubleBack::new(self.rooms.transformed(symmetry)))
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
