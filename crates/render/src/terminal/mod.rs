//! Scenes as text.

mod cells;
mod highlights;
mod joints;
mod layout;
mod lines;
mod margins;
mod picture;
mod symbols;

use quadrille_core::scene::{Colour, Highlight, Scene};

pub use layout::Layout;
pub use picture::Picture;

use crate::safe_text;
use picture::Style;

/// The space between boards that stand side by side.
const GUTTER: usize = 3;

/// Draws scenes as text. By default: Unicode, no colour, no coordinates and any width.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terminal {
    colour: bool,
    ascii: bool,
    coordinates: bool,
    max_width: Option<usize>,
}

impl Terminal {
    /// The default way to draw.
    pub fn new() -> Terminal {
        Terminal::default()
    }

    /// Whether to add escape codes for 256 colours.
    #[must_use]
    pub fn with_colour(self, colour: bool) -> Terminal {
        Terminal { colour, ..self }
    }

    /// Whether to keep to ASCII.
    #[must_use]
    pub fn with_ascii(self, ascii: bool) -> Terminal {
        Terminal { ascii, ..self }
    }

    /// Whether to number the rows and columns.
    #[must_use]
    pub fn with_coordinates(self, coordinates: bool) -> Terminal {
        Terminal { coordinates, ..self }
    }

    /// How many characters a line has room for. A wider board gets narrow cells if that makes it
    /// fit. It is never cut.
    #[must_use]
    pub fn with_max_width(self, max_width: usize) -> Terminal {
        Terminal { max_width: Some(max_width), ..self }
    }

    /// Draws one scene.
    pub fn draw(self, scene: &Scene) -> Picture {
        let mut picture = Picture::blank(Layout::new(scene, self), self);
        lines::draw(scene, &mut picture);
        cells::draw(scene, &mut picture);
        margins::draw(scene, &mut picture);
        highlights::draw(scene, &mut picture);
        picture
    }

    /// Draws scenes in a row, each under its caption, or one below another if a row is too wide.
    pub fn side_by_side<'a>(
        self,
        scenes: impl IntoIterator<Item = (&'a str, &'a Scene)>,
    ) -> String {
        let drawn: Vec<_> =
            scenes.into_iter().map(|(name, scene)| (safe_text(name), self.draw(scene))).collect();
        let widths = drawn.iter().map(|(name, picture)| picture.width().max(name.chars().count()));
        let row_width: usize = widths.clone().map(|width| width + GUTTER).sum();
        if self.max_width.is_some_and(|room| row_width.saturating_sub(GUTTER) > room) {
            let stacked = drawn.iter().map(|(name, picture)| format!("{name}\n{picture}"));
            return stacked.collect::<Vec<_>>().join("\n");
        }
        let height = drawn.iter().map(|(_, picture)| picture.height() + 1).max().unwrap_or(0);
        let mut text = String::new();
        for y in 0..height {
            for ((name, picture), width) in drawn.iter().zip(widths.clone()) {
                let (line, used) = match y.checked_sub(1) {
                    None => (name.to_string(), name.chars().count()),
                    Some(y) => (picture.line(y, 0..picture.width()), picture.width()),
                };
                text += &line;
                text += &" ".repeat(width + GUTTER - used);
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text
    }

    /// One line that shows how each of these highlights looks, and what it means.
    pub fn legend<'a>(self, meanings: impl IntoIterator<Item = (Highlight, &'a str)>) -> String {
        let entry = |(why, meaning): (Highlight, &str)| {
            let [open, close] = highlights::brackets(why);
            let sample = self.styled(open.style, &[open.letter, ' ', close.letter]);
            format!("{sample} {}", safe_text(meaning))
        };
        meanings.into_iter().map(entry).collect::<Vec<_>>().join("   ")
    }

    /// The letter that stands for `colour` on a board, in that colour.
    pub fn swatch(self, colour: Colour) -> String {
        let glyph = cells::lettered(colour);
        self.styled(glyph.style, &[glyph.letter])
    }

    fn styled(self, style: Style, letters: &[char]) -> String {
        let style = if self.colour { style } else { Style::default() };
        let mut text = String::new();
        style.follow(Style::default(), &mut text);
        text.extend(letters);
        Style::default().follow(style, &mut text);
        text
    }

    /// Whichever of the two this terminal can show.
    fn pick<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }
}
