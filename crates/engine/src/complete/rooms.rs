//! Giving regions to the cells that a draft leaves without one.

use quadrille_grid::{Cell, Grid, Regions};

use super::Spec;
use crate::propose::Dice;

impl Spec {
    /// The free cells, in the pieces that the regions of `like` cut them into.
    pub fn free_parts(&self, like: &Regions) -> Regions {
        Regions::flood(like.size(), |cell| self.free[cell], |a, b| like.id(a) == like.id(b))
    }

    /// The regions of `draft`, and in its free cells one for each label of `seeds`. Those grow
    /// first within the regions of `like`, and then anywhere. `None` if they cannot reach a cell.
    pub fn grown(
        &self,
        draft: &Regions,
        mut seeds: Grid<Option<usize>>,
        like: Option<&Regions>,
        dice: &mut Dice,
    ) -> Option<Regions> {
        let size = draft.size();
        let mut left =
            dice.shuffled(size.cells().filter(|&cell| self.free[cell] && seeds[cell].is_none()));
        for within in [like, None] {
            let may_join = |a: Cell, b: Cell| within.is_none_or(|like| like.id(a) == like.id(b));
            let mut before = usize::MAX;
            while left.len() < before {
                before = left.len();
                left.retain(|&cell| {
                    let beside = size.neighbours(cell);
                    let beside = beside.filter(|&other| self.free[other] && may_join(cell, other));
                    seeds[cell] = dice.pick(beside.filter_map(|other| seeds[other]));
                    seeds[cell].is_none()
                });
            }
        }
        left.is_empty().then(|| self.with_kept(draft, &seeds))
    }

    /// The regions of `draft`, and in its free cells those of `labels`.
    pub fn with_kept(&self, draft: &Regions, labels: &Grid<Option<usize>>) -> Regions {
        let label = |cell| {
            let is_free = self.free[cell];
            Some((is_free, if is_free { labels[cell] } else { draft.id(cell) }?))
        };
        let labels = Grid::from_fn(draft.size(), label);
        if draft.are_connected() {
            Regions::from_labels(&labels)
        } else {
            Regions::by_label(&labels)
        }
    }
}
