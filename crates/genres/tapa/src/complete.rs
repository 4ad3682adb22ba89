use quadrille_core::{Board, Mark, Puzzle};
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Dice, Draft};
use quadrille_grid::{Cell, Grid};

use crate::Tapa;
use crate::propose::clue;

/// Every clue that eight cells allow.
const CLUES: &str =
    "0 1 2 3 4 5 6 7 8 1,1 1,2 1,3 1,4 1,5 2,2 2,3 2,4 3,3 1,1,1 1,1,2 1,1,3 1,2,2 1,1,1,1";

impl Complete for Tapa {
    const UNDER_CLUE: Option<Mark> = Some(Mark::Empty);

    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        _: Option<&Self>,
        _: &mut Dice,
    ) -> Option<Draft<Self>> {
        // A clue such as `1,?` is open, but not to every value.
        self.check(answer).is_solved().then_some(())?;
        let shaded = Grid::from_fn(answer.size(), |cell| answer.get(cell) == Mark::Shaded);
        let clues =
            spec.clues(&self.clues, |cell| clue(&shaded, cell).filter(|_| !shaded[cell]))?;
        Some(Draft::new(Tapa { clues, ..*self }, answer.clone()))
    }

    fn tokens(&self, _: Cell) -> Vec<String> {
        tokens(CLUES.split(' '))
    }
}
