//! The small numbers that a player notes in a cell.

use super::sheet::{CELL, Sheet, Spot, line};
use crate::palette::Paint;

const STEP: f32 = 11.5;

/// Each digit has its own place, as on a keypad, and is struck through if it is ruled out.
pub(super) fn draw(
    sheet: &mut Sheet,
    (x, y): Spot,
    numbers: &[u32],
    is_excluded: bool,
    ink: Paint,
) {
    if numbers.iter().any(|number| !(1..=9).contains(number)) {
        let list: Vec<String> = numbers.iter().map(u32::to_string).collect();
        let (sign, y) = if is_excluded { ("≠", y + STEP) } else { ("", y) };
        return sheet.text((x, y), &format!("{sign}{}", list.join(",")), 12.0, CELL - 6.0, ink);
    }
    let mut slashes = String::new();
    for &digit in numbers {
        let [right, down] = [(digit - 1) % 3, (digit - 1) / 3].map(|at| (at as f32 - 1.0) * STEP);
        let (x, y) = (x + right, y + down);
        sheet.text((x, y), &digit.to_string(), 12.5, STEP, ink);
        if is_excluded {
            slashes += &line([(x - 4.5, y + 4.0), (x + 4.5, y - 4.0)]);
        }
    }
    sheet.stroke(&slashes, ink, 1.0, "");
}
