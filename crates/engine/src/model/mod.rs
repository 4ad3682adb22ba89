//! Stating rules. `Model` is spread over this folder, a file for each part of its vocabulary.

mod answers;
mod citation;
mod counting;
mod groups;
mod loops;
mod numbers;
mod own_sizes;
mod possible_sizes;
mod shading;
mod subtotals;

use std::fmt;

pub use answers::EdgeLits;
pub(crate) use answers::{Answers, Meaning};
pub use citation::{Citation, Scope, Wording};
pub use groups::Owners;
pub use numbers::NumberLits;
use quadrille_core::{AnswerKind, Board, Puzzle};
use quadrille_grid::{Place, Size};

use crate::limits::Budget;
use crate::propagators::{AtMost, Propagator};
use crate::search::{Constraints, Guarded, Network, Propagation, Reason, Rule, Trail};
use crate::{Interrupt, Lit, Solvable};

/// The memory that a variable, a clause and a literal take, in the model and the search together.
const VAR_BYTES: usize = 400;
const CLAUSE_BYTES: usize = 80;
const LIT_BYTES: usize = 16;

/// After this many dead ends, a model with costlier shortcuts is built if the genre has one.
pub(crate) const HARD: u64 = 300;
const VERY_HARD: u64 = 2_000;

/// A puzzle's rules as constraints on literals.
///
/// Get literals for the answer ([`Model::cells`], [`Model::edges`], [`Model::numbers`]), then for
/// each rule [`cite`](Model::cite) it and constrain them. Solutions are told apart by the answer's
/// literals alone.
pub struct Model<'a> {
    answers: Answers,
    trail: Trail,
    constraints: Constraints,
    at_most: AtMost,
    propagators: Vec<Guarded>,
    /// Each citation with the literal that puts it in force. Plain solving has none.
    citations: Vec<(Lit, Citation)>,
    /// In a model for the tutor, the marks that it will deduce. Given cells then have literals like
    /// any other, so that a reason can name them.
    goal: Option<Board>,
    /// The marks that the solutions must keep, if any.
    kept: Option<Board>,
    pub(crate) names: Option<Vec<(Lit, Place, String)>>,
    mode: Mode,
    /// The effort after which a different model would be built.
    patience: u64,
    guard: Lit,
    contradictory: bool,
    budget: Budget<'a>,
    scratch: Vec<Lit>,
    counted: Vec<Lit>,
}

/// What a model is built for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    /// Solving, after a try that met this many dead ends.
    Plain(u64),
    /// Reasoning, with every rule cited.
    Cited,
}

/// A model that is ready to be searched.
pub(crate) struct Built<'a> {
    /// `None` if the constraints already contradict each other.
    pub(crate) propagation: Option<Propagation>,
    pub(crate) answers: Answers,
    pub(crate) citations: Vec<(Lit, Citation)>,
    /// The effort after which another model is worth building.
    pub(crate) patience: u64,
    pub(crate) budget: Budget<'a>,
}

