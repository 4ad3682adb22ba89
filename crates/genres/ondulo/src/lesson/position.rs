//! Part of a module's place.

use crate::geometry;
use crate::{Facing, Placement};

/// The first and the last of some rows or columns, from 0.
pub type Span = (usize, usize);

/// What several placements of a module have in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Which way it is turned.
    pub facing: Option<Facing>,
    /// The rows of its box.
    pub rows: Option<Span>,
    /// The columns of its box.
    pub columns: Option<Span>,
}

impl Position {
    pub(super) fn shared_by(placements: impl IntoIterator<Item = Placement>) -> Self {
        placements.into_iter().map(Self::from).reduce(Self::shared_with).unwrap_or_default()
    }

    /// What both say.
    #[must_use]
    pub fn shared_with(self, other: Self) -> Self {
        Self {
            facing: self.facing.filter(|_| self.facing == other.facing),
            rows: self.rows.filter(|_| self.rows == other.rows),
            columns: self.columns.filter(|_| self.columns == other.columns),
        }
    }

    /// Whether it says all that `other` does.
    pub(super) fn implies(self, other: Self) -> bool {
        self.shared_with(other) == other
    }
}

impl From<Placement> for Position {
    fn from(placement: Placement) -> Self {
        let (height, width) = geometry::extent(placement.module.shape(), placement.spot.turn());
        let (top, left) = (placement.at().row(), placement.at().col());
        Self {
            facing: placement.facing(),
            rows: Some((top, top + height - 1)),
            columns: Some((left, left + width - 1)),
        }
    }
}
