//! What goes into a session, and what it asks for in return.

use quadrille_core::controls::{Button, Key};
use quadrille_grid::{Dir, Point};
use serde::{Deserialize, Serialize};

use super::task::{Task, TaskResult};
use crate::AnyMove;

/// How a game is to be played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// For a score, if the puzzle has one. A saved game for practice stays one.
    #[default]
    Normal,
    /// With hints, even if the puzzle has a score.
    Practice,
}

/// A spot on or near the board, in cells across and down from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Position {
    /// How far across.
    pub x: f32,
    /// How far down.
    pub y: f32,
}

/// Something that the player did, or that the front end has to report.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Input {
    /// A key, with one digit at a time as [`Key::Number`]. `u`, `r`, `h`, `c`, `e` and `n` stand for
    /// the six inputs from [`Input::Undo`] on, and `p`, `b`, `k` and `B` for the four from
    /// [`Input::ToggleCandidates`] on. The genre gives the others their meaning. While a question is
    /// open, [`Key::Select`] or `y` confirms it and any other key cancels it.
    Key(Key),
    /// The player has paused, so the next digit starts a new number.
    EndNumber,
    /// Moves the cursor by so many places, or as far as the board goes.
    MoveCursor(Dir, usize),
    /// A button of the pointer went down on this point.
    Press(Button, Point),
    /// The pointer moved to this point with its button down.
    Drag(Point),
    /// The button came up. The drag is played as one turn.
    Release,
    /// Plays these moves as one turn. One that cannot be undone is asked about first.
    Play(Vec<AnyMove>),
    /// Says yes to the open question.
    Confirm,
    /// Says no to the open question, or else puts the hint away.
    Cancel,
    /// Takes back the last turn that can be taken back.
    Undo,
    /// Makes again the last turn that was taken back.
    Redo,
    /// Asks for a hint in full, or plays the one that is showing in full.
    Hint,
    /// Asks what is still to do.
    ShowRemaining,
    /// Shows or hides the broken rules.
    ToggleFaults,
    /// Switches between writing numbers and ruling them out.
    ToggleRulingOut,
    /// What came of an [`Effect::Think`]. It is ignored if it is no longer wanted, or is for another game.
    TaskDone(TaskResult),
    /// Switches between writing numbers and noting candidates.
    ToggleCandidates,
    /// Starts a branch: moves that are tried, and then kept or dropped together. Branches nest.
    StartBranch,
    /// Ends the latest branch, and keeps its moves.
    KeepBranch,
    /// Ends the latest branch, and takes its moves back. Redo brings them again.
    DropBranch,
    /// Asks for a little more help: whether there are mistakes, then the technique, the place and
    /// the reason, and last of all the move.
    GradedHint,
    /// As [`Input::Press`], for a pointer that is finer than half a cell. The session decides which
    /// cell, edge or corner is meant.
    PressAt(Button, Position),
    /// As [`Input::Drag`], after [`Input::PressAt`].
    DragTo(Position),
    /// Ends a drag without playing it.
    CancelDrag,
    /// Moves the cursor to the cell that is nearest.
    MoveCursorTo(Position),
}

/// Something that the front end must do for the session.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Effect {
    /// The game has changed: store [`Session::to_document`](super::Session::to_document).
    Save,
    /// Run this task, which may be slow, and hand its result back as [`Input::TaskDone`].
    Think(Task),
    /// The last task is no longer wanted, and may be stopped.
    StopThinking,
}
