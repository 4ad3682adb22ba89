#![doc = include_str!("../README.md")]

mod arrows;
mod check;
mod complete;
mod flaw;
mod model;
mod player_rules;
mod propose;
mod techniques;

use std::fmt;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Editable, Editing, Number, Tool};
use quadrille_core::scene::{Fill, Item, Symbol};
use quadrille_core::{
    Amount, AnswerKind, Board, ClueFormat, ClueId, Document, Flaw, Genre, GenreInfo, InvalidPuzzle,
    MAX_CLUE, Mark, Pencil, Reader, Scene, Token, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Cell, Dir, Grid, Size, Symmetry};

/// A cell that is neither shaded nor on the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// This many cells are shaded from here to the edge in this direction: `2<`.
    Arrow(Amount, Dir),
    /// It tells nothing: `#`.
    Blank,
}

/// In the order of `Dir::ALL`.
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

/// The other ways to type each arrow: the compass, and up, right, down and left.
const ARROW_LETTERS: [[char; 2]; 4] = [['n', 'u'], ['e', 'r'], ['s', 'd'], ['w', 'l']];

impl Clue {
    fn turned(self, symmetry: Symmetry) -> Clue {
        match self {
            Clue::Arrow(amount, dir) => Clue::Arrow(amount, symmetry.dir(dir)),
            Clue::Blank => self,
        }
    }

    /// The parts of an arrow's token, or else those of a new arrow.
    fn arrow_of(token: &str) -> (Amount, Dir) {
        match Clue::from_token(token) {
            Some(Clue::Arrow(amount, dir)) => (amount, dir),
            _ => (Amount::Unknown, Dir::Right),
        }
    }
}

impl Token for Clue {
    fn from_token(token: &str) -> Option<Clue> {
        if matches!(token, "#" | "x") {
            return Some(Clue::Blank);
        }
        Dir::ALL.into_iter().find_map(|dir| {
            let is_arrow = |letter| {
                letter == ARROWS[dir as usize] || ARROW_LETTERS[dir as usize].contains(&letter)
            };
            let amount = token.strip_suffix(is_arrow).or_else(|| token.strip_prefix(is_arrow))?;
            Some(Clue::Arrow(Amount::from_token(amount)?, dir))
        })
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Clue::Arrow(amount, dir) => write!(f, "{amount}{}", ARROWS[dir as usize]),
            Clue::Blank => f.write_str("#"),
        }
    }
}

const CLUES: ClueFormat<Clue> = ClueFormat::new(
    "`.`, `#`, or a number with an arrow such as `2<`, `1^`, `0>`, `3v` or `?>`",
    |clue| match clue {
        Clue::Arrow(amount, _) => amount.is_within(MAX_CLUE),
        Clue::Blank => true,
    },
);

const SHADED_ON_LOOP: &str = "shaded-on-loop";

/// A Yajilin puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Yajilin {
    clues: Grid<Option<Clue>>,
}

impl Yajilin {
    /// The puzzle with these clues.
    ///
    /// # Errors
    /// If a number is past the limit of 65,536.
    pub fn new(clues: Grid<Option<Clue>>) -> Result<Yajilin, InvalidPuzzle> {
        Ok(Yajilin { clues: CLUES.validate(clues)? })
    }

    /// The clues.
    pub fn clues(&self) -> &Grid<Option<Clue>> {
        &self.clues
    }

    /// Each clue that tells a number, with that number and its direction.
    fn counts(&self) -> impl Iterator<Item = (Cell, u32, Dir)> {
        self.clues.filled().filter_map(|(cell, clue)| match clue {
            Clue::Arrow(Amount::Exactly(count), dir) => Some((cell, count, dir)),
            _ => None,
        })
    }
}

impl Genre for Yajilin {
    const INFO: GenreInfo = GenreInfo::new("yajilin", "Yajilin", include_str!("../README.md"))
        .with_player_rules(player_rules::RULES)
        .with_aliases(&["yajirin"])
        .with_rules(&[
            rule::GIVEN,
            rule::COUNT,
            rule::ADJACENT,
            rule::UNVISITED,
            SHADED_ON_LOOP,
            rule::BRANCH,
            rule::LOOSE_END,
            rule::SECOND_LOOP,
            rule::NO_LOOP,
        ]);

    fn read(reader: &mut Reader<'_>) -> Option<Yajilin> {
        reader.grid(&CLUES).map(|clues| Yajilin { clues })
    }

    fn write(&self, document: &mut Document) {
        document.set_grid("grid", &self.clues);
    }
}

impl Editable for Yajilin {
    const EDITING: Editing = Editing {
        image: |token, symmetry| {
            Clue::from_token(token)
                .map_or(token.to_owned(), |clue| clue.turned(symmetry).to_string())
        },
        ..Editing::of_clues(
            |token| CLUES.spelling(token),
            &[
                Tool::Number(Number {
                    write: |old, count| {
                        format!("{count}{}", ARROWS[Clue::arrow_of(old).1 as usize])
                    },
                    ..Number::new("Number", 'n', 0..=99)
                }),
                Tool::Arrow(|old, dir| Clue::Arrow(Clue::arrow_of(old).0, dir).to_string()),
                Tool::Symbol("Blank", 'b', "#"),
            ],
        )
    };
}

impl Pencil for Yajilin {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::ShadedLoop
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
        scene.extend(self.clues.filled().map(|(cell, clue)| match clue {
            Clue::Arrow(amount, dir) => Item::Symbol(cell, Symbol::Arrow(amount, dir)),
            Clue::Blank => Item::Fill(cell, Fill::Hole),
        }));
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        self.counts().map(|(cell, ..)| ClueId::at(cell)).collect()
    }

    fn drop_clue(&mut self, clue: ClueId) {
        clue.replace_in(&mut self.clues, Some(Clue::Blank));
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        let turned = |clue: Clue| clue.turned(symmetry);
        Some(Yajilin { clues: symmetry.grid(&self.clues.map(|clue| clue.map(turned))) })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
