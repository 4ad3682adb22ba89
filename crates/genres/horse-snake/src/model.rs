use quadrille_core::checks::rule;
use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, Model, Solvable};

use crate::{HorseSnake, techniques};

impl Solvable for HorseSnake {
    fn model(&self, model: &mut Model<'_>) {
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
    }

    fn techniques(&self) -> Techniques<'_> {
        techniques::of(self)
    }
}
