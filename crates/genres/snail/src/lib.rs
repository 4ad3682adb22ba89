#![doc = include_str!("../README.md")]

mod check;
mod complete;
mod flaw;
mod model;
mod narrow;
mod order;
mod path;
mod player_rules;
mod propose;
mod techniques;
mod ways;

use std::fmt;

use quadrille_core::checks::{self, rule};
use quadrille_core::editing::{Editable, Editing, Setting, Tool};
use quadrille_core::scene::{Item, Stroke, Symbol};
use quadrille_core::{
    Amount, AnswerKind, Board, ClueFormat, ClueId, Document, Flaw, Genre, GenreInfo, InvalidPuzzle,
    MAX_CLUE, Mark, Pencil, Reader, Scene, Token, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Cell, Dir, Edge, Grid, Size, Symmetry};

/// What a cell is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// This digit.
    Given(u32),
    /// It stays empty: `x`.
    Crossed,
}

impl Token for Clue {
    fn from_token(token: &str) -> Option<Clue> {
        if matches!(token, "x" | "×") {
            Some(Clue::Crossed)
        } else {
            u32::from_token(token).map(Clue::Given)
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Clue::Given(digit) => digit.fmt(f),
            Clue::Crossed => f.write_str("x"),
        }
    }
}

const CLUES: ClueFormat<Clue> = ClueFormat::new("`.`, a digit or `x`", |clue| {
    matches!(clue, Clue::Crossed | Clue::Given(0..=MAX_CLUE))
});

const ORDER: &str = "order";

/// A Snail puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snail {
    clues: Grid<Option<Clue>>,
    digits: u32,
    path: Vec<Cell>,
}

impl Snail {
    /// The puzzle with these clues and the digits from 1 to `digits`, on the usual spiral.
    ///
    /// # Errors
    /// If the grid is not square or is past 32×32, or `digits` is not from 1 to 32.
    pub fn new(clues: Grid<Option<Clue>>, digits: u32) -> Result<Snail, InvalidPuzzle> {
        checks::latin_square_size(clues.size())?;
        if !(1..=32).contains(&digits) {
            return Err(InvalidPuzzle::new("digits", "`digits` must be from 1 to 32"));
        }
        Ok(Snail { path: path::spiral(clues.size()), clues: CLUES.validate(clues)?, digits })
    }

    /// The same puzzle, read along `path` in place of the spiral.
    ///
    /// # Errors
    /// Unless the path holds every cell once.
    pub fn with_path(self, path: Vec<Cell>) -> Result<Snail, InvalidPuzzle> {
        let mut sorted = path.clone();
        sorted.sort_unstable();
        if sorted.into_iter().ne(self.size().cells()) {
            return Err(InvalidPuzzle::new("path", "the path must go through every cell once"));
        }
        Ok(Snail { path, ..self })
    }

    /// The clues.
    pub fn clues(&self) -> &Grid<Option<Clue>> {
        &self.clues
    }

    /// The largest digit.
    pub fn digits(&self) -> u32 {
        self.digits
    }

    /// Every cell, in the order of the snail.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }
}

impl Genre for Snail {
    const INFO: GenreInfo = GenreInfo::new("snail", "Snail", include_str!("../README.md"))
        .with_player_rules(player_rules::RULES)
        .with_aliases(&["magic-snail", "escargot", "magic-labyrinth"])
        .with_rules(&[rule::GIVEN, rule::RANGE, rule::ONCE_PER_LINE, ORDER]);

    fn read(reader: &mut Reader<'_>) -> Option<Snail> {
        let (clues, digits) = (reader.grid(&CLUES.without_zero()), reader.number("digits"));
        let steps = reader.optional_grid("path", &ClueFormat::NUMBERS);
        let puzzle = reader.accept(Snail::new(clues?, digits.unwrap_or(3)))?;
        match steps {
            Some(steps) => {
                reader.accept(path::from_steps(&steps).and_then(|path| puzzle.with_path(path)))
            }
            None => Some(puzzle),
        }
    }

    fn write(&self, document: &mut Document) {
        document.set("digits", self.digits);
        document.set_grid("grid", &self.clues);
        if self.path != path::spiral(self.size()) {
            document.set_grid("path", &path::steps(self.size(), &self.path));
        }
    }
}

impl Editable for Snail {
    const EDITING: Editing = Editing {
        settings: &[Setting::Number("digits", "Largest digit", 1..=9)],
        other_layer: Some("path"),
        is_square: true,
        ..Editing::of_clues(
            |token| CLUES.spelling(token),
            &[Tool::number(1..=32), Tool::Symbol("Cross", 'x', "x")],
        )
    };
}

impl Pencil for Snail {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::Numbers(self.digits)
    }

    fn given(&self, cell: Cell) -> Option<Mark> {
        self.clues[cell].map(|clue| {
            if let Clue::Given(digit) = clue { Mark::Number(digit) } else { Mark::Empty }
        })
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        check::rules(self, board, found);
    }

    fn flaw(&self) -> Option<Flaw> {
        flaw::find(self)
    }

    fn draw_clues(&self, _board: &Board, scene: &mut Scene) {
        let steps = path::steps(self.size(), &self.path);
        let apart =
            |[a, b]: [Cell; 2]| steps[a].zip(steps[b]).is_some_and(|(a, b)| a.abs_diff(b) != 1);
        scene.extend(
            self.size()
                .inner_edges()
                .filter(|&(_, cells)| apart(cells))
                .map(|(edge, _)| Item::Stroke(edge, Stroke::Border)),
        );
        let start = path::start(self.size(), &self.path);
        scene.extend(start.map(|(edge, dir)| Item::Start(edge, dir)));
        let on_frame = start.filter(|&(edge, _)| self.size().sides(edge).contains(&None));
        let beside = on_frame.map_or(Edge::of(Cell::new(0, 0), Dir::Up), |(edge, _)| edge);
        scene.add(Item::Label(beside, format!("1-{}", self.digits), None));
        scene.extend(self.clues.filled().map(|(cell, clue)| match clue {
            Clue::Given(digit) => Item::Symbol(cell, Symbol::Clue(Amount::Exactly(digit))),
            Clue::Crossed => Item::Symbol(cell, Symbol::Crossed),
        }));
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        ClueId::all_in(&self.clues, |_| true)
    }

    fn drop_clue(&mut self, clue: ClueId) {
        clue.replace_in(&mut self.clues, None);
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        let path = self.path.iter().map(|&cell| symmetry.cell(self.size(), cell)).collect();
        Some(Snail { clues: symmetry.grid(&self.clues), digits: self.digits, path })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
