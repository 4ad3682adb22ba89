//! What a setter can edit in a pencil genre. The editor does the rest from this statement.

use std::ops::RangeInclusive;

use quadrille_grid::{Dir, Regions, Symmetry};

use crate::Reader;

/// A genre that the editor takes.
pub trait Editable {
    /// What can be edited.
    const EDITING: Editing;
}

/// The tools and the settings of a genre.
#[derive(Clone, Copy, Debug)]
pub struct Editing {
    /// The first is in hand at the start.
    pub tools: &'static [Tool],
    /// A token of `grid` as the genre writes it, if it is one. `None` if the genre has no `grid`.
    pub spelling: Option<fn(&str) -> Option<String>>,
    /// The keys that change its rules.
    pub settings: &'static [Setting],
    /// A further layer that files may have. It turns with the puzzle, and goes at another size.
    pub other_layer: Option<&'static str>,
    /// Whether the grid must be square.
    pub is_square: bool,
    /// The token that fills the first row and column, which have no part in a symmetry.
    pub header: Option<&'static str>,
    /// What a symmetry puts opposite a new token.
    pub image: fn(&str, Symmetry) -> String,
}

impl Editing {
    /// For a genre with a `grid`.
    pub const fn of_clues(spelling: fn(&str) -> Option<String>, tools: &'static [Tool]) -> Editing {
        Editing { spelling: Some(spelling), ..Editing::of_regions(tools) }
    }

    /// For a genre with only `regions`.
    pub const fn of_regions(tools: &'static [Tool]) -> Editing {
        let image = |token: &str, _| token.to_owned();
        Editing {
            tools,
            spelling: None,
            settings: &[],
            other_layer: None,
            is_square: false,
            header: None,
            image,
        }
    }
}

/// One thing that a setter can put on the board.
#[derive(Clone, Debug)]
pub enum Tool {
    /// A clue with no number: its name, its key and its token.
    Symbol(&'static str, char, &'static str),
    /// A clue whose number is typed.
    Number(Number),
    /// Gives the token of a clue after its arrow has been pointed this way.
    Arrow(fn(&str, Dir) -> String),
    /// A centre. Its tokens are for the middle of a cell, its right edge, its lower edge and the
    /// corner between those.
    Centre([&'static str; 4]),
    /// The borders of `regions`.
    Borders(Borders),
    /// A cell that is in none of the `regions`.
    Hole,
    /// A segment of `lines`, along the grid.
    Line,
}

impl Tool {
    /// A clue that is only a number.
    pub const fn number(range: RangeInclusive<u32>) -> Tool {
        Tool::Number(Number::new("Number", 'n', range))
    }
}

/// A number in a clue.
#[derive(Clone, Debug)]
pub struct Number {
    /// What its button says.
    pub name: &'static str,
    /// The key that chooses it, in a genre that has several.
    pub key: char,
    /// A digit that would take it past this range starts a new number.
    pub range: RangeInclusive<u32>,
    /// Gives the new token, from the cell's token and what was typed, which may be nothing.
    pub write: fn(&str, &str) -> String,
    /// Where a cell has two numbers, the side towards which this one stands.
    pub side: Option<Dir>,
}

impl Number {
    /// One that is the whole token.
    pub const fn new(name: &'static str, key: char, range: RangeInclusive<u32>) -> Number {
        Number { name, key, range, write: |_, typed| typed.to_owned(), side: None }
    }
}

/// How a genre has its regions.
#[derive(Clone, Copy, Debug)]
pub struct Borders {
    /// Reads them.
    pub read: fn(&mut Reader<'_>) -> Option<Regions>,
    /// Whether a border inside a region is part of the puzzle.
    pub has_walls: bool,
    /// Whether a drag from cell to cell encloses a rectangle, rather than the cells that it passes.
    pub drags_rectangles: bool,
}

impl Borders {
    /// Those of [`Rooms`](crate::Rooms).
    pub const OF_ROOMS: Borders =
        Borders { read: |reader| reader.regions(), has_walls: true, drags_rectangles: false };
}

/// A key of the file that changes the rules, and what the editor calls it.
#[derive(Clone, Debug)]
pub enum Setting {
    /// One that is true or false, and false at first.
    Flag(&'static str, &'static str),
    /// A number, with the values to offer. At first it is what the generator would take.
    Number(&'static str, &'static str, RangeInclusive<u32>),
}

impl Setting {
    /// Its key.
    pub fn key(&self) -> &'static str {
        let (Setting::Flag(key, _) | Setting::Number(key, ..)) = self;
        key
    }
}
