//! The glyphs that a loop is written in. Arms are a bit for each direction of `Dir::ALL`.

use quadrille_grid::Dir;

const GLYPHS: [&str; 16] =
    [".", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"];

pub(crate) fn write(has_arm: impl Fn(Dir) -> bool) -> &'static str {
    GLYPHS[Dir::ALL.iter().map(|&dir| usize::from(has_arm(dir)) << dir as usize).sum::<usize>()]
}

/// The arms of a glyph, or of its compass letters.
pub(crate) fn read(token: &str) -> Option<u8> {
    if let Some(arms) = GLYPHS.iter().position(|&glyph| glyph == token) {
        return Some(arms as u8);
    }
    token.chars().try_fold(0, |arms, letter| {
        let arm = 1 << "nesw".find(letter)?;
        (arms & arm == 0).then_some(arms | arm)
    })
}

pub(crate) fn has(arms: u8, dir: Dir) -> bool {
    arms >> dir as u8 & 1 == 1
}
