use quadrille_core::{Board, Pencil};
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Dice, Draft};
use quadrille_grid::Cell;

use crate::ConsecutiveLoop;

impl Complete for ConsecutiveLoop {
    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        _: Option<&Self>,
        _: &mut Dice,
    ) -> Option<Draft<Self>> {
        let clues = spec.clues(&self.clues, |cell| answer.number(cell))?;
        Some(Draft::new(ConsecutiveLoop { clues, lines: self.lines.clone() }, answer.clone()))
    }

    fn tokens(&self, _: Cell) -> Vec<String> {
        tokens(1..=self.size().rows())
    }
}
