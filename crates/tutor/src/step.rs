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
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Deduction"))]
pub struct Step {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<Cow<'static, str>>,
    pub(crate) moves: Vec<Move>,
    pub(crate) because: Vec<Place>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) area: Vec<Cell>,
    pub(crate) rules: Vec<Cow<'static, str>>,
    pub(crate) text: String,
    pub(crate) nudge: String,
    pub(crate) technique: Technique,
    pub(crate) difficulty: Difficulty,
    #[serde(default, skip_serializing_if = "Obvious::is_empty")]
    pub(crate) obvious: Obvious,
}

/// The part of a step that goes without saying.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct Obvious {
    pub(crate) moves: Vec<Move>,
    /// The places that only these moves rest on.
    pub(crate) because: Vec<Place>,
}

impl Obvious {
    fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }
}

impl Step {
    /// The stable id of the technique that makes it, or else of the one rule that does.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The moves that it makes, with the obvious empties that go with them.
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

    /// The level of its technique, or of its argument if it has none.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Marks its reason and its conclusion on a picture of the board.
    pub fn highlight(&self, scene: &mut Scene) {
        let own = self.moves.iter().filter(|step| self.obvious.moves.binary_search(step).is_err());
        let decided: BTreeSet<Place> = own.map(|step| step.place()).collect();
        // A region or a row helps to find the reason, but several would hide it.
        let is_small = self.area.len() <= MOST_AREA_SHOWN;
        let area = self.area.iter().filter(|_| is_small).map(|&cell| Place::Cell(cell));
        let because = self.because.iter().copied();
        let because = because.filter(|place| self.obvious.because.binary_search(place).is_err());
        let reason: BTreeSet<Place> = because.chain(area).collect();
        scene.highlight(reason.difference(&decided).copied(), Highlight::Reason);
        scene.highlight(decided, Highlight::Conclusion);
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
