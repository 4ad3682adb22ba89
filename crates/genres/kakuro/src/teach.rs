//! What solvers know of sums, and how they speak of them, for hints.

use quadrille_engine::{Citation, Model, NumberLits};
use quadrille_grid::{Cell, Dir, Regions};

use crate::candidates::Digits;
use crate::model::members;
use crate::{CrossSums, Run, SUM};

/// A sum with no more combinations than this has them listed.
const FEW_COMBINATIONS: usize = 4;

fn named(run: Run, (block, sum): (Cell, u32)) -> String {
    format!("the {sum} {} at {block}", if run.dir == Dir::Down { "down" } else { "across" })
}

/// Why no set of digits makes the sum. `None` if the run is too long for any sum.
pub(crate) fn impossible_sum(run: Run, (block, sum): (Cell, u32), gaps: bool) -> Option<Citation> {
    const CELLS: [&str; 9] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let (fewest, most) = (if gaps { run.len / 2 } else { run.len }, run.len.min(9));
    let (bound, digits) = match fewest as u32 {
        10.. => return None,
        fewest if sum < (1..=fewest).sum() => ("least", 1..=fewest),
        _ => ("most", 10 - most as u32..=9),
    };
    let count = CELLS.get(run.len - 1).map_or(run.len.to_string(), |&word| word.to_owned());
    let cells = if run.len == 1 { "cell" } else { "cells" };
    let terms: Vec<String> = digits.clone().map(|digit| digit.to_string()).collect();
    let total = if terms.len() > 1 { format!(" = {}", digits.sum::<u32>()) } else { String::new() };
    let because =
        if gaps && bound == "least" { ", since gaps may not be side by side" } else { "" };
    let text = format!(
        "{} has {count} {cells}, and {count} {cells} cannot add up to {sum}: the {bound} is {}{total}{because}",
        named(run, (block, sum)),
        terms.join("+")
    );
    Some(Citation::clue(SUM, [block], text))
}

/// The sums across and the sums down add up the same cells, in each connected part of the board.
pub(crate) fn unequal_totals<const GAPS: bool>(puzzle: &CrossSums<GAPS>) -> Option<Citation> {
    let parts = Regions::components(puzzle.clues.size(), |cell| puzzle.is_white(cell));
    let mut totals = vec![[Some(0_u64); 2]; parts.count()];
    for run in puzzle.runs() {
        let total = &mut totals[parts.id(run.cells().next()?)?][usize::from(run.dir == Dir::Down)];
        *total = total.zip(run.sum).map(|(total, (_, sum))| total + u64::from(sum));
    }
    parts.iter().zip(totals).find_map(|(cells, [across, down])| {
        let (across, down) = across.zip(down).filter(|(across, down)| across != down)?;
        let part = match parts.count() {
            1 => String::new(),
            _ => format!("in the white cells connected to {}, ", cells[0]),
        };
        let text = format!("{part}the sums across come to {across} and the sums down to {down}, but both add up the same cells");
        let is_inside = |run: &Run| run.cells().any(|cell| parts.id(cell) == parts.id(cells[0]));
        let blocks = puzzle.runs().filter(is_inside).filter_map(|run| Some(run.sum?.0));
        Some(Citation::clue(SUM, blocks, text).unspoken())
    })
}

pub(crate) fn sum_citation(
    run: Run,
    (block, sum): (Cell, u32),
    combinations: &[Digits],
) -> Citation {
    let subject = named(run, (block, sum));
    let terms =
        |&set: &Digits| members(set).map(|digit| digit.to_string()).collect::<Vec<_>>().join("+");
    let text = match combinations {
        [0] => format!("{subject} takes no digit"),
        [last, others @ ..] if others.len() < FEW_COMBINATIONS => {
            let others: Vec<String> = others.iter().rev().map(terms).collect();
            let or = if others.is_empty() { "" } else { " or " };
            format!("{subject} must be {}{or}{}", others.join(", "), terms(last))
        }
        _ => format!("whichever way {subject} is made"),
    };
    Citation::clue(SUM, [block], text).if_broken(format!("{subject} cannot be made")).about(subject)
}

/// In a run of two cells, each digit fixes the other.
pub(crate) fn complements(run: Run, sum: u32, numbers: &NumberLits, model: &mut Model<'_>) {
    let [a, b] = run.cells().collect::<Vec<_>>()[..] else { return };
    for (digit, (here, there)) in (1..=9).flat_map(|digit| [(digit, (a, b)), (digit, (b, a))]) {
        let rest = match sum.checked_sub(digit) {
            Some(0) => numbers.is_empty(there),
            rest => numbers.is(there, rest.unwrap_or(0)),
        };
        model.implies(numbers.is(here, digit), rest);
    }
}
