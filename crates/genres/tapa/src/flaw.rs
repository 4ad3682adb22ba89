use quadrille_core::Flaw;
use quadrille_core::checks::counted;

use crate::{STRETCHES, Tapa};

pub(crate) fn find(&Tapa { ref clues, allow_zero }: &Tapa) -> Option<Flaw> {
    clues.filled().find_map(|(cell, clue)| {
        let ring = clues.size().ring(cell);
        let is_free = |&at: &usize| ring[at].is_some_and(|other| clues[other].is_none());
        let free: u8 = (0..8).filter(is_free).fold(0, |free, at| free | 1 << at);
        if clue.shadings(allow_zero).any(|shading| shading & !free == 0) {
            return None;
        }
        let room = counted(free.count_ones(), "free cell");
        let fault = match clue.shadings(allow_zero).map(u8::count_ones).min() {
            Some(least) if least > free.count_ones() => {
                format!("needs {}, but has {room}", counted(least, "shaded cell"))
            }
            _ => format!("does not fit in the {room}"),
        };
        let in_the_way = ring.into_iter().flatten().filter(|&other| clues[other].is_some());
        let text = format!("the {clue} at {cell} {fault} round it");
        Some(Flaw::new(STRETCHES, text).with_clues([cell].into_iter().chain(in_the_way)))
    })
}
