use quadrille_core::{Board, Mark};
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Dice, Draft};
use quadrille_engine::{Lit, Model};
use quadrille_grid::{Cell, Edge, Grid, Point, Regions, Size};

use crate::propose::fill;
use crate::{Galaxies, POSITIONS};

impl Complete for Galaxies {
    fn stand_in(token: &str) -> String {
        if token == "?" { "o" } else { token }.to_owned()
    }

    /// An open centre may be anywhere that its cell's token can put it, and the cells of no galaxy
    /// may yet get centres.
    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        let (size, borders) = (self.clues.size(), model.edges());
        let parts = drawn_parts(&spec.picture);
        for cells in parts.iter().filter(|cells| centre_of(cells, size).is_none()) {
            let is_closed = |&cell: &Cell| {
                let outside = size.neighbours(cell).filter(|&it| parts.id(it) != parts.id(cell));
                let mut edges = outside.filter_map(|other| Edge::between(cell, other));
                edges.all(|edge| spec.picture.get(edge) == Mark::Line)
            };
            model.require(Lit::constant(!cells.iter().all(is_closed)));
        }
        let mut owners = Grid::new(size, Vec::new());
        for (root, centre) in self.centres() {
            let moved = |at: usize| Point::new(centre.row() + at / 2, centre.col() + at % 2);
            let centres = (0..if spec.is_open(root) { 4 } else { 1 }).map(moved);
            let is_free = |cell: Cell| cell == root || self.clues[cell].is_none();
            let has_image =
                |cell| centres.clone().any(|at| size.opposite(cell, at).is_some_and(is_free));
            let is_open = |a, b| {
                Edge::between(a, b).is_some_and(|edge| model.value(borders[edge]) != Some(true))
            };
            let reach = Regions::flood(size, |cell| is_free(cell) && has_image(cell), is_open);
            let mut joins = Grid::new(size, Lit::FALSE);
            for &cell in reach.around(root) {
                joins[cell] = if cell == root { Lit::TRUE } else { model.fresh() };
                owners[cell].push(joins[cell]);
            }
            let galaxy: Vec<_> =
                reach.around(root).iter().map(|&cell| (cell, joins[cell])).collect();
            let centres: Vec<_> = centres.map(|at| (at, model.fresh())).collect();
            model.exactly(1, centres.iter().map(|&(_, chosen)| chosen));
            for &(at, chosen) in &centres {
                size.touching(at).for_each(|cell| model.implies(chosen, joins[cell]));
                for &(cell, member) in &galaxy {
                    let image = size.opposite(cell, at).map_or(Lit::FALSE, |image| joins[image]);
                    model.clause([!chosen, !member, image]);
                }
            }
            for &(cell, member) in &galaxy {
                for (other, edge) in
                    size.neighbours(cell).filter_map(|it| Some((it, Edge::between(cell, it)?)))
                {
                    model.clause([!member, joins[other], borders[edge]]);
                    model.clause([!member, !joins[other], !borders[edge]]);
                }
            }
            model.island(&galaxy, root, None);
            if !model.proceed(size.area()) {
                return;
            }
        }
        for lits in owners.values() {
            model.at_most(1, lits.iter().copied());
            model.at_least(usize::from(spec.exact), lits.iter().copied());
        }
    }

    /// Keeps each part of the picture or the answer that is a galaxy, and forms the rest anew.
    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        _: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        let size = answer.size();
        let (parts, drawn) = (answer.regions(), drawn_parts(&spec.picture));
        let mut sky = Grid::new(size, None);
        for cells in parts.iter().chain(drawn.iter().filter(|cells| cells.len() > 1)) {
            if cells.iter().all(|&cell| sky[cell].is_none()) {
                let centre = centre_of(cells, size);
                cells.iter().for_each(|&cell| sky[cell] = centre);
            }
        }
        fill(sky, 0, &spec.brief, dice)
    }

    fn tokens(&self, _: Cell) -> Vec<String> {
        tokens(POSITIONS.map(|(clue, _)| clue))
    }
}

/// The sets of cells that `picture` shows to lie in one galaxy.
fn drawn_parts(picture: &Board) -> Regions {
    let is_joined = |a, b| Edge::between(a, b).is_some_and(|edge| picture.get(edge) == Mark::Empty);
    Regions::flood(picture.size(), |_| true, is_joined)
}

/// The centre of `cells`, which are in reading order, if they make a galaxy.
fn centre_of(cells: &[Cell], size: Size) -> Option<Point> {
    let (first, last) = (cells.first()?.centre(), cells.last()?.centre());
    let centre = Point::new(first.row().midpoint(last.row()), first.col().midpoint(last.col()));
    let is_in = |cell: Cell| cells.binary_search(&cell).is_ok();
    let is_symmetric = cells.iter().all(|&cell| size.opposite(cell, centre).is_some_and(is_in));
    (is_symmetric && size.touching(centre).all(is_in)).then_some(centre)
}
