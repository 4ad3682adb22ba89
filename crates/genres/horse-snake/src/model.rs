use quadrille_core::checks::rule;
use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, Lit, Model, Solvable};
use quadrille_grid::Grid;

use crate::{HorseSnake, techniques};

impl Solvable for HorseSnake {
    fn model(&self, model: &mut Model<'_>) {
        self.add_rules(model);
    }

    fn techniques(&self) -> Techniques<'_> {
        techniques::of(self)
    }
}

impl HorseSnake {
    /// Returns the literal for the snake in each cell.
    pub(crate) fn add_rules(&self, model: &mut Model<'_>) -> Grid<Lit> {
        let snake = model.cells();
        for (clue, count, jumps) in self.counts() {
            model.cite(|| {
                Citation::clue(rule::COUNT, [clue], format!("the {count} at {clue}"))
                    .needs_exactly(count, "snake cell", "a knight's move away")
                    .with_obvious_empties()
            });
            model.exactly(count as usize, jumps.map(|cell| snake[cell]));
        }
        model.chain(&snake, Some(self.ends), "snake");
        snake
    }
}
