use quadrille_core::Flaw;
use quadrille_core::checks::{counted, rule};

use crate::Fillomino;

pub(crate) fn find(Fillomino { clues }: &Fillomino) -> Option<Flaw> {
    let cells = clues.size().area() as u32;
    let (clue, area) = clues.filled().find(|(_, area)| !(1..=cells).contains(area))?;
    let board = counted(cells, "cell");
    let fault = match area {
        0 => "is no group's size".to_owned(),
        _ => format!("needs a group of {area} cells, but the board has only {board}"),
    };
    Some(Flaw::new(rule::SIZE, format!("the {area} at {clue} {fault}")).with_clues([clue]))
}
