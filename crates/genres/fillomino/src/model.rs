use quadrille_core::checks::{counted, rule};
use quadrille_engine::{Citation, Model, Solvable};

use crate::Fillomino;

impl Solvable for Fillomino {
    fn model(&self, model: &mut Model<'_>) {
        model.flaw(|| {
            let cells = self.clues.size().area() as u32;
            let (clue, area) = self.clues.filled().find(|&(_, area)| area > cells)?;
            let board = counted(cells, "cell");
            let text = format!(
                "the {area} at {clue} needs a group of {area} cells, but the board has only {board}"
            );
            Some(Citation::clue(rule::SIZE, [clue], text))
        });
        model.groups_of_their_own_size();
    }
}
