//! From a dead end to the clause that it teaches.

use super::Sat;
use crate::search::{Conflict, Reason};
use crate::{Interrupt, Lit};

/// A literal is dropped from a clause only if the others imply it within this many steps.
const DEEPEST: usize = 24;

#[derive(Clone, Copy, PartialEq)]
enum Seen {
    No,
    /// It is in the clause, or follows from literals that are.
    Implied,
    NotImplied,
}

/// The working space of [`Sat::analyse`].
pub(super) struct Analysis {
    /// For each variable, and those that are not [`Seen::No`].
    seen: Vec<Seen>,
    touched: Vec<Lit>,
    /// For each position on the trail, its level. It is filled only when there is a conflict.
    level_at: Vec<u32>,
    /// For each level, whether the clause has a literal of it.
    has_level: Vec<bool>,
    premises: Vec<Lit>,
    clause: Vec<Lit>,
}

pub(super) struct Lesson {
    /// The highest level of the clause's literals after the first.
    pub(super) level: usize,
    pub(super) glue: u32,
}

impl Analysis {
    pub(super) fn new(var_count: usize) -> Analysis {
        Analysis {
            seen: vec![Seen::No; var_count],
            touched: Vec::with_capacity(64),
            level_at: Vec::with_capacity(var_count),
            has_level: Vec::new(),
            premises: Vec::with_capacity(64),
            clause: Vec::with_capacity(64),
        }
    }

    /// The clause of the last lesson, with its two latest literals first.
    pub(super) fn clause(&self) -> &[Lit] {
        &self.clause
    }

    pub(super) fn backtrack(&mut self, len: usize) {
        self.level_at.truncate(len);
    }

    #[inline]
    fn mark(&mut self, lit: Lit, seen: Seen) {
        self.seen[lit.var()] = seen;
        self.touched.push(lit);
    }

    fn clear_marks(&mut self) {
        self.touched.drain(..).for_each(|lit| self.seen[lit.var()] = Seen::No);
    }
}

