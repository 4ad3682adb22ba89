#![doc = include_str!("../README.md")]

mod answer_kind;
mod attempt;
mod board;
pub mod checks;
mod clue;
pub mod controls;
mod document;
#[doc(hidden)] // For this project's genres and its editor.
pub mod editing;
mod flaw;
mod game;
mod genre;
mod glyph;
mod language;
mod mark;
mod pencil;
mod player_rule;
mod puzzle;
mod read;
mod report;
mod rooms;
pub mod scene;

pub use answer_kind::{AnswerKind, Object};
pub use board::Board;
pub use clue::{Amount, ClueFormat, ClueId, MAX_CLUE, Token};
pub use controls::Controls;
pub use document::{Document, Value};
pub use flaw::Flaw;
pub use game::Game;
pub use genre::{Genre, GenreInfo, InvalidPuzzle};
pub use language::{Language, UnknownLanguage};
pub use mark::{Mark, Move, ParseMoveError};
pub use pencil::Pencil;
pub use player_rule::PlayerRule;
pub use puzzle::{IllegalMove, Notation, Puzzle};
pub use read::{Location, Openings, Picture, Problem, ReadError, Reader, nearest};
pub use report::{Report, Status, Violation, Violations};
pub use rooms::Rooms;
pub use scene::{Draw, Scene};
