//! Which move a key or the mouse means, for any front end.

mod keys;
mod pointer;

use quadrille_grid::{Dir, Place, Point};
use serde::{Deserialize, Serialize};

use crate::{Board, IllegalMove, Move, Pencil, Puzzle};

/// A puzzle that can be played with keys and a pointer. Every [`Pencil`] puzzle is one.
///
/// Nothing here changes a state: the front end plays the moves, and asks first if one is
/// [final](crate::Notation::is_final).
pub trait Controls: Puzzle {
    /// Whether the cursor can rest on `place`.
    fn takes_cursor(&self, place: Place) -> bool;

    /// The move that `key` means with the cursor at `cursor`, which may follow the move.
    ///
    /// # Errors
    /// If the key means nothing there. The message is for the player.
    fn press(
        &self,
        state: &Self::State,
        cursor: &mut Place,
        key: Key,
    ) -> Result<Self::Move, IllegalMove>;

    /// The moves that dragging along `path` means, from where the button went down. A click is a
    /// path of one point; in a longer one each point touches the one before.
    ///
    /// # Errors
    /// If it means something that cannot be done. The message is for the player.
    fn drag(
        &self,
        state: &Self::State,
        path: &[Point],
        button: Button,
    ) -> Result<Vec<Self::Move>, IllegalMove>;

    /// The keys and what each does, the most needed first, and then the pointer.
    fn bindings(&self) -> &'static [(&'static str, &'static str)];
}

/// A key that a puzzle may give a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Key {
    /// Space or Enter.
    Select,
    /// Backspace or Delete.
    Erase,
    /// An arrow with Shift.
    Push(Dir),
    /// A number, which may have been typed as several digits.
    Number(u32),
    /// A number typed as a note that it is ruled out.
    Exclude(u32),
    /// Any other character.
    Letter(char),
    /// A number typed as a note that it is possible.
    Candidate(u32),
}

/// A button of the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Button {
    /// Usually the left one.
    Primary,
    /// Usually the right one.
    Secondary,
}

impl<P: Pencil + ?Sized> Controls for P {
    fn takes_cursor(&self, place: Place) -> bool {
        matches!(place, Place::Cell(cell) if self.size().contains(cell))
    }

    fn press(&self, board: &Board, cursor: &mut Place, key: Key) -> Result<Move, IllegalMove> {
        keys::press(self, board, cursor, key)
    }

    fn drag(
        &self,
        board: &Board,
        path: &[Point],
        button: Button,
    ) -> Result<Vec<Move>, IllegalMove> {
        Ok(pointer::drag(self, board, path, button))
    }

    fn bindings(&self) -> &'static [(&'static str, &'static str)] {
        keys::bindings(self.answer_kind())
    }
}

/// The cell or the edge whose centre is `point`. A corner is neither.
pub fn place_at(point: Point) -> Option<Place> {
    let cell = quadrille_grid::Cell::new(point.row() / 2, point.col() / 2);
    let [top, _, _, left] = cell.edges();
    [cell.into(), top.into(), left.into()].into_iter().find(|place: &Place| place.centre() == point)
}
