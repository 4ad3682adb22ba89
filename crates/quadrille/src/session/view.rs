//! What a front end shows of a session.

use quadrille_core::Scene;
use quadrille_core::controls::Key;
use quadrille_core::scene::Colour;
use quadrille_grid::Place;
use serde::{Deserialize, Serialize};

/// All that there is to show. It never gives a hidden field away.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct View {
    /// The genre, and the puzzle's title as it was typed.
    pub title: String,
    /// The board, with the cursor, a drag under way, and the hint or the broken rules.
    pub scene: Scene,
    /// Where the cursor is.
    pub cursor: Place,
    /// What the player calls that place, such as `r3c5` or `T4`.
    pub cursor_name: String,
    /// Whether the puzzle is solved.
    pub is_solved: bool,
    /// What to announce, once the game is over.
    pub ending: Option<String>,
    /// A question about a move that cannot be undone, which waits to be confirmed or cancelled.
    pub question: Option<String>,
    /// The answer to the last input.
    pub message: Option<Message>,
    /// The hint that is showing.
    pub hint: Option<ShownHint>,
    /// Whether a hint is being looked for.
    pub is_thinking: bool,
    /// One sentence for each broken rule, unless they are hidden or a hint takes their place.
    pub faults: Vec<String>,
    /// What stands beside the board: in Ondulo the cost, modules and signals, and later the review.
    pub panel: Vec<Row>,
    /// Whether the game has a score, and so whether it gives hints.
    pub scoring: Scoring,
    /// Whether a digit rules its number out rather than writing it.
    pub is_ruling_out: bool,
    /// The genre's keys and what each does, the most needed first, and then the pointer.
    pub bindings: Vec<(String, String)>,
    /// What is at the cursor, such as `clue 3, line above`. It is empty if nothing is.
    pub cursor_text: String,
    /// Whether a digit notes its number as a candidate rather than writing it.
    pub is_noting_candidates: bool,
    /// Whether broken rules are shown.
    pub shows_faults: bool,
    /// Whether undo would take something back.
    pub can_undo: bool,
    /// Whether redo has something to play.
    pub can_redo: bool,
    /// How many branches are open, one inside the other. `None` if the puzzle takes none.
    pub branches: Option<usize>,
    /// What a front end without keys or a second button must offer.
    pub tools: Tools,
    /// The pieces that the player puts on the board, until the game is over.
    pub pieces: Vec<Piece>,
    /// How a game with a score went, once it is over, in words that give nothing away.
    pub result: Option<String>,
    /// How to read the marks that the game itself has made on the board.
    pub legend: Option<&'static str>,
}

/// The buttons that stand in for the keys and the second button of the pointer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Tools {
    /// What the first button makes and what the second does, if the player needs both.
    pub buttons: Option<[&'static str; 2]>,
    /// The digits of a number pad, if cells hold numbers.
    pub digits: Vec<u32>,
    /// Further keys, each with its name.
    pub keys: Vec<(&'static str, Key)>,
    /// How to play with a pointer, in a sentence or two.
    pub tip: &'static str,
}

/// Something that the player puts on the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Piece {
    /// The digit that puts it at the cursor.
    pub number: u32,
    /// What it is called.
    pub name: String,
    /// Whether it is on the board.
    pub is_placed: bool,
    /// Its picture.
    pub scene: Scene,
}

/// A sentence in answer to an input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Message {
    /// Something that the player may like to know.
    Info(String),
    /// What came of a move that cannot be undone.
    Result(String),
    /// Why the input did nothing.
    Refusal(String),
}

impl Message {
    /// The sentence.
    pub fn text(&self) -> &str {
        let (Message::Info(text) | Message::Result(text) | Message::Refusal(text)) = self;
        text
    }
}

/// A hint in words. Its marks are in the view's scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ShownHint {
    /// What it says.
    pub text: String,
    /// Whether asking again plays it.
    pub can_be_played: bool,
    /// What [`Input::GradedHint`](super::Input::GradedHint) would do next, as a button would say it.
    pub next: Option<String>,
}

/// Whether a game has a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Scoring {
    /// The puzzle has no score.
    None,
    /// It has one, and so gives no hints.
    Scored,
    /// It has one, but this game is for practice and gives hints.
    Practice,
}

/// One row of the panel.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Row {
    /// Whether it heads the rows that follow.
    pub is_heading: bool,
    /// The digit that places the module that it is about.
    pub number: Option<usize>,
    /// The colour of the module or the wave that it is about.
    pub colour: Option<Colour>,
    /// What it says.
    pub text: String,
    /// In a table, the cells that follow the text.
    pub cells: Vec<String>,
}
