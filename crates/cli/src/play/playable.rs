//! What the game needs of a puzzle beyond its moves, controls and picture.

use std::collections::BTreeSet;

use quadrille::grid::Place;
use quadrille::scene::Highlight;
use quadrille::{Controls, Draw, Notation, Report, Scene};

use super::text::Paragraph;
use crate::output::Look;

pub(super) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

pub(super) trait Playable:
    Controls<Move: Notation + PartialEq + Send, State: Send> + Draw + Clone + Send + 'static
{
    /// The largest number that a cell can hold; 0 if it holds none.
    fn largest_number(&self) -> u32;

    /// Advice on what to do next. It may be slow.
    fn hint(&self, state: &Self::State, stop: Stop<'_>) -> Hint<Self::Move>;

    /// What to announce, once the game is over.
    fn ending(&self, state: &Self::State, report: &Report) -> Option<String>;

    /// The picture of a game that is over.
    fn draw_ending(&self, state: &Self::State) -> Scene {
        self.draw(state)
    }

    /// What the player calls `place`.
    fn name_of(&self, place: Place) -> String {
        place.to_string()
    }

    /// Whether it has a score, and so gives hints only in practice.
    fn has_score(&self) -> bool {
        false
    }

    /// What came of the last move, if it was final.
    fn outcome(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// What stands beside the board.
    fn panel(&self, _state: &Self::State, _look: Look) -> Vec<Paragraph> {
        Vec::new()
    }

    /// A look back over a game that is over, which replaces the panel. It may be slow.
    fn review(&self, _state: &Self::State, _look: Look, _stop: Stop<'_>) -> Vec<Paragraph> {
        Vec::new()
    }
}

/// Words and marks that show until the next move.
pub(super) struct Hint<M> {
    pub(super) text: String,
    /// Shown instead of the board.
    pub(super) scene: Option<Scene>,
    pub(super) marks: Vec<(Place, Highlight)>,
    /// What following it would play.
    pub(super) moves: Vec<M>,
}

impl<M> Hint<M> {
    pub(super) fn new(text: impl Into<String>) -> Hint<M> {
        Hint { text: text.into(), scene: None, marks: Vec::new(), moves: Vec::new() }
    }

    /// Marks `places`, in place of any mark that they have.
    pub(super) fn mark(mut self, places: impl IntoIterator<Item = Place>, why: Highlight) -> Self {
        let places: BTreeSet<Place> = places.into_iter().collect();
        self.marks.retain(|(place, _)| !places.contains(place));
        self.marks.extend(places.into_iter().map(|place| (place, why)));
        self
    }
}
