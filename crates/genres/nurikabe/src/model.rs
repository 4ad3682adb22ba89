use quadrille_core::Amount;
use quadrille_engine::{Lit, Model, Owners, Solvable};
use quadrille_grid::{Cell, Grid, Size};

use crate::{Nurikabe, coast};

impl Solvable for Nurikabe {
    fn model(&self, model: &mut Model<'_>) {
        if !model.wants_shortcuts() {
            return self.teach(model);
        }
        let size = self.clues.size();
        let shaded = model.cells();
        let Some(reaches) = self.reaches(model) else { return };
        let mut claims = Grid::new(size, 0_u32);
        reaches.iter().flatten().for_each(|&cell| claims[cell] += 1);
        size.cells().filter(|&cell| claims[cell] == 0).for_each(|cell| model.require(shaded[cell]));
        model.no_square(&shaded);
        let mut islands = Vec::new();
        for reach in reaches {
            let mut member = |cell: Cell| match claims[cell] {
                _ if self.clues[cell].is_some() => (cell, Lit::TRUE),
                1 => (cell, !shaded[cell]),
                _ => (cell, model.fresh()),
            };
            islands.push(reach.into_iter().map(&mut member).collect::<Vec<_>>());
        }
        if !model.proceed(0) {
            return;
        }
        let owners = Owners::new(size, &islands);
        for cell in size
            .cells()
            .filter(|&cell| self.clues[cell].is_none() && owners.of(cell).ne([!shaded[cell]]))
        {
            model.exactly(1, owners.of(cell).chain([shaded[cell]]));
        }
        for (id, (clue, amount)) in self.clues.filled().enumerate() {
            for &(cell, member) in &islands[id] {
                size.neighbours(cell).for_each(|other| {
                    if claims[other] == 0 {
                        return;
                    }
                    let joins = owners.owns(id, other);
                    if joins != !shaded[other] {
                        model.clause([!member, shaded[other], joins]);
                    }
                });
            }
            match amount.known() {
                // Every cell that so small an island can reach is beside its clue.
                Some(area @ 1..=2) => {
                    model.exactly(area as usize, islands[id].iter().map(|it| it.1))
                }
                area => model.island(&islands[id], clue, area),
            }
            if !model.proceed(islands[id].len()) {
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

    /// For each clue, the cells that its island could get to, in reading order.
    fn reaches(&self, model: &mut Model<'_>) -> Option<Vec<Vec<Cell>>> {
        let size = self.clues.size();
        let mut clues_near = self.clues.map(|clue| if clue.is_some() { 2 } else { 0_u8 });
        self.clues
            .filled()
            .flat_map(|(clue, _)| size.neighbours(clue))
            .for_each(|cell| clues_near[cell] += 1);
        let mut reached_by = Grid::new(size, None);
        let reach = |(clue, amount): (Cell, Amount)| {
            let mut cells = Vec::with_capacity(32);
            cells.push(clue);
            let mut frontier = 0..1;
            for _ in 1..amount.known().unwrap_or(u32::MAX) {
                for at in frontier.clone() {
                    let from = cells[at];
                    size.neighbours(from).for_each(|cell| {
                        // A cell beside another clue would join the two islands.
                        if clues_near[cell] == u8::from(from == clue)
                            && reached_by[cell].replace(clue) != Some(clue)
                        {
                            cells.push(cell);
                        }
                    });
                }
                frontier = frontier.end..cells.len();
                if frontier.is_empty() {
                    break;
                }
            }
            cells.sort_unstable_by_key(|&cell| size.index(cell));
            model.reserve(32 * cells.len()).then_some(cells)
        };
        self.clues.filled().map(reach).collect()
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
