//! The part of the board that is on the screen.

use quadrille::grid::{Dir, Point};
use quadrille::render::{Layout, Picture};

use super::command::Spot;

/// How many characters and lines of the board stay in view beyond the cursor.
const LOOKAHEAD: Spot = (7, 2);

#[derive(Default)]
pub(super) struct Window {
    /// Where it stands on the screen.
    origin: Spot,
    size: Spot,
    /// The picture's character at its top left.
    offset: Spot,
    /// The player has scrolled, and the cursor may be out of sight.
    detached: bool,
    layout: Option<Layout>,
    hidden: [bool; 4],
}

impl Window {
    /// The rows of `picture` for a window of this size, scrolled as little as shows `focus`.
    pub(super) fn draw(
        &mut self,
        picture: &Picture,
        focus: Point,
        origin: Spot,
        size @ (width, height): Spot,
    ) -> Vec<String> {
        let (x, y) = picture.layout().position(focus);
        let (mut left, mut top) = self.offset;
        if !self.detached {
            left = follow(left, x, width, LOOKAHEAD.0);
            top = follow(top, y, height, LOOKAHEAD.1);
        }
        let last = (picture.width().saturating_sub(width), picture.height().saturating_sub(height));
        (left, top) = (left.min(last.0), top.min(last.1));
        self.hidden = [top > 0, left < last.0, top < last.1, left > 0];
        (self.origin, self.size, self.offset) = (origin, size, (left, top));
        self.layout = Some(picture.layout());
        (top..top + height).map(|y| picture.line(y, left..left + width)).collect()
    }

    /// The sides on which the board goes on beyond the window.
    pub(super) fn hidden_sides(&self) -> impl Iterator<Item = Dir> {
        Dir::ALL.into_iter().filter(|&dir| self.hidden[dir as usize])
    }

    pub(super) fn scroll(&mut self, dir: Dir) {
        let ((left, top), (down, right)) = (self.offset, dir.delta());
        self.offset = (left.saturating_add_signed(8 * right), top.saturating_add_signed(4 * down));
        self.detached = true;
    }

    /// Whether to keep the cursor in sight. Under the mouse the board must hold still.
    pub(super) fn follow_cursor(&mut self, follow: bool) {
        self.detached = !follow;
    }

    /// About how many cells fit along `dir`.
    pub(super) fn cells_along(&self, dir: Dir) -> usize {
        (if dir.delta().0 == 0 { self.size.0 / 4 } else { self.size.1 / 2 }).max(1)
    }

    /// The point of the board under a spot of the screen.
    pub(super) fn point_at(&self, (x, y): Spot) -> Option<Point> {
        let x = x.checked_sub(self.origin.0).filter(|&x| x < self.size.0)?;
        let y = y.checked_sub(self.origin.1).filter(|&y| y < self.size.1)?;
        self.layout?.point_at(x + self.offset.0, y + self.offset.1)
    }
}

fn follow(offset: usize, at: usize, length: usize, lookahead: usize) -> usize {
    let margin = lookahead.min(length.saturating_sub(1) / 2);
    offset.max((at + margin + 1).saturating_sub(length)).min(at.saturating_sub(margin))
}
