use std::collections::BTreeSet;

use quadrille_core::checks::{counted, rows_and_columns, rule};
use quadrille_engine::{Citation, Model, Solvable};
use quadrille_grid::{Cell, Dir};

use crate::subtotals::count_by_areas;
use crate::{Heyawacky, LONG_STRETCH, crowding};

/// From this many cells on, a room can have too many shadings to rule out one by one.
const LARGE_ROOM: usize = 12;

impl Solvable for Heyawacky {
    fn model(&self, model: &mut Model<'_>) {
        let shaded = model.cells();
        for (clue, count) in self.clues.filled() {
            model.flaw(|| self.too_large(clue, count));
            model.cite(|| {
                Citation::clue(
                    rule::COUNT,
                    [clue],
                    format!("the region with the {count} at {clue}"),
                )
                .needs_exactly(count, "shaded cell", "")
            });
            let (room, count) = (self.rooms.regions().around(clue), count as usize);
            if room.len() >= LARGE_ROOM && count > 1 && model.is_hard() {
                count_by_areas(count..=count, room.iter().map(|&cell| (cell, shaded[cell])), model);
                if model.is_very_hard() {
                    crowding::limit_waste(room, count, &shaded, model);
                }
            } else {
                model.exactly(count, room.iter().map(|&cell| shaded[cell]));
            }
        }
        for (_, _, line) in rows_and_columns(shaded.size()) {
            for stretch in
                (0..line.len()).filter_map(|start| self.shortest_too_long(&line[start..]))
            {
                model.cite(|| {
                    let limit = if self.reentry { "three regions" } else { "two borders" };
                    let span = format!("from {} to {}", stretch[0], stretch[stretch.len() - 1]);
                    let text =
                        format!("the stretch {span} crosses {limit} and cannot be all unshaded");
                    Citation::area(LONG_STRETCH, stretch.iter().copied(), text)
                        .if_broken(format!("the unshaded stretch {span} crosses {limit}"))
                        .about(format!("the cells {span}"))
                });
                model.clause(stretch.iter().map(|&cell| shaded[cell]));
            }
        }
        model.apart_and_unshaded_connected(&shaded);
    }
}

impl Heyawacky {
    /// Of two cells side by side at most one is shaded, so each such pair takes one off the room.
    fn too_large(&self, clue: Cell, count: u32) -> Option<Citation> {
        let cells = self.rooms.regions().around(clue);
        let mut unpaired: BTreeSet<Cell> = cells.iter().copied().collect();
        let mut room = 0;
        while let Some(cell) = unpaired.pop_first() {
            let partners = [Dir::Right, Dir::Down].map(|dir| self.clues.size().step(cell, dir));
            _ = partners.iter().flatten().any(|other| unpaired.remove(other));
            room += 1;
        }
        (room < count).then(|| {
            let size = counted(cells.len() as u32, "cell");
            let fault = if cells.len() < count as usize {
                format!("it has only {size}")
            } else {
                format!("its {size} hold at most {room}, since no two may be side by side")
            };
            let text = format!(
                "the region with the {count} at {clue} needs {count} shaded cells, but {fault}"
            );
            Citation::clue(rule::COUNT, [clue], text)
        })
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
