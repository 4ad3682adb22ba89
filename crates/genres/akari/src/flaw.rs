use quadrille_core::Flaw;
use quadrille_core::checks::{counted, rule};

use crate::{Akari, Clue};

pub(crate) fn find(Akari { clues }: &Akari) -> Option<Flaw> {
    clues.filled().find_map(|(cell, clue)| {
        let Clue::Count(count) = clue else { return None };
        let room = clues.size().neighbours(cell).filter(|&it| clues[it].is_none()).count() as u32;
        (room < count).then(|| {
            let (bulbs, room) = (counted(count, "bulb"), counted(room, "white cell"));
            let text = format!("the {count} at {cell} needs {bulbs}, but has {room} beside it");
            Flaw::new(rule::COUNT, text).with_clues([cell])
        })
    })
}
