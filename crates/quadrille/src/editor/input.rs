//! What goes into an editor.

use quadrille_core::controls::{Button, Key};
use quadrille_grid::Dir;
use serde::Deserialize;

use crate::session::Position;

/// Something that the setter did.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Edit {
    /// A key, with one digit at a time as [`Key::Number`].
    Key(Key),
    /// The setter has paused, so the next digit starts a new number.
    EndNumber,
    /// Moves the cursor by so many places.
    MoveCursor(Dir, usize),
    /// A button of the pointer went down.
    PressAt(Button, Position),
    /// The pointer moved with its button down.
    DragTo(Position),
    /// The button came up.
    Release,
    /// Ends a drag with no change.
    CancelDrag,
    /// Takes back the last change.
    Undo,
    /// Makes it again.
    Redo,
    /// Takes up one of the view's tools.
    ChooseTool(usize),
    /// Chooses one of the view's symmetries.
    ChooseSymmetry(usize),
    /// Sets `title`, `author` or one of the view's settings.
    Set(String, String),
    /// Adds so many rows or columns on one side, or takes them away.
    Resize(Dir, i16),
    /// A quarter turn clockwise.
    Rotate,
    /// Swaps left and right.
    Mirror,
    /// Takes the clues of a suggested change or of a completion.
    Replace(String),
    /// Shows this step of the solving path, counted from 0, in place of what is forced.
    ShowStep(Option<usize>),
}
