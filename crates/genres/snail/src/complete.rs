use quadrille_core::Board;
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{ClueSymmetry, Dice, Draft};
use quadrille_grid::Cell;

use crate::{Clue, Snail};

impl Complete for Snail {
    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        _: Option<&Self>,
        _: &mut Dice,
    ) -> Option<Draft<Self>> {
        // A cross says less than a digit, so it goes only where a clue has to be.
        let is_symmetric = spec.brief.symmetry() != ClueSymmetry::None;
        let cross = |cell| (is_symmetric || spec.is_open(cell)).then_some(Clue::Crossed);
        let clue = |cell| answer.number(cell).map(Clue::Given).or(cross(cell));
        let clues = spec.clues(&self.clues, clue)?;
        Some(Draft::new(Snail { clues, ..self.clone() }, answer.clone()))
    }

    fn tokens(&self, _: Cell) -> Vec<String> {
        tokens((1..=self.digits).map(Clue::Given).chain([Clue::Crossed]))
    }
}
