//! Setting a puzzle of any genre, for the web site. An [`Edit`] goes into an [`Editor`], and an
//! [`EditorView`] comes out. [`inspect`] and [`complete`] are the slow work, for another thread.

mod clues;
mod complete;
mod draft;
mod findings;
mod input;
mod inspect;
#[cfg(feature = "ondulo")]
mod ondulo;
mod pencil;
mod state;
mod view;

pub use complete::{Completion, complete};
pub use draft::Draft;
pub use findings::{Findings, Progress, Standing};
pub use input::Edit;
pub use inspect::inspect;
pub(crate) use pencil::EditableGenre;
pub use state::Editor;
pub use view::EditorView;
