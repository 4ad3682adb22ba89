//! The links of Penpa+.

use quadrille_core::{Document, Problem, ReadError};

use crate::input::Input;
use crate::link::{Link, LinkError};

pub(crate) fn is_link(text: &str) -> bool {
    text.contains("/penpa-edit/")
}

pub(crate) fn read(_: &str, _: Option<&str>) -> Result<Input, ReadError> {
    Err(Problem::new("this is a Penpa+ link, which Quadrille does not read").into())
}

/// The Penpa+ link for a document as the formatter writes it.
///
/// # Errors
/// If a link cannot hold the puzzle.
pub fn write_penpa(_: &Document) -> Result<Link, LinkError> {
    Err(LinkError::Content("a puzzle for Penpa+".to_owned()))
}
