//! Highlights: a tint under the grid, and an outline over it.

use quadrille_core::scene::{Highlight, Item, Scene};
use quadrille_grid::{Grid, Place};

use super::margins::outside;
use super::sheet::{HALF, Sheet, line, spot, square};
use crate::{is_labelled_all_round, palette, visible};

pub(super) fn draw_tints(scene: &Scene, pale_cells: &Grid<bool>, sheet: &mut Sheet) {
    for (place, why) in highlights(scene) {
        let is_plain = why == Highlight::Trial || is_screen_cursor(why, sheet);
        if !is_plain && !is_dark(pale_cells, place) {
            let tint = sheet.hex(palette::highlight(why).1);
            outline(scene, sheet, (place, why), &format!(r#"fill="{tint}""#));
        }
    }
}

pub(super) fn draw_outlines(scene: &Scene, pale_cells: &Grid<bool>, sheet: &mut Sheet) {
    for (place, why) in highlights(scene) {
        let (strong, pale) = palette::highlight(why);
        let dashes = match why {
            Highlight::Trial => {
                draw_trial(sheet, place);
                continue;
            }
            Highlight::Difference | Highlight::Unfinished => r#" stroke-dasharray="5 3""#,
            Highlight::Reason => r#" stroke-dasharray="0.1 4" stroke-linecap="round""#,
            Highlight::Cursor if !sheet.is_for_screen => r#" stroke-dasharray="9 3 2 3""#,
            _ => "",
        };
        if is_dark(pale_cells, place) && !is_screen_cursor(why, sheet) {
            let pale = sheet.hex(pale);
            outline(scene, sheet, (place, why), &format!(r#"stroke="{pale}" stroke-width="5.5""#));
        }
        let paint = format!(r#"stroke="{}" stroke-width="2.5"{dashes}"#, sheet.hex(strong));
        outline(scene, sheet, (place, why), &paint);
    }
}

fn highlights(scene: &Scene) -> impl Iterator<Item = (Place, Highlight)> {
    visible(scene).filter_map(|item| match *item {
        Item::Highlight(place, why) => Some((place, why)),
        _ => None,
    })
}

/// That is one plain outline, which the page can hide.
fn is_screen_cursor(why: Highlight, sheet: &Sheet) -> bool {
    why == Highlight::Cursor && sheet.is_for_screen
}

fn is_dark(pale_cells: &Grid<bool>, place: Place) -> bool {
    matches!(place, Place::Cell(cell) if !pale_cells[cell])
}

/// Each highlight has its own corners and dashes, so that it survives printing in grey.
fn outline(scene: &Scene, sheet: &mut Sheet, (place, why): (Place, Highlight), paint: &str) {
    let is_port = |edge| scene.size().sides(edge).contains(&None) && is_labelled_all_round(scene);
    let (centre, half) = match place {
        // Between the candidates and the lines round the cell.
        Place::Cell(_) if is_screen_cursor(why, sheet) => (spot(place.centre()), HALF - 2.8),
        Place::Cell(_) => (spot(place.centre()), HALF - 3.5),
        Place::Edge(edge) if sheet.is_for_screen && is_port(edge) => {
            (outside(edge, 1.0), HALF - 1.5)
        }
        Place::Edge(_) => (spot(place.centre()), 9.0),
    };
    let radius = match why {
        Highlight::Reason | Highlight::Unfinished => half / 2.0,
        Highlight::Conclusion => half,
        Highlight::Cursor if sheet.is_for_screen => 5.0,
        _ => 0.0,
    };
    let ((x, y), side) = (square(centre, half)[0], 2.0 * half);
    sheet.add(format_args!(
        r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{radius}" {paint}/>"#
    ));
}

/// A branch has many marks, so each gets only a turned-down corner or a ring.
fn draw_trial(sheet: &mut Sheet, place: Place) {
    let (ink, centre @ (x, y)) = (palette::highlight(Highlight::Trial).0, spot(place.centre()));
    if let Place::Cell(_) = place {
        let (right, top) = square(centre, HALF - 1.0)[1];
        sheet.fill(&line([(right, top), (right, top + 11.0), (right - 11.0, top)]), ink);
    } else {
        let ink = sheet.hex(ink);
        sheet.add(format_args!(
            r#"<circle cx="{x}" cy="{y}" r="6.5" stroke="{ink}" stroke-width="2"/>"#
        ));
    }
}
