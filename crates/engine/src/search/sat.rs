//! The only place that knows `batsat`. It gets what propagation has left open, with the
//! propagators as its theory.
//!
//! Three things make `batsat` 0.6 answer wrongly, and none is ever done here: adding a theory
//! lemma, raising a conflict of one literal, and propagating a literal that is false.

use batsat::{
    Callbacks, ClauseKind, Solver, SolverInterface, SolverOpts, Theory, TheoryArg, lbool,
};

use super::{Conflict, Facts, Network, Propagation, Trail};
use crate::limits::Budget;
use crate::{Interrupt, Lit};

type SatLit = batsat::Lit;

/// What a learnt clause takes, with its watches and the slack of growing and compacting the arena.
fn learnt_bytes(lits: usize) -> usize {
    12 * lits + 64
}

struct Meter<'a>(&'a Budget<'a>);

impl Callbacks for Meter<'_> {
    fn on_new_clause(&mut self, clause: &[SatLit], _: ClauseKind) {
        self.0.count_conflict();
        self.0.allocate(learnt_bytes(clause.len()));
        self.0.spend(256);
    }

    fn on_delete_clause(&mut self, clause: &[SatLit]) {
        self.0.release(learnt_bytes(clause.len()));
    }

    fn stop(&self) -> bool {
        self.0.check().is_err()
    }
}

/// The propagators as `batsat` sees them. After the literals that were settled before it started,
/// the network's trail holds the same literals as its own.
struct Bridge<'a> {
    network: Network,
    budget: &'a Budget<'a>,
    /// How many literals were settled before the search.
    settled: usize,
    /// For each variable that was open.
    to_sat: Vec<SatLit>,
    /// For each variable of the solver; its own few are [`Lit::TRUE`].
    from_sat: Vec<Lit>,
    /// How much of the solver's trail has been copied.
    copied: usize,
    /// `copied` and the length of the network's trail at the start of each level.
    levels: Vec<(usize, usize)>,
    /// Two literals that are always false, to make any conflict longer than one.
    padding: [SatLit; 2],
    /// Two literals that cannot both be true. See [`Bridge::report`].
    tripwires: [SatLit; 2],
    conflict: Vec<SatLit>,
    reason: Vec<Lit>,
    sat_reason: Vec<SatLit>,
}

impl Bridge<'_> {
    #[inline]
    fn sat(&self, lit: Lit) -> SatLit {
        self.to_sat[lit.var()] ^ !lit.is_positive()
    }

    #[inline]
    fn ours(&self, lit: SatLit) -> Lit {
        self.from_sat[lit.var().idx() as usize].when(lit.sign())
    }

    fn copy_trail(&mut self, solver: &TheoryArg<'_>) {
        for &lit in &solver.model()[self.copied..] {
            let lit = self.ours(lit);
            if lit.var() != Lit::TRUE.var() {
                self.network.trail.assign(lit, super::Reason::Given);
            }
        }
        self.copied = solver.model().len();
    }

    /// Turns `reason` into `sat_reason`, leaving out what was settled before the search.
    fn translate_reason(&mut self) {
        self.sat_reason.clear();
        for &lit in &self.reason {
            if self.network.trail.position(lit) >= self.settled {
                self.sat_reason.push(self.sat(lit));
            }
        }
        self.budget.spend(16 * self.reason.len());
    }

    /// `batsat` ages its activities and raises its limit on learnt clauses only on a conflict in a
    /// clause. So where it can, this makes one: it implies both tripwires for the conflict's reason.
    fn report(&mut self, conflict: Conflict, solver: &mut TheoryArg<'_>) {
        self.reason.clear();
        self.network.explain(conflict.lit, conflict.reason, &mut self.reason);
        self.reason.push(!conflict.lit);
        self.translate_reason();
        let is_recent = |&(_, start): &(usize, usize)| {
            self.reason.iter().any(|&lit| self.network.trail.position(lit) >= start)
        };
        let is_free = |lit: &SatLit| solver.value(lit.var()) == lbool::UNDEF;
        if self.levels.last().is_some_and(is_recent) && self.tripwires.iter().all(is_free) {
            std::mem::swap(&mut self.conflict, &mut self.sat_reason);
            self.tripwires.iter().for_each(|&lit| _ = solver.propagate(lit));
        } else {
            self.sat_reason.iter_mut().for_each(|lit| *lit = !*lit);
            self.sat_reason.extend(self.padding);
            solver.raise_conflict(&self.sat_reason, false);
        }
    }
}

