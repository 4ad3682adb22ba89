use quadrille_core::checks::rule;
use quadrille_engine::{Citation, Lit, Model, Solvable};

use crate::{
    Clue, CrossSums, REPEAT, Run,
    candidates::{self, ALL_DIGITS, Digits, GAP},
    teach,
};

impl<const GAPS: bool> Solvable for CrossSums<GAPS> {
    fn model(&self, model: &mut Model<'_>) {
        let mut runs: Vec<(Run, Vec<Digits>)> =
            self.runs().map(|run| (run, candidates::combinations(run, GAPS))).collect();
        // Left to the search, this would be a pigeonhole proof.
        if let Some((run, _)) =
            runs.iter().find(|(run, _)| run.len > if GAPS { candidates::LONGEST } else { 9 })
        {
            model.cite(|| {
                Citation::area(
                    REPEAT,
                    run.cells(),
                    format!("the {run} is too long for nine different digits"),
                )
            });
            model.require(Lit::FALSE);
        }
        let mut digits = self.clues.map(|clue| match clue {
            Some(Clue::Given(digit)) if model.wants_shortcuts() => 1 << digit,
            _ => ALL_DIGITS | if GAPS { GAP } else { 0 },
        });
        if model.wants_shortcuts() {
            candidates::narrow(&mut runs, &mut digits, model);
        }
        let numbers = &model.numbers(9, |cell, digit| digits[cell] >> digit & 1 == 1);
        for (run, combinations) in &runs {
            let possible = run.cells().fold(0, |possible, cell| possible | digits[cell]);
            model.cite(|| {
                Citation::area(REPEAT, run.cells(), format!("no digit may repeat in the {run}"))
                    .if_broken(format!("a digit repeats in the {run}"))
                    .about(format!("the {run}"))
            });
            for digit in members(possible) {
                model.at_most(1, run.cells().map(|cell| numbers.is(cell, digit)));
            }
            if GAPS && run.len > 9 {
                model.cite(|| {
                    Citation::area(
                        REPEAT,
                        run.cells(),
                        format!("the {run} has room for only nine different digits"),
                    )
                });
                model.at_least(run.len - 9, run.cells().map(|cell| numbers.is_empty(cell)));
            }
            if let Some((block, sum)) = run.sum {
                model.cite(|| teach::sum_citation(*run, (block, sum), combinations));
                if !model.wants_shortcuts() {
                    teach::complements(*run, sum, numbers, model);
                }
                holds_one_of(
                    combinations,
                    possible,
                    |digit| run.cells().map(move |cell| numbers.is(cell, digit)),
                    model,
                );
            }
        }
        if GAPS {
            model.cite(|| Citation::general(rule::ADJACENT, "gaps may not be side by side"));
            for (_, cells) in self
                .clues
                .size()
                .inner_edges()
                .filter(|(_, cells)| cells.iter().all(|&cell| self.is_white(cell)))
            {
                model.clause(cells.map(|cell| !numbers.is_empty(cell)));
            }
        }
    }
}

pub(crate) fn members(digits: Digits) -> impl Iterator<Item = u32> {
    (1..=9).filter(move |digit| digits >> digit & 1 == 1)
}

/// The digits that are used, of those `possible`, are one of `combinations`.
fn holds_one_of<L: Iterator<Item = Lit>>(
    combinations: &[Digits],
    possible: Digits,
    places: impl Fn(u32) -> L,
    model: &mut Model<'_>,
) {
    let chosen: Vec<Lit> = match combinations {
        [_] => vec![Lit::TRUE],
        _ => combinations.iter().map(|_| model.fresh()).collect(),
    };
    model.clause(chosen.iter().copied());
    for digit in members(combinations.iter().fold(possible, |all, combination| all | combination)) {
        let those = |with: bool| {
            combinations
                .iter()
                .zip(&chosen)
                .filter(move |(set, _)| (*set >> digit & 1 == 1) == with)
                .map(|(_, &lit)| lit)
        };
        if those(false).next().is_none() {
            model.clause(places(digit));
            continue;
        }
        let used = model.any(places(digit));
        for with in [true, false] {
            those(with).for_each(|combination| model.implies(combination, used.when(with)));
            model.clause(those(with).chain([used.when(!with)]));
        }
    }
}
