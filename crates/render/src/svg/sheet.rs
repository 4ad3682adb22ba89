//! Writing SVG elements.

use std::fmt::{Arguments, Write};

use quadrille_grid::Point;

use crate::palette::Paint;
use crate::safe_text;

/// The side of a cell, in the picture's units.
pub(super) const CELL: f32 = 40.0;
pub(super) const HALF: f32 = CELL / 2.0;

/// Across and down from the grid's top left corner.
pub(super) type Spot = (f32, f32);

pub(super) fn spot(point: Point) -> Spot {
    (point.col() as f32 * HALF, point.row() as f32 * HALF)
}

/// The elements written so far. They carry no ids, classes or style sheets, which would reach
/// into a page that holds the picture.
#[derive(Default)]
pub(super) struct Sheet(pub(super) String);

impl Sheet {
    pub(super) fn add(&mut self, element: Arguments<'_>) {
        let _ = writeln!(self.0, "{element}");
    }

    /// Draws the path `data`, unless it is empty.
    pub(super) fn stroke(&mut self, data: &str, ink: Paint, width: f32, more: &str) {
        if !data.is_empty() {
            let ink = ink.hex;
            self.add(format_args!(
                r#"<path d="{data}" stroke="{ink}" stroke-width="{width}"{more}/>"#
            ));
        }
    }

    /// Fills the path `data`, unless it is empty.
    pub(super) fn fill(&mut self, data: &str, paint: Paint) {
        if !data.is_empty() {
            self.add(format_args!(r#"<path d="{data}" fill="{}"/>"#, paint.hex));
        }
    }

    pub(super) fn circle(&mut self, (x, y): Spot, radius: f32, fill: Paint, outline: Paint) {
        self.add(format_args!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}" stroke="{}" stroke-width="1.5"/>"#,
            fill.hex, outline.hex
        ));
    }

    /// Centres `text` on a spot, at `size` or as much smaller as it takes to fit in `room`.
    pub(super) fn text(&mut self, (x, y): Spot, text: &str, size: f32, room: f32, ink: Paint) {
        let text = safe_text(text);
        let ems: f32 = text.chars().map(|letter| if letter < '\u{2e80}' { 0.6 } else { 1.0 }).sum();
        let size = tenths(size.min(room / ems));
        // Printers' programs disagree about `dominant-baseline`, so the baseline is worked out here.
        let (x, y) = (tenths(x), tenths(y + 0.36 * size));
        self.add(format_args!(
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}">{}</text>"#,
            ink.hex,
            escape(&text)
        ));
    }
}

fn tenths(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

/// Adds a line through `spots` to the path `data`.
pub(super) fn trace(data: &mut String, spots: impl IntoIterator<Item = Spot>) {
    for (index, (x, y)) in spots.into_iter().enumerate() {
        let _ = write!(data, "{}{} {}", if index == 0 { 'M' } else { 'L' }, tenths(x), tenths(y));
    }
}

/// The path of a line through `spots`.
pub(super) fn line(spots: impl IntoIterator<Item = Spot>) -> String {
    let mut data = String::new();
    trace(&mut data, spots);
    data
}

/// The corners of a square, clockwise from its top left.
pub(super) fn square((x, y): Spot, half: f32) -> [Spot; 4] {
    [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
}

/// The path of a diagonal cross.
pub(super) fn cross(centre: Spot, half: f32) -> String {
    let [a, b, c, d] = square(centre, half);
    line([a, c]) + &line([b, d])
}

/// Safe text as the content of an element.
pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
