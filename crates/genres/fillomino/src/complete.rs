use quadrille_core::Board;
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Brief, Dice, Draft};
use quadrille_grid::{Cell, Grid, Regions};

use crate::Fillomino;

impl Complete for Fillomino {
    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        _: Option<&Self>,
        _: &mut Dice,
    ) -> Option<Draft<Self>> {
        let clues = spec.clues(&self.clues, |cell| answer.number(cell))?;
        Some(Draft::new(Fillomino { clues }, answer.clone()))
    }

    /// Hands a few cells to the groups beside them. A group with no clue can often be drawn in
    /// other ways, so it tends to go whole.
    fn adjust(
        &self,
        draft: &Draft<Self>,
        at: Cell,
        _: &Brief,
        dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        const TRIES: usize = 8;
        const LARGEST: usize = 9;
        let size = self.clues.size();
        let before = Regions::from_labels(&Grid::from_fn(size, |cell| draft.answer().number(cell)));
        let largest = before.iter().map(<[Cell]>::len).max()?.max(LARGEST);
        let has_clue =
            |cells: &[Cell]| cells.iter().any(|&cell| draft.puzzle().clues[cell].is_some());
        (0..TRIES).find_map(|_| {
            let mut labels = before.labels();
            for turn in 0..dice.between(1, 3) {
                let cell = dice.cell_near(size, at, turn.min(1));
                let taker = labels[dice.pick(size.neighbours(cell))?];
                let group = before.around(cell);
                let given = if has_clue(group) || dice.percent(30) { &[cell][..] } else { group };
                given.iter().for_each(|&cell| labels[cell] = taker);
            }
            let groups = Regions::from_labels(&labels);
            let numbers = Grid::from_fn(size, |cell| groups.around(cell).len() as u32);
            let hidden = |groups: &Regions| {
                groups.iter().filter(|cells| !has_clue(cells)).flatten().count() as i32
            };
            let is_sound = groups.iter().all(|cells| cells.len() <= largest)
                && self.clues.filled().all(|(cell, number)| numbers[cell] == number)
                && Regions::from_labels(&numbers.map(|&number| Some(number))) == groups;
            let is_kept = is_sound
                && groups != before
                && dice.accepts(6 * (hidden(&before) - hidden(&groups)));
            is_kept.then(|| Draft::numbered(self.clone(), &numbers))?
        })
    }

    fn tokens(&self, _: Cell) -> Vec<String> {
        let largest = self.clues.filled().map(|(_, number)| number).max();
        tokens(1..=largest.unwrap_or(0).clamp(9, 30))
    }
}
