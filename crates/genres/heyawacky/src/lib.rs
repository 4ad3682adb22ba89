#![doc = include_str!("../README.md")]

mod check;
mod complete;
mod crowding;
mod flaw;
mod model;
mod packed;
mod player_rules;
mod propose;
mod sparse;
mod subtotals;
mod techniques;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Borders, Editable, Editing, Setting, Tool};
use quadrille_core::scene::{Item, Symbol};
use quadrille_core::{
    AnswerKind, Board, ClueFormat, ClueId, Document, Flaw, Genre, GenreInfo, InvalidPuzzle, Pencil,
    Reader, Rooms, Scene, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Grid, Size, Symmetry};

const LONG_STRETCH: &str = "long-stretch";

/// A Heyawacky puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heyawacky {
    rooms: Rooms,
    clues: Grid<Option<u32>>,
    reentry: bool,
}

impl Heyawacky {
    /// The puzzle with these rooms, and each room's number, if it has one, in any of its cells.
    ///
    /// # Errors
    /// If the two differ in size, there is a hole, or a room has two numbers.
    pub fn new(rooms: Rooms, clues: Grid<Option<u32>>) -> Result<Heyawacky, InvalidPuzzle> {
        let (regions, clues) = (rooms.regions(), ClueFormat::NUMBERS.validate(clues)?);
        if clues.size() != regions.size() {
            return Err(InvalidPuzzle::new("grid", "the numbers and the regions differ in size"));
        }
        if let Some(hole) = regions.holes().next() {
            return Err(InvalidPuzzle::new(
                "regions",
                format!("{hole} is a hole, and a Heyawacky has none"),
            )
            .at(hole));
        }
        for room in regions.iter() {
            let mut numbered = room.iter().filter(|&&cell| clues[cell].is_some());
            if let (Some(first), Some(&second)) = (numbered.next(), numbered.next()) {
                return Err(InvalidPuzzle::new(
                    "grid",
                    format!("{first} and {second} are two numbers in one region"),
                )
                .at(second));
            }
        }
        Ok(Heyawacky { rooms, clues, reentry: false })
    }

    /// The same puzzle, in which a stretch of unshaded cells may or may not come back into a
    /// region that it has left. At first it may not.
    #[must_use]
    pub fn with_reentry(self, reentry: bool) -> Heyawacky {
        Heyawacky { reentry, ..self }
    }

    /// The regions and walls.
    pub fn rooms(&self) -> &Rooms {
        &self.rooms
    }

    /// The numbers.
    pub fn clues(&self) -> &Grid<Option<u32>> {
        &self.clues
    }

    /// Whether a stretch may touch two regions however often it crosses between them.
    pub fn reentry(&self) -> bool {
        self.reentry
    }
}

impl Genre for Heyawacky {
    const INFO: GenreInfo = GenreInfo::new("heyawacky", "Heyawacky", include_str!("../README.md"))
        .with_player_rules(player_rules::RULES)
        .with_aliases(&["heyawake"])
        .with_rules(&[rule::COUNT, rule::ADJACENT, rule::CONNECTED, LONG_STRETCH]);

    fn read(reader: &mut Reader<'_>) -> Option<Heyawacky> {
        let (rooms, clues) = (Rooms::read(reader), reader.grid(&ClueFormat::NUMBERS));
        let reentry = reader.flag("reentry");
        Some(reader.accept(Heyawacky::new(rooms?, clues?))?.with_reentry(reentry))
    }

    fn write(&self, document: &mut Document) {
        if self.reentry {
            document.set("reentry", true);
        }
        self.rooms.write(document);
        document.set_grid("grid", &self.clues);
    }
}

impl Editable for Heyawacky {
    const EDITING: Editing = Editing {
        settings: &[Setting::Flag("reentry", "A stretch may re-enter a region")],
        ..Editing::of_clues(
            |token| ClueFormat::NUMBERS.spelling(token),
            &[
                Tool::Borders(Borders { drags_rectangles: true, ..Borders::OF_ROOMS }),
                Tool::number(0..=999),
            ],
        )
    };
}

impl Pencil for Heyawacky {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::Shading
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        check::rules(self, board, found);
    }

    fn flaw(&self) -> Option<Flaw> {
        flaw::find(self)
    }

    fn draw_clues(&self, _board: &Board, scene: &mut Scene) {
        self.rooms.draw(scene);
        scene.extend(
            self.clues.filled().map(|(cell, count)| Item::Symbol(cell, Symbol::RegionClue(count))),
        );
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        ClueId::all_in(&self.clues, |_| true)
    }

    fn drop_clue(&mut self, clue: ClueId) {
        clue.replace_in(&mut self.clues, None);
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        let rooms = self.rooms.transformed(symmetry);
        let mut clues = Grid::new(rooms.regions().size(), None);
        for (cell, count) in self.clues.filled() {
            clues[rooms.regions().around(symmetry.cell(self.size(), cell))[0]] = Some(count);
        }
        Some(Heyawacky { rooms, clues, reentry: self.reentry })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
