//! Colour, characters and width.

use std::borrow::Cow;
use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use quadrille::Scene;
use quadrille::jobs::{Figure, Reply};
use quadrille::render::Terminal;

use crate::exit::Exit;

/// How results and errors are drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    /// Whether JSON is wanted, so that nothing need be drawn.
    pub(crate) json: bool,
    pub(crate) colour: bool,
    /// Whether standard error has colour.
    pub(crate) colours_errors: bool,
    pub(crate) ascii: bool,
    pub(crate) terminal: Terminal,
    /// The columns that prose and boards side by side may take.
    pub(crate) width: usize,
}

impl Look {
    pub(super) fn new(
        json: bool,
        [colour, colours_errors]: [bool; 2],
        ascii: bool,
        width: Option<usize>,
    ) -> Look {
        let width = width.unwrap_or(100);
        let terminal = Terminal::new().with_colour(colour).with_ascii(ascii).with_max_width(width);
        Look { json, colour, colours_errors, ascii, terminal, width }
    }

    /// The same, for text that goes to standard error.
    pub(crate) fn for_stderr(self) -> Look {
        Look::new(self.json, [self.colours_errors; 2], self.ascii, Some(self.width))
    }

    /// The picture and the lines that belong under it.
    pub(crate) fn figure(self, figure: &Figure) -> String {
        self.terminal.draw(&figure.scene()).to_string() + &lines(figure.lines())
    }

    /// The same with row and column numbers, for a text that names places.
    pub(crate) fn numbered_figure(self, figure: &Figure) -> String {
        Look { terminal: self.terminal.with_coordinates(true), ..self }.figure(figure)
    }

    pub(crate) fn side_by_side(self, figures: &[Figure]) -> String {
        let scenes: Vec<Scene> = figures.iter().map(Figure::scene).collect();
        self.terminal.side_by_side(figures.iter().map(Figure::caption).zip(&scenes))
    }

    /// A line that says what the figure's marks mean, if it has any.
    pub(crate) fn legend(self, figure: &Figure) -> String {
        let legend = self.terminal.legend(figure.legend());
        if legend.is_empty() { legend } else { legend + "\n" }
    }

    /// `text` wrapped to the width, with `label` before its first line and the others hanging.
    pub(crate) fn paragraph(self, label: &str, text: &str) -> String {
        let indent = " ".repeat(label.len());
        let options = textwrap::Options::new(self.width)
            .initial_indent(label)
            .subsequent_indent(&indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(&self.words(text), options) + "\n"
    }

    /// Our own `text` with, under `--ascii`, its few other signs spelt out. A piece of loop becomes
    /// its compass letters, as in a file.
    pub(crate) fn words(self, text: &str) -> Cow<'_, str> {
        const SIGNS: [(char, &str); 10] = [
            ('×', "x"),
            ('\u{a0}', " "),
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
    pub(crate) fn verdict(self, exit: impl Into<Exit>, text: impl Display) -> String {
        let colour = match exit.into() {
            Exit::Success => AnsiColor::Green,
            Exit::RanOut => AnsiColor::Yellow,
            Exit::Failed | Exit::Unusable => AnsiColor::Red,
        };
        self.paint(colour.on_default().bold(), text)
    }

    /// The verdict of `reply`, and in brackets what it means.
    pub(crate) fn explained_verdict<T>(
        self,
        reply: &Reply<T>,
        verdict: impl Display,
        meaning: &str,
    ) -> String {
        format!("{} ({meaning})", self.verdict(reply.outcome(), verdict))
    }
}

/// Each item on a line of its own.
pub(crate) fn lines(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}
