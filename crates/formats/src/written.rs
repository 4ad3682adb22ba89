//! The puzzle of a document, for the writers of links.

use std::fmt;

use quadrille_core::{ClueFormat, Reader, Rooms, Token};
use quadrille_grid::Grid;

use crate::genres::{Field, Genre};

/// Any token, left as text.
struct Word(String);

impl Token for Word {
    fn from_token(token: &str) -> Option<Word> {
        Some(Word(token.to_owned()))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub(crate) struct Written {
    /// None only if the reader has recorded an error.
    pub(crate) tokens: Option<Grid<Option<String>>>,
    pub(crate) rooms: Option<Rooms>,
    pub(crate) stars: Option<u32>,
}

impl Written {
    pub(crate) fn read(genre: &Genre, reader: &mut Reader<'_>) -> Written {
        let rooms = genre.has_regions().then(|| Rooms::read(reader)).flatten();
        let words =
            genre.has_grid().then(|| reader.grid(&ClueFormat::new("a clue", |_: &Word| true)));
        let tokens =
            words.flatten().map(|words| words.map(|word| word.as_ref().map(Word::to_string)));
        let tokens = tokens.or_else(|| Some(Grid::new(rooms.as_ref()?.regions().size(), None)));
        let stars =
            (genre.has(Field::Stars) && reader.require("stars")).then(|| reader.number("stars"));
        Written { tokens, rooms, stars: stars.flatten() }
    }
}
