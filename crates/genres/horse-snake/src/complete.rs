use quadrille_core::{Board, Mark, Pencil, Reader};
use quadrille_engine::Model;
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Dice, Draft};
use quadrille_grid::{Cell, Grid};

use crate::{CLUES, Clue, HorseSnake};

impl HorseSnake {
    fn missing_ends(clues: &Grid<Option<Clue>>) -> usize {
        2_usize.saturating_sub(clues.filled().filter(|&(_, clue)| clue == Clue::End).count())
    }
}

impl Complete for HorseSnake {
    /// A draft may lack its ends. Its `ends` then mean nothing until it is laid out.
    fn read_draft(reader: &mut Reader<'_>) -> Option<Self> {
        let clues = reader.grid(&CLUES)?;
        if HorseSnake::missing_ends(&clues) > 0 {
            return Some(HorseSnake { clues, ends: [Cell::new(0, 0); 2] });
        }
        reader.accept(HorseSnake::new(clues))
    }

    /// Places the missing ends, where the picture has an end if it has any.
    fn lay_out(&self, spec: &Spec, dice: &mut Dice) -> Option<(Self, Spec)> {
        let (size, missing) = (self.size(), HorseSnake::missing_ends(&self.clues));
        let is = |cell, mark| spec.picture.get(cell) == mark;
        let count = |cell, mark| size.neighbours(cell).filter(|&other| is(other, mark)).count();
        let mut places = dice.shuffled(size.cells().filter(|&cell| {
            (self.clues[cell].is_none() && (spec.is_open(cell) || !spec.exact))
                && !is(cell, Mark::Empty)
                && count(cell, Mark::Shaded) < 2
        }));
        places.sort_by_key(|&cell| !(is(cell, Mark::Shaded) && count(cell, Mark::Undecided) == 0));
        let (mut clues, mut spec) = (self.clues.clone(), spec.clone());
        for &cell in places.get(..missing).filter(|_| missing > 0)? {
            (clues[cell], spec.tokens[cell]) = (Some(Clue::End), Clue::End.to_string());
        }
        Some((HorseSnake::new(clues).ok()?, spec))
    }

    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        if HorseSnake::missing_ends(&self.clues) == 0 {
            let snake = self.add_rules(model);
            return spec.open_cells().for_each(|cell| model.require(!snake[cell]));
        }
        let snake = model.cells();
        for (_, count, jumps) in self.counts() {
            model.exactly(count as usize, jumps.map(|cell| snake[cell]));
        }
    }

    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        _: Option<&Self>,
        _: &mut Dice,
    ) -> Option<Draft<Self>> {
        let is_snake = |cell: &Cell| answer.get(*cell) == Mark::Shaded;
        let count = |cell| Clue::Count(self.jumps(cell).filter(is_snake).count() as u32);
        let clues = spec.clues(&self.clues, |cell| (!is_snake(&cell)).then(|| count(cell)))?;
        Some(Draft::new(HorseSnake::new(clues).ok()?, answer.clone()))
    }

    fn tokens(&self, _: Cell) -> Vec<String> {
        tokens(0..=8)
    }
}
