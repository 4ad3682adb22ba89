#![doc = include_str!("../README.md")]

mod bands;
mod blocks;
mod check;
mod complete;
mod crowding;
mod flaw;
mod model;
mod pairs;
mod player_rules;
mod propose;
mod teach;
mod techniques;
mod units;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Borders, Editable, Editing, Setting, Tool};
use quadrille_core::scene::Item;
use quadrille_core::{
    AnswerKind, Board, Document, Flaw, Genre, GenreInfo, InvalidPuzzle, MAX_CLUE, Mark, Object,
    Pencil, Reader, Scene, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Cell, Dir, Edge, Regions, Size, Symmetry};

/// A Star Battle puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StarBattle {
    regions: Regions,
    stars: u32,
}

impl StarBattle {
    /// The puzzle with `stars` in each row, column and region. A cell in no region is a hole.
    ///
    /// # Errors
    /// If `stars` is past the limit of 65,536, or a region is in several pieces though the regions
    /// do not number as many as the rows, which no file could tell from separate regions.
    pub fn new(regions: Regions, stars: u32) -> Result<StarBattle, InvalidPuzzle> {
        if stars > MAX_CLUE {
            return Err(InvalidPuzzle::new("stars", "`stars` is past the limit of 65,536"));
        }
        if !regions.are_connected() && regions.count() != regions.size().rows() {
            let message =
                "a region can be in several pieces only if there is one region for each row";
            return Err(InvalidPuzzle::new("regions", message));
        }
        Ok(StarBattle { regions, stars })
    }

    /// The regions.
    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// How many stars each row, column and region holds.
    pub fn stars(&self) -> u32 {
        self.stars
    }
}

impl Genre for StarBattle {
    const INFO: GenreInfo =
        GenreInfo::new("star-battle", "Star Battle", include_str!("../README.md"))
            .with_player_rules(player_rules::RULES)
            .with_rules(&[rule::GIVEN, rule::COUNT, rule::ADJACENT]);

    fn read(reader: &mut Reader<'_>) -> Option<StarBattle> {
        let regions = reader.one_region_per_row();
        let stars = reader.require("stars").then(|| reader.number("stars"))??;
        reader.accept(StarBattle::new(regions?, stars))
    }

    fn write(&self, document: &mut Document) {
        document.set("stars", self.stars);
        document.set_regions(&self.regions);
    }
}

impl Editable for StarBattle {
    const EDITING: Editing = Editing {
        settings: &[Setting::Number("stars", "Stars", 1..=6)],
        ..Editing::of_regions(&[
            Tool::Borders(Borders {
                read: |reader| reader.one_region_per_row(),
                has_walls: false,
                drags_rectangles: false,
            }),
            Tool::Hole,
        ])
    };
}

impl Pencil for StarBattle {
    fn size(&self) -> Size {
        self.regions.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::Objects(Object::Star)
    }

    fn given(&self, cell: Cell) -> Option<Mark> {
        self.regions.id(cell).is_none().then_some(Mark::Empty)
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        check::rules(self, board, found);
    }

    fn flaw(&self) -> Option<Flaw> {
        flaw::find(self)
    }

    fn draw_clues(&self, _board: &Board, scene: &mut Scene) {
        scene.add_regions(&self.regions);
        scene.add_numbers_of_split_regions(&self.regions);
        let corner = Edge::of(Cell::new(0, self.size().cols() - 1), Dir::Up);
        scene.add(Item::Label(corner, format!("{}★", self.stars), None));
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        Some(StarBattle { regions: symmetry.regions(&self.regions), stars: self.stars })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
