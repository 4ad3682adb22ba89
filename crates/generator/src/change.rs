//! The changes that a repair makes.

use quadrille_engine::propose::Dice;
use quadrille_grid::Cell;

use crate::any_draft::{AnyDraft, Group};
use crate::search::Search;
use crate::thin::Thinned;
use crate::unique::is_solved_by;

/// Changes grow each time that so many rounds have brought no gain, to get out of a rut.
const ROUNDS_PER_GROWTH: usize = 8;

/// A change in a form that can be made again after others have been taken back.
pub(crate) enum Change {
    Restore(Group),
    /// So many of the genre's changes, with the seed of their dice.
    Vary(Cell, usize, u64),
}

impl<'a> Search<'a> {
    /// A random change near one of `cells`, after so many `idle` rounds. It may prove impossible.
    pub(crate) fn change_near(
        &mut self,
        draft: &Thinned<'a>,
        cells: &[Cell],
        idle: usize,
    ) -> Change {
        let size = self.brief.size();
        let cell = cells[self.dice.below(cells.len())];
        let reach = self.dice.weighted(&[2, 3, 1]);
        let at = self.dice.cell_near(size, cell, reach);
        let distance = |group: &&Group| {
            let cells = group.iter().flat_map(|clue| size.touching(clue.place().centre()));
            cells.map(|cell| cell.distance(at)).min()
        };
        match draft.removed.iter().rev().min_by_key(distance) {
            Some(group) if distance(&group) <= Some(2) || self.dice.percent(20) => {
                Change::Restore(group.clone())
            }
            _ => Change::Vary(
                at,
                1 + self.dice.below(1 + (idle / ROUNDS_PER_GROWTH).min(5)),
                self.dice.below(1 << 31) as u64,
            ),
        }
    }

    /// The draft after `change`, if that leaves a puzzle that its answer solves.
    pub(crate) fn apply(&self, draft: &Thinned<'a>, change: &Change) -> Option<Thinned<'a>> {
        match change {
            Change::Restore(group) => {
                let mut removed = draft.removed.clone();
                removed.retain(|other| other != group);
                Some(Thinned::new(&draft.full, &removed))
            }
            &Change::Vary(mut at, count, seed) => {
                let (mut dice, mut full) = (Dice::new(seed), None::<AnyDraft<'a>>);
                for _ in 0..2 * count - 1 {
                    let base = full.as_ref().unwrap_or(&draft.full);
                    let changed = base.vary(at, &self.brief, &mut dice);
                    full = changed.filter(|it| is_solved_by(it, it.answer())).or(full);
                    at = dice.cell_near(self.brief.size(), at, 1);
                }
                full.map(|full| Thinned::new(&full, &draft.removed))
            }
        }
    }
}
