use quadrille_core::checks::{counted, rule};
use quadrille_engine::{Citation, Model, Solvable};
use quadrille_grid::Cell;

use crate::{Clue, HorseSnake};

impl Solvable for HorseSnake {
    fn model(&self, model: &mut Model<'_>) {
        let snake = model.cells();
        for (clue, count, jumps) in self.counts() {
            let jumps: Vec<Cell> = jumps.collect();
            model.flaw(|| self.too_large(clue, count, &jumps));
            model.cite(|| {
                Citation::clue(rule::COUNT, [clue], format!("the {count} at {clue}")).needs_exactly(
                    count,
                    "snake cell",
                    "a knight's move away",
                )
            });
            model.exactly(count as usize, jumps.iter().map(|&cell| snake[cell]));
        }
        model.chain(&snake, Some(self.ends), "snake");
    }
}

impl HorseSnake {
    fn too_large(&self, clue: Cell, count: u32, jumps: &[Cell]) -> Option<Citation> {
        let (numbers, free): (Vec<Cell>, Vec<Cell>) =
            jumps.iter().partition(|&&cell| matches!(self.clues[cell], Some(Clue::Count(_))));
        (free.len() < count as usize).then(|| {
            let (needed, room) =
                (counted(count, "snake cell"), counted(free.len() as u32, "free cell"));
            let text = format!(
                "the {count} at {clue} needs {needed}, but has {room} a knight's move away"
            );
            Citation::clue(rule::COUNT, [clue].into_iter().chain(numbers), text)
        })
    }
}
