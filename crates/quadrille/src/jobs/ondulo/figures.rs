//! Fields as figures.

use quadrille_ondulo::{Field, Knowledge};

use super::words;
use crate::jobs::figure::Figure;

/// `field` with the path of each known wave.
pub(super) fn field(knowledge: &Knowledge, field: Field) -> Figure {
    let known = knowledge.clone();
    with_key(Figure::new(move || known.draw_field(&field)), knowledge)
}

/// `figure` with the notes that explain its signals.
pub(super) fn with_key(figure: Figure, knowledge: &Knowledge) -> Figure {
    let knowledge = knowledge.clone();
    figure.with_notes(move |language| words::key::notes(&knowledge, language))
}

/// The same, with the places of its modules in words.
pub(super) fn answer(knowledge: &Knowledge, answer: Field) -> Figure {
    field(knowledge, answer).with_lines(words::placements(&answer))
}
