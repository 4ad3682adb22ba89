//! The wrapper against the ways to get a wrong answer from `batsat`, with a propagator that speaks
//! as late as it may.

use super::*;
use crate::Limits;
use crate::propagators::{Cost, Deductions, Propagator};
use crate::propose::Dice;

const VARS: usize = 8;

/// Clauses that the search hears of only once `gate` is decided, or else when everything is.
struct Late {
    clauses: Vec<Vec<Lit>>,
    gate: Option<Lit>,
}

impl Propagator for Late {
    fn cost(&self) -> Cost {
        Cost::Constant
    }

    fn watches(&self, watch: &mut dyn FnMut(Lit, u32)) {
        self.gate.into_iter().flat_map(|gate| [gate, !gate]).for_each(|lit| watch(lit, 0));
    }

    fn assigned(&mut self, _tag: u32) -> bool {
        true
    }

    /// Implies the first literal of a clause, even if that has long been false.
    fn propagate(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        if self.gate.is_some_and(|gate| !facts.is_open(gate)) {
            for (id, lits) in (0..).zip(&self.clauses) {
                if lits[1..].iter().all(|&lit| facts.is_false(lit)) {
                    found.imply(lits[0], id);
                }
            }
        }
    }

    fn settle(&mut self, facts: Facts<'_>, found: &mut Deductions) {
        let is_broken = |lits: &Vec<Lit>| lits.iter().all(|&lit| facts.is_false(lit));
        if let Some(id) = self.clauses.iter().position(is_broken) {
            found.imply(self.clauses[id][0], id as u64);
        }
    }

    fn explain(&mut self, _lit: Lit, note: u64, _facts: Facts<'_>, reason: &mut Vec<Lit>) {
        reason.extend(self.clauses[note as usize][1..].iter().map(|&lit| !lit));
    }
}

fn var(index: usize) -> Lit {
    Lit::positive(index + 1)
}

/// Compares the solutions of the `plain` clauses and the `late` ones with brute force.
fn agrees(plain: &[Vec<Lit>], late: Late) {
    let holds = |bits: u32, lit: &Lit| (bits >> (lit.var() - 1) & 1 == 1) == lit.is_positive();
    let all = [plain, &late.clauses].concat();
    let expected: Vec<u32> = (0..1 << VARS)
        .filter(|&bits| all.iter().all(|lits| lits.iter().any(|lit| holds(bits, lit))))
        .collect();
    let (mut trail, mut clauses) = (Trail::new(VARS), Clauses::new(VARS));
    for _ in 0..VARS {
        trail.add_var();
        clauses.add_var();
    }
    let guarded = Guarded { propagator: Box::new(late), guard: Lit::TRUE };
    let mut propagation = Propagation { network: Network::new(trail, vec![guarded]), clauses };
    let budget = Budget::new(&Limits::none().with_effort(10_000));
    propagation.run(&budget).unwrap();
    let mut sat = Sat::new(propagation, &budget).unwrap();
    plain.iter().for_each(|lits| sat.add_clause(lits.iter().copied()));
    let mut found = Vec::new();
    while sat.solve(&[]).unwrap() && found.len() <= expected.len() {
        let values: Vec<bool> = (0..VARS).map(|at| sat.trail().is_true(var(at))).collect();
        found.push((0..VARS).map(|at| u32::from(values[at]) << at).sum::<u32>());
        sat.add_clause((0..VARS).map(|at| var(at).when(!values[at])));
    }
    found.sort_unstable();
    assert_eq!(found, expected, "{all:?}");
}

#[test]
fn a_clause_that_is_already_false_is_not_ignored() {
    let clauses = vec![vec![!var(0), !var(1)], vec![var(0), var(1)], vec![!var(2), !var(3)]];
    agrees(&[], Late { clauses, gate: None });
}

#[test]
fn a_conflict_of_one_literal_that_is_fixed_at_the_root_leaves_no_solution() {
    for lit in [var(0), !var(0)] {
        agrees(&[vec![lit]], Late { clauses: vec![vec![!lit]], gate: None });
    }
}

#[test]
fn implying_a_literal_that_became_false_at_an_earlier_level_is_a_conflict() {
    for gate in 0..VARS {
        let clauses = (0..VARS - 1).map(|at| vec![!var(at), !var(at + 1)]).collect();
        agrees(&[], Late { clauses, gate: Some(var(gate)) });
    }
}

#[test]
fn random_clauses_keep_their_solutions_however_late_they_are_told() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let [plain, clauses] = [(); 2].map(|()| {
            let clause = |dice: &mut Dice| -> Vec<Lit> {
                let (vars, len) = (dice.shuffled(0..VARS), dice.between(1, 4));
                vars[..len].iter().map(|&at| var(at).when(dice.percent(50))).collect()
            };
            (0..dice.below(8)).map(|_| clause(&mut dice)).collect::<Vec<_>>()
        });
        let gate = dice.percent(70).then(|| var(dice.below(VARS)));
        agrees(&plain, Late { clauses, gate });
    }
}