impl Theory for Bridge<'_> {
    fn partial_check(&mut self, solver: &mut TheoryArg<'_>) {
        self.copy_trail(solver);
        let known = self.network.trail.len();
        let outcome = self.network.step(self.budget);
        for &lit in &self.network.trail.lits()[known..] {
            solver.propagate(self.sat(lit));
        }
        self.copied = solver.model().len();
        if let Err(conflict) = outcome {
            self.report(conflict, solver);
        }
    }

    fn final_check(&mut self, solver: &mut TheoryArg<'_>) {
        if let Err(conflict) = self.network.settle(self.budget) {
            self.report(conflict, solver);
        }
    }

    fn create_level(&mut self) {
        self.levels.push((self.copied, self.network.trail.len()));
    }

    fn pop_levels(&mut self, count: usize) {
        let kept = self.levels.len() - count;
        let (copied, len) = self.levels[kept];
        self.levels.truncate(kept);
        self.copied = copied;
        self.network.backtrack(len);
    }

    fn n_levels(&self) -> usize {
        self.levels.len()
    }

    fn explain_propagation(&mut self, lit: SatLit) -> &[SatLit] {
        if self.tripwires.contains(&lit) {
            // The second is resolved first, and brings in the whole conflict.
            return if lit == self.tripwires[1] { &self.conflict } else { &[] };
        }
        let lit = self.ours(lit);
        self.reason.clear();
        self.network.explain(lit, self.network.trail.reason(lit), &mut self.reason);
        self.translate_reason();
        &self.sat_reason
    }
}

/// Clause learning over what propagation has left open.
pub(crate) struct Sat<'a> {
    solver: Solver<Meter<'a>>,
    bridge: Bridge<'a>,
    clause: Vec<SatLit>,
}

impl<'a> Sat<'a> {
    /// Takes over from a propagation that has run to its end without a conflict.
    pub(crate) fn new(
        propagation: Propagation,
        budget: &'a Budget<'a>,
    ) -> Result<Sat<'a>, Interrupt> {
        let Propagation { network, clauses } = propagation;
        let options = SolverOpts {
            // The default is a third of the clauses: too few for a model that is mostly propagators.
            min_learnts_lim: 1_000,
            ..SolverOpts::default()
        };
        let mut solver = Solver::new(options, Meter(budget));
        let [padding, tripwires] = [(); 2]
            .map(|()| [(); 2].map(|()| SatLit::new(solver.new_var(lbool::UNDEF, false), true)));
        let mut from_sat = vec![Lit::TRUE; solver.num_vars() as usize];
        let mut to_sat = vec![padding[0]; network.trail.var_count()];
        for lit in (0..to_sat.len()).map(Lit::positive).filter(|&lit| network.trail.is_open(lit)) {
            // `batsat` tries false first, and making a mark teaches more than leaving it out.
            to_sat[lit.var()] = SatLit::new(solver.new_var_default(), false);
            from_sat.push(!lit);
            budget.spend(16);
            budget.check()?;
        }
        for mut clause in [vec![!padding[0]], vec![!padding[1]], vec![!tripwires[0], !tripwires[1]]]
        {
            solver.add_clause_reuse(&mut clause);
        }
        let bridge = Bridge {
            settled: network.trail.len(),
            network,
            budget,
            to_sat,
            from_sat,
            copied: 0,
            levels: Vec::new(),
            padding,
            tripwires,
            conflict: Vec::new(),
            reason: Vec::new(),
            sat_reason: Vec::new(),
        };
        let mut sat = Sat { solver, bridge, clause: Vec::new() };
        for clause in clauses.offsets() {
            sat.add_clause(clauses.lits(clause));
            budget.check()?;
        }
        Ok(sat)
    }

    /// The solution, after [`Sat::solve`] has found one.
    pub(crate) fn trail(&self) -> &Trail {
        &self.bridge.network.trail
    }

    /// What was known before the search began.
    pub(crate) fn settled(&self) -> Facts<'_> {
        self.trail().until(self.bridge.settled)
    }

    pub(crate) fn add_clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.solver.pop_model(&mut self.bridge);
        self.clause.clear();
        self.bridge.budget.spend(16);
        for lit in lits {
            if self.bridge.network.trail.is_true(lit) {
                return;
            } else if self.bridge.network.trail.is_open(lit) {
                self.clause.push(self.bridge.sat(lit));
            }
        }
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// Whether there is a solution in which `assumptions` hold. They must have been open when the
    /// search took over.
    pub(crate) fn solve(&mut self, assumptions: &[Lit]) -> Result<bool, Interrupt> {
        self.solver.pop_model(&mut self.bridge);
        let assumptions: Vec<SatLit> =
            assumptions.iter().map(|&lit| self.bridge.sat(lit)).collect();
        let answer = self.solver.solve_limited_preserving_trail_th(&mut self.bridge, &assumptions);
        // Once the budget is spent the propagators stop running, so a solution means nothing.
        self.bridge.budget.check().map(|()| answer == lbool::TRUE)
    }

    /// After [`Sat::solve`] has found no solution: assumptions that are enough for that.
    pub(crate) fn core(&self) -> Vec<Lit> {
        self.solver.unsat_core().iter().map(|&lit| !self.bridge.ours(lit)).collect()
    }
}
