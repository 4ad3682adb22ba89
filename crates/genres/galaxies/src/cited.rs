//! The model for hints. A cell and the one opposite have a literal each, so that symmetry is a
//! step that can be told.

use quadrille_core::checks::rule;
use quadrille_engine::{Citation, Lit, Model, Owners};
use quadrille_grid::{Cell, Grid, Point};

use crate::{CENTRE, Galaxies, SYMMETRY};

impl Galaxies {
    pub(crate) fn cited(&self, model: &mut Model<'_>) {
        let size = self.clues.size();
        let borders = model.edges();
        let mut touched = Grid::new(size, false);
        for (_, centre) in self.centres() {
            size.touching(centre).for_each(|cell| touched[cell] = true);
        }
        let mut galaxies = Vec::new();
        for (home, centre) in self.centres() {
            let claim = |cell| {
                let member = model.fresh();
                model.name(member, cell, || format!("in the galaxy at {home}"));
                (cell, member)
            };
            galaxies.push(reach(centre, &touched).into_iter().map(claim).collect::<Vec<_>>());
            if !model.proceed(size.area()) {
                return;
            }
        }
        let owners = Owners::new(size, &galaxies);
        for (id, centre) in self.centres().enumerate() {
            self.one_galaxy(id, centre, &galaxies[id], &owners, model);
        }
        for cell in size.cells() {
            model.define();
            model.at_most(1, owners.of(cell));
            if !touched[cell] && model.proceed(galaxies.len()) {
                model.cite(|| match owners.of(cell).next() {
                    Some(_) => self.only_these_reach(cell),
                    None => self.out_of_reach(cell, &touched),
                });
                model.clause(owners.of(cell));
            }
        }
        model.borders_between(&owners, &borders);
    }

    fn one_galaxy(
        &self,
        id: usize,
        (home, centre): (Cell, Point),
        cells: &[(Cell, Lit)],
        owners: &Owners,
        model: &mut Model<'_>,
    ) {
        let size = self.clues.size();
        let cited = |rule, text: &str| {
            Citation::clue(rule, [home], format!("the galaxy at {home} {text}"))
                .about(format!("the galaxy at {home}"))
        };
        model.cite(|| {
            Citation::clue(
                CENTRE,
                [home],
                "each centre has a galaxy of its own, which holds the cells that it touches",
            )
            .unspoken()
        });
        size.touching(centre).for_each(|cell| model.require(owners.owns(id, cell)));
        model.cite(|| cited(SYMMETRY, "must look the same after a half turn"));
        for &(cell, member) in cells {
            let opposite = size.opposite(cell, centre);
            model.implies(member, opposite.map_or(Lit::FALSE, |other| owners.owns(id, other)));
        }
        // Its connectedness is part of its shape, as the check has it.
        model.cite(|| cited(SYMMETRY, "is connected"));
        let rooted = |&(cell, member)| (cell, if cell == home { Lit::TRUE } else { member });
        model.island(&cells.iter().map(rooted).collect::<Vec<_>>(), home, None);
    }

    fn out_of_reach(&self, cell: Cell, touched: &Grid<bool>) -> Citation {
        let size = self.clues.size();
        let opposites = || self.centres().filter_map(|(_, centre)| size.opposite(cell, centre));
        let mut fault = "off the board".to_owned();
        if opposites().any(|opposite| touched[opposite]) {
            fault += " or has another centre";
        }
        if opposites().any(|opposite| !touched[opposite]) {
            fault += ", or else other centres are in the way";
        }
        let text = format!(
            "no galaxy can hold {cell}: for every centre, the cell opposite {cell} is {fault}"
        );
        Citation::area(rule::ONE_CLUE, [cell], &text).if_broken(text)
    }

    /// It names every galaxy that has a cell opposite `cell`, even if other centres keep it away.
    fn only_these_reach(&self, cell: Cell) -> Citation {
        let size = self.clues.size();
        let facing = self.centres().filter(|&(_, centre)| size.opposite(cell, centre).is_some());
        let text = format!("no other galaxy can hold both {cell} and the cell opposite");
        Citation::clue(rule::ONE_CLUE, facing.map(|(home, _)| home), text)
            .about(format!("which galaxies can hold {cell}"))
            .if_broken(format!("no galaxy can hold {cell}"))
    }
}

/// The cells that the galaxy round `centre` could have, in reading order.
fn reach(centre: Point, touched: &Grid<bool>) -> Vec<Cell> {
    let size = touched.size();
    let mut is_closed = touched.clone();
    let mut cells: Vec<Cell> = size.touching(centre).collect();
    let mut next = 0;
    while let Some(&from) = cells.get(next) {
        next += 1;
        for cell in size.neighbours(from) {
            let has_opposite = size.opposite(cell, centre).is_some_and(|other| !touched[other]);
            if has_opposite && !std::mem::replace(&mut is_closed[cell], true) {
                cells.push(cell);
            }
        }
    }
    cells.sort_unstable();
    cells
}
