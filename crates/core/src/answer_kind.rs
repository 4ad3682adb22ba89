use quadrille_grid::{Place, Size};
use serde::{Deserialize, Serialize};

use crate::Mark;

/// What an answer is made of. Genres with the same kind share their marks, moves and layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AnswerKind {
    /// Shaded cells.
    Shading,
    /// An object in some cells.
    Objects(Object),
    /// Numbers in cells, from 1 to this one.
    Numbers(u32),
    /// A loop through the centres of cells.
    CellLoop,
    /// A loop through the centres of cells, and shaded cells.
    ShadedLoop,
    /// A loop along the grid lines.
    LatticeLoop,
    /// Borders that cut the grid into regions.
    Partition,
}

/// What [`Mark::Object`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Object {
    /// A light bulb.
    Bulb,
    /// A star.
    Star,
}

impl AnswerKind {
    /// Whether cells take marks.
    #[inline]
    pub fn marks_cells(self) -> bool {
        !self.marks_edges() || self == AnswerKind::ShadedLoop
    }

    /// Whether edges take marks.
    #[inline]
    pub fn marks_edges(self) -> bool {
        self.crosses_edges() || matches!(self, AnswerKind::LatticeLoop | AnswerKind::Partition)
    }

    /// Whether a line crosses its edge, from cell to cell, rather than running along it.
    #[inline]
    pub fn crosses_edges(self) -> bool {
        matches!(self, AnswerKind::CellLoop | AnswerKind::ShadedLoop)
    }

    /// The one mark, other than empty, that `place` can take; none where there are several or none.
    #[inline]
    pub fn mark_for(self, place: impl Into<Place>) -> Option<Mark> {
        match (place.into(), self) {
            (Place::Edge(_), _) => self.marks_edges().then_some(Mark::Line),
            (_, AnswerKind::Shading | AnswerKind::ShadedLoop) => Some(Mark::Shaded),
            (_, AnswerKind::Objects(_)) => Some(Mark::Object),
            _ => None,
        }
    }

    /// Whether `mark` is the sort of thing that `place` takes. A number may still be out of range.
    #[inline]
    pub(crate) fn takes(self, size: Size, place: Place, mark: Mark) -> bool {
        let markable = match place {
            Place::Cell(_) => self.marks_cells(),
            Place::Edge(edge) if self == AnswerKind::Partition => {
                matches!(size.sides(edge), [Some(_), Some(_)])
            }
            Place::Edge(_) => self.marks_edges(),
        };
        let is_plain = matches!(mark, Mark::Undecided | Mark::Empty);
        let fits = match place {
            Place::Edge(_) => matches!(mark, Mark::Line | Mark::HalfLine),
            Place::Cell(_) if matches!(self, AnswerKind::Numbers(_)) => {
                matches!(mark, Mark::Number(_))
            }
            Place::Cell(_) => self.mark_for(place) == Some(mark),
        };
        markable && size.contains(place) && (is_plain | fits)
    }

    /// The moves of this kind, for a message.
    pub(crate) fn moves_in_words(self) -> &'static str {
        match self {
            AnswerKind::Shading => "a cell takes `#`, `x` or `.`",
            AnswerKind::Objects(_) => "a cell takes `*`, `x` or `.`",
            AnswerKind::Numbers(_) => {
                "a cell takes a number, `not` or `maybe` and a number, `x` or `.`"
            }
            AnswerKind::CellLoop | AnswerKind::LatticeLoop => "an edge takes `line`, `x` or `.`",
            AnswerKind::ShadedLoop => {
                "a cell takes `#`, an edge takes `line`, and both take `x` or `.`"
            }
            AnswerKind::Partition => "an edge between two cells takes `line`, `x` or `.`",
        }
    }
}
