//! The board, in layers from the paper up.

use quadrille_core::scene::{Fill, Highlight, Item, Ruling, Scene, Stroke};
use quadrille_grid::{Cell, Edge, Grid, Place, Point, Size};

use super::sheet::{CELL, HALF, Sheet, Spot, cross, line, spot, square, trace};
use super::symbols;
use crate::palette::{self, Paint};
use crate::visible;

const ROUND: &str = r#" stroke-linecap="round""#;
const SQUARE: &str = r#" stroke-linecap="square" stroke-linejoin="miter""#;

pub(super) fn draw(scene: &Scene, sheet: &mut Sheet) {
    let fills = draw_fills(scene, sheet);
    for (place, why) in highlights(scene) {
        let is_dark = matches!(place, Place::Cell(cell) if is_solid(fills[cell]));
        if !is_dark {
            let tint = palette::highlight(why).1.hex;
            outline(sheet, place, why, &format!(r#"fill="{tint}""#));
        }
    }
    draw_ruling(scene, sheet);
    draw_strokes(scene, sheet);
    symbols::draw(scene, &fills, sheet);
    for (place, why) in highlights(scene) {
        let dashes = match why {
            Highlight::Difference => r#" stroke-dasharray="5 3""#,
            Highlight::Reason => r#" stroke-dasharray="0.1 4" stroke-linecap="round""#,
            Highlight::Cursor => r#" stroke-dasharray="9 3 2 3""#,
            _ => "",
        };
        let (strong, pale) = palette::highlight(why);
        let on_dark = matches!(place, Place::Cell(cell) if is_solid(fills[cell]));
        if on_dark {
            outline(sheet, place, why, &format!(r#"stroke="{}" stroke-width="5.5""#, pale.hex));
        }
        let ink = strong.hex;
        outline(sheet, place, why, &format!(r#"stroke="{ink}" stroke-width="2.5"{dashes}"#));
    }
}

fn is_solid(fill: Option<Fill>) -> bool {
    !matches!(fill, None | Some(Fill::Lit | Fill::Heat(_)))
}

fn highlights(scene: &Scene) -> impl Iterator<Item = (Place, Highlight)> {
    visible(scene).filter_map(|item| match *item {
        Item::Highlight(place, why) => Some((place, why)),
        _ => None,
    })
}

/// Each highlight has its own corners and dashes, so that it survives printing in grey.
fn outline(sheet: &mut Sheet, place: Place, why: Highlight, paint: &str) {
    let half = if matches!(place, Place::Cell(_)) { HALF - 3.5 } else { 9.0 };
    let radius = match why {
        Highlight::Reason => half / 2.0,
        Highlight::Conclusion => half,
        _ => 0.0,
    };
    let ((x, y), side) = (square(spot(place.centre()), half)[0], 2.0 * half);
    sheet.add(format_args!(
        r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{radius}" {paint}/>"#
    ));
}

/// Draws each run of one paint as one path, so that no seams show. Returns each cell's top fill.
fn draw_fills(scene: &Scene, sheet: &mut Sheet) -> Grid<Option<Fill>> {
    let mut fills = Grid::new(scene.size(), None);
    let (mut data, mut current) = (String::new(), palette::PAPER);
    for item in visible(scene) {
        let Item::Fill(cell, fill) = *item else { continue };
        fills[cell] = Some(fill);
        if paint(fill) != current {
            sheet.fill(&std::mem::take(&mut data), current);
            current = paint(fill);
        }
        trace(&mut data, corners(cell, fill));
        data.push('z');
    }
    sheet.fill(&data, current);
    fills
}

fn paint(fill: Fill) -> Paint {
    match fill {
        Fill::Shaded => palette::SHADED,
        Fill::Hole => palette::HOLE,
        Fill::Lit => palette::LIT,
        Fill::Solid(colour) | Fill::Wedge(_, colour) => palette::of(colour),
        Fill::Heat(likelihood) => palette::HEAT[palette::heat_step(likelihood)],
        _ => palette::BLOCK,
    }
}

/// The corners of what `fill` covers.
pub(super) fn corners(cell: Cell, fill: Fill) -> impl ExactSizeIterator<Item = Spot> {
    let all = square(spot(cell.centre()), HALF);
    let (first, count) = if let Fill::Wedge(dir, _) = fill { (dir as usize, 3) } else { (0, 4) };
    (first..first + count).map(move |index| all[index % 4])
}

fn draw_ruling(scene: &Scene, sheet: &mut Sheet) {
    let size = scene.size();
    let (width, height) = (size.cols() as f32 * CELL, size.rows() as f32 * CELL);
    let mut data = String::new();
    if scene.ruling() == Ruling::Dots {
        for corner in size.corners() {
            trace(&mut data, [spot(Point::new(2 * corner.row(), 2 * corner.col())); 2]);
        }
        return sheet.stroke(&data, palette::PRINT, 5.0, ROUND);
    }
    for y in (1..size.rows()).map(|row| row as f32 * CELL) {
        trace(&mut data, [(0.0, y), (width, y)]);
    }
    for x in (1..size.cols()).map(|col| col as f32 * CELL) {
        trace(&mut data, [(x, 0.0), (x, height)]);
    }
    let dashes = r#" stroke-dasharray="4" stroke-dashoffset="2""#;
    sheet.stroke(
        &data,
        palette::FAINT,
        1.0,
        if scene.ruling() == Ruling::Dashed { dashes } else { "" },
    );
    let frame = line([(0.0, 0.0), (width, 0.0), (width, height), (0.0, height), (0.0, 0.0)]);
    sheet.stroke(&frame, palette::PRINT, 3.5, SQUARE);
}

fn draw_strokes(scene: &Scene, sheet: &mut Sheet) {
    let pens = [
        (Stroke::Empty, palette::NOTE, 1.2, ROUND),
        (Stroke::Implied, palette::PEN, 2.5, SQUARE),
        (Stroke::Border, palette::PRINT, 3.0, SQUARE),
        (Stroke::Along, palette::PEN, 4.0, ROUND),
        (Stroke::Across, palette::PEN, 4.5, ROUND),
    ];
    for (sort, ink, width, caps) in pens {
        let paths = visible(scene).filter_map(|item| match *item {
            Item::Stroke(edge, stroke) if stroke == sort => Some(path(scene.size(), edge, stroke)),
            _ => None,
        });
        sheet.stroke(&paths.collect::<String>(), ink, width, caps);
    }
    for item in visible(scene) {
        if let Item::Trace(points, colour) = item {
            let data = line(points.iter().copied().map(spot));
            sheet.stroke(&data, palette::PRINT, 3.8, ROUND);
            sheet.stroke(&data, palette::of(*colour), 2.6, ROUND);
        }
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
