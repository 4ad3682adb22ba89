//! Fitting the combinations of a run to what its cells can still hold.

use quadrille_core::Move;
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::{Cell, Grid};

use crate::Run;
use crate::candidates::{Digits, members};
use crate::sums::{MAIN, Sums, filling, listed, narrowed};

/// The terms for each cell whose limit a sentence tells. Nobody keeps more in mind.
const LIMITS: [[&str; 3]; 5] = [
    ["cell1", "bound1", "digits1"],
    ["cell2", "bound2", "digits2"],
    ["cell3", "bound3", "digits3"],
    ["cell4", "bound4", "digits4"],
    ["cell5", "bound5", "digits5"],
];
const COST_OF_A_LIMIT: u32 = 2;

/// Finds the cells in which only one digit lets a run make its sum.
pub(crate) fn digits<const GAPS: bool>(sums: &Sums<'_, GAPS>, found: &mut Vec<Finding>) {
    fit(sums, found, |cell, _, left| filling(cell, left).into_iter().collect());
}

/// Finds the digits with which a run cannot make its sum, though each cell's own runs allow them.
pub(crate) fn notes<const GAPS: bool>(sums: &Sums<'_, GAPS>, found: &mut Vec<Finding>) {
    fit(sums, found, |cell, seen, left| {
        members(seen & !left).map(|digit| Move::Exclude(cell, digit)).collect()
    });
}

/// `moves` is given a cell, what its runs and notes allow, and what fitting leaves of that.
fn fit<const GAPS: bool>(
    sums: &Sums<'_, GAPS>,
    found: &mut Vec<Finding>,
    moves: fn(Cell, Digits, Digits) -> Vec<Move>,
) {
    let mut scratch = sums.digits.clone();
    for &run in sums.runs.iter().filter(|run| run.sum.is_some()) {
        let all: Vec<Limit> = sums.free(run).map(|it| (it, sums.outside(run, it))).collect();
        let mut fitted = |limits: &[Limit]| fitted(sums, run, limits, &mut scratch);
        for (cell, left) in fitted(&all) {
            let seen = sums.own(run, cell) & sums.outside(run, cell);
            let made = moves(cell, seen, left);
            if made.is_empty() {
                continue;
            }
            let still_follows = |limits: &[Limit]| {
                let left = fitted(limits).into_iter().find(|&(other, _)| other == cell);
                left.is_some_and(|(_, left)| moves(cell, seen, left) == made)
            };
            let limits = loosened(all.clone(), Sums::<GAPS>::ANYTHING, still_follows);
            found.extend(told(sums, run, &limits, Finding::new(made)));
        }
    }
}

/// A cell, and what it can hold.
type Limit = (Cell, Digits);

/// What `run` leaves in those of its undecided cells that `limits` leave a choice.
fn fitted<const GAPS: bool>(
    sums: &Sums<'_, GAPS>,
    run: Run,
    limits: &[Limit],
    scratch: &mut Grid<Digits>,
) -> Vec<Limit> {
    limits.iter().for_each(|&(cell, digits)| scratch[cell] = digits);
    let left = narrowed::<GAPS>(run, scratch);
    limits.iter().for_each(|&(cell, _)| scratch[cell] = sums.digits[cell]);
    left
}

/// Those of `limits` that are needed, each as a mere bound if that is enough.
fn loosened(
    mut limits: Vec<Limit>,
    anything: Digits,
    mut is_enough: impl FnMut(&[Limit]) -> bool,
) -> Vec<Limit> {
    for loosen in [|_| Digits::MAX, up_to_highest, from_lowest] {
        for at in 0..limits.len() {
            let digits = limits[at].1;
            limits[at].1 = loosen(digits) & anything;
            if limits[at].1 != digits && !is_enough(&limits) {
                limits[at].1 = digits;
            }
        }
    }
    limits.retain(|&(_, digits)| digits != anything);
    limits
}

fn up_to_highest(digits: Digits) -> Digits {
    Digits::MAX.checked_shr(digits.leading_zeros()).unwrap_or(0)
}

fn from_lowest(digits: Digits) -> Digits {
    Digits::MAX.checked_shl(digits.trailing_zeros()).unwrap_or(0)
}

/// Gives `finding` the grounds and terms of `limits`. `None` if there are none, or too many.
fn told<const GAPS: bool>(
    sums: &Sums<'_, GAPS>,
    run: Run,
    limits: &[Limit],
    finding: Finding,
) -> Option<Finding> {
    (1..=LIMITS.len()).contains(&limits.len()).then_some(())?;
    let anything = Sums::<GAPS>::ANYTHING;
    let mut finding = sums.naming(finding, run, MAIN);
    for (at, &(cell, digits)) in limits.iter().enumerate() {
        // The last terms are those that follow an "and".
        let is_last = at > 0 && at + 1 == limits.len();
        let [place, bound, list] = LIMITS[if is_last { LIMITS.len() - 1 } else { at }];
        let (kept, lost) = (digits & sums.own(run, cell), !digits & sums.own(run, cell));
        let (words, shown) = match kept.count_ones() {
            0..=2 => (None, kept),
            _ if digits == up_to_highest(digits) & anything => {
                (Some("at most"), 1 << digits.ilog2())
            }
            _ if digits == from_lowest(digits) & anything && lost.count_ones() > 1 => {
                (Some("at least"), 1 << digits.trailing_zeros())
            }
            count if (1..count).contains(&lost.count_ones()) => (Some("not"), lost),
            _ => (None, kept),
        };
        finding = sums.ruling_out(finding, run, cell, anything & !digits).with(place, cell);
        finding = finding.with(bound, Term::Words(words.into_iter().collect()));
        finding = finding.with(list, listed(shown)).costing(COST_OF_A_LIMIT);
    }
    Some(finding)
}
