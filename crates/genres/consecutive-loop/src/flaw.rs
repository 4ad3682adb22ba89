use quadrille_core::Flaw;
use quadrille_core::checks::rule;

use crate::ConsecutiveLoop;

pub(crate) fn find(ConsecutiveLoop { clues, .. }: &ConsecutiveLoop) -> Option<Flaw> {
    let side = clues.size().rows() as u32;
    let (cell, digit) = clues.filled().find(|(_, digit)| !(1..=side).contains(digit))?;
    let text = format!("the {digit} at {cell} is not a digit from 1 to {side}");
    Some(Flaw::new(rule::RANGE, text).with_clues([cell]))
}
