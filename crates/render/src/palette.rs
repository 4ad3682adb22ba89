//! The colours of a board, which is drawn on white paper unless a web page restyles it.

use quadrille_core::scene::{Colour, Highlight};

/// One colour, as a terminal's palette of 256 and SVG each name it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paint {
    pub(crate) ansi: u8,
    pub(crate) hex: &'static str,
    /// The name by which a web page may change it. A colour that the rules speak of has none.
    pub(crate) name: Option<&'static str>,
}

impl PartialEq for Paint {
    fn eq(&self, other: &Paint) -> bool {
        (self.ansi, self.hex) == (other.ansi, other.hex)
    }
}

const fn paint(ansi: u8, hex: &'static str) -> Paint {
    Paint { ansi, hex, name: None }
}

impl Paint {
    const fn named(self, name: &'static str) -> Paint {
        Paint { name: Some(name), ..self }
    }
}

pub(crate) const WHITE: Paint = paint(231, "#fff");
pub(crate) const BLACK: Paint = paint(16, "#111");
pub(crate) const OFF_WHITE: Paint = paint(247, "#ececec");
pub(crate) const PAPER: Paint = WHITE.named("paper");
pub(crate) const PRINT: Paint = BLACK.named("print");
pub(crate) const DOT: Paint = BLACK.named("dot");
pub(crate) const FAINT: Paint = paint(250, "#9a9a9a").named("faint");
pub(crate) const NOTE: Paint = paint(243, "#6f6f6f").named("note");
pub(crate) const COORDINATE: Paint = NOTE.named("coordinate");
pub(crate) const PEN: Paint = paint(26, "#1d4f9e").named("pen");
/// In SVG it is light enough for black borders and numbers to show on it.
pub(crate) const SHADED: Paint = paint(240, "#a0a6b0").named("shaded");
pub(crate) const BLOCK: Paint = paint(234, "#1c1c1c").named("block");
pub(crate) const HOLE: Paint = OFF_WHITE.named("hole");
/// A block that has small numbers on it, which would fill in if they were printed white on black.
pub(crate) const PALE_BLOCK: Paint = paint(252, "#d6d6d6").named("pale-block");
/// A border that must not be taken for a loop.
pub(crate) const PALE_BORDER: Paint = paint(245, "#8a8a8a").named("pale-border");
pub(crate) const LIT: Paint = paint(229, "#fff5c2").named("lit");

pub(crate) fn of(colour: Colour) -> Paint {
    match colour {
        Colour::Red => paint(160, "#d6332c"),
        Colour::Blue => paint(27, "#2563d9"),
        Colour::Yellow => paint(220, "#f2c210"),
        Colour::Violet => paint(92, "#8737c8"),
        Colour::Orange => paint(208, "#f5841f"),
        Colour::Green => paint(28, "#1e8a3c"),
        Colour::Black => BLACK,
        // Grey, to show on white paper.
        _ => paint(249, "#c4c4c4"),
    }
}

/// What can be read on top of `colour`.
pub(crate) fn over(colour: Colour) -> Paint {
    if matches!(colour, Colour::White | Colour::Yellow | Colour::Orange) { BLACK } else { WHITE }
}

/// Stands for `colour` where there is none. Black is `K`, as printers have it.
pub(crate) fn letter(colour: Colour) -> char {
    match colour {
        Colour::Red => 'R',
        Colour::Blue => 'B',
        Colour::Yellow => 'Y',
        Colour::Violet => 'V',
        Colour::Orange => 'O',
        Colour::Green => 'G',
        Colour::Black => 'K',
        _ => 'W',
    }
}

/// The strong and the pale colour of a highlight.
pub(crate) fn highlight(why: Highlight) -> (Paint, Paint) {
    let pair = |[name, pale_name]: [&'static str; 2], strong: Paint, pale: Paint| {
        (strong.named(name), pale.named(pale_name))
    };
    match why {
        Highlight::Fault => {
            pair(["fault", "pale-fault"], paint(160, "#d11a1a"), paint(217, "#ffc9c9"))
        }
        Highlight::Difference | Highlight::Trial => {
            pair(["doubt", "pale-doubt"], paint(130, "#c76a00"), paint(222, "#ffe1a8"))
        }
        Highlight::Reason | Highlight::Unfinished => {
            pair(["reason", "pale-reason"], paint(25, "#0f74c4"), paint(153, "#cde6ff"))
        }
        Highlight::Conclusion => {
            pair(["conclusion", "pale-conclusion"], paint(22, "#13802f"), paint(157, "#c4f2cd"))
        }
        _ => pair(["cursor", "pale-cursor"], paint(90, "#8a1c9c"), paint(219, "#f5d0fa")),
    }
}

/// Which of five steps a likelihood is on. Only the impossible is 0 and only the certain is 4.
pub(crate) fn heat_step(likelihood: f32) -> usize {
    [f32::MIN_POSITIVE, 1.0 / 3.0, 2.0 / 3.0, 1.0].iter().filter(|&&low| likelihood >= low).count()
}

pub(crate) const HEAT: [Paint; 5] = [
    PAPER,
    paint(195, "#e0f5f3").named("heat-1"),
    paint(152, "#b0e0dc").named("heat-2"),
    paint(116, "#7cc8c2").named("heat-3"),
    paint(73, "#45a9a2").named("heat-4"),
];
