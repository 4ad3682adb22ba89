use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use quadrille_core::scene::Highlight;
use quadrille_core::{Move, Scene};
use quadrille_grid::{Cell, Place};
use serde::{Deserialize, Serialize};

use crate::Difficulty;

const MOST_AREA_SHOWN: usize = 20;

/// The sort of argument that a step makes. Later ones ask more of a solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Technique {
    /// One rule or clue decides it.
    Direct,
    /// Several rules or clues decide it together.
    Combination,
    /// The opposite leads, move by move, to a broken rule.
    Supposition,
    /// The opposite fails only after more suppositions within it.
    Cases,
    /// The opposite fails, but no argument short enough to tell was found.
    Search,
}

/// Some moves, and why they are forced.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub(crate) moves: Vec<Move>,
    pub(crate) because: Vec<Place>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) area: Vec<Cell>,
    pub(crate) rules: Vec<Cow<'static, str>>,
    pub(crate) text: String,
    pub(crate) nudge: String,
    pub(crate) technique: Technique,
    pub(crate) difficulty: Difficulty,
}

impl Step {
    /// The moves that it makes.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The clues and the marked places that it rests on, in order.
    pub fn because(&self) -> &[Place] {
        &self.because
    }

    /// The cells of the regions, rows and other parts of the board whose rules it uses, in order.
    pub fn area(&self) -> &[Cell] {
        &self.area
    }

    /// The stable names of the rules that it uses, as violations have them.
    pub fn rules(&self) -> impl ExactSizeIterator<Item = &str> {
        self.rules.iter().map(|rule| &**rule)
    }

    /// The argument and its conclusion, in sentences.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A sentence that only says where to look.
    pub fn nudge(&self) -> &str {
        &self.nudge
    }

    /// The sort of argument.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The level of a puzzle that asks for this step and nothing else.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Marks its reason and its conclusion on a picture of the board.
    pub fn highlight(&self, scene: &mut Scene) {
        let is_decided = |place: &Place| self.moves.iter().any(|step| step.place() == *place);
        // A region or a row helps to find the reason, but several would hide it.
        let is_small = self.area.len() <= MOST_AREA_SHOWN;
        let area = self.area.iter().filter(|_| is_small).map(|&cell| Place::Cell(cell));
        let reason: BTreeSet<Place> = self.because.iter().copied().chain(area).collect();
        let reason = reason.into_iter().filter(|place| !is_decided(place));
        scene.highlight(reason, Highlight::Reason);
        scene.highlight(self.moves.iter().map(|step| step.place()), Highlight::Conclusion);
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
