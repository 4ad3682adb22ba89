#![doc = include_str!("../README.md")]

#[cfg(feature = "generator")]
mod any_generator;
mod any_genre;
#[cfg(feature = "ondulo")]
mod any_ondulo;
mod any_pencil;
mod any_play;
mod any_puzzle;
mod diagnosis;
#[cfg(feature = "editor")]
#[doc(hidden)] // For the web site.
pub mod editor;
mod file;
#[cfg(feature = "jobs")]
pub mod jobs;
mod player_rules;
mod registry;
#[cfg(feature = "jobs")]
pub mod session;
mod verify;

pub use any_genre::{AnyGenre, UnknownGenre};
pub use any_pencil::{AnyPencil, PencilGenre};
pub use any_play::{AnyMove, AnyState, ParseAnyMoveError};
pub use any_puzzle::AnyPuzzle;
pub use diagnosis::{Diagnosis, diagnose};
pub use file::PuzzleFile;
#[doc(inline)]
pub use quadrille_core::{
    Amount, AnswerKind, Board, ClueFormat, ClueId, Controls, Document, Draw, Flaw, Game, Genre,
    GenreInfo, IllegalMove, InvalidPuzzle, Language, Location, MAX_CLUE, Mark, Move, Notation,
    Object, ParseMoveError, Pencil, PlayerRule, Problem, Puzzle, ReadError, Reader, Report, Rooms,
    Scene, Status, Token, UnknownLanguage, Value, Violation, Violations, checks, controls, nearest,
    scene,
};
pub use quadrille_engine as engine;
pub use quadrille_engine::prelude;
#[cfg(feature = "formats")]
pub use quadrille_formats as formats;
#[cfg(feature = "generator")]
pub use quadrille_generator as generator;
pub use quadrille_grid as grid;
#[cfg(feature = "render")]
pub use quadrille_render as render;
#[cfg(feature = "tutor")]
pub use quadrille_tutor as tutor;
#[allow(unused_imports, unreachable_pub, reason = "it is empty when no genre is enabled")]
pub use registry::crates::*;
pub use verify::{Judgement, Verification, verify};
