use quadrille_core::checks::rows_and_columns;
use quadrille_core::{Board, Mark};
use quadrille_engine::complete::{Complete, Spec};
use quadrille_engine::propose::{Dice, Draft};
use quadrille_engine::{Lit, Model, Solvable};
use quadrille_grid::{Cell, Grid};

use crate::StarBattle;
use crate::propose::join_stars;

impl Complete for StarBattle {
    /// A patch of free cells may become any number of regions.
    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        let (size, stars) = (self.regions.size(), self.stars as usize);
        if !spec.has_free_cells() {
            return self.model(model);
        }
        let star = model.cells();
        // Left to the search, this would be a pigeonhole proof.
        model.require(Lit::constant(
            size.rows() == size.cols() && self.regions.count() <= size.rows(),
        ));
        for (_, _, cells) in rows_and_columns(size) {
            model.exactly(stars, cells.iter().map(|&cell| star[cell]));
        }
        for region in self.regions.iter() {
            let lits = region.iter().map(|&cell| star[cell]);
            if spec.free[region[0]] {
                model.at_least(stars, lits);
            } else {
                model.exactly(stars, lits);
            }
        }
        crate::model::keep_apart(&star, model);
    }

    /// Keeps each region of `like` that has its stars, and joins up the other stars.
    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        like: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        const TRIES: usize = 12;
        let size = answer.size();
        let stars = Grid::from_fn(size, |cell| answer.get(cell) == Mark::Object);
        let has_its_stars = |cells: &&[Cell]| {
            cells.iter().filter(|&&cell| stars[cell]).count() == self.stars as usize
        };
        let like = like.map(StarBattle::regions);
        let parts = spec.free_parts(like.unwrap_or(&self.regions));
        let regions = (0..TRIES).find_map(|tried| {
            // No path may go through a cell that has a label.
            let mut labels = spec.free.map(|&is_free| (!is_free).then_some(usize::MAX));
            for cells in parts.iter().filter(has_its_stars).filter(|_| tried < 2) {
                cells.iter().for_each(|&cell| labels[cell] = Some(size.index(cells[0])));
            }
            let mut order = dice.shuffled(size.cells().filter(|&cell| stars[cell]));
            let start = dice.cell(size);
            order.sort_by_key(|star| std::cmp::Reverse(star.distance(start)));
            let labels = join_stars(labels, &order, self.stars, size.area(), dice)?;
            spec.grown(&self.regions, labels, like, dice)
        })?;
        Some(Draft::new(StarBattle::new(regions, self.stars).ok()?, answer.clone()))
    }
}
