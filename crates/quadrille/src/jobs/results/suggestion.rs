use std::borrow::Cow;

use quadrille_core::{Board, Document};
use quadrille_generator::complete::{Change, Suggested};
use quadrille_grid::Place;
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
        let layer = |key| self.puzzle.text(key).filter(|_| key == self.layer);
        let Suggestion { text, places, solution, .. } = self;
        Keys { text, places, grid: layer("grid"), regions: layer("regions"), solution }
            .serialize(serializer)
    }
}

/// One change that leaves exactly one solution, with the layer that it changes.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Suggestion"))]
struct Keys<'a> {
    text: &'a str,
    places: &'a [Place],
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Cow<'a, str>>,
    solution: &'a Answer,
}
