//! What `quadrille-tutor` needs of the engine's insides: deduction one layer at a time, with the
//! reason for each literal. The two crates are released together, and this may change in any release.

mod occurrences;
mod search;

use occurrences::Occurrences;
use quadrille_core::{Board, Mark, Move, Puzzle};
use quadrille_grid::Place;
pub use search::Core;

pub use crate::conflict::{Blame, blame};
use crate::limits::Budget;
use crate::model::{Built, Meaning, Model};
pub use crate::model::{Scope, Wording};
pub use crate::propagators::Argument;
use crate::search::{Conflict, Propagation, Reason};
pub use crate::teach::finding::FindingParts;
pub use crate::teach::form::Outline;
pub use crate::teach::picture::Picture;
use crate::{Citation, Interrupt, Limits, Lit, Solvable};

/// A literal and the constraint that implies it. If the literal is false, it is a contradiction.
#[derive(Clone, Copy, Debug)]
pub struct Cause {
    /// What is implied.
    pub lit: Lit,
    reason: Reason,
}

impl From<Conflict> for Cause {
    fn from(Conflict { lit, reason }: Conflict) -> Cause {
        Cause { lit, reason }
    }
}

/// The entry of `Reasoner::guarded` for a variable that switches no citation on.
const UNCITED: u32 = u32::MAX;

/// A puzzle's cited model, with every citation in force. Its givens are open until assumed.
pub struct Reasoner<'a> {
    start: Board,
    goal: Board,
    add_rules: Box<dyn Fn(&mut Model<'_>) + 'a>,
    limits: Limits<'a>,
    propagation: Propagation,
    budget: Budget<'a>,
    citations: Vec<(Lit, Citation)>,
    /// For each variable, the citation that it guards.
    guarded: Vec<u32>,
    /// For each literal, the move that it stands for.
    moves: Vec<Option<Move>>,
    /// In order of literal.
    names: Vec<(Lit, Place, String)>,
    definitions: Occurrences,
    rules: Occurrences,
    /// How many literals the definitions fix by themselves.
    fixed: usize,
    /// How much of the trail each kind of clause has been shown.
    defined: usize,
    ruled: usize,
    layer: Vec<Cause>,
}

