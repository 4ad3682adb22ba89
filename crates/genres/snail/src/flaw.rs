use quadrille_core::Flaw;
use quadrille_core::checks::rule;

use crate::{Clue, Snail};

pub(crate) fn find(&Snail { ref clues, digits, .. }: &Snail) -> Option<Flaw> {
    let side = clues.size().rows();
    if digits as usize > side {
        let text = format!("a row of {side} has no room for {digits} digits");
        let flaw = Flaw::new(rule::ONCE_PER_LINE, text).with_area(clues.size().row(0));
        return Some(flaw.at("digits", None));
    }
    let is_stray =
        |clue: &Clue| matches!(clue, Clue::Given(digit) if !(1..=digits).contains(digit));
    let (cell, clue) = clues.filled().find(|(_, clue)| is_stray(clue))?;
    let text = format!("the {clue} at {cell} is not a digit from 1 to {digits}");
    Some(Flaw::new(rule::RANGE, text).with_clues([cell]))
}
