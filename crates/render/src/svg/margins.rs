//! What stands round the frame: labels, and the numbers of the rows and columns.

use quadrille_core::scene::{Ruling, Scene};
use quadrille_grid::{Cell, Dir, Edge};

use super::board::{ARROW, starts};
use super::colours;
use super::sheet::{CELL, HALF, Sheet, Spot, line, spot};
use crate::{is_labelled_all_round, labels, palette, side};

/// Blank paper round everything.
pub(super) const MARGIN: f32 = 10.0;
/// The room for labels or for coordinates.
const BAND: f32 = 30.0;
/// On a screen, the blank paper is this wide and holds the coordinates.
const SCREEN_MARGIN: f32 = 18.0;
/// There, the coordinates need a band only to keep them from the labels.
const SCREEN_BAND: f32 = 12.0;

/// The bands on each side, in the order of `Dir::ALL`. Arrows are nearest the frame, then numbers.
pub(super) struct Margins {
    blank: f32,
    is_numbered: bool,
    arrows: [f32; 4],
    numbers: [f32; 4],
    labels: [f32; 4],
}

impl Margins {
    pub(super) fn new(scene: &Scene, coordinates: bool, is_for_screen: bool) -> Margins {
        let is_numbered = coordinates && !is_labelled_all_round(scene);
        let has_labels = |dir| labels(scene).any(|label| side(label.0) == dir);
        let has_band = |dir| {
            is_numbered && matches!(dir, Dir::Up | Dir::Left) && (!is_for_screen || has_labels(dir))
        };
        let band = |room: f32, is_wanted: &dyn Fn(Dir) -> bool| {
            Dir::ALL.map(|dir| if is_wanted(dir) { room } else { 0.0 })
        };
        let mut openings = starts(scene);
        openings.retain(|&(edge, _)| scene.size().sides(edge).contains(&None));
        Margins {
            blank: match scene.ruling() {
                _ if is_numbered && is_for_screen => SCREEN_MARGIN,
                // With no frame, only space tells a grid from the one beside it.
                Ruling::Dots => HALF,
                _ => MARGIN,
            },
            is_numbered,
            arrows: band(ARROW, &|dir| openings.iter().any(|&(edge, _)| side(edge) == dir)),
            numbers: band(if is_for_screen { SCREEN_BAND } else { BAND }, &has_band),
            labels: band(BAND, &has_labels),
        }
    }

    /// The room that each side takes.
    pub(super) fn widths(&self) -> [f32; 4] {
        [0, 1, 2, 3]
            .map(|side| self.blank + self.arrows[side] + self.numbers[side] + self.labels[side])
    }

    pub(super) fn draw(&self, scene: &Scene, sheet: &mut Sheet) {
        let all_round = is_labelled_all_round(scene);
        let (size, ink) = if all_round { (13.0, palette::NOTE) } else { (18.0, palette::PRINT) };
        for (edge, text, colour) in labels(scene) {
            let side = side(edge) as usize;
            let (x, y) = outside(edge, self.arrows[side] + self.numbers[side]);
            if let Some(colour) = colour {
                let (letter, _) = colours::words(colour, sheet.language);
                colours::disc(sheet, (x, y), 16.5, colour);
                sheet.text((x, y - 4.0), text, 13.0, 26.0, colours::over(colour, sheet));
                sheet.text((x, y + 8.5), &letter, 11.0, 26.0, colours::over(colour, sheet));
            } else if all_round && sheet.is_for_screen {
                draw_port(sheet, edge, text);
            } else {
                sheet.text((x, y), text, size, CELL, ink);
            }
        }
        if self.is_numbered {
            let rows = (0..scene.size().rows()).map(|row| (row, Cell::new(row, 0), Dir::Left));
            let cols = (0..scene.size().cols()).map(|col| (col, Cell::new(0, col), Dir::Up));
            for (index, cell, dir) in rows.chain(cols) {
                let (side, number) = (dir as usize, (index + 1).to_string());
                let (gap, size, room) = match sheet.is_for_screen {
                    true => (self.arrows[side] - 10.0, 10.5, 15.0),
                    false => (self.arrows[side], 13.0, BAND),
                };
                sheet.text(
                    outside(Edge::of(cell, dir), gap),
                    &number,
                    size,
                    room,
                    palette::COORDINATE,
                );
            }
        }
    }
}

/// An arrowhead that points into the grid, with its name behind it.
fn draw_port(sheet: &mut Sheet, edge: Edge, name: &str) {
    let ((x, y), (down, right)) = (outside(edge, -4.0), side(edge).delta());
    let wing = |aside: f32| (x + aside * down as f32, y + aside * right as f32);
    sheet.fill(&line([outside(edge, -14.0), wing(-7.5), wing(7.5)]), palette::PEN);
    sheet.text(outside(edge, 7.0), name, 12.0, CELL, palette::NOTE);
}

/// The middle of the band that starts `gap` outside an edge of the frame.
pub(super) fn outside(edge: Edge, gap: f32) -> Spot {
    let ((x, y), (down, right)) = (spot(edge.centre()), side(edge).delta());
    (x + right as f32 * (gap + HALF), y + down as f32 * (gap + HALF))
}
