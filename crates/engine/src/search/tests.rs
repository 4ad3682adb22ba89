//! The search against brute force, also with a propagator that speaks as late as it may.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};

use super::*;
use crate::Limits;
use crate::limits::WORK_BETWEEN_POLLS;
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

fn constraints(vars: usize, clauses: &[Vec<Lit>]) -> (Trail, Constraints) {
    let (mut trail, mut constraints) = (Trail::new(0), Constraints::default());
    (0..vars).for_each(|_| _ = trail.add_var());
    for lits in clauses {
        match lits[..] {
            [_] => {}
            [a, b] => constraints.implications.add_pair(a, b, &trail),
            _ => constraints.clauses.add(lits, &trail),
        }
    }
    (trail, constraints)
}

/// `None` if propagation already finds a contradiction.
fn search<'a>(
    vars: usize,
    clauses: &[Vec<Lit>],
    late: Option<Late>,
    budget: &'a Budget<'a>,
) -> Option<Sat<'a>> {
    let (mut trail, constraints) = constraints(vars, clauses);
    for lits in clauses.iter().filter(|lits| lits.len() == 1) {
        trail.imply(lits[0], Reason::Given).ok()?;
    }
    let guarded = late.map(|late| Guarded { propagator: Box::new(late), guard: Lit::TRUE });
    let mut propagation =
        Propagation { network: Network::new(trail, Vec::from_iter(guarded)), constraints };
    propagation.run(budget).ok()?;
    Some(Sat::new(propagation, budget))
}

fn some_lits(vars: usize, len: usize, dice: &mut Dice) -> Vec<Lit> {
    dice.shuffled(0..vars)[..len].iter().map(|&at| var(at).when(dice.percent(50))).collect()
}

/// Every way to assign the first `vars` variables, as bits, in order.
fn solutions(sat: &mut Sat<'_>, vars: usize) -> Vec<u32> {
    let mut found = Vec::new();
    while sat.solve(&[]).unwrap() && found.len() <= 1 << vars {
        let values: Vec<bool> = (0..vars).map(|at| sat.trail().is_true(var(at))).collect();
        found.push((0..vars).map(|at| u32::from(values[at]) << at).sum::<u32>());
        sat.exclude((0..vars).map(|at| var(at).when(!values[at])).collect());
    }
    found.sort_unstable();
    found
}

/// Whether `lit` is true where the variables are these bits.
fn holds(bits: u32, lit: &Lit) -> bool {
    ((bits << 1 | 1) >> lit.var() & 1 == 1) == lit.is_positive()
}

/// Compares the solutions of the `plain` clauses and the `late` ones with brute force.
fn agrees(plain: &[Vec<Lit>], late: Late) {
    let all = [plain, &late.clauses].concat();
    let expected: Vec<u32> = (0..1 << VARS)
        .filter(|&bits| all.iter().all(|lits| lits.iter().any(|lit| holds(bits, lit))))
        .collect();
    let budget = Budget::new(&Limits::none().with_effort(10_000));
    let found = search(VARS, plain, Some(late), &budget)
        .map_or(Vec::new(), |mut sat| solutions(&mut sat, VARS));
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
            let clause = |dice: &mut Dice| some_lits(VARS, dice.between(1, 4), dice);
            (0..dice.below(8)).map(|_| clause(&mut dice)).collect::<Vec<_>>()
        });
        let gate = dice.percent(70).then(|| var(dice.below(VARS)));
        agrees(&plain, Late { clauses, gate });
    }
}

#[test]
fn one_search_answers_question_after_question_and_its_cores_hold() {
    const VARS: usize = 12;
    let (mut dice, mut answers) = (Dice::new(1), [0, 0]);
    let budget = Budget::new(&Limits::none());
    for _ in 0..100 {
        let clauses: Vec<_> = (0..3 * VARS).map(|_| some_lits(VARS, 3, &mut dice)).collect();
        let is_solution =
            |&bits: &u32| clauses.iter().all(|lits| lits.iter().any(|lit| holds(bits, lit)));
        let solutions: Vec<u32> = (0..1 << VARS).filter(is_solution).collect();
        let allows =
            |lits: &[Lit]| solutions.iter().any(|&bits| lits.iter().all(|lit| holds(bits, lit)));
        let mut sat = search(VARS, &clauses, None, &budget).unwrap();
        for _ in 0..20 {
            let assumed = some_lits(VARS, dice.below(6), &mut dice);
            // A question that is given up must do no harm to the next.
            sat.solve_within(&some_lits(VARS, 2, &mut dice), 1).unwrap();
            let is_solvable = sat.solve(&assumed).unwrap();
            assert_eq!(is_solvable, allows(&assumed));
            let core = sat.core();
            assert!(
                is_solvable || (!allows(&core) && core.iter().all(|lit| assumed.contains(lit)))
            );
            answers[usize::from(is_solvable)] += 1;
        }
    }
    assert!(answers.iter().all(|&times| times > 400), "{answers:?}");
}

