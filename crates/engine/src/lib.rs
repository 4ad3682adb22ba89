#![doc = include_str!("../README.md")]

#[doc(hidden)] // For the generator and this project's genres. It must stay free to change.
pub mod complete;
mod conflict;
mod diagnose;
mod limits;
mod lit;
mod model;
mod progress;
mod propagators;
pub mod propose;
#[doc(hidden)] // For the tutor. It exposes the search's internals, which must stay free to change.
pub mod reasoning;
mod search;
mod solve;
pub mod teach;

pub use conflict::conflict;
pub use diagnose::{forced, redundant};
pub use limits::{Interrupt, Limits};
pub use lit::Lit;
pub use model::{Citation, EdgeLits, Model, NumberLits, Owners};
pub use progress::Progress;

pub use solve::{Outcome, Solvable, Verdict, count, solve};

/// What a program needs to build, parse, play, check and solve puzzles of one genre. Every genre
/// crate re-exports it.
pub mod prelude {
    pub use quadrille_core::{
        Amount, Board, Document, Draw, Game, Genre, IllegalMove, InvalidPuzzle, Mark, Move, Pencil,
        Puzzle, ReadError, Report, Rooms, Status, Violation,
    };
    pub use quadrille_grid::{Cell, Dir, Edge, Grid, Place, Point, Regions, Size};

    pub use crate::{Limits, Outcome, Verdict, count, solve};
}
