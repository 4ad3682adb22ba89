use quadrille_core::{Amount, Board, Mark};
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Dice, Draft};
use quadrille_grid::Cell;

use crate::Slitherlink;

impl Complete for Slitherlink {
    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        _: Option<&Self>,
        _: &mut Dice,
    ) -> Option<Draft<Self>> {
        let lines =
            |cell: Cell| cell.edges().into_iter().filter(|&edge| answer.get(edge) == Mark::Line);
        let clues =
            spec.clues(&self.clues, |cell| Some(Amount::Exactly(lines(cell).count() as u32)))?;
        Some(Draft::new(Slitherlink { clues }, answer.clone()))
    }

    fn tokens(&self, _: Cell) -> Vec<String> {
        tokens(0..=3)
    }
}
