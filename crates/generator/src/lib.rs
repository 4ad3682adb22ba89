#![doc = include_str!("../README.md")]

mod any_draft;
mod change;
mod climb;
#[doc(hidden)] // For the `quadrille` crate, whose jobs are the way to use it.
pub mod complete;
mod drill;
mod ease;
mod error;
mod generated;
mod level;
mod repair;
mod request;
mod search;
mod thin;
mod unique;

pub use error::GenerateError;
pub use generated::{Generated, HasDocument};
pub use quadrille_engine::propose::{ClueSymmetry, RoomShape};
pub use quadrille_tutor::Difficulty;
pub use request::Request;
pub use search::generate;