impl Sat<'_> {
    /// The latest level that `conflict` rests on. A propagator may speak late, so it need not be the
    /// last. It leaves the premises for [`Sat::analyse`].
    pub(super) fn level_of(&mut self, conflict: Conflict) -> usize {
        self.fill_levels();
        self.start_from(conflict);
        self.analysis.premises.iter().map(|&lit| self.level(lit)).max().unwrap_or(0)
    }

    fn start_from(&mut self, conflict: Conflict) {
        self.analysis.premises.clear();
        self.add_premises(conflict.lit, conflict.reason);
        self.analysis.premises.push(!conflict.lit);
    }

    /// Traces the conflict back to the nearest literal that alone brings it about on its level.
    pub(super) fn analyse(&mut self, failed_level: usize) -> Result<Lesson, Interrupt> {
        let mut position =
            self.levels.get(failed_level).map_or(self.trail().len(), |&it| it as usize) - 1;
        let (certain, level_start) =
            (self.levels[0] as usize, self.levels[failed_level - 1] as usize);
        self.analysis.clause.clear();
        self.analysis.clause.push(Lit::FALSE);
        let mut waiting = 0;
        loop {
            self.budget.spend(8 * self.analysis.premises.len());
            self.budget.check()?;
            while let Some(lit) = self.analysis.premises.pop() {
                let position = self.trail().position(lit);
                if position >= certain && self.analysis.seen[lit.var()] == Seen::No {
                    self.analysis.mark(lit, Seen::Implied);
                    self.order.bump(lit);
                    if position >= level_start {
                        waiting += 1;
                    } else {
                        self.analysis.clause.push(!lit);
                    }
                }
            }
            while self.analysis.seen[self.trail().lits()[position].var()] == Seen::No {
                position -= 1;
            }
            let lit = self.trail().lits()[position];
            (position, waiting) = (position - 1, waiting - 1);
            if waiting == 0 {
                self.analysis.clause[0] = !lit;
                break;
            }
            self.add_premises(lit, self.trail().reason(lit));
        }
        let glue = self.shorten();
        self.bump_reasons();
        self.analysis.clear_marks();
        let clause = &self.analysis.clause;
        let latest = (1..clause.len()).max_by_key(|&at| self.trail().position(!clause[at]));
        let level = latest.map_or(0, |at| self.level(!clause[at]));
        latest.into_iter().for_each(|at| self.analysis.clause.swap(1, at));
        Ok(Lesson { level, glue })
    }

    /// Counts what led to the clause's literals as part of the dead end too. The search then stays
    /// with one difficulty, which pays on the hardest boards.
    fn bump_reasons(&mut self) {
        for at in 1..self.analysis.clause.len() {
            let lit = !self.analysis.clause[at];
            match self.trail().reason(lit) {
                Reason::Given | Reason::Propagator { .. } => {}
                reason => self.add_premises(lit, reason),
            }
            self.budget.spend(4 * self.analysis.premises.len());
            while let Some(premise) = self.analysis.premises.pop() {
                if self.level(premise) > 0 && self.analysis.seen[premise.var()] != Seen::Implied {
                    self.analysis.mark(premise, Seen::Implied);
                    self.order.bump(premise);
                }
            }
        }
    }

    /// Finds the assumptions that bring `conflict` about.
    pub(super) fn find_core(&mut self, conflict: Conflict) -> Result<(), Interrupt> {
        self.start_from(conflict);
        for position in (self.levels[0] as usize..self.trail().len()).rev() {
            self.budget.check()?;
            while let Some(premise) = self.analysis.premises.pop() {
                self.analysis.mark(premise, Seen::Implied);
            }
            let lit = self.trail().lits()[position];
            match self.trail().reason(lit) {
                _ if self.analysis.seen[lit.var()] == Seen::No => {}
                Reason::Given => self.core.push(lit),
                reason => self.add_premises(lit, reason),
            }
        }
        self.budget.spend(8 * self.analysis.touched.len());
        self.analysis.clear_marks();
        Ok(())
    }

    fn fill_levels(&mut self) {
        let (level_at, len) = (&mut self.analysis.level_at, self.propagation.network.trail.len());
        let first = self.levels.partition_point(|&start| start as usize <= level_at.len());
        for level in first..=self.levels.len() {
            level_at.resize(self.levels.get(level).map_or(len, |&end| end as usize), level as u32);
        }
        self.analysis.has_level.resize(self.levels.len() + 1, false);
    }

    #[inline]
    fn level(&self, lit: Lit) -> usize {
        self.analysis.level_at[self.trail().position(lit)] as usize
    }

    #[inline]
    fn add_premises(&mut self, lit: Lit, reason: Reason) {
        let premises = &mut self.analysis.premises;
        if let Reason::Learnt(clause) = reason {
            self.learnt.mark_used(clause, self.conflicts);
            premises.extend(self.learnt.lits(clause).filter(|&it| it != lit).map(|it| !it));
        } else {
            self.propagation.explain(lit, reason, premises);
        }
        if let Reason::Propagator { .. } = reason {
            // It may have flooded the whole board to find a few premises.
            self.budget.poll_sooner(self.trail().var_count());
        }
    }

    /// Drops the literals that the others imply, and returns the number of levels in the clause.
    fn shorten(&mut self) -> u32 {
        let (mut clause, mut glue) = (std::mem::take(&mut self.analysis.clause), 1);
        for &lit in &clause[1..] {
            let level = self.level(!lit);
            glue += u32::from(!std::mem::replace(&mut self.analysis.has_level[level], true));
        }
        let mut kept = 1;
        for at in 1..clause.len() {
            if !self.follows_from_clause(!clause[at], 0) {
                clause.swap(kept, at);
                kept += 1;
            }
        }
        for &lit in &clause[1..] {
            let level = self.level(!lit);
            self.analysis.has_level[level] = false;
        }
        clause.truncate(kept);
        self.analysis.clause = clause;
        glue
    }

    fn follows_from_clause(&mut self, lit: Lit, depth: usize) -> bool {
        let start = self.analysis.premises.len();
        match self.trail().reason(lit) {
            // A propagator's reason costs more to find than it is likely to save.
            Reason::Given | Reason::Propagator { .. } => return false,
            Reason::Learnt(clause) => {
                let others = self.learnt.lits(clause).filter(|&other| other != lit);
                self.analysis.premises.extend(others.map(|other| !other));
            }
            reason => self.propagation.explain(lit, reason, &mut self.analysis.premises),
        }
        self.budget.spend(4 * (self.analysis.premises.len() - start));
        let follows = (start..self.analysis.premises.len()).all(|at| {
            let premise = self.analysis.premises[at];
            let (seen, level) = (self.analysis.seen[premise.var()], self.level(premise));
            if seen != Seen::No || level == 0 {
                return seen != Seen::NotImplied;
            }
            let follows = self.analysis.has_level[level]
                && depth < DEEPEST
                && self.follows_from_clause(premise, depth + 1);
            self.analysis.mark(premise, if follows { Seen::Implied } else { Seen::NotImplied });
            follows
        });
        self.analysis.premises.truncate(start);
        follows
    }
}
