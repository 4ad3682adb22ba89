#![doc = include_str!("../README.md")]

mod encoding;
mod foreign;
mod format;
mod genres;
mod grid;
mod input;
mod janko;
mod json_array;
mod lines;
mod link;
mod part;
mod parts;
mod penpa;
mod pzprv3;
mod read;
mod source;
mod stars;
mod tatham;
mod workbook;
mod written;

pub use encoding::{Encoding, UnknownEncoding, decode};
pub use format::Format;
pub use input::Input;
pub use lines::Lines;
#[doc(hidden)] // For the web site.
pub use link::site_fragment;
pub use link::{Link, LinkError, is_link, read_link, write_link};
pub use part::Part;
pub use penpa::write_penpa;
pub use read::{ReadOptions, read};
