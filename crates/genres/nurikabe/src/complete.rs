use quadrille_core::{Board, ClueId, Mark};
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Dice, Draft};
use quadrille_engine::{Lit, Model, Solvable};
use quadrille_grid::{Cell, Grid, Regions};

use crate::Nurikabe;

impl Complete for Nurikabe {
    fn stand_in(token: &str) -> String {
        token.to_owned()
    }

    /// An island with no number may yet get one.
    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        if spec.exact {
            return self.model(model);
        }
        let shaded = model.cells();
        let size = shaded.size();
        for (clue, amount) in self.clues.filled() {
            let is_near =
                |cell: Cell| amount.known().is_none_or(|area| clue.distance(cell) < area as usize);
            let reach = Regions::components(size, |cell| {
                let is_taken =
                    self.clues[cell].is_some() || model.value(shaded[cell]) == Some(true);
                cell == clue || (is_near(cell) && !is_taken)
            });
            let mut joins = Grid::new(size, Lit::FALSE);
            for &cell in reach.around(clue) {
                joins[cell] = if cell == clue { Lit::TRUE } else { model.fresh() };
            }
            let island: Vec<_> =
                reach.around(clue).iter().map(|&cell| (cell, joins[cell])).collect();
            for &(cell, member) in &island {
                model.implies(member, !shaded[cell]);
                size.neighbours(cell)
                    .for_each(|other| model.clause([!member, shaded[other], joins[other]]));
            }
            model.island(&island, clue, amount.known());
            if !model.proceed(size.area()) {
                return;
            }
        }
        model.no_square(&shaded);
        model.connected(&shaded, "shaded");
    }

    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        like: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        let islands = Regions::components(answer.size(), |cell| answer.get(cell) != Mark::Shaded);
        let clues = spec.areas(&islands, like.map(Nurikabe::clues), dice)?;
        Some(Draft::new(Nurikabe { clues }, answer.clone()))
    }

    fn removable(_: &Draft<Self>) -> Vec<ClueId> {
        Vec::new()
    }

    fn tokens(&self, _: Cell) -> Vec<String> {
        tokens(1..=9)
    }
}