/// Each of `pigeons` has one of `holes` to itself.
fn pigeonholes(pigeons: usize, holes: usize) -> Vec<Vec<Lit>> {
    let is_in = |pigeon: usize, hole: usize| var(pigeon * holes + hole);
    let mut clauses = Vec::new();
    for pigeon in 0..pigeons {
        clauses.push((0..holes).map(|hole| is_in(pigeon, hole)).collect());
        for (other, hole) in (0..pigeon).flat_map(|other| (0..holes).map(move |hole| (other, hole)))
        {
            clauses.push(vec![!is_in(pigeon, hole), !is_in(other, hole)]);
        }
    }
    clauses
}

#[test]
fn a_search_long_enough_to_restart_and_drop_clauses_still_finds_no_solution() {
    let clauses = pigeonholes(9, 8);
    let brief = Budget::new(&Limits::none().with_effort(5_000));
    assert_eq!(search(72, &clauses, None, &brief).unwrap().solve(&[]), Err(Interrupt::Stopped));
    let budget = Budget::new(&Limits::none());
    assert_eq!(search(72, &clauses, None, &budget).unwrap().solve(&[]), Ok(false));
}

#[test]
fn a_dead_end_that_needs_many_reasons_from_a_propagator_can_be_stopped() {
    const VARS: usize = 1_000;
    let clauses = (1..VARS).map(|at| vec![var(at), !var(0)]).collect();
    let not_all: Vec<Lit> = (1..VARS).map(|at| !var(at)).collect();
    // A new budget asks once, and the answer is yes from then on.
    let was_asked = AtomicBool::new(false);
    let stop = || was_asked.swap(true, Ordering::Relaxed);
    let budget = Budget::new(&Limits::none().with_stop(&stop));
    let late = Late { clauses, gate: Some(var(0)) };
    let outcome = search(VARS, &[not_all], Some(late), &budget).unwrap().solve(&[]);
    assert_eq!(outcome, Err(Interrupt::Stopped));
    assert!(budget.work() < WORK_BETWEEN_POLLS, "the counted work alone stopped it");
}

#[test]
fn dead_ends_far_below_their_causes_lose_no_solution() {
    // Each cluster rests on variables from the very top, hundreds of levels above it.
    const TOP: usize = 6;
    let (mut dice, mut answers) = (Dice::new(1), [0, 0]);
    for _ in 0..60 {
        let cluster =
            |dice: &mut Dice| (0..14).map(|_| some_lits(TOP + 4, 3, dice)).collect::<Vec<_>>();
        let clusters: Vec<_> = (0..8).map(|_| cluster(&mut dice)).collect();
        let keeps = |clauses: &Vec<Vec<Lit>>, bits| {
            clauses.iter().all(|lits| lits.iter().any(|lit| holds(bits, lit)))
        };
        let extends =
            |&top: &u32| clusters.iter().all(|it| (0..16).any(|own| keeps(it, own << TOP | top)));
        let expected: Vec<u32> = (0..1 << TOP).filter(extends).collect();
        let mut clauses = Vec::new();
        for (id, cluster) in clusters.iter().enumerate() {
            let moved = |lit: &Lit| match lit.var() {
                ..=TOP => *lit,
                own => var(own + 150 * (id + 1)).when(lit.is_positive()),
            };
            clauses.extend(cluster.iter().map(|lits| lits.iter().map(moved).collect::<Vec<_>>()));
        }
        let budget = Budget::new(&Limits::none());
        let found = solutions(&mut search(150 * 9, &clauses, None, &budget).unwrap(), TOP);
        assert_eq!(found, expected);
        answers[usize::from(found.is_empty())] += 1;
    }
    assert!(answers.iter().all(|&times| times > 5), "{answers:?}");
}

/// What follows from `known` by passing over every clause again and again, or `None` if one fails.
fn consequences(all: &[Vec<Lit>], mut known: BTreeSet<Lit>) -> Option<BTreeSet<Lit>> {
    for lits in all.iter().cycle().take(all.len() * all.len()) {
        let left: Vec<Lit> = lits.iter().copied().filter(|&lit| !known.contains(&!lit)).collect();
        match left[..] {
            [] => return None,
            [last] => _ = known.insert(last),
            _ => {}
        }
    }
    Some(known)
}

