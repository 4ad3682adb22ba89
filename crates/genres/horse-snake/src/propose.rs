use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, Dice, Draft, Propose, random_chain};
use quadrille_grid::Grid;

use crate::{Clue, HorseSnake};

impl Propose for HorseSnake {
    fn propose(brief: &Brief, dice: &mut Dice, limits: &Limits<'_>) -> Option<Draft<Self>> {
        let long_enough = |snake: &Vec<_>| snake.len() * 5 >= brief.size().area() * 2;
        let snake = random_chain(brief.size(), false, dice, limits).filter(long_enough)?;
        let mut clues = Grid::new(brief.size(), Some(Clue::Count(0)));
        snake.iter().for_each(|&cell| clues[cell] = None);
        (clues[*snake.first()?], clues[*snake.last()?]) = (Some(Clue::End), Some(Clue::End));
        let zeros = HorseSnake::new(clues.clone()).ok()?;
        for (cell, _, jumps) in zeros.counts() {
            let on_snake =
                jumps.filter(|&other| !matches!(zeros.clues[other], Some(Clue::Count(_))));
            clues[cell] = Some(Clue::Count(on_snake.count() as u32));
        }
        Draft::marked(HorseSnake::new(clues).ok()?, snake)
    }
}
