use super::answer::Answer;
use super::text::Text;
use crate::parts::Parts;

/// A file as far as it has been read.
pub(super) struct File<'a> {
    pub(super) text: Text<'a>,
    pub(super) version: u32,
    pub(super) parts: Parts,
    pub(super) answer: Answer,
    /// Where each token of the grid stands.
    pub(super) origins: Vec<std::ops::Range<usize>>,
}