#[test]
fn either_order_finds_every_consequence_and_conflict_also_after_backtracking() {
    const VARS: usize = 30;
    let (mut dice, mut outcomes) = (Dice::new(1), [0, 0]);
    for _ in 0..200 {
        let few_lits = |dice: &mut Dice| some_lits(VARS, dice.between(2, 4), dice);
        let all: Vec<_> = (0..2 * VARS).map(|_| few_lits(&mut dice)).collect();
        let (mut trail, mut constraints) = constraints(VARS, &all);
        for order in [Constraints::sweep, Constraints::propagate, Constraints::sweep] {
            let (settled, mut given) = (trail.len(), few_lits(&mut dice));
            given.retain(|&lit| trail.is_open(lit));
            given.into_iter().for_each(|lit| trail.assign(lit, Reason::Given));
            let known = |trail: &Trail| trail.lits().iter().copied().collect();
            let expected = consequences(&all, known(&trail));
            let found = order(&mut constraints, &mut trail).ok().map(|()| known(&trail));
            assert_eq!(found, expected, "{all:?}");
            outcomes[usize::from(found.is_some())] += 1;
            if found.is_none() || dice.percent(50) {
                constraints.backtrack(settled);
                trail.truncate(settled);
            }
        }
    }
    assert!(outcomes.iter().all(|&times| times > 50), "{outcomes:?}");
}

#[test]
fn a_front_that_grows_wide_in_a_large_model_is_finished_in_order() {
    const COUNT: usize = 100_000;
    // A tree of implications from the highest literal down, so that lowest first is depth first.
    let node = |at: usize| var(COUNT - 1 - at);
    let tree: Vec<_> = (1..COUNT).map(|at| vec![!node((at - 1) / 2), node(at)]).collect();
    let (mut trail, mut constraints) = constraints(COUNT, &tree);
    trail.assign(node(0), Reason::Given);
    assert!(constraints.propagate(&mut trail).is_ok() && trail.len() == trail.var_count());
    let depth = |lit: &Lit| (COUNT + 1 - lit.var()).ilog2();
    assert!(!trail.lits()[1..].iter().map(depth).is_sorted(), "it went breadth first");
}

/// Random tables, counters and groups, in which a variable may come twice.
#[test]
fn tables_counters_and_groups_keep_their_solutions_and_give_true_reasons() {
    const ALLOWED: [u32; 2] = [0x6996_17E8, 0xFF1F_9669];
    static RULES: [Rule; 2] = [Rule::allowing(ALLOWED[0]), Rule::allowing(ALLOWED[1])];
    let (mut dice, mut solvable) = (Dice::new(1), 0);
    let budget = Budget::new(&Limits::none());
    for _ in 0..400 {
        let any_lit = |dice: &mut Dice| var(dice.below(VARS)).when(dice.percent(50));
        let tables: [[Lit; 5]; 2] = [(); 2].map(|()| [(); 5].map(|()| any_lit(&mut dice)));
        let counted: Vec<Lit> = (0..7).map(|_| any_lit(&mut dice)).collect();
        let (most, group) = (dice.between(1, 4), some_lits(VARS, 3, &mut dice));
        let is_solution = |&bits: &u32| {
            let count = |lits: &[Lit]| lits.iter().filter(|lit| holds(bits, lit)).count();
            let row = |lits: &[Lit; 5]| {
                (0..5).map(|at| u32::from(holds(bits, &lits[at])) << at).sum::<u32>()
            };
            count(&counted) <= most
                && count(&group) <= 1
                && (0..2).all(|id| ALLOWED[id] >> row(&tables[id]) & 1 == 1)
        };
        let expected: Vec<u32> = (0..1 << VARS).filter(is_solution).collect();
        let (mut trail, mut constraints) = constraints(VARS, &[]);
        constraints.counters.add(most, &counted, &trail);
        constraints.implications.add_group(&group, &trail);
        (0..2).for_each(|id| constraints.tables.add(&RULES[id], tables[id], &mut trail).unwrap());
        let mut propagation = Propagation { network: Network::new(trail, Vec::new()), constraints };
        propagation.run(&budget).unwrap();
        let mut outcome = Ok(());
        for lit in some_lits(VARS, VARS, &mut dice) {
            if outcome.is_ok() && propagation.network.trail.is_open(lit) {
                outcome = propagation.assume(lit, &budget);
            }
        }
        let trail = &propagation.network.trail;
        let mut deduced: Vec<_> =
            trail.lits().iter().map(|&lit| (lit, trail.reason(lit))).collect();
        deduced.extend(outcome.err().map(|conflict| (conflict.lit, conflict.reason)));
        for (lit, why) in deduced.into_iter().filter(|(_, why)| !matches!(why, Reason::Given)) {
            let mut reason = Vec::new();
            propagation.explain(lit, why, &mut reason);
            let refutes =
                |&&bits: &&u32| !holds(bits, &lit) && reason.iter().all(|it| holds(bits, it));
            assert_eq!(expected.iter().find(refutes), None, "{reason:?} do not imply {lit:?}");
        }
        propagation.backtrack(1);
        let mut sat = Sat::new(propagation, &budget);
        assert_eq!(solutions(&mut sat, VARS), expected);
        solvable += u32::from(!expected.is_empty());
    }
    assert!((100..400).contains(&solvable), "{solvable}");
}
