use quadrille_core::{Board, Document};
use quadrille_generator::complete::{Change, Suggested};
use quadrille_grid::Place;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::values::Answer;

/// One change that is proved to give a puzzle with several solutions just one.
#[derive(Clone, Debug)]
pub struct Suggestion {
    text: String,
    places: Vec<Place>,
    /// The key of the layer that changes.
    layer: &'static str,
    puzzle: Document,
    solution: Answer,
}

impl Suggestion {
    /// `given` is the author's solution.
    pub(in crate::jobs) fn new(found: Suggested, given: Option<&Board>) -> Suggestion {
        let (change, cells, layer) = match found.change {
            Change::Clue { cell, old, new } if old == "." => {
                (format!("Adding `{new}` at {cell}"), vec![cell], "grid")
            }
            Change::Clue { cell, old, new } => {
                (format!("Changing the `{old}` at {cell} to `{new}`"), vec![cell], "grid")
            }
            Change::Move { from, to, token } => {
                (format!("Moving the `{token}` from {from} to {to}"), vec![from, to], "grid")
            }
            Change::Region { cell, to } => {
                (format!("Moving {cell} into the region of {to}"), vec![cell], "regions")
            }
        };
        let is_other = given.is_some_and(|given| *given != found.solution);
        let caveat = if is_other { ", which is not the given one" } else { "" };
        Suggestion {
            text: format!("{change} leaves exactly one solution{caveat}."),
            places: cells.into_iter().map(Place::from).collect(),
            layer,
            puzzle: found.puzzle,
            solution: Answer::Board(found.solution),
        }
    }

    /// The change, as a sentence.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The cells that change.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// The changed puzzle, with no metadata.
    pub fn puzzle(&self) -> &Document {
        &self.puzzle
    }

    /// Its only solution.
    pub fn solution(&self) -> &Answer {
        &self.solution
    }
}

impl Serialize for Suggestion {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut keys = serializer.serialize_map(Some(4))?;
        keys.serialize_entry("text", &self.text)?;
        keys.serialize_entry("places", &self.places)?;
        keys.serialize_entry(self.layer, &self.puzzle.text(self.layer))?;
        keys.serialize_entry("solution", &self.solution)?;
        keys.end()
    }
}
