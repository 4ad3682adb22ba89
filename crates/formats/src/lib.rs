#![doc = include_str!("../README.md")]

mod encoding;
mod format;
mod genres;
mod grid;
mod input;
mod link;
mod parts;
mod penpa;
mod pzprv3;
mod read;
mod source;
mod stars;

pub use encoding::{Lines, decode};
pub use format::Format;
pub use input::Input;
pub use link::{Link, LinkError, is_link, read_link, write_link};
pub use penpa::write_penpa;
pub use read::{ReadOptions, read};
