//! The things that are drawn in Penpa+, and their names in messages.

use std::fmt;

use super::numbering::Spot;
use crate::source::excerpt;

/// Penpa+'s numbers for the colours of a cell.
pub(super) mod shade {
    pub(in crate::penpa) const DARK: u64 = 1;
    pub(in crate::penpa) const GREEN: u64 = 2;
    pub(in crate::penpa) const LIGHT: u64 = 3;
    pub(in crate::penpa) const BLACK: u64 = 4;
    pub(in crate::penpa) const GREY: u64 = 8;
    /// Those that its answer check takes for shading.
    pub(in crate::penpa) const GREYS: [u64; 4] = [DARK, LIGHT, BLACK, GREY];
}

/// Penpa+'s numbers for the styles of a line.
pub(super) mod stroke {
    pub(in crate::penpa) const BOLD: u64 = 2;
    pub(in crate::penpa) const GREEN: u64 = 3;
    pub(in crate::penpa) const BOLDER: u64 = 21;
    /// Black, green, grey, red and blue. Dotted, thin and short lines are a solver's notes.
    pub(in crate::penpa) const SOLID: [u64; 6] = [BOLD, BOLDER, GREEN, 5, 8, 9];
}

/// Penpa+'s numbers for the styles of a text.
pub(super) mod ink {
    pub(in crate::penpa) const BLACK: u64 = 1;
    pub(in crate::penpa) const WHITE: u64 = 4;
    pub(in crate::penpa) const BLACK_ON_WHITE: u64 = 5;
    pub(in crate::penpa) const CIRCLED: [u64; 3] = [6, 7, 11];
}

pub(super) struct Item {
    pub(super) at: Spot,
    pub(super) thing: Thing,
}

#[derive(Clone)]
pub(super) enum Thing {
    Shade(u64),
    Text(Text),
    /// A shape, and which of its ten forms.
    Symbol(String, u64),
    /// An arrow along a side of its cell, as our token writes it.
    Arrow(char),
    /// A line along an edge, in this style.
    Border(u64),
    /// A line across an edge, in this style.
    Line(u64),
    Cross,
    /// What no genre uses, by name.
    Other(String),
}

#[derive(Clone)]
pub(super) struct Text {
    /// Without spaces round it.
    pub(super) text: String,
    pub(super) ink: u64,
    pub(super) form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Plain,
    Small,
    /// With this arrow beside it, as our token writes it.
    Arrow(char),
    /// Each character stands apart.
    Tapa,
}

impl Text {
    pub(super) fn is_circled(&self) -> bool {
        ink::CIRCLED.contains(&self.ink)
    }

    pub(super) fn is_invisible(&self) -> bool {
        self.text.is_empty() && !self.is_circled() && !matches!(self.form, Form::Arrow(_))
    }

    /// The number that it shows, if it shows one alone.
    pub(super) fn number(&self) -> Option<u32> {
        let is_one = match self.form {
            Form::Plain | Form::Small => true,
            Form::Tapa => self.text.len() == 1,
            Form::Arrow(_) => false,
        };
        self.text.parse().ok().filter(|number: &u32| is_one && number.to_string() == self.text)
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.thing {
            Thing::Shade(shade) if shade::GREYS.contains(shade) => f.write_str("a shaded cell"),
            Thing::Shade(_) => f.write_str("a coloured cell"),
            Thing::Text(text) => text.fmt(f),
            Thing::Symbol(shape, _) => match shape.split('_').next().unwrap_or_default() {
                "circle" | "square" | "diamond" | "star" => {
                    write!(f, "a {}", shape.split('_').next().unwrap_or_default())
                }
                "kakuro" => f.write_str("a Kakuro block"),
                "arrow" => f.write_str("an arrow"),
                _ => write!(f, "the symbol `{}`", excerpt(shape).escape_debug()),
            },
            Thing::Arrow(_) => f.write_str("an arrow"),
            Thing::Border(stroke::BOLD | stroke::BOLDER) => f.write_str("a border"),
            Thing::Border(_) => f.write_str("a thin, dotted or coloured border"),
            Thing::Line(_) => f.write_str("a line"),
            Thing::Cross => f.write_str("a cross"),
            // It may be spread over the board, or lie at no point that we can name.
            Thing::Other(name) if self.at == Spot::Outside => return f.write_str(name),
            Thing::Other(name) => f.write_str(name),
        }?;
        write!(f, " {}", self.at)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let look = match self.ink {
            _ if self.is_circled() => "circled ",
            ink::BLACK | ink::BLACK_ON_WHITE => "",
            ink::WHITE => "white ",
            _ => "coloured ",
        };
        let text = excerpt(&self.text).escape_debug();
        match self.form {
            Form::Arrow(_) => write!(f, "the {look}arrow clue `{text}`"),
            _ if self.text.is_empty() => f.write_str("a circle"),
            _ if self.number().is_some() => write!(f, "the {look}number `{text}`"),
            Form::Tapa => write!(f, "the {look}Tapa clue `{text}`"),
            _ => write!(f, "the {look}text `{text}`"),
        }
    }
}
