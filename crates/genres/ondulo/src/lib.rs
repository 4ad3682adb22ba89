#![doc = include_str!("../README.md")]

mod advisor;
mod controls;
mod draft;
mod draw;
mod error;
mod field;
mod file;
mod geometry;
mod hint;
mod inference;
mod knowledge;
#[doc(hidden)]
pub mod lesson;
mod module;
mod moves;
mod names;
mod paper;
mod player_rules;
mod puzzle;
mod random;
mod review;
mod score;
mod search;
mod signal;
mod solve;
mod state;
mod stored;
mod symmetry;
mod wave;

pub use advisor::{Advice, Advisor};
#[doc(hidden)] // For the editor.
pub use draft::Draft;
pub use error::{Error, Stopped};
pub use field::Field;
pub use hint::Hint;
pub use inference::Inference;
pub use knowledge::Knowledge;
pub use module::{Colour, Facing, Module, Placement, Shape};
pub use moves::Move;
pub use puzzle::Ondulo;
pub use random::Date;
pub use review::Reviewed;
pub use score::performance;
pub use signal::{Port, Signal, Tint};
pub use solve::Outcome;
pub use state::{Ending, Event, State};

/// The traits and types of other crates that a program needs in order to parse, play and check
/// Ondulo.
pub mod prelude {
    pub use quadrille_core::{
        Document, Draw, Game, Genre, IllegalMove, Puzzle, ReadError, Report, Status, Violation,
    };
    pub use quadrille_grid::{Cell, Dir, Edge, Place};
}
