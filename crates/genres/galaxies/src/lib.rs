#![doc = include_str!("../README.md")]

mod borders;
mod chart;
mod check;
mod cited;
mod complete;
mod flaw;
mod growth;
mod model;
mod player_rules;
mod propose;
mod reach;
mod techniques;

use std::fmt;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Editable, Editing, Tool};
use quadrille_core::scene::Item;
use quadrille_core::{
    AnswerKind, Board, ClueFormat, Document, Flaw, Genre, GenreInfo, InvalidPuzzle, Pencil, Reader,
    Scene, Token, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Cell, Grid, Point, Size, Symmetry};

/// Where in its cell the centre of a galaxy lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// In the middle: `o`.
    Middle,
    /// On the right edge: `>`.
    RightEdge,
    /// On the lower edge: `v`.
    LowerEdge,
    /// On the lower right corner: `+`.
    LowerRightCorner,
}

/// By twice the half cells down plus the half cells to the right of the middle.
const POSITIONS: [(Clue, &str); 4] = [
    (Clue::Middle, "o"),
    (Clue::RightEdge, ">"),
    (Clue::LowerEdge, "v"),
    (Clue::LowerRightCorner, "+"),
];

impl Token for Clue {
    fn from_token(token: &str) -> Option<Clue> {
        let token = if matches!(token, "○" | "●") { "o" } else { token };
        POSITIONS.iter().find(|&&(_, written)| written == token).map(|&(clue, _)| clue)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(POSITIONS[*self as usize].1)
    }
}

const CLUES: ClueFormat<Clue> = ClueFormat::new("`.`, `o`, `>`, `v` or `+`", |_| true);

const CENTRE: &str = "centre";
const SYMMETRY: &str = "symmetry";

/// A Galaxies puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Galaxies {
    clues: Grid<Option<Clue>>,
}

impl Galaxies {
    /// The puzzle with these clues.
    ///
    /// # Errors
    /// If a centre lies on the frame.
    pub fn new(clues: Grid<Option<Clue>>) -> Result<Galaxies, InvalidPuzzle> {
        let puzzle = Galaxies { clues };
        let on_frame =
            puzzle.centres().find(|&(cell, centre)| puzzle.size().opposite(cell, centre).is_none());
        match on_frame {
            Some((cell, _)) => {
                Err(InvalidPuzzle::new("grid", format!("the centre at {cell} lies on the frame"))
                    .at(cell))
            }
            None => Ok(puzzle),
        }
    }

    /// The clues.
    pub fn clues(&self) -> &Grid<Option<Clue>> {
        &self.clues
    }

    /// Each centre, with the first cell that it touches.
    pub fn centres(&self) -> impl Iterator<Item = (Cell, Point)> {
        self.clues.filled().map(|(cell, clue)| {
            (
                cell,
                Point::new(
                    cell.centre().row() + clue as usize / 2,
                    cell.centre().col() + clue as usize % 2,
                ),
            )
        })
    }
}

impl Genre for Galaxies {
    const INFO: GenreInfo = GenreInfo::new("galaxies", "Galaxies", include_str!("../README.md"))
        .with_player_rules(player_rules::RULES)
        .with_aliases(&["tentaisho", "spiral-galaxies"])
        .with_rules(&[rule::ONE_CLUE, CENTRE, SYMMETRY, rule::LOOSE_END]);

    fn read(reader: &mut Reader<'_>) -> Option<Galaxies> {
        let clues = reader.grid(&CLUES)?;
        reader.accept(Galaxies::new(clues))
    }

    fn write(&self, document: &mut Document) {
        document.set_grid("grid", &self.clues);
    }
}

impl Editable for Galaxies {
    const EDITING: Editing = Editing::of_clues(
        |token| CLUES.spelling(token),
        &[Tool::Centre([POSITIONS[0].1, POSITIONS[1].1, POSITIONS[2].1, POSITIONS[3].1])],
    );
}

impl Pencil for Galaxies {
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
        scene.extend(self.centres().map(|(_, centre)| Item::Centre(centre)));
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        let mut clues = Grid::new(symmetry.size(self.size()), None);
        for (_, centre) in self.centres() {
            let moved = symmetry.point(self.size(), centre);
            let (row, col) = (moved.row() - 1, moved.col() - 1);
            // Two centres that touch one cell may now need the same token.
            if clues[Cell::new(row / 2, col / 2)]
                .replace(POSITIONS[row % 2 * 2 + col % 2].0)
                .is_some()
            {
                return None;
            }
        }
        Some(Galaxies { clues })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
