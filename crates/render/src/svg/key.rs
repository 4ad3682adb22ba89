//! What stands under the board: the pieces to place, what the colours' letters mean, and notes.

use quadrille_core::Language;
use quadrille_core::scene::{Colour, Fill, Item, Scene};
use quadrille_grid::Cell;

use super::sheet::{CELL, Sheet, ems, line, tenths};
use super::{colours, fills, wrap};
use crate::{labels, palette};

const TEXT: f32 = 15.0;
const LINE: f32 = 19.0;
/// Sentences are narrower than as many digits.
const PROSE: f32 = 0.87;
const GAP: f32 = 10.0;
/// A piece's cells beside the board's.
const PIECE_SCALE: f32 = 0.55;

type Piece = [(Cell, Fill)];

/// Draws the key from `top` down, centred on `middle` and within `room`. Returns its height.
pub(super) fn draw(
    scene: &Scene,
    notes: &[String],
    (middle, top): (f32, f32),
    room: f32,
    sheet: &mut Sheet,
) -> f32 {
    let pieces = pieces(scene);
    let mut y = top;
    if !pieces.is_empty() {
        let heading = match sheet.language {
            Language::French => "À placer",
            _ => "To place",
        };
        sheet.text((middle, y + LINE / 2.0), heading, TEXT, room, palette::PRINT);
        y += LINE + 2.0;
        y += draw_pieces(&pieces, (middle, y), room, sheet) + GAP / 2.0;
    }
    if notes.is_empty() {
        return y - top;
    }
    for note in notes.iter().flat_map(|note| wrap(note, TEXT * PROSE, room)) {
        sheet.text((middle, y + LINE / 2.0), &note, TEXT, f32::MAX, palette::PRINT);
        y += LINE;
    }
    let per_row = ((room / 75.0) as usize).max(1);
    for row in colours_of(scene).chunks(per_row) {
        draw_colours(row, (middle, y + 15.0), sheet);
        y += 26.0;
    }
    y - top + GAP
}

fn pieces(scene: &Scene) -> Vec<&Piece> {
    let fits = |piece: &Piece| piece.iter().all(|&(cell, _)| scene.size().contains(cell));
    let pieces = scene.items().iter().filter_map(|item| match item {
        Item::Piece(piece) if !piece.is_empty() && fits(piece) => Some(&piece[..]),
        _ => None,
    });
    pieces.collect()
}

/// The columns and rows of its box.
fn extent(piece: &Piece) -> (usize, usize) {
    let grown = |(cols, rows): (usize, usize), (cell, _): &(Cell, Fill)| {
        (cols.max(cell.col() + 1), rows.max(cell.row() + 1))
    };
    piece.iter().fold((0, 0), grown)
}

/// Draws them in a row, each in its box and over the name of its colour. Returns the height of the row.
fn draw_pieces(pieces: &[&Piece], (middle, top): (f32, f32), room: f32, sheet: &mut Sheet) -> f32 {
    let width = pieces.iter().map(|piece| extent(piece).0 + 1).sum::<usize>() as f32 * CELL;
    let tallest = pieces.iter().map(|piece| extent(piece).1).max().unwrap_or(0) as f32 * CELL;
    let scale = PIECE_SCALE.min(room / width);
    let mut left = middle - (width - CELL) * scale / 2.0;
    for piece in pieces {
        let (cols, rows) = extent(piece);
        let (across, down) = (cols as f32 * CELL, rows as f32 * CELL);
        let (x, y) = (tenths(left), tenths(top + (tallest - down) * scale / 2.0));
        sheet.add(format_args!(r#"<g transform="translate({x} {y}) scale({scale})">"#));
        fills::draw_areas(piece, false, sheet);
        let rows = (0..=rows).map(|row| line([0.0, across].map(|x| (x, row as f32 * CELL))));
        let cols = (0..=cols).map(|col| line([0.0, down].map(|y| (col as f32 * CELL, y))));
        sheet.stroke(&rows.chain(cols).collect::<String>(), palette::FAINT, 1.0, "");
        sheet.add(format_args!("</g>"));
        if let Some(colour) = colour_of(piece[0].1) {
            let under = (left + across * scale / 2.0, top + tallest * scale + LINE / 2.0);
            let name = colours::words(colour, sheet.language).1;
            sheet.text(under, name, TEXT, (across + CELL) * scale, palette::PRINT);
        }
        left += (across + CELL) * scale;
    }
    (tallest * scale).ceil() + LINE
}

fn colour_of(fill: Fill) -> Option<Colour> {
    match fill {
        Fill::Solid(colour) | Fill::Wedge(_, colour) => Some(colour),
        _ => None,
    }
}

/// The colours whose letters are on the board or round it.
fn colours_of(scene: &Scene) -> Vec<Colour> {
    let on_board = scene.items().iter().filter_map(|item| match item {
        Item::Fill(_, fill) => Some(*fill),
        _ => None,
    });
    let of_fills = on_board.filter_map(colour_of);
    let used: Vec<Colour> = of_fills.chain(labels(scene).filter_map(|label| label.2)).collect();
    colours::ALL.into_iter().map(|it| it.0).filter(|colour| used.contains(colour)).collect()
}

fn draw_colours(row: &[Colour], (middle, y): (f32, f32), sheet: &mut Sheet) {
    const DISC: f32 = 22.0;
    let language = sheet.language;
    let name_width = |colour| ems(colours::words(colour, language).1) * TEXT * PROSE + 4.0;
    let width: f32 = row.iter().map(|&colour| DISC + name_width(colour) + GAP).sum();
    let mut x = middle - (width - GAP) / 2.0;
    for &colour in row {
        let (letter, name) = colours::words(colour, language);
        let centre = (tenths(x + DISC / 2.0), y);
        colours::disc(sheet, centre, 10.0, colour);
        sheet.text(centre, &letter, 11.0, DISC, colours::over(colour, sheet));
        let wide = name_width(colour);
        sheet.text((x + DISC + wide / 2.0, y), name, TEXT, f32::MAX, palette::PRINT);
        x += DISC + wide + GAP;
    }
}
