//! Clicks and drags. A drag is shown as it goes and played when it ends, as one turn.

use quadrille::controls::{Button, place_at};
use quadrille::grid::Point;
use quadrille::{IllegalMove, Notation};

use super::Session;
use crate::play::command::{Command, Spot};
use crate::play::playable::Playable;

pub(super) struct Drag {
    button: Button,
    path: Vec<Point>,
}

impl<P: Playable> Session<'_, P> {
    pub(super) fn button_at(&self, (x, y): Spot) -> Option<Command> {
        let (row, buttons) = &self.buttons;
        buttons.iter().find(|(xs, _)| y == *row && xs.contains(&x)).map(|&(_, command)| command)
    }

    pub(super) fn begin_drag(&mut self, button: Button, spot: Spot) {
        (self.message, self.typed) = (None, None);
        let start = self.window.point_at(spot).filter(|_| self.ending.is_none());
        self.drag = start.map(|point| Drag { button, path: vec![point] });
        self.window.follow_cursor(false);
        self.continue_drag(spot);
    }

    pub(super) fn continue_drag(&mut self, spot: Spot) {
        let (Some(drag), Some(to)) = (&mut self.drag, self.window.point_at(spot)) else { return };
        // A quick hand skips characters.
        while let Some(&from) = drag.path.last().filter(|&&from| from != to) {
            drag.path.push(towards(from, to));
        }
        if let Some(place) = place_at(to).filter(|&place| self.game.puzzle().takes_cursor(place)) {
            self.cursor = place;
        }
    }

    pub(super) fn end_drag(&mut self) {
        let Some(moves) = self.dragged() else { return };
        self.drag = None;
        match (moves, self.unconfirmed.take()) {
            // A second click confirms.
            (Ok(moves), Some(asked)) if moves.contains(&asked) => self.play(moves),
            (moves, _) => drop(self.propose(moves)),
        }
    }

    fn dragged(&self) -> Option<Result<Vec<P::Move>, IllegalMove>> {
        let Drag { button, path } = self.drag.as_ref()?;
        Some(self.game.puzzle().drag(self.game.state(), path, *button))
    }

    /// The state that letting go now would make.
    pub(super) fn preview(&self) -> Option<P::State> {
        self.drag.as_ref().filter(|drag| drag.path.len() > 1)?;
        let mut state = self.game.state().clone();
        for step in self.dragged()?.ok()?.into_iter().filter(|step| !step.is_final()) {
            self.game.puzzle().play(&mut state, step).ok()?;
        }
        Some(state)
    }
}

/// The next point from `from` on the way to `to`.
fn towards(from: Point, to: Point) -> Point {
    let step = |at: usize, goal: usize| at + usize::from(goal > at) - usize::from(goal < at);
    if from.row().abs_diff(to.row()) > from.col().abs_diff(to.col()) {
        Point::new(step(from.row(), to.row()), from.col())
    } else {
        Point::new(from.row(), step(from.col(), to.col()))
    }
}
