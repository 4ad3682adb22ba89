//! What a front end shows of an editor.

use quadrille_core::Scene;
use quadrille_core::controls::Key;
use quadrille_grid::Size;
use serde::Serialize;

use crate::session::Message;

/// All that there is to show, besides the words of the findings.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EditorView {
    /// The genre's id.
    pub genre: &'static str,
    /// The genre and the title.
    pub heading: String,
    /// The title, or nothing.
    pub title: String,
    /// The author, or nothing.
    pub author: String,
    /// The clues, with the cursor, a drag under way, and the findings.
    #[serde(skip)]
    pub scene: Scene,
    /// The rows and columns.
    pub size: Size,
    /// Where the cursor is and what is there.
    pub cursor: String,
    /// The answer to the last edit.
    pub message: Option<Message>,
    /// What can be edited.
    pub toolbox: Toolbox,
    /// The tool in hand.
    pub tool: usize,
    /// The symmetry in force.
    pub symmetry: usize,
    /// The step of the solving path that is showing.
    pub step: Option<usize>,
    /// Whether undo would take something back.
    pub can_undo: bool,
    /// Whether redo has something to do.
    pub can_redo: bool,
}

/// What a front end must offer for one genre.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Toolbox {
    /// What the pointer can make: each tool's name, and how to use it.
    pub tools: Vec<(&'static str, &'static str)>,
    /// The buttons that stand in for keys.
    pub pad: Vec<(String, Key)>,
    /// The keys, and what each does.
    pub bindings: Vec<(String, String)>,
    /// What changes the rules or the pieces.
    pub settings: Vec<Choice>,
    /// The symmetries that an edit can be repeated by.
    pub symmetries: Vec<&'static str>,
    /// Whether the grid can have another size.
    pub can_resize: bool,
    /// Whether a completion can be asked for a level, and to be exact.
    pub has_levels: bool,
    /// What the board's tint means, if it has one.
    pub legend: Option<&'static str>,
}

/// A setting, and the values that it can have.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Choice {
    /// Its name in [`Edit::Set`](super::Edit::Set).
    pub key: String,
    /// Its name for people.
    pub label: String,
    /// Its value.
    pub value: String,
    /// The values to choose from.
    pub values: Vec<String>,
}
