//! Clicks and drags.

use quadrille_core::controls::Button;
use quadrille_grid::Point;

use super::Session;
use crate::session::aim::Aim;
use crate::session::input::Position;
use crate::session::pointer::{Drag, cursor_at};

impl Session {
    pub(super) fn begin_drag(&mut self, button: Button, point: Point) {
        (self.message, self.typed, self.aim) = (None, None, None);
        self.drag = self.ending.is_none().then(|| Drag::new(button));
        self.continue_drag(point);
    }

    pub(super) fn continue_drag(&mut self, point: Point) {
        if let Some(drag) = &mut self.drag {
            drag.extend(point);
            self.cursor = cursor_at(self.game.puzzle(), point).unwrap_or(self.cursor);
        }
    }

    pub(super) fn end_drag(&mut self) {
        let Some(drag) = self.drag.take() else { return };
        match (drag.moves(&self.game), self.unconfirmed.take()) {
            // A second click confirms.
            (Ok(moves), Some(asked)) if moves.contains(&asked) => self.play_confirmed(moves),
            (moves, _) => _ = self.propose(moves),
        }
    }

    pub(super) fn begin_fine_drag(&mut self, button: Button, at: Position) {
        self.drag = None;
        if let Some((aim, click)) = Aim::press(self.playable().targets(), button, at) {
            self.begin_drag(button, click);
            self.aim = aim;
        }
    }

    pub(super) fn continue_fine_drag(&mut self, to: Position) {
        let (Some(aim), Some(drag)) = (&mut self.aim, &mut self.drag) else { return };
        if let Some(node) = drag.follow(aim, to) {
            self.continue_drag(node);
        }
    }
}
