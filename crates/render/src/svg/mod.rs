//! Scenes as SVG.

mod board;
mod sheet;
mod symbols;

use quadrille_core::Scene;
use quadrille_grid::{Cell, Dir, Edge, Size};

use crate::{is_labelled_all_round, labels, palette, safe_text, side};
use sheet::{CELL, HALF, Sheet, Spot, escape, spot};

/// Blank paper round everything.
const MARGIN: f32 = 10.0;
/// The room for labels, for coordinates or for the title.
const BAND: f32 = 30.0;
/// The narrowest that a title's letters get before its end is left off.
const NARROWEST_LETTER: f32 = 6.0;

/// Draws scenes as SVG. A picture needs nothing outside itself, and any number of them can stand
/// in one HTML page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Svg {
    title: Option<String>,
    coordinates: bool,
}

impl Svg {
    /// The default way to draw: no title and no coordinates.
    pub fn new() -> Svg {
        Svg::default()
    }

    /// Prints a title above the board. Whatever it holds, it stays text.
    #[must_use]
    pub fn with_title(self, title: &str) -> Svg {
        Svg { title: Some(safe_text(title).into_owned()).filter(|title| !title.is_empty()), ..self }
    }

    /// Whether to number the rows and columns.
    #[must_use]
    pub fn with_coordinates(self, coordinates: bool) -> Svg {
        Svg { coordinates, ..self }
    }

    /// Draws one scene, as an `<svg>` element.
    pub fn draw(&self, scene: &Scene) -> String {
        let size = scene.size();
        let numbered = self.coordinates && !is_labelled_all_round(scene);
        let band = |wanted: bool| if wanted { BAND } else { 0.0 };
        let numbers = Dir::ALL.map(|dir| band(numbered && matches!(dir, Dir::Up | Dir::Left)));
        let [top, right, bottom, left] = Dir::ALL.map(|dir| {
            MARGIN + numbers[dir as usize] + band(labels(scene).any(|label| side(label.0) == dir))
        });
        let (top, across) = (top + band(self.title.is_some()), size.cols() as f32 * CELL);
        let (width, height) = (left + across + right, top + size.rows() as f32 * CELL + bottom);

        let mut sheet = Sheet::default();
        sheet.add(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="-{left} -{top} {width} {height}" fill="none" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linejoin="round">"#
        ));
        if let Some(title) = &self.title {
            sheet.add(format_args!("<title>{}</title>", escape(title)));
        }
        sheet.add(format_args!(
            r#"<rect x="-{left}" y="-{top}" width="{width}" height="{height}" fill="{}"/>"#,
            palette::PAPER.hex
        ));
        if let Some(title) = &self.title {
            let shown = shorten(title, (across / NARROWEST_LETTER) as usize);
            sheet.text((across / 2.0, HALF - top), &shown, 20.0, across, palette::PRINT);
        }
        board::draw(scene, &mut sheet);
        draw_labels(scene, numbers, &mut sheet);
        if numbered {
            draw_coordinates(size, &mut sheet);
        }
        sheet.add(format_args!("</svg>"));
        sheet.0
    }
}

fn shorten(text: &str, limit: usize) -> String {
    let mut short: String = text.chars().take(limit).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    short
}

/// The middle of the band that starts `gap` outside an edge of the frame.
fn outside(edge: Edge, gap: f32) -> Spot {
    let ((x, y), (down, right)) = (spot(edge.centre()), side(edge).delta());
    (x + right as f32 * (gap + HALF), y + down as f32 * (gap + HALF))
}

/// `numbers` is the room that coordinates take on each side.
fn draw_labels(scene: &Scene, numbers: [f32; 4], sheet: &mut Sheet) {
    let (size, ink) =
        if is_labelled_all_round(scene) { (13.0, palette::NOTE) } else { (18.0, palette::PRINT) };
    for (edge, text, colour) in labels(scene) {
        let (x, y) = outside(edge, numbers[side(edge) as usize]);
        if let Some(colour) = colour {
            let (letter, ink) = (palette::letter(colour).to_string(), palette::over(colour));
            sheet.circle((x, y), 16.0, palette::of(colour), palette::PAPER);
            sheet.text((x, y - 4.0), text, 13.0, 26.0, ink);
            sheet.text((x, y + 8.0), &letter, 9.0, 26.0, ink);
        } else {
            sheet.text((x, y), text, size, CELL, ink);
        }
    }
}

fn draw_coordinates(size: Size, sheet: &mut Sheet) {
    let rows = (0..size.rows()).map(|row| (row, Cell::new(row, 0).edges()[3]));
    let cols = (0..size.cols()).map(|col| (col, Cell::new(0, col).edges()[0]));
    for (index, edge) in rows.chain(cols) {
        sheet.text(outside(edge, 0.0), &(index + 1).to_string(), 13.0, BAND, palette::NOTE);
    }
}
