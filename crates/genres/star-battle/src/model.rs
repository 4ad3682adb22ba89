use quadrille_core::checks::{rows_and_columns, rule};
use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, Lit, Model, Solvable};
use quadrille_grid::{Cell, Grid};

use crate::{StarBattle, blocks, techniques};

impl Solvable for StarBattle {
    fn model(&self, model: &mut Model<'_>) {
        self.add_rules(model);
    }

    fn teach(&self, model: &mut Model<'_>) {
        let star = self.add_rules(model);
        self.stars_need_company(&star, model);
        self.count_regions_against_lines(&star, model);
    }

    fn techniques(&self) -> Techniques<'_> {
        techniques::of(self)
    }
}

impl StarBattle {
    /// Returns the literal for a star in each cell.
    fn add_rules(&self, model: &mut Model<'_>) -> Grid<Lit> {
        let size = self.regions.size();
        let star = model.cells();
        let cited = |cells: &[Cell], subject: String| {
            Citation::area(rule::COUNT, cells.iter().copied(), subject)
                .needs_exactly(self.stars, "star", "")
                .with_obvious_empties()
        };
        // Left to the search, this would be a pigeonhole proof.
        if self.stars > 0 && (size.rows() != size.cols() || size.rows() != self.regions.count()) {
            model.cite(|| {
                Citation::area(
                    rule::COUNT,
                    size.cells(),
                    "there must be as many rows as columns and regions",
                )
            });
            model.require(Lit::FALSE);
        }
        for (line, index, cells) in rows_and_columns(size) {
            model.cite(|| cited(&cells, format!("{line} {index}")));
            model.exactly(self.stars as usize, cells.iter().map(|&cell| star[cell]));
        }
        for region in self.regions.iter() {
            model.cite(|| cited(region, format!("the region at {}", region[0])));
            model.exactly(self.stars as usize, region.iter().map(|&cell| star[cell]));
        }
        if model.wants_shortcuts() {
            self.balance_bands(&star, model);
            if size.rows() == size.cols() && model.is_hard() {
                blocks::count(self.stars as usize, &self.regions, &star, model);
            }
        }
        keep_apart(&star, model);
        star
    }

    /// The first few rows, or columns, hold as many stars as that many regions do. So the stars
    /// that other regions have in this band, less those that its own regions have outside it, are a
    /// known number. Clause learning is slow to find that out.
    fn balance_bands(&self, star: &Grid<Lit>, model: &mut Model<'_>) {
        let (side, stars) = (star.size().rows(), self.stars as usize);
        let mut strays = Vec::with_capacity(side * side);
        for (is_of_rows, width) in
            [true, false].into_iter().flat_map(|it| (1..side).map(move |width| (it, width)))
        {
            let is_inside =
                |cell: &&Cell| (if is_of_rows { cell.row() } else { cell.col() }) < width;
            // A star of one of its own regions counts by being absent.
            let (mut own_regions, mut absences) = (0, 0);
            strays.clear();
            for region in self.regions.iter() {
                let inside = region.iter().filter(is_inside).count();
                let is_own = 2 * inside > region.len();
                if (1..region.len()).contains(&inside) {
                    let astray = region.iter().filter(|cell| is_inside(cell) != is_own);
                    strays.extend(astray.map(|&cell| star[cell].when(!is_own)));
                }
                if is_own {
                    (own_regions, absences) = (own_regions + 1, absences + region.len() - inside);
                }
            }
            if !model.proceed(4 * side * side) {
                return;
            }
            match (width * stars + absences).checked_sub(own_regions * stars) {
                None => model.require(Lit::FALSE),
                Some(count) if strays.len() <= 3 * side => {
                    model.exactly(count, strays.iter().copied())
                }
                Some(_) => {}
            }
        }
    }
}

pub(crate) fn keep_apart(star: &Grid<Lit>, model: &mut Model<'_>) {
    let size = star.size();
    model.cite(|| {
        Citation::general(rule::ADJACENT, "stars may not touch, not even at a corner")
            .with_obvious_empties()
    });
    for cell in size.cells() {
        for other in [(0, 1), (1, -1), (1, 0), (1, 1)]
            .into_iter()
            .filter_map(|delta| size.offset(cell, delta))
        {
            model.implies(star[cell], !star[other]);
        }
    }
}
