//! What solvers know of sums, and how they speak of them, for hints.

use quadrille_engine::Citation;
use quadrille_grid::{Cell, Dir};

use crate::candidates::{Digits, members};
use crate::{Run, SUM};

/// A sum with no more combinations than this has them listed.
const FEW_COMBINATIONS: usize = 4;

pub(crate) fn named(run: Run, (block, sum): (Cell, u32)) -> String {
    format!("the {sum} {} at {block}", if run.dir == Dir::Down { "down" } else { "across" })
}

pub(crate) fn sum_citation(
    run: Run,
    (block, sum): (Cell, u32),
    combinations: &[Digits],
) -> Citation {
    let subject = named(run, (block, sum));
    let terms =
        |&set: &Digits| members(set).map(|digit| digit.to_string()).collect::<Vec<_>>().join("+");
    let cited = |text: String| Citation::clue(SUM, [block], text);
    let citation = match combinations {
        [0] => cited(format!("{subject} takes no digit")),
        [last, others @ ..] if others.len() < FEW_COMBINATIONS => {
            let others: Vec<String> = others.iter().rev().map(terms).collect();
            let or = if others.is_empty() { "" } else { " or " };
            cited(format!("{subject} must be {}{or}{}", others.join(", "), terms(last)))
        }
        _ => cited(format!("whichever way {subject} is made")).as_lead_in(),
    };
    citation.if_broken(format!("{subject} cannot be made")).about(subject)
}
