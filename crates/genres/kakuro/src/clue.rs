use std::fmt;

use quadrille_core::Token;

/// A cell that is not plain white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// A block: `#`, or `down\across` with its sums.
    Block {
        /// The sum of the run below it.
        down: Option<u32>,
        /// The sum of the run to its right.
        across: Option<u32>,
    },
    /// A white cell with its digit given.
    Given(u32),
}

impl Clue {
    pub(crate) fn without_sums(self) -> Clue {
        if let Clue::Given(_) = self { self } else { Clue::Block { down: None, across: None } }
    }
}

impl Token for Clue {
    fn from_token(token: &str) -> Option<Clue> {
        let sum =
            |text: &str| if text.is_empty() { Some(None) } else { u32::from_token(text).map(Some) };
        match token.split_once('\\') {
            Some((down, across)) => Some(Clue::Block { down: sum(down)?, across: sum(across)? }),
            None if token == "#" => Some(Clue::Block { down: None, across: None }),
            None => u32::from_token(token).map(Clue::Given),
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |sum: Option<u32>| sum.map_or(String::new(), |sum| sum.to_string());
        match *self {
            Clue::Given(digit) => digit.fmt(f),
            Clue::Block { down: None, across: None } => f.write_str("#"),
            Clue::Block { down, across } => write!(f, "{}\\{}", text(down), text(across)),
        }
    }
}
