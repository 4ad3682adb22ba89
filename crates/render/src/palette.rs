//! The colours of a board, which is always drawn on white paper.

use quadrille_core::scene::{Colour, Highlight};

/// One colour, as a terminal's palette of 256 and SVG each name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    pub(crate) ansi: u8,
    pub(crate) hex: &'static str,
}

const fn paint(ansi: u8, hex: &'static str) -> Paint {
    Paint { ansi, hex }
}

pub(crate) const PAPER: Paint = paint(231, "#fff");
pub(crate) const PRINT: Paint = paint(16, "#111");
pub(crate) const FAINT: Paint = paint(250, "#9a9a9a");
pub(crate) const NOTE: Paint = paint(243, "#6f6f6f");
pub(crate) const PEN: Paint = paint(26, "#1d4f9e");
/// In SVG it is light enough for black borders and numbers to show on it.
pub(crate) const SHADED: Paint = paint(240, "#a0a6b0");
pub(crate) const BLOCK: Paint = paint(234, "#1c1c1c");
pub(crate) const HOLE: Paint = paint(247, "#ececec");
/// A block that has small numbers on it, which would fill in if they were printed white on black.
pub(crate) const PALE_BLOCK: Paint = paint(252, "#d6d6d6");
/// A border that must not be taken for a loop.
pub(crate) const PALE_BORDER: Paint = paint(245, "#8a8a8a");
pub(crate) const LIT: Paint = paint(229, "#fff5c2");

pub(crate) fn of(colour: Colour) -> Paint {
    match colour {
        Colour::Red => paint(160, "#d6332c"),
        Colour::Blue => paint(27, "#2563d9"),
        Colour::Yellow => paint(220, "#f2c210"),
        Colour::Violet => paint(92, "#8737c8"),
        Colour::Orange => paint(208, "#f5841f"),
        Colour::Green => paint(28, "#1e8a3c"),
        Colour::Black => PRINT,
        // Grey, to show on white paper.
        _ => paint(249, "#c4c4c4"),
    }
}

/// What can be read on top of `colour`.
pub(crate) fn over(colour: Colour) -> Paint {
    if matches!(colour, Colour::White | Colour::Yellow | Colour::Orange) { PRINT } else { PAPER }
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
    match why {
        Highlight::Fault => (paint(160, "#d11a1a"), paint(217, "#ffc9c9")),
        Highlight::Difference => (paint(130, "#c76a00"), paint(222, "#ffe1a8")),
        Highlight::Reason => (paint(25, "#0f74c4"), paint(153, "#cde6ff")),
        Highlight::Conclusion => (paint(22, "#13802f"), paint(157, "#c4f2cd")),
        _ => (paint(90, "#8a1c9c"), paint(219, "#f5d0fa")),
    }
}

/// Which of five steps a likelihood is on. Only the impossible is 0 and only the certain is 4.
pub(crate) fn heat_step(likelihood: f32) -> usize {
    [f32::MIN_POSITIVE, 1.0 / 3.0, 2.0 / 3.0, 1.0].iter().filter(|&&low| likelihood >= low).count()
}

pub(crate) const HEAT: [Paint; 5] = [
    PAPER,
    paint(195, "#e0f5f3"),
    paint(152, "#b0e0dc"),
    paint(116, "#7cc8c2"),
    paint(73, "#45a9a2"),
];
