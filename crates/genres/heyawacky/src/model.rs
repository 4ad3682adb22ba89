use std::cell::LazyCell;
use std::collections::BTreeMap;

use quadrille_core::checks::{rows_and_columns, rule};
use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, Model, Solvable};
use quadrille_grid::Cell;

use crate::subtotals::count_by_areas;
use crate::{Heyawacky, LONG_STRETCH, crowding, sparse};

/// From this many cells on, a room can have too many shadings to rule out one by one.
const LARGE_ROOM: usize = 12;

impl Solvable for Heyawacky {
    fn model(&self, model: &mut Model<'_>) {
        let shaded = model.cells();
        let inner_stretches = LazyCell::new(|| self.inner_stretches());
        for (clue, count) in self.clues.filled() {
            model.cite(|| {
                Citation::clue(rule::COUNT, [clue], format!("the {count} at {clue}"))
                    .needs_exactly(count, "shaded cell", "in its region")
                    .with_obvious_empties()
            });
            let (room, count) = (self.rooms.regions().around(clue), count as usize);
            if room.len() >= LARGE_ROOM && count > 1 && model.is_hard() {
                count_by_areas(count..=count, room.iter().map(|&cell| (cell, shaded[cell])), model);
                if model.is_very_hard() {
                    crowding::limit_waste(room, count, &shaded, model);
                    if let Some(stretches) = inner_stretches.get(&self.rooms.regions().id(clue)) {
                        sparse::limit_spare(room, count, stretches, &shaded, model);
                    }
                }
            } else {
                model.exactly(count, room.iter().map(|&cell| shaded[cell]));
            }
        }
        self.for_each_long_stretch(|stretch| {
            model.cite(|| {
                let limit = if self.reentry { "three regions" } else { "two borders" };
                let span = format!("from {} to {}", stretch[0], stretch[stretch.len() - 1]);
                let text = format!("the stretch {span} crosses {limit} and cannot be all unshaded");
                Citation::area(LONG_STRETCH, stretch.iter().copied(), text)
                    .if_broken(format!("the unshaded stretch {span} crosses {limit}"))
                    .about(format!("the stretch {span}"))
            });
            model.clause(stretch.iter().map(|&cell| shaded[cell]));
        });
        model.apart_and_unshaded_connected(&shaded);
    }

    fn techniques(&self) -> Techniques<'_> {
        crate::techniques::of(self)
    }
}

impl Heyawacky {
    /// Visits each stretch of a row or column that is just too long to be unshaded.
    pub(crate) fn for_each_long_stretch(&self, mut visit: impl FnMut(&[Cell])) {
        for (_, _, line) in rows_and_columns(self.clues.size()) {
            (0..line.len())
                .filter_map(|start| self.shortest_too_long(&line[start..]))
                .for_each(&mut visit);
        }
    }

    /// The long stretches that lie within one room, as walls allow, by the id of that room.
    fn inner_stretches(&self) -> BTreeMap<Option<usize>, Vec<Vec<Cell>>> {
        let room = |cell: Cell| self.rooms.regions().id(cell);
        let mut stretches: BTreeMap<_, Vec<_>> = BTreeMap::new();
        self.for_each_long_stretch(|stretch| {
            if stretch.iter().all(|&cell| room(cell) == room(stretch[0])) {
                stretches.entry(room(stretch[0])).or_default().push(stretch.to_vec());
            }
        });
        stretches
    }

    /// The start of `cells` that is just too long to be unshaded, unless it would be without its
    /// first cell too.
    fn shortest_too_long<'a>(&self, cells: &'a [Cell]) -> Option<&'a [Cell]> {
        let region = |at: usize| self.rooms.regions().id(cells[at]);
        let crosses = |at: usize| {
            if self.reentry {
                region(at - 1) != region(at)
            } else {
                self.rooms.separates(cells[at - 1], cells[at])
            }
        };
        if cells.len() < 3 || !crosses(1) {
            return None;
        }
        let last = (2..cells.len()).find(|&at| crosses(at))?;
        (!self.reentry || region(last) != region(0)).then(|| &cells[..=last])
    }
}
