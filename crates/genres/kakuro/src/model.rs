use quadrille_core::checks::rule;
use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, Lit, Model, NumberLits, Solvable};
use quadrille_grid::{Cell, Grid};

use crate::candidates::{self, ALL_DIGITS, Digits, GAP, members};
use crate::narrow::narrow;
use crate::open_run::OpenRun;
use crate::{Clue, CrossSums, REPEAT, Run, teach, techniques};

impl<const GAPS: bool> Solvable for CrossSums<GAPS> {
    fn model(&self, model: &mut Model<'_>) {
        self.add_rules(self.runs().collect(), false, model);
    }

    fn teach(&self, model: &mut Model<'_>) {
        self.add_rules(self.runs().collect(), true, model);
    }

    fn techniques(&self) -> Techniques<'_> {
        techniques::of(self)
    }
}

impl<const GAPS: bool> CrossSums<GAPS> {
    /// With `adds_pairs`, the cited sum of two cells also says that each digit fixes the other.
    pub(crate) fn add_rules(&self, mut runs: Vec<Run>, adds_pairs: bool, model: &mut Model<'_>) {
        // Left to the search, this would be a pigeonhole proof.
        if let Some(run) =
            runs.iter().find(|run| run.len > if GAPS { candidates::LONGEST } else { 9 })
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
        if model.wants_shortcuts() && narrow::<GAPS>(&mut runs, &mut digits, model).is_none() {
            return model.require(Lit::FALSE);
        }
        let numbers = &model.numbers(9, |cell, digit| digits[cell] >> digit & 1 == 1);
        for &run in &runs {
            let open = run.cells().map(|cell| digits[cell]).filter(|held| !held.is_power_of_two());
            let possible = open.fold(0, |possible, held| possible | held);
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
            let Some((block, sum)) = run.sum else { continue };
            if model.wants_shortcuts() {
                makes_the_rest::<GAPS>(run, &digits, possible, numbers, model);
                continue;
            }
            let combinations = candidates::combinations(run, GAPS);
            model.cite(|| teach::sum_citation(run, (block, sum), &combinations));
            if adds_pairs && run.len == 2 {
                complements([run.cell(0), run.cell(1)], sum, numbers, model);
            }
            holds_one_of(run, &combinations, possible, numbers, model);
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

/// The undecided cells of `run` add up to what the others leave of its sum.
fn makes_the_rest<const GAPS: bool>(
    run: Run,
    digits: &Grid<Digits>,
    possible: Digits,
    numbers: &NumberLits,
    model: &mut Model<'_>,
) {
    let Some(open) = OpenRun::<GAPS>::new(run, digits) else { return model.require(Lit::FALSE) };
    let mut cells = open.cells(run);
    match (cells.next(), cells.next(), cells.next(), open.rest) {
        (Some(a), Some(b), None, Some(rest)) => complements([a, b], rest, numbers, model),
        _ => holds_one_of(run, &open.combinations(), possible, numbers, model),
    }
}

/// In two cells that make `sum`, each digit fixes the other.
fn complements([a, b]: [Cell; 2], sum: u32, numbers: &NumberLits, model: &mut Model<'_>) {
    let holds = |cell, digit| match digit {
        Some(0) => numbers.is_empty(cell),
        _ => numbers.is(cell, digit.unwrap_or(0)),
    };
    // Hints leave gaps to the combinations.
    for digit in u32::from(!model.wants_shortcuts())..10 {
        for (here, there) in [(a, b), (b, a)] {
            model.implies(holds(here, Some(digit)), holds(there, sum.checked_sub(digit)));
        }
    }
}

/// The digits that `run` uses, of those `possible`, are one of `combinations`.
fn holds_one_of(
    run: Run,
    combinations: &[Digits],
    possible: Digits,
    numbers: &NumberLits,
    model: &mut Model<'_>,
) {
    let places = |digit| run.cells().map(move |cell| numbers.is(cell, digit));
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