impl<'a> Reasoner<'a> {
    /// `goal` has the marks to be deduced, so that each gets a literal. Other literals get their
    /// names if it `speaks`. `None` if the model contradicts itself.
    pub fn new<P: Solvable + ?Sized>(
        puzzle: &'a P,
        goal: &Board,
        speaks: bool,
        limits: &Limits<'a>,
    ) -> Result<Option<Reasoner<'a>>, Interrupt> {
        let start = puzzle.start();
        let mut model = Model::to_teach(start.clone(), goal.clone(), speaks, Budget::new(limits));
        puzzle.teach(&mut model);
        let mut names = model.names.take().unwrap_or_default();
        names.sort_by_key(|&(lit, ..)| lit);
        let Built { propagation, answers, citations, budget, .. } = model.build()?;
        let Some(mut propagation) = propagation else { return Ok(None) };
        if propagation.run(&budget).is_err() {
            return Ok(None);
        }
        let trail = &propagation.network.trail;
        let mut guarded = vec![UNCITED; trail.var_count()];
        (0..).zip(&citations).for_each(|(id, (guard, _))| guarded[guard.var()] = id);
        let mut moves = vec![None; 2 * trail.var_count()];
        for answer in &answers.list {
            let (mark, otherwise) = match (answer.meaning, answer.place) {
                (Meaning::MarkOrEmpty(mark), place) => (mark, Some(Move::Set(place, Mark::Empty))),
                (Meaning::OneOf(mark @ Mark::Number(number)), Place::Cell(cell)) => {
                    (mark, Some(Move::Exclude(cell, number)))
                }
                (Meaning::OneOf(mark), _) => (mark, None),
                _ => continue,
            };
            moves[answer.lit.index()] = Some(Move::Set(answer.place, mark));
            moves[(!answer.lit).index()] = otherwise;
        }
        let is_spoken =
            |lit: Lit| citations.get(guarded[lit.var()] as usize).map(|(_, it)| it.0.is_spoken);
        let [definitions, rules] = Occurrences::split(&propagation, is_spoken, &budget);
        budget.check()?;
        let fixed = trail.len();
        Ok(Some(Reasoner {
            start,
            goal: goal.clone(),
            add_rules: Box::new(|model| puzzle.teach(model)),
            limits: *limits,
            names,
            propagation,
            budget,
            citations,
            guarded,
            moves,
            definitions,
            rules,
            fixed,
            defined: fixed,
            ruled: fixed,
            layer: Vec::new(),
        }))
    }

    /// Every literal, in order of [`Reasoner::index`].
    pub fn lits(&self) -> impl ExactSizeIterator<Item = Lit> + use<> {
        (0..self.moves.len() as u32).map(Lit::from_index)
    }

    /// A small number that is different for each literal.
    #[inline]
    pub fn index(lit: Lit) -> usize {
        lit.index()
    }

    /// The move that says `lit`, if it is part of the answer.
    #[inline]
    pub fn meaning(&self, lit: Lit) -> Option<Move> {
        self.moves[lit.index()]
    }

    /// What `lit` says that a place is, if the genre has named it.
    pub fn name(&self, lit: Lit) -> Option<(Place, &str)> {
        let at = self.names.binary_search_by_key(&lit, |&(named, ..)| named).ok()?;
        Some((self.names[at].1, &self.names[at].2))
    }

    /// The numbers of all citations.
    pub fn citations(&self) -> std::ops::Range<u32> {
        0..self.citations.len() as u32
    }

    fn guarded_by(&self, lit: Lit) -> Option<u32> {
        Some(self.guarded[lit.var()]).filter(|&id| id != UNCITED)
    }

    /// The citation with this number.
    #[inline]
    pub fn citation(&self, id: u32) -> &Wording {
        &self.citations[id as usize].1.0
    }

    /// Whether the citation with this number cannot be met, whatever is marked.
    pub fn is_impossible(&self, id: u32) -> bool {
        self.propagation.network.trail.is_false(self.citations[id as usize].0)
    }

    /// The true literals, oldest first.
    #[inline]
    pub fn trail(&self) -> &[Lit] {
        self.propagation.network.trail.lits()
    }

    /// Where `lit` stands on the trail, if it is true.
    #[inline]
    pub fn position(&self, lit: Lit) -> Option<usize> {
        let trail = &self.propagation.network.trail;
        trail.is_true(lit).then(|| trail.position(lit))
    }

    /// Forgets everything that was assumed or deduced.
    pub fn restart(&mut self) {
        self.restart_with(|_, _| true);
    }

    /// The same, and leaves in force only the citations that `admits` lets in.
    pub fn restart_with(&mut self, admits: impl Fn(u32, &Wording) -> bool) {
        self.undo(self.fixed);
        for id in self.citations() {
            if admits(id, self.citation(id)) {
                self.assume(self.citations[id as usize].0);
            }
        }
    }

    /// Makes `lit` true, if it is open.
    #[inline]
    pub fn assume(&mut self, lit: Lit) {
        let trail = &mut self.propagation.network.trail;
        if trail.is_open(lit) {
            trail.assign(lit, Reason::Given);
        }
    }

    /// Cuts the trail back to a length at which nothing was left to deduce.
    pub fn undo(&mut self, len: usize) {
        self.propagation.network.backtrack(len);
        (self.defined, self.ruled) = (self.defined.min(len), self.ruled.min(len));
    }

    /// Makes true what one more use of a rule implies, except what `holds_back` keeps for itself.
    /// Returns whether there may be more to deduce.
    pub fn advance(
        &mut self,
        mut holds_back: impl FnMut(Cause, Option<Move>) -> bool,
    ) -> Result<bool, Cause> {
        self.apply_definitions(&mut holds_back)?;
        let network = &mut self.propagation.network;
        let known = network.trail.len();
        self.layer.clear();
        for at in std::mem::replace(&mut self.ruled, known)..known {
            let lit = network.trail.lits()[at];
            self.budget.spend(self.rules.units(lit, &network.trail, &mut self.layer)?);
        }
        // Each propagator sees the same facts, so none builds on another within a layer.
        while network.step(&self.budget)? {
            let trail = &network.trail;
            let found = trail.lits()[known..].iter();
            self.layer.extend(found.map(|&lit| Cause { lit, reason: trail.reason(lit) }));
            network.trail.truncate(known);
        }
        self.accept_layer(&mut holds_back)?;
        self.apply_definitions(&mut holds_back)?;
        Ok(self.trail().len() > known && self.budget.check().is_ok())
    }

    /// Once every literal is decided, checks the rules that only a full board can break.
    pub fn settle(&mut self) -> Result<(), Cause> {
        // Propagators that the limits have stopped have not seen everything.
        if self.propagation.is_complete() && self.budget.check().is_ok() {
            self.propagation.network.settle(&self.budget)?;
        }
        Ok(())
    }

    fn apply_definitions(
        &mut self,
        holds: &mut impl FnMut(Cause, Option<Move>) -> bool,
    ) -> Result<(), Cause> {
        while let Some(&lit) = self.trail().get(self.defined) {
            self.defined += 1;
            self.layer.clear();
            let trail = &self.propagation.network.trail;
            self.budget.spend(self.definitions.units(lit, trail, &mut self.layer)?);
            self.accept_layer(holds)?;
        }
        Ok(())
    }

    #[inline]
    fn accept_layer(
        &mut self,
        holds_back: &mut impl FnMut(Cause, Option<Move>) -> bool,
    ) -> Result<(), Cause> {
        let trail = &mut self.propagation.network.trail;
        for &cause in &self.layer {
            if trail.is_false(cause.lit) {
                return Err(cause);
            } else if !trail.is_true(cause.lit) && !holds_back(cause, self.moves[cause.lit.index()])
            {
                trail.assign(cause.lit, cause.reason);
            }
        }
        Ok(())
    }

    /// What implied the true literal `lit`. `None` if it was assumed.
    #[inline]
    pub fn cause(&self, lit: Lit) -> Option<Cause> {
        let reason = self.propagation.network.trail.reason(lit);
        (!matches!(reason, Reason::Given)).then_some(Cause { lit, reason })
    }

    /// The sort of deduction that `cause` is.
    #[inline]
    pub fn argument(&self, cause: Cause) -> Argument {
        self.propagation.network.argument(cause.lit, cause.reason)
    }

    /// Adds the literals from which `cause` follows, and returns its citation. A definition has none.
    pub fn premises(&mut self, cause: Cause, premises: &mut Vec<Lit>) -> Option<u32> {
        let start = premises.len();
        self.propagation.explain(cause.lit, cause.reason, premises);
        self.budget.spend(8 * (premises.len() - start + 1));
        let mut citation = None;
        let mut kept = start;
        for at in start..premises.len() {
            let lit = premises[at];
            if self.guarded[lit.var()] != UNCITED {
                citation = Some(self.guarded[lit.var()]);
            } else if self.propagation.network.trail.position(lit) >= self.fixed {
                premises[kept] = lit;
                kept += 1;
            }
        }
        premises.truncate(kept);
        citation
    }

    /// The work that has been counted so far. It is the same on every machine.
    pub fn work(&self) -> u64 {
        self.budget.work()
    }

    /// Counts `work`, in steps of a few nanoseconds, and checks the limits.
    #[inline]
    pub fn spend(&self, work: usize) -> Result<(), Interrupt> {
        self.budget.spend(work);
        self.budget.check()
    }
}

impl std::fmt::Debug for Reasoner<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reasoner").field("known", &self.trail().len()).finish_non_exhaustive()
    }
}
