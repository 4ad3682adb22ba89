//! A game in any genre, with no terminal, clock, thread or file in it. An [`Input`] goes in, and
//! [`Effect`]s and a [`View`] come out.
//!
//! ```
//! # #[cfg(feature = "nurikabe")] {
//! use quadrille::PuzzleFile;
//! use quadrille::engine::Limits;
//! use quadrille::session::{Effect, Input, Mode, Session};
//!
//! let file = PuzzleFile::parse("genre = 'nurikabe'\ngrid = '2 . .'")?;
//! let (mut session, _) = Session::start(&file, Mode::Normal)?;
//! // The first request for a hint finds one, and the second plays it.
//! for input in [Input::Hint, Input::Hint] {
//!     for effect in session.handle(input) {
//!         if let Effect::Think(task) = effect {
//!             session.handle(Input::TaskDone(task.run(&Limits::none())));
//!         }
//!     }
//! }
//! assert!(session.game().moves().count() > 0);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod aim;
mod hint;
mod input;
mod long_game;
mod new_game;
#[cfg(feature = "ondulo")]
pub(crate) mod ondulo;
mod pencil;
mod playable;
pub(crate) mod pointer;
mod saved;
mod state;
mod task;
mod view;

pub use input::{Effect, Input, Mode, Position};
pub use new_game::NewGame;
pub use saved::{is_under_way, save_name, title};
pub use state::Session;
pub use task::{Task, TaskResult};
pub use view::{Message, Piece, Row, Scoring, ShownHint, Tools, View};
