//! Where the pointer and the cursor go.

use quadrille_core::controls::{Button, place_at};
use quadrille_core::scene::{Highlight, Item};
use quadrille_core::{Controls, Game, IllegalMove, Notation, Puzzle, Scene};
use quadrille_grid::{Cell, Dir, Place, Point, Size};

use super::aim::Aim;
use super::input::Position;
use crate::{AnyMove, AnyPuzzle, AnyState};

/// No board has a point beyond this row or column.
const LAST_POINT: usize = 2 * Size::MAX_SIDE;

/// A drag, which is shown as it goes and played when it ends.
#[derive(Clone, Debug)]
pub(crate) struct Drag {
    button: Button,
    path: Vec<Point>,
}

impl Drag {
    pub(crate) fn new(button: Button) -> Drag {
        Drag { button, path: Vec::new() }
    }

    /// Follows a fine pointer, and gives the node that it has reached unless this is still a click.
    pub(crate) fn follow(&mut self, aim: &mut Aim, to: Position) -> Option<Point> {
        if let Some(start) = aim.start_dragging(to) {
            self.path = vec![start];
        }
        aim.drag_to(to).inspect(|&node| self.extend(node))
    }

    #[cfg(feature = "editor")]
    pub(crate) fn parts(&self) -> (&[Point], Button) {
        (&self.path, self.button)
    }

    /// Goes on to `to`, by way of any points that a quick hand has skipped.
    pub(crate) fn extend(&mut self, to: Point) {
        let to = Point::new(to.row().min(LAST_POINT + 1), to.col().min(LAST_POINT + 1));
        while self.path.last() != Some(&to) {
            self.path.push(self.path.last().map_or(to, |&from| towards(from, to)));
        }
    }

    pub(super) fn moves(&self, game: &Game<AnyPuzzle>) -> Result<Vec<AnyMove>, IllegalMove> {
        game.puzzle().drag(game.state(), &self.path, self.button)
    }

    /// The state that letting go now would make, once the pointer has moved.
    pub(super) fn preview(&self, game: &Game<AnyPuzzle>) -> Option<AnyState> {
        let moves = (self.path.len() > 1).then(|| self.moves(game))?.ok()?;
        let mut state = game.state().clone();
        for step in moves.into_iter().filter(|step| !step.is_final()) {
            game.puzzle().play(&mut state, step).ok()?;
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

/// The place at `point`, if the cursor can rest there.
pub(super) fn cursor_at(puzzle: &AnyPuzzle, point: Point) -> Option<Place> {
    place_at(point).filter(|&place| puzzle.takes_cursor(place))
}

/// The `count`th place from `cursor` along `dir` that takes the cursor, or the last before it.
pub(crate) fn cursor_along(
    takes_cursor: &dyn Fn(Place) -> bool,
    cursor: Place,
    dir: Dir,
    count: usize,
) -> Place {
    let (down, right) = dir.delta();
    let next = |at: &Point| {
        Some(Point::new(at.row().checked_add_signed(down)?, at.col().checked_add_signed(right)?))
    };
    let ahead = std::iter::successors(next(&cursor.centre()), next).take(LAST_POINT);
    ahead
        .filter_map(place_at)
        .filter(|&place| takes_cursor(place))
        .take(count)
        .last()
        .unwrap_or(cursor)
}

/// A place for the cursor at or beside what `scene` points out: its conclusion, if it has one.
pub(super) fn cursor_near_marks(puzzle: &AnyPuzzle, scene: &Scene) -> Option<Place> {
    let marks = scene.items().iter().filter_map(|item| match *item {
        Item::Highlight(place, why) => Some((why == Highlight::Conclusion, place)),
        _ => None,
    });
    let (_, place) = marks.max()?;
    let at = place.centre();
    let before = Cell::new(at.row().saturating_sub(1) / 2, at.col().saturating_sub(1) / 2);
    [place, before.into()].into_iter().find(|&place| puzzle.takes_cursor(place))
}
