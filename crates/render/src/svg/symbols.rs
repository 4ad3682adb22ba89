//! What stands in the cells.

use quadrille_core::scene::{Fill, Item, Scene, Symbol};
use quadrille_core::{Amount, Object};
use quadrille_grid::{Dir, Grid};

use super::sheet::{CELL, HALF, Sheet, Spot, arrow, cross, line, spot};
use super::{colours, fills, notes};
use crate::palette::{self, Paint};
use crate::visible;

const NUMBER_SIZE: f32 = 25.0;
const NUMBER_ROOM: f32 = CELL - 6.0;

/// The white circles, which come before the lines so that a loop is seen to pass through them.
pub(super) fn draw_hollow(scene: &Scene, sheet: &mut Sheet) {
    for item in visible(scene) {
        if let Item::Symbol(cell, Symbol::WhiteCircle) = item {
            sheet.circle(spot(cell.centre()), 13.0, palette::WHITE, palette::PRINT);
        }
    }
}

pub(super) fn draw(scene: &Scene, fills: &Grid<Option<Fill>>, sheet: &mut Sheet) {
    let is_pale = fills::has_pale_blocks(scene);
    fills.filled().for_each(|(cell, fill)| fills::draw_letter(sheet, cell, fill));
    let mut taken = Grid::new(scene.size(), false);
    for item in visible(scene) {
        match item {
            Item::Symbol(cell, symbol) => {
                let (x, y) = spot(cell.centre());
                // A note stands in the corner of a cell that has a clue.
                let aside = if taken[*cell] && *symbol == Symbol::Empty { 13.0 } else { 0.0 };
                let fill = fills[*cell].filter(|&fill| !(is_pale && fill == Fill::Block));
                draw_symbol(sheet, (x + aside, y + aside), symbol, ink(symbol, fill, sheet));
                taken[*cell] = true;
            }
            Item::Centre(point) => sheet.circle(spot(*point), 7.5, palette::WHITE, palette::PRINT),
            _ => {}
        }
    }
}

fn ink(symbol: &Symbol, fill: Option<Fill>, sheet: &Sheet) -> Paint {
    match (fill, symbol) {
        (Some(Fill::Block), _) => palette::WHITE,
        (Some(Fill::Shaded), _) => palette::PRINT,
        (Some(Fill::Solid(colour)), _) => colours::over(colour, sheet),
        (_, Symbol::Entry(_) | Symbol::Object(_) | Symbol::Candidates(_)) => palette::PEN,
        (_, Symbol::Empty | Symbol::Excluded(_)) => palette::NOTE,
        _ => palette::PRINT,
    }
}

fn draw_symbol(sheet: &mut Sheet, at @ (x, y): Spot, symbol: &Symbol, ink: Paint) {
    match symbol {
        Symbol::Clue(amount) => sheet.text(at, &amount.to_string(), NUMBER_SIZE, NUMBER_ROOM, ink),
        Symbol::Entry(number) => sheet.text(at, &number.to_string(), NUMBER_SIZE, NUMBER_ROOM, ink),
        Symbol::Text(text) => sheet.text(at, text, 18.0, NUMBER_ROOM, ink),
        Symbol::Clues(amounts) => draw_several(sheet, at, amounts, ink),
        Symbol::RegionClue(number) => {
            sheet.text((x - 6.0, y - 7.0), &number.to_string(), 18.0, 21.0, ink);
        }
        Symbol::Arrow(amount, dir) => draw_arrow(sheet, at, *amount, *dir, ink),
        Symbol::Sums { down, across } => {
            sheet.stroke(&line([(x - HALF, y - HALF), (x + HALF, y + HALF)]), ink, 1.0, "");
            for (sum, shift) in [(down, -9.0), (across, 9.0)] {
                if let Some(sum) = sum {
                    sheet.text((x + shift, y - shift), &sum.to_string(), 16.0, 19.5, ink);
                }
            }
        }
        Symbol::BlackCircle => sheet.circle(at, 13.0, palette::BLACK, ink),
        Symbol::Crossed => sheet.stroke(&cross(at, 12.0), ink, 2.0, ""),
        Symbol::Empty => sheet.stroke(&cross(at, 3.5), ink, 1.2, ""),
        Symbol::Excluded(numbers) => notes::draw(sheet, at, numbers, true, ink),
        Symbol::Candidates(numbers) => notes::draw(sheet, at, numbers, false, ink),
        Symbol::Object(Object::Bulb) => {
            sheet.circle(at, 8.0, ink, ink);
            let rays = (0..8).map(|ray| line([11.5, 15.5].map(|far| around(at, far, ray, 8))));
            sheet.stroke(&rays.collect::<String>(), ink, 2.0, r#" stroke-linecap="round""#);
        }
        Symbol::Object(_) => {
            let tips = (0..10).map(|tip| around((x, y + 1.0), [16.0, 6.4][tip % 2], tip, 10));
            sheet.fill(&line(tips), ink);
        }
        _ => {}
    }
}

/// The spot `step` out of `steps` of the way round a circle, from its top.
fn around((x, y): Spot, radius: f32, step: usize, steps: usize) -> Spot {
    let (sin, cos) = (std::f32::consts::TAU * step as f32 / steps as f32).sin_cos();
    (x + radius * sin, y - radius * cos)
}

/// Tapa's numbers, where print has them.
fn draw_several(sheet: &mut Sheet, (x, y): Spot, amounts: &[Amount], ink: Paint) {
    let (size, spots): (f32, &[Spot]) = match amounts.len() {
        0 | 1 => (NUMBER_SIZE, &[(0.0, 0.0)]),
        2 => (19.0, &[(-8.0, -7.0), (8.0, 7.0)]),
        3 => (16.0, &[(-9.0, -8.0), (9.0, -8.0), (0.0, 9.0)]),
        _ => (14.0, &[(0.0, -11.0), (-11.0, 0.0), (11.0, 0.0), (0.0, 11.0)]),
    };
    for (amount, (right, down)) in amounts.iter().zip(spots) {
        sheet.text((x + right, y + down), &amount.to_string(), size, size, ink);
    }
}

/// A number with the arrow above it, or on its right if the arrow points up or down.
fn draw_arrow(sheet: &mut Sheet, (x, y): Spot, amount: Amount, dir: Dir, ink: Paint) {
    let (down, right) = (dir.delta().0 as f32, dir.delta().1 as f32);
    let (aside_x, aside_y) = (down.abs(), -right.abs());
    let tip = (x + 14.0 * right + 12.0 * aside_x, y + 14.0 * down + 12.0 * aside_y);
    arrow(sheet, tip, dir, 26.0, ink);
    sheet.text((x - 4.0 * aside_x, y - 4.0 * aside_y), &amount.to_string(), 22.0, 24.0, ink);
}
