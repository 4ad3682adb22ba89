use quadrille_engine::teach::Techniques;
use quadrille_engine::{Lit, Model, Owners, Solvable};
use quadrille_grid::{Cell, Grid, Size};

use crate::reach::Reach;
use crate::{Nurikabe, coast};

impl Solvable for Nurikabe {
    fn model(&self, model: &mut Model<'_>) {
        if !model.wants_shortcuts() {
            return self.cited(model);
        }
        let size = self.clues.size();
        let shaded = model.cells();
        let Some(reach) = Reach::of(self, &shaded, model) else {
            return model.require(Lit::FALSE);
        };
        let claims = reach.claims(size);
        size.cells().filter(|&cell| claims[cell] == 0).for_each(|cell| model.require(shaded[cell]));
        model.no_square(&shaded);
        let mut islands = Vec::new();
        for id in 0..self.clues.filled().count() {
            let mut cells = Vec::with_capacity(reach.owned(id).len() + reach.reached(id).len());
            cells.extend(reach.owned(id).map(|cell| (cell, Lit::TRUE)));
            let unshaded = reach.reached(id).map(|cell| (cell, !shaded[cell]));
            cells.extend(unshaded.filter(|&(_, lit)| model.value(lit) != Some(false)));
            cells.sort_unstable_by_key(|&(cell, _)| size.index(cell));
            for (_, member) in cells.iter_mut().filter(|(cell, _)| claims[*cell] > 1) {
                *member = model.fresh();
            }
            if !model.proceed(cells.len()) {
                return;
            }
            islands.push(cells);
        }
        let owners = Owners::new(size, &islands);
        for cell in size.cells().filter(|&cell| claims[cell] > 1) {
            model.exactly(1, owners.of(cell).chain([shaded[cell]]));
        }
        // The literals of the island at hand, by cell.
        let mut joins = Grid::new(size, Lit::FALSE);
        for (id, (clue, amount)) in self.clues.filled().enumerate() {
            // An island that reaches nothing more is complete, and has sea all round it.
            if reach.reached(id).len() == 0 {
                continue;
            }
            let island = &islands[id];
            island.iter().for_each(|&(cell, member)| joins[cell] = member);
            for &(cell, member) in island {
                size.neighbours(cell).for_each(|other| {
                    if joins[other] != !shaded[other] {
                        model.clause([!member, shaded[other], joins[other]]);
                    }
                });
            }
            island.iter().for_each(|&(cell, _)| joins[cell] = Lit::FALSE);
            match amount.known() {
                // Every cell that it can still reach is beside it.
                Some(area) if area as usize == reach.owned(id).len() + 1 => {
                    model.exactly(area as usize, island.iter().map(|&(_, member)| member))
                }
                area => model.island(island, clue, area),
            }
            if !model.proceed(island.len()) {
                return;
            }
        }
        if model.is_hard() {
            self.count_sea(&islands, &owners, &shaded, model);
            coast::keep_one_off_the_frame(&islands, &owners, size, model);
            keep_off_own_corners(&islands, &owners, size, model);
        }
        model.connected(&shaded, "shaded");
    }

    fn techniques(&self) -> Techniques<'_> {
        crate::techniques::of(self)
    }
}

impl Nurikabe {
    /// States what follows from the size of the sea, if every island's is known.
    fn count_sea(
        &self,
        islands: &[Vec<(Cell, Lit)>],
        owners: &Owners,
        shaded: &Grid<Lit>,
        model: &mut Model<'_>,
    ) {
        let areas = self.clues.filled().map(|(_, amount)| amount.known().map(|area| area as usize));
        let Some(areas) = areas.collect::<Option<Vec<usize>>>() else { return };
        let Some(sea) = shaded.size().area().checked_sub(areas.iter().sum()) else {
            return model.require(Lit::FALSE);
        };
        model.exactly(sea, shaded.values().iter().copied());
        coast::limit_spans(islands, owners, &areas, sea, shaded, model);
    }
}

/// An island that met itself at a corner would part the two shaded cells there.
fn keep_off_own_corners(
    islands: &[Vec<(Cell, Lit)>],
    owners: &Owners,
    size: Size,
    model: &mut Model<'_>,
) {
    for (id, island) in islands.iter().enumerate() {
        for (&(cell, member), side) in island.iter().flat_map(|member| [(member, -1), (member, 1)])
        {
            let [beside, below, diagonal] = [(0, side), (1, 0), (1, side)].map(|delta| {
                size.offset(cell, delta).map_or(Lit::FALSE, |other| owners.owns(id, other))
            });
            model.clause([!member, !diagonal, beside, below]);
        }
        if !model.proceed(16 * island.len()) {
            return;
        }
    }
}
