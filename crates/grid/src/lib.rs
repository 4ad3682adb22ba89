#![doc = include_str!("../README.md")]

mod dir;
mod grid;
mod place;
mod regions;
mod size;
mod symmetry;

pub use dir::Dir;
pub use grid::Grid;
pub use place::{Cell, Corner, Edge, ParsePlaceError, Place, Point};
pub use regions::Regions;
pub use size::{ParseSizeError, Size, SizeError};
pub use symmetry::Symmetry;
