use std::fmt::{self, Write};
use std::ops::Range;

use quadrille_grid::Point;

use super::{Layout, Terminal};
use crate::palette::{self, Paint};

/// A board drawn in characters. It displays as lines that each end in a line feed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(super) layout: Layout,
    pub(super) terminal: Terminal,
    width: usize,
    glyphs: Vec<Glyph>,
}

/// One character of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Glyph {
    pub(super) letter: char,
    pub(super) style: Style,
    pub(super) role: Role,
}

/// What a character is there for, which decides what may be written over it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Background,
    Line,
    Fill,
    Text,
}

/// Colours by their number among the 256; none is the terminal's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) ink: Option<u8>,
    pub(super) paper: Option<u8>,
    pub(super) bold: bool,
}

impl Style {
    pub(super) fn bold(ink: Paint, paper: Paint) -> Style {
        Style { ink: Some(ink.ansi), paper: Some(paper.ansi), bold: true }
    }

    /// Writes the escape code that changes from `before` to this style.
    pub(super) fn follow(self, before: Style, text: &mut String) {
        if self == before {
            return;
        }
        let lost = (before.bold && !self.bold)
            || (before.ink.is_some() && self.ink.is_none())
            || (before.paper.is_some() && self.paper.is_none());
        let before = if lost { Style::default() } else { before };
        text.push_str(if lost { "\x1b[0;" } else { "\x1b[" });
        if self.bold && !before.bold {
            text.push_str("1;");
        }
        for (code, now, was) in [(38, self.ink, before.ink), (48, self.paper, before.paper)] {
            if let Some(number) = now.filter(|_| now != was) {
                let _ = write!(text, "{code};5;{number};");
            }
        }
        text.pop();
        text.push('m');
    }
}

impl Glyph {
    /// Replaces the character and keeps the paper.
    pub(super) fn set(&mut self, letter: char, ink: Paint, role: Role) {
        let style = Style { ink: Some(ink.ansi), bold: role == Role::Text, ..self.style };
        *self = Glyph { letter, style, role };
    }
}

const SPACE: Glyph = Glyph {
    letter: ' ',
    style: Style { ink: None, paper: None, bold: false },
    role: Role::Background,
};

impl Picture {
    /// Empty margins round a sheet of paper.
    pub(super) fn blank(layout: Layout, terminal: Terminal) -> Picture {
        let width = layout.width();
        let glyphs = vec![SPACE; width * layout.height()];
        let mut picture = Picture { layout, terminal, width, glyphs };
        let (left, top) = layout.position(Point::new(0, 0));
        let (right, bottom) = layout.position(layout.far_corner());
        let style = Style { bold: false, ..Style::bold(palette::FAINT, palette::PAPER) };
        for y in top..=bottom {
            picture.run(left..right + 1, y).fill(Glyph { style, ..SPACE });
        }
        picture
    }

    /// Its width in characters.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Its height in lines.
    pub fn height(&self) -> usize {
        self.layout.height()
    }

    /// Where the parts of the grid stand.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Part of line `y`, for a view that scrolls. It has one character for each `x`, is blank
    /// outside the picture, and leaves the terminal's colours as it found them.
    pub fn line(&self, y: usize, xs: Range<usize>) -> String {
        let mut text = String::with_capacity(xs.len());
        let mut style = Style::default();
        for x in xs {
            let glyph = self.get(x, y).unwrap_or(SPACE);
            if self.terminal.colour {
                glyph.style.follow(style, &mut text);
                style = glyph.style;
            }
            text.push(glyph.letter);
        }
        Style::default().follow(style, &mut text);
        text
    }

    pub(super) fn get(&self, x: usize, y: usize) -> Option<Glyph> {
        (x < self.width && y < self.height()).then(|| self.glyphs[y * self.width + x])
    }

    pub(super) fn at(&mut self, x: usize, y: usize) -> &mut Glyph {
        &mut self.glyphs[y * self.width + x]
    }

    /// Some characters of one line, cut at its end.
    pub(super) fn run(&mut self, xs: Range<usize>, y: usize) -> &mut [Glyph] {
        let line = &mut self.glyphs[y * self.width..][..self.width];
        &mut line[xs.start.min(self.width)..xs.end.min(self.width)]
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.height())
            .try_for_each(|y| writeln!(f, "{}", self.line(y, 0..self.width).trim_end_matches(' ')))
    }
}
