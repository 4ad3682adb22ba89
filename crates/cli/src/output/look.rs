//! Colour, characters and width.

use std::borrow::Cow;
use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use quadrille::Scene;
use quadrille::render::Terminal;

use crate::exit::Exit;

/// How a stream's text is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    /// Whether JSON is wanted, so that nothing need be drawn.
    pub(crate) json: bool,
    pub(crate) colour: bool,
    pub(crate) ascii: bool,
    pub(crate) terminal: Terminal,
    /// The columns that prose and boards side by side may take.
    pub(crate) width: usize,
}

impl Look {
    pub(super) fn new(json: bool, colour: bool, ascii: bool, width: Option<usize>) -> Look {
        let width = width.unwrap_or(100);
        let terminal = Terminal::new().with_colour(colour).with_ascii(ascii).with_max_width(width);
        Look { json, colour, ascii, terminal, width }
    }

    pub(crate) fn draw(self, scene: &Scene) -> String {
        self.terminal.draw(scene).to_string()
    }

    /// Draws with row and column numbers, for a text that names places.
    pub(crate) fn draw_numbered(self, scene: &Scene) -> String {
        self.terminal.with_coordinates(true).draw(scene).to_string()
    }

    /// Our own `text` with, under `--ascii`, its few other signs spelt out. A piece of loop becomes
    /// its compass letters, as in a file.
    pub(crate) fn words(self, text: &str) -> Cow<'_, str> {
        const SIGNS: [(char, &str); 9] = [
            ('×', "x"),
            ('…', "..."),
            ('’', "'"),
            ('─', "ew"),
            ('│', "ns"),
            ('┌', "se"),
            ('┐', "sw"),
            ('└', "ne"),
            ('┘', "nw"),
        ];
        if !self.ascii || text.is_ascii() {
            return text.into();
        }
        SIGNS.iter().fold(text.to_owned(), |text, &(sign, plain)| text.replace(sign, plain)).into()
    }

    pub(crate) fn paint(self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    pub(crate) fn bold(self, text: impl Display) -> String {
        self.paint(Style::new().bold(), text)
    }

    /// A verdict or a status, in the colour of its exit code.
    pub(crate) fn verdict(self, exit: Exit, text: impl Display) -> String {
        let colour = match exit {
            Exit::Success => AnsiColor::Green,
            Exit::RanOut => AnsiColor::Yellow,
            Exit::Failed | Exit::Unusable => AnsiColor::Red,
        };
        self.paint(colour.on_default().bold(), text)
    }
}

/// `1 puzzle`, `2 puzzles`.
pub(crate) fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}
