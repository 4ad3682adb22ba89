use quadrille_core::{Board, Mark};
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Dice, Draft};
use quadrille_engine::{Model, Solvable};
use quadrille_grid::{Cell, Dir, Grid};

use crate::{Akari, Clue};

impl Complete for Akari {
    fn stand_in(token: &str) -> String {
        if token == "?" { "#" } else { token }.to_owned()
    }

    /// Walls are the last resort. With them, only the numbers bind, and bulbs need a cell between.
    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        if !spec.adds_anything() {
            return self.model(model);
        }
        let bulb = model.cells();
        for (cell, clue) in self.clues.filled() {
            if let Clue::Count(count) = clue {
                model
                    .exactly(count as usize, bulb.size().neighbours(cell).map(|other| bulb[other]));
            }
        }
        model.apart(&bulb);
    }

    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        like: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        let size = answer.size();
        let mut bulbs = Grid::from_fn(size, |cell| answer.get(cell) == Mark::Object);
        let mut puzzle = self.clone();
        if spec.adds_anything() {
            let is_related =
                |like: &&Akari| self.clues.filled().all(|(cell, _)| like.clues[cell].is_some());
            for (cell, _) in like.filter(is_related).iter().flat_map(|like| like.clues.filled()) {
                puzzle.clues[cell] = puzzle.clues[cell].or((!bulbs[cell]).then_some(Clue::Wall));
            }
            bulbs = puzzle.light_with_walls(spec, &bulbs, dice)?;
        }
        for cell in size.cells().filter(|&cell| spec.is_open(cell) || !spec.exact) {
            if puzzle.clues[cell] == Some(Clue::Wall) {
                let count = size.neighbours(cell).filter(|&other| bulbs[other]).count();
                puzzle.clues[cell] = Some(Clue::Count(count as u32));
            }
        }
        Draft::marked(puzzle, size.cells().filter(|&cell| bulbs[cell]))
    }

    fn tokens(&self, cell: Cell) -> Vec<String> {
        let wall = self.clues[cell].is_none().then_some(Clue::Wall);
        tokens(wall.into_iter().chain((0..=4).map(Clue::Count)))
    }
}

impl Akari {
    /// Lights the grid, with the `wanted` bulbs first. Cells beside a number or in the picture stay
    /// as wanted, and walls are added where that needs them.
    fn light_with_walls(
        &mut self,
        spec: &Spec,
        wanted: &Grid<bool>,
        dice: &mut Dice,
    ) -> Option<Grid<bool>> {
        let size = wanted.size();
        let is_number = |cell: Cell| matches!(self.clues[cell], Some(Clue::Count(_)));
        let is_fixed = Grid::from_fn(size, |cell| {
            spec.picture.get(cell) != Mark::Undecided || size.neighbours(cell).any(is_number)
        });
        let mut bulbs = Grid::from_fn(size, |cell| wanted[cell] && is_fixed[cell]);
        for (cell, dir) in size
            .cells()
            .filter(|&cell| bulbs[cell])
            .flat_map(|cell| Dir::ALL.map(|dir| (cell, dir)))
        {
            let gap = self.beam(cell, dir).position(|other| bulbs[other]);
            if let Some(gap) = gap {
                let wall = dice.pick(self.beam(cell, dir).take(gap))?;
                self.clues[wall] = Some(Clue::Wall);
            }
        }
        let mut cells = dice.shuffled(size.cells().filter(|&cell| !bulbs[cell]));
        cells.sort_by_key(|&cell| (is_fixed[cell], !wanted[cell]));
        // Only a dark cell becomes a wall, so none casts a shadow.
        for cell in cells {
            let is_lit =
                Dir::ALL.into_iter().any(|dir| self.beam(cell, dir).any(|other| bulbs[other]));
            if self.clues[cell].is_none() && !is_lit {
                bulbs[cell] = !is_fixed[cell];
                self.clues[cell] = is_fixed[cell].then_some(Clue::Wall);
            }
        }
        Some(bulbs)
    }
}
