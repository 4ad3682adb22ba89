//! Fields as figures.

use quadrille_ondulo::{Field, Knowledge};

use super::words;
use crate::jobs::figure::Figure;

/// `field` with the path of each known wave.
pub(super) fn field(knowledge: &Knowledge, field: Field) -> Figure {
    let knowledge = knowledge.clone();
    Figure::new(move || knowledge.draw_field(&field))
}

/// The same, with the places of its modules in words.
pub(super) fn answer(knowledge: &Knowledge, answer: Field) -> Figure {
    field(knowledge, answer).with_lines(words::placements(&answer))
}