impl<'a> Model<'a> {
    pub(crate) fn of<P: Solvable + ?Sized>(
        puzzle: &P,
        mode: Mode,
        budget: Budget<'a>,
    ) -> Model<'a> {
        Model::starting_from(puzzle.start(), None, puzzle, mode, budget)
    }

    /// The marks of `start`, which every solution must share, are taken as givens. Those of `kept`
    /// are required.
    pub(crate) fn starting_from<P: Solvable + ?Sized>(
        start: Board,
        kept: Option<&Board>,
        puzzle: &P,
        mode: Mode,
        budget: Budget<'a>,
    ) -> Model<'a> {
        let mut model =
            Model { kept: kept.cloned(), ..Model::new(start, mode, budget) }.with_rules_of(puzzle);
        kept.into_iter().for_each(|board| model.require_marks(board));
        model
    }

    /// An empty model for the tutor. It keeps the names of literals if it `speaks`.
    pub(crate) fn to_teach(
        start: Board,
        goal: Board,
        speaks: bool,
        budget: Budget<'a>,
    ) -> Model<'a> {
        let names = speaks.then(Vec::new);
        Model { goal: Some(goal), names, ..Model::new(start, Mode::Cited, budget) }
    }

    fn with_rules_of<P: Solvable + ?Sized>(mut self, puzzle: &P) -> Model<'a> {
        match self.mode {
            Mode::Plain(_) => puzzle.model(&mut self),
            Mode::Cited => puzzle.teach(&mut self),
        }
        self.guard = Lit::TRUE;
        self
    }

    fn new(start: Board, mode: Mode, budget: Budget<'a>) -> Model<'a> {
        let per_cell = if matches!(start.kind(), AnswerKind::Numbers(_)) { 4 } else { 2 };
        let expected_vars = per_cell * start.size().area() + 64;
        Model {
            answers: Answers::new(start, expected_vars),
            trail: Trail::new(expected_vars),
            constraints: Constraints::default(),
            at_most: AtMost::default(),
            propagators: Vec::new(),
            citations: Vec::new(),
            goal: None,
            kept: None,
            names: None,
            mode,
            patience: u64::MAX,
            guard: Lit::TRUE,
            contradictory: false,
            budget,
            scratch: Vec::with_capacity(32),
            counted: Vec::with_capacity(32),
        }
    }

    pub(crate) fn build(mut self) -> Result<Built<'a>, Interrupt> {
        // A contradiction among some of the constraints is one among all.
        if !self.contradictory {
            self.budget.check()?;
        }
        if !self.wants_shortcuts() {
            self.propagators.push(Guarded { propagator: Box::new(self.at_most), guard: Lit::TRUE });
        }
        let propagation = (!self.contradictory).then(|| Propagation {
            network: Network::new(self.trail, self.propagators),
            constraints: self.constraints,
        });
        Ok(Built {
            propagation,
            answers: self.answers,
            citations: self.citations,
            patience: self.patience,
            budget: self.budget,
        })
    }

    fn size(&self) -> Size {
        self.answers.start.size()
    }

    /// Says what the constraints from here on stand for. Plain solving never calls `citation`.
    #[inline]
    pub fn cite(&mut self, citation: impl FnOnce() -> Citation) {
        if self.mode == Mode::Cited {
            self.add_citation(citation());
        }
    }

    fn add_citation(&mut self, citation: Citation) {
        self.guard = self.fresh();
        self.budget.allocate(VAR_BYTES + citation.0.text.len());
        self.citations.push((self.guard, citation));
    }

    /// Says that the constraints from here on only give literals their meaning, and are no rule.
    #[inline]
    pub fn define(&mut self) {
        self.guard = Lit::TRUE;
    }

    /// Whether only the solutions matter, and not why. If so, a model may add what follows from
    /// its rules, or leave out what cannot be, for speed. If not, every rule must be cited.
    #[inline]
    pub fn wants_shortcuts(&self) -> bool {
        self.mode != Mode::Cited
    }

    /// Whether a quick model has been tried and the puzzle has proved hard. If so, shortcuts that
    /// are costly to build are worth adding.
    pub fn is_hard(&mut self) -> bool {
        self.is_harder_than(HARD)
    }

    /// Whether the puzzle has also proved hard with the shortcuts of [`Model::is_hard`]. If so, the
    /// costliest shortcuts are worth adding.
    pub fn is_very_hard(&mut self) -> bool {
        self.is_harder_than(VERY_HARD)
    }

    fn is_harder_than(&mut self, effort: u64) -> bool {
        let Mode::Plain(spent) = self.mode else { return false };
        if spent < effort {
            self.patience = self.patience.min(effort);
        } else {
            self.answers.first_shortcut.get_or_insert(self.trail.var_count());
        }
        spent >= effort
    }

    /// Counts `steps` of the genre's own work, and says whether to go on. After false, further
    /// constraints are ignored. Call it in any loop that can run far longer than the board is large.
    #[inline]
    pub fn proceed(&mut self, steps: usize) -> bool {
        self.budget.spend(steps);
        self.is_live()
    }

    /// As [`Model::proceed`], for memory that the genre is about to use on such a scale.
    #[inline]
    pub fn reserve(&mut self, bytes: usize) -> bool {
        self.budget.allocate(bytes);
        self.is_live()
    }

    #[inline]
    fn is_live(&self) -> bool {
        !self.contradictory && self.budget.check().is_ok()
    }

    /// A new literal that is not part of the answer.
    #[inline]
    pub fn fresh(&mut self) -> Lit {
        self.budget.allocate(VAR_BYTES);
        if self.budget.check().is_err() {
            return Lit::FALSE;
        }
        self.trail.add_var()
    }

    /// The value of `lit`, if the constraints so far plainly fix it.
    #[inline]
    pub fn value(&self, lit: Lit) -> Option<bool> {
        (!self.trail.is_open(lit)).then(|| self.trail.is_true(lit))
    }

    /// At least one of `lits` is true.
    #[inline]
    pub fn clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.scratch.clear();
        for lit in lits {
            if self.trail.is_true(lit) {
                return;
            } else if !self.trail.is_false(lit) {
                self.scratch.push(lit);
            }
        }
        self.add_open_clause();
    }

    fn add_open_clause(&mut self) {
        if self.guard != Lit::TRUE {
            if self.trail.is_false(self.guard) {
                return;
            }
            self.scratch.push(!self.guard);
        }
        // Two watches on one literal would tangle the lists. The tutor's order of premises relies on
        // the sorting.
        let must_sort = match self.scratch[..] {
            [] | [_] => false,
            [a, b] => a == b,
            [a, b, c] => a == b || a == c || b == c,
            ref lits => !self.wants_shortcuts() || may_repeat(lits),
        };
        if must_sort {
            self.scratch.sort_unstable();
            self.scratch.dedup();
        }
        match self.scratch[..] {
            _ if !self.is_live() => {}
            [] => self.contradictory = true,
            [lit] => self.fix(lit),
            [a, b] if self.wants_shortcuts() => self.add_pair(a, b),
            _ => {
                self.budget.allocate(CLAUSE_BYTES + LIT_BYTES * self.scratch.len());
                self.constraints.clauses.add(&self.scratch, &self.trail);
            }
        }
    }

    /// Makes the open literal `lit` true for good, and deduces what follows.
    fn fix(&mut self, lit: Lit) {
        self.trail.assign(lit, Reason::Given);
        self.contradictory |= self.constraints.propagate(&mut self.trail).is_err();
    }

    #[inline]
    fn add_pair(&mut self, a: Lit, b: Lit) {
        self.budget.allocate(CLAUSE_BYTES);
        self.constraints.implications.add_pair(a, b, &self.trail);
    }

    /// `lits` keep `rule`. A table cannot be cited, so it is only for a model that wants shortcuts.
    #[inline]
    fn add_table(&mut self, rule: &'static Rule, lits: [Lit; 5]) {
        self.budget.allocate(2 * CLAUSE_BYTES);
        if self.is_live() {
            let (known, trail) = (self.trail.len(), &mut self.trail);
            self.contradictory = self.constraints.tables.add(rule, lits, trail).is_err()
                || (trail.len() > known && self.constraints.propagate(trail).is_err());
        }
    }

    /// `lit` is true.
    #[inline]
    pub fn require(&mut self, lit: Lit) {
        match self.value(lit) {
            Some(true) => {}
            None if self.guard == Lit::TRUE && self.is_live() => self.fix(lit),
            _ => self.clause([lit]),
        }
    }

    /// If `condition` is true, so is `consequence`.
    #[inline]
    pub fn implies(&mut self, condition: Lit, consequence: Lit) {
        let values = (self.value(condition), self.value(consequence));
        match values {
            (Some(false), _) | (_, Some(true)) => {}
            (None, None) if self.wants_shortcuts() && condition != !consequence => {
                if self.is_live() {
                    self.add_pair(!condition, consequence);
                }
            }
            _ => self.clause([!condition, consequence]),
        }
    }

    /// `a` and `b` are both true or both false.
    #[inline]
    pub fn equal(&mut self, a: Lit, b: Lit) {
        self.implies(a, b);
        self.implies(b, a);
    }

    /// A literal that is true when any of `lits` is.
    pub fn any(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        let mut open = std::mem::take(&mut self.counted);
        open.clear();
        open.extend(lits.into_iter().filter(|&lit| !self.trail.is_false(lit)));
        let any = match open[..] {
            _ if open.iter().any(|&lit| self.trail.is_true(lit)) => Lit::TRUE,
            [] => Lit::FALSE,
            [only] => only,
            _ => self.defining(|model| {
                let any = model.fresh();
                open.iter().for_each(|&lit| model.implies(lit, any));
                model.clause(open.iter().copied().chain([!any]));
                any
            }),
        };
        self.counted = open;
        any
    }

    /// A literal that is true when all of `lits` are.
    pub fn all(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        !self.any(lits.into_iter().map(|lit| !lit))
    }

    /// Runs `define` with no citation in force.
    fn defining<T>(&mut self, define: impl FnOnce(&mut Self) -> T) -> T {
        let guard = std::mem::replace(&mut self.guard, Lit::TRUE);
        let defined = define(self);
        self.guard = guard;
        defined
    }

    /// Adds a propagator over about `cells` cells, under the citation in force.
    fn add_propagator<P: Propagator + 'static>(&mut self, cells: usize, make: impl FnOnce() -> P) {
        self.budget.allocate(128 * cells + 512);
        if self.is_live() {
            self.propagators.push(Guarded { propagator: Box::new(make()), guard: self.guard });
        }
    }
}

/// Whether a literal may be in `lits` twice. It is seldom wrong, and never when it says no.
#[inline]
fn may_repeat(lits: &[Lit]) -> bool {
    let mut seen = [0_u64; 8];
    lits.iter().fold(false, |repeats, lit| {
        let (word, bit) = (&mut seen[lit.index() / 64 % 8], 1 << (lit.index() % 64));
        repeats | (std::mem::replace(word, *word | bit) & bit != 0)
    })
}

impl fmt::Debug for Model<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("variables", &self.trail.var_count()).finish_non_exhaustive()
    }
}
