//! The board, in layers from the paper up.

use quadrille_core::scene::{Fill, Item, Ruling, Scene, Stroke};
use quadrille_grid::{Cell, Dir, Edge, Point, Size};

use super::sheet::{CELL, Sheet, arrow, cross, line, spot, trace};
use super::{fills, highlights, symbols};
use crate::palette;
use crate::visible;

/// The room outside the frame for the arrow at an opening.
pub(super) const ARROW: f32 = 20.0;
const ROUND: &str = r#" stroke-linecap="round""#;
const SQUARE: &str = r#" stroke-linecap="square" stroke-linejoin="miter""#;

pub(super) fn draw(scene: &Scene, sheet: &mut Sheet) {
    let fills = fills::draw(scene, sheet);
    // A block that has small numbers on it is as pale as paper.
    let has_pale_blocks = fills::has_pale_blocks(scene);
    let pale = fills.map(|&fill| match fill {
        None | Some(Fill::Lit | Fill::Heat(_)) => true,
        fill => fill == Some(Fill::Block) && has_pale_blocks,
    });
    highlights::draw_tints(scene, &pale, sheet);
    draw_ruling(scene, sheet);
    symbols::draw_hollow(scene, sheet);
    draw_strokes(scene, sheet);
    highlights::draw_outlines(scene, &pale, sheet);
    symbols::draw(scene, &fills, sheet);
}

pub(super) fn starts(scene: &Scene) -> Vec<(Edge, Dir)> {
    let start =
        |item: &Item| if let Item::Start(edge, dir) = *item { Some((edge, dir)) } else { None };
    visible(scene).filter_map(start).collect()
}

fn draw_ruling(scene: &Scene, sheet: &mut Sheet) {
    let size = scene.size();
    let (width, height) = (size.cols() as f32 * CELL, size.rows() as f32 * CELL);
    let mut data = String::new();
    if scene.ruling() == Ruling::Dots {
        for corner in size.corners() {
            trace(&mut data, [spot(Point::new(2 * corner.row(), 2 * corner.col())); 2]);
        }
        return sheet.stroke(&data, palette::DOT, 5.0, ROUND);
    }
    for y in (1..size.rows()).map(|row| row as f32 * CELL) {
        trace(&mut data, [(0.0, y), (width, y)]);
    }
    for x in (1..size.cols()).map(|col| col as f32 * CELL) {
        trace(&mut data, [(x, 0.0), (x, height)]);
    }
    let dashes = r#" stroke-dasharray="4" stroke-dashoffset="2""#;
    let is_dashed =
        scene.ruling() == Ruling::Dashed || (scene.ruling() == Ruling::Faint && has_borders(scene));
    sheet.stroke(&data, palette::FAINT, 1.0, if is_dashed { dashes } else { "" });
}

fn has_borders(scene: &Scene) -> bool {
    visible(scene).any(|item| matches!(item, Item::Stroke(_, Stroke::Border)))
}

fn draw_frame(scene: &Scene, sheet: &mut Sheet) {
    let (size, starts) = (scene.size(), starts(scene));
    let (width, height) = (size.cols() as f32 * CELL, size.rows() as f32 * CELL);
    let is_open = |edge: &Edge| starts.iter().any(|(start, _)| start == edge);
    let frame = if size.frame().any(|edge| is_open(&edge)) {
        let closed = size.frame().filter(|edge| !is_open(edge));
        closed.map(|edge| path(size, edge, Stroke::Border)).collect()
    } else {
        line([(0.0, 0.0), (width, 0.0), (width, height), (0.0, height), (0.0, 0.0)])
    };
    sheet.stroke(&frame, palette::PRINT, 3.5, SQUARE);
}

fn draw_strokes(scene: &Scene, sheet: &mut Sheet) {
    let is_faint = scene.ruling() == Ruling::Faint;
    let border = if is_faint { palette::PALE_BORDER } else { palette::PRINT };
    let pens = [
        (Stroke::Empty, palette::NOTE, 1.2, ROUND),
        (Stroke::Implied, palette::PEN, 2.5, SQUARE),
        (Stroke::Border, border, 3.0, SQUARE),
        (Stroke::Along, palette::PEN, 4.0, ROUND),
        (Stroke::Across, palette::PEN, 6.0, ROUND),
    ];
    for (sort, ink, width, caps) in pens {
        let paths = visible(scene).filter_map(|item| match *item {
            Item::Stroke(edge, stroke) if stroke == sort => Some(path(scene.size(), edge, stroke)),
            _ => None,
        });
        sheet.stroke(&paths.collect::<String>(), ink, width, caps);
        // Over the ends of the borders, and under the player's lines.
        if sort == Stroke::Border && scene.ruling() != Ruling::Dots {
            draw_frame(scene, sheet);
        }
    }
    for item in visible(scene) {
        if let Item::Trace(points, colour) = item {
            let data = line(points.iter().copied().map(spot));
            if sheet.mono {
                sheet.stroke(&data, palette::PRINT, 2.2, ROUND);
            } else {
                sheet.stroke(&data, palette::PRINT, 3.8, ROUND);
                sheet.stroke(&data, palette::of(*colour), 2.6, ROUND);
            }
        }
    }
    for (edge, dir) in starts(scene) {
        let ((x, y), (down, right)) = (spot(edge.centre()), dir.delta());
        let length = if scene.size().sides(edge).contains(&None) { ARROW + 6.0 } else { 16.0 };
        let tip = (x + 8.0 * right as f32, y + 8.0 * down as f32);
        arrow(sheet, tip, dir, length, palette::PRINT);
    }
}

fn path(size: Size, edge: Edge, stroke: Stroke) -> String {
    match stroke {
        Stroke::Empty => cross(spot(edge.centre()), 3.5),
        Stroke::Across => {
            line(size.sides(edge).map(|side| spot(side.map_or(edge.centre(), Cell::centre))))
        }
        _ => line(edge.corners().map(|end| spot(Point::new(2 * end.row(), 2 * end.col())))),
    }
}
