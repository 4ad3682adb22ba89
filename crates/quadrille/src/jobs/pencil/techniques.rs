//! The techniques of a pencil genre.

use crate::AnyGenre;
use crate::jobs::results::techniques::NamedTechnique;

pub(super) fn techniques(_genre: AnyGenre) -> Vec<NamedTechnique> {
    Vec::new()
}
