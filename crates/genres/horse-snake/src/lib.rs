#![doc = include_str!("../README.md")]

mod check;
mod complete;
mod flaw;
mod model;
mod player_rules;
mod propose;
mod techniques;

use std::fmt;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Editable, Editing, Tool};
use quadrille_core::scene::{Fill, Item, Symbol};
use quadrille_core::{
    Amount, AnswerKind, Board, ClueFormat, ClueId, Document, Flaw, Genre, GenreInfo, InvalidPuzzle,
    MAX_CLUE, Mark, Pencil, Reader, Scene, Token, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Cell, Grid, Size, Symmetry};

/// What a cell is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// The head or the tail: `o`.
    End,
    /// This many cells of the snake are a knight's move away.
    Count(u32),
}

impl Token for Clue {
    fn from_token(token: &str) -> Option<Clue> {
        if matches!(token, "o" | "○" | "●") {
            Some(Clue::End)
        } else {
            u32::from_token(token).map(Clue::Count)
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Clue::End => f.write_str("o"),
            Clue::Count(count) => count.fmt(f),
        }
    }
}

const CLUES: ClueFormat<Clue> = ClueFormat::new("`.`, `o` or a number", |clue| {
    matches!(clue, Clue::End | Clue::Count(0..=MAX_CLUE))
});

/// A Horse Snake puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HorseSnake {
    clues: Grid<Option<Clue>>,
    ends: [Cell; 2],
}

impl HorseSnake {
    /// The puzzle with these clues.
    ///
    /// # Errors
    /// If there are not exactly two ends, or a number is past the limit of 65,536.
    pub fn new(clues: Grid<Option<Clue>>) -> Result<HorseSnake, InvalidPuzzle> {
        let ends: Vec<Cell> =
            clues.filled().filter(|&(_, clue)| clue == Clue::End).map(|(cell, _)| cell).collect();
        let fault = InvalidPuzzle::new(
            "grid",
            format!("a snake has two ends, but the grid has {} `o`", ends.len()),
        );
        match ends[..] {
            [head, tail] => Ok(HorseSnake { clues: CLUES.validate(clues)?, ends: [head, tail] }),
            [_, _, third, ..] => Err(fault.at(third)),
            _ => Err(fault),
        }
    }

    /// The clues.
    pub fn clues(&self) -> &Grid<Option<Clue>> {
        &self.clues
    }

    /// Each number with the cells a knight's move away from it.
    fn counts(&self) -> impl Iterator<Item = (Cell, u32, impl Iterator<Item = Cell> + Clone)> {
        self.clues.filled().filter_map(|(cell, clue)| match clue {
            Clue::Count(count) => Some((cell, count, self.jumps(cell))),
            Clue::End => None,
        })
    }

    /// The cells a knight's move away from `cell`.
    fn jumps(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        const JUMPS: [(isize, isize); 8] =
            [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
        let size = self.size();
        JUMPS.into_iter().filter_map(move |jump| size.offset(cell, jump))
    }
}

impl Genre for HorseSnake {
    const INFO: GenreInfo =
        GenreInfo::new("horse-snake", "Horse Snake", include_str!("../README.md"))
            .with_player_rules(player_rules::RULES)
            .with_aliases(&["knight-snake"])
            .with_rules(&[
                rule::GIVEN,
                rule::COUNT,
                rule::BRANCH,
                rule::LOOSE_END,
                rule::SQUARE,
                rule::DIAGONAL_TOUCH,
                rule::SECOND_LOOP,
            ]);

    fn read(reader: &mut Reader<'_>) -> Option<HorseSnake> {
        let clues = reader.grid(&CLUES)?;
        reader.accept(HorseSnake::new(clues))
    }

    fn write(&self, document: &mut Document) {
        document.set_grid("grid", &self.clues);
    }
}

impl Editable for HorseSnake {
    const EDITING: Editing = Editing::of_clues(
        |token| CLUES.spelling(token),
        &[Tool::number(0..=8), Tool::Symbol("End", 'o', "o")],
    );
}

impl Pencil for HorseSnake {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::Shading
    }

    fn given(&self, cell: Cell) -> Option<Mark> {
        self.clues[cell].map(|clue| if clue == Clue::End { Mark::Shaded } else { Mark::Empty })
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        check::rules(self, board, found);
    }

    fn flaw(&self) -> Option<Flaw> {
        flaw::find(self)
    }

    fn draw_clues(&self, _board: &Board, scene: &mut Scene) {
        for (end, _) in self.clues.filled().filter(|&(_, clue)| clue == Clue::End) {
            scene.extend([Item::Fill(end, Fill::Shaded), Item::Symbol(end, Symbol::WhiteCircle)]);
        }
        scene.extend(
            self.counts()
                .map(|(cell, count, _)| Item::Symbol(cell, Symbol::Clue(Amount::Exactly(count)))),
        );
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        ClueId::all_in(&self.clues, |&clue| clue != Clue::End)
    }

    fn drop_clue(&mut self, clue: ClueId) {
        if self.ends.iter().all(|&end| clue.place() != end.into()) {
            clue.replace_in(&mut self.clues, None);
        }
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        let mut ends = self.ends.map(|end| symmetry.cell(self.size(), end));
        ends.sort_unstable();
        Some(HorseSnake { clues: symmetry.grid(&self.clues), ends })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
