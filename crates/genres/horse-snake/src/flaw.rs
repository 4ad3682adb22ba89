use quadrille_core::Flaw;
use quadrille_core::checks::{counted, rule};
use quadrille_grid::Cell;

use crate::{Clue, HorseSnake};

pub(crate) fn find(puzzle: &HorseSnake) -> Option<Flaw> {
    let is_number = |cell: &Cell| matches!(puzzle.clues[*cell], Some(Clue::Count(_)));
    puzzle.counts().find_map(|(clue, count, jumps)| {
        let room = jumps.clone().filter(|cell| !is_number(cell)).count() as u32;
        (room < count).then(|| {
            let (needed, room) = (counted(count, "snake cell"), counted(room, "free cell"));
            let text = format!(
                "the {count} at {clue} needs {needed}, but has {room} a knight's move away"
            );
            let clues = [clue].into_iter().chain(jumps.filter(is_number));
            Flaw::new(rule::COUNT, text).with_clues(clues)
        })
    })
}
