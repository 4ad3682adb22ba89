//! Writing SVG elements.

use std::borrow::Cow;
use std::fmt::{Arguments, Write};

use quadrille_core::Language;
use quadrille_grid::{Dir, Point};

use crate::palette::{BLOCK, PEN, PRINT, Paint};
use crate::safe_text;

/// The side of a cell, in the picture's units.
pub(super) const CELL: f32 = 40.0;
pub(super) const HALF: f32 = CELL / 2.0;
/// The width allowed for a Latin letter or a digit, in units of its size.
pub(super) const LETTER: f32 = 0.6;

/// Across and down from the grid's top left corner.
pub(super) type Spot = (f32, f32);

pub(super) fn spot(point: Point) -> Spot {
    (point.col() as f32 * HALF, point.row() as f32 * HALF)
}

/// The elements written so far. They carry no ids, classes or style sheets, which would reach
/// into a page that holds the picture.
pub(super) struct Sheet {
    pub(super) svg: String,
    pub(super) mono: bool,
    pub(super) is_for_screen: bool,
    pub(super) language: Language,
}

impl Sheet {
    pub(super) fn add(&mut self, element: Arguments<'_>) {
        let _ = writeln!(self.svg, "{element}");
    }

    /// `paint`, or in black and white the grey that is as bright. On a screen the page may change it.
    pub(super) fn hex(&self, paint: Paint) -> String {
        if let Some(name) = paint.name.filter(|_| self.is_for_screen) {
            return ["var(--board-", name, ",", paint.hex, ")"].concat();
        }
        let long = u32::from_str_radix(&paint.hex[1..], 16).ok().filter(|_| paint.hex.len() == 7);
        match long.map(u32::to_be_bytes) {
            // A printer makes a grey of dots, so what is nearly black is better wholly black.
            _ if self.mono && [PRINT, BLOCK, PEN].contains(&paint) => "#000".to_owned(),
            Some([_, red, green, blue]) if self.mono => {
                let grey = (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10;
                format!("#{grey:02x}{grey:02x}{grey:02x}")
            }
            _ => paint.hex.to_owned(),
        }
    }

    /// Draws the path `data`, unless it is empty.
    pub(super) fn stroke(&mut self, data: &str, ink: Paint, width: f32, more: &str) {
        if !data.is_empty() {
            let ink = self.hex(ink);
            self.add(format_args!(
                r#"<path d="{data}" stroke="{ink}" stroke-width="{width}"{more}/>"#
            ));
        }
    }

    /// Fills the path `data`, unless it is empty.
    pub(super) fn fill(&mut self, data: &str, paint: Paint) {
        if !data.is_empty() {
            self.add(format_args!(r#"<path d="{data}" fill="{}"/>"#, self.hex(paint)));
        }
    }

    pub(super) fn circle(&mut self, (x, y): Spot, radius: f32, fill: Paint, outline: Paint) {
        self.open("<circle", [("cx", x), ("cy", y), ("r", radius)]);
        let [fill, outline] = [fill, outline].map(|paint| self.hex(paint));
        self.svg.extend([
            " fill=\"",
            &fill,
            "\" stroke=\"",
            &outline,
            "\" stroke-width=\"1.5\"/>\n",
        ]);
    }

    /// Starts an element of which a board may have hundreds, without the cost of `format_args!`.
    fn open(&mut self, start: &str, lengths: [(&str, f32); 3]) {
        self.svg += start;
        for (name, length) in lengths {
            self.svg.extend([" ", name, "=\""]);
            push_tenths(&mut self.svg, length);
            self.svg.push('"');
        }
    }

    /// Centres `text` on a spot, at `size` or as much smaller as it takes to fit in `room`.
    pub(super) fn text(&mut self, (x, y): Spot, text: &str, size: f32, room: f32, ink: Paint) {
        let text = safe_text(text);
        let size = tenths(size.min(room / ems(&text)));
        // Printers' programs disagree about `dominant-baseline`, so the baseline is worked out here.
        self.open("<text", [("x", x), ("y", y + 0.36 * size), ("font-size", size)]);
        let ink = self.hex(ink);
        self.svg.extend([" fill=\"", &ink, "\">", &escape(&text), "</text>\n"]);
    }
}

/// About how wide `text` is, in units of its size.
pub(super) fn ems(text: &str) -> f32 {
    text.chars().map(|letter| if letter < '\u{2e80}' { LETTER } else { 1.0 }).sum()
}

pub(super) fn tenths(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

/// Writes [`tenths`] as a whole number, since formatting floats took half of a picture's time.
fn push_tenths(text: &mut String, length: f32) {
    let tenths = (length * 10.0).round() as i32;
    let (whole, tenth) = (tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10);
    text.extend((tenths < 0).then_some('-'));
    text.push_str(itoa::Buffer::new().format(whole));
    if tenth > 0 {
        text.extend(['.', char::from(b'0' + tenth as u8)]);
    }
}

/// Adds a line through `spots` to the path `data`.
pub(super) fn trace(data: &mut String, spots: impl IntoIterator<Item = Spot>) {
    for (index, (x, y)) in spots.into_iter().enumerate() {
        data.push(if index == 0 { 'M' } else { 'L' });
        push_tenths(data, x);
        data.push(' ');
        push_tenths(data, y);
    }
}

/// The path of a line through `spots`.
pub(super) fn line(spots: impl IntoIterator<Item = Spot>) -> String {
    let mut data = String::with_capacity(48);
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

/// A line with an arrowhead at `tip`.
pub(super) fn arrow(sheet: &mut Sheet, tip @ (x, y): Spot, dir: Dir, length: f32, ink: Paint) {
    let (down, right) = (dir.delta().0 as f32, dir.delta().1 as f32);
    let at =
        |back: f32, aside: f32| (x - back * right + aside * down, y - back * down + aside * right);
    sheet.stroke(&line([at(length, 0.0), at(7.0, 0.0)]), ink, 1.8, "");
    sheet.fill(&line([tip, at(9.0, -4.0), at(9.0, 4.0)]), ink);
}

/// Safe text as the content of an element.
pub(super) fn escape(text: &str) -> Cow<'_, str> {
    if !text.contains(['&', '<', '>']) {
        return text.into();
    }
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").into()
}
