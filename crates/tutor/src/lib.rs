#![doc = include_str!("../README.md")]

mod error;
mod explain;
mod hint;
mod path;
mod rating;
mod refute;
mod step;
#[doc(hidden)] // For the generator.
pub mod trace;
mod words;

pub use error::TutorError;
pub use explain::{Explanation, explain};
pub use hint::{Hint, Mistakes, hint};
pub use rating::{Difficulty, ParseDifficultyError, Rating, rate, rate_up_to};
pub use refute::{Refutation, refute};
pub use step::{Step, Technique};
