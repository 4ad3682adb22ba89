//! The boxes that the borders of a sheet draw.

use std::collections::BTreeSet;
use std::ops::Range;

/// A row and a column, from 0. For a corner, it is the cell to its lower right.
pub(super) type Position = (u32, u32);

#[derive(Clone, Debug)]
pub(super) struct Area {
    pub(super) rows: Range<u32>,
    pub(super) cols: Range<u32>,
}

impl Area {
    pub(super) fn of((row, col): Position) -> Area {
        Area { rows: row..row + 1, cols: col..col + 1 }
    }

    pub(super) fn joined(self, other: Area) -> Area {
        let join = |a: Range<u32>, b: Range<u32>| a.start.min(b.start)..a.end.max(b.end);
        Area { rows: join(self.rows, other.rows), cols: join(self.cols, other.cols) }
    }

    pub(super) fn contains(&self, (row, col): Position) -> bool {
        self.rows.contains(&row) && self.cols.contains(&col)
    }

    /// Whether `other` lies in it, and if so the widest gap between their sides.
    pub(super) fn margin_round(&self, other: &Area) -> Option<u32> {
        let gap = |outer: &Range<u32>, inner: &Range<u32>| {
            Some(inner.start.checked_sub(outer.start)?.max(outer.end.checked_sub(inner.end)?))
        };
        Some(gap(&self.rows, &other.rows)?.max(gap(&self.cols, &other.cols)?))
    }
}

/// Each border as its two corners, both ways round. So it makes no difference which of its two cells
/// has it.
#[derive(Clone, Debug, Default)]
pub(super) struct Borders(BTreeSet<(Position, Position)>);

impl Borders {
    /// The sides are top, right, bottom and left.
    pub(super) fn draw(&mut self, (row, col): Position, sides: [bool; 4]) {
        let corners = [(row, col), (row, col + 1), (row + 1, col + 1), (row + 1, col)];
        for side in (0..4).filter(|&side| sides[side]) {
            let (from, to) = (corners[side], corners[(side + 1) % 4]);
            self.0.extend([(from, to), (to, from)]);
        }
    }

    /// The least rectangle round each set of borders that meet.
    pub(super) fn boxes(&self) -> Vec<Area> {
        let (mut seen, mut boxes) = (BTreeSet::new(), Vec::new());
        let point = |(row, col): Position| Area { rows: row..row, cols: col..col };
        for &(first, _) in &self.0 {
            let mut open = Vec::from_iter(seen.insert(first).then_some(first));
            let mut area = point(first);
            while let Some(corner) = open.pop() {
                area = area.joined(point(corner));
                let arms = self.0.range((corner, (0, 0))..=(corner, (u32::MAX, u32::MAX)));
                open.extend(arms.map(|&(_, other)| other).filter(|&other| seen.insert(other)));
            }
            boxes.extend((!area.rows.is_empty() && !area.cols.is_empty()).then_some(area));
        }
        boxes
    }
}
