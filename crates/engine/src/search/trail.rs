use crate::Lit;

/// Why a literal is true.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    /// It was assumed, or the SAT solver keeps the reason.
    Given,
    /// The clause at this offset had no other literal left.
    Clause(u32),
    /// A propagator deduced it from the first `horizon` literals, and can explain it from `note`.
    Propagator { id: u32, horizon: u32, note: u64 },
}

const UNASSIGNED: u32 = u32::MAX;

/// The literals that are true, in the order they became so.
#[derive(Clone, Debug)]
pub(crate) struct Trail {
    lits: Vec<Lit>,
    /// For each literal, where it stands in `lits`.
    positions: Vec<u32>,
    /// For each variable.
    reasons: Vec<Reason>,
}

impl Trail {
    pub(crate) fn new(expected_vars: usize) -> Trail {
        let mut trail = Trail {
            lits: Vec::with_capacity(expected_vars),
            positions: Vec::with_capacity(2 * expected_vars),
            reasons: Vec::with_capacity(expected_vars),
        };
        let truth = trail.add_var();
        trail.assign(truth, Reason::Given);
        trail
    }

    #[inline]
    pub(crate) fn add_var(&mut self) -> Lit {
        self.positions.extend([UNASSIGNED; 2]);
        self.reasons.push(Reason::Given);
        Lit::positive(self.reasons.len() - 1)
    }

    pub(crate) fn var_count(&self) -> usize {
        self.reasons.len()
    }

    #[inline]
    pub(crate) fn lits(&self) -> &[Lit] {
        &self.lits
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.lits.len()
    }

    #[inline]
    pub(crate) fn is_true(&self, lit: Lit) -> bool {
        self.positions[lit.index()] != UNASSIGNED
    }

    #[inline]
    pub(crate) fn is_false(&self, lit: Lit) -> bool {
        self.is_true(!lit)
    }

    #[inline]
    pub(crate) fn is_open(&self, lit: Lit) -> bool {
        !self.is_true(lit) && !self.is_false(lit)
    }

    /// Where a true literal stands.
    #[inline]
    pub(crate) fn position(&self, lit: Lit) -> usize {
        self.positions[lit.index()] as usize
    }

    #[inline]
    pub(crate) fn reason(&self, lit: Lit) -> Reason {
        self.reasons[lit.var()]
    }

    /// Makes an open literal true.
    #[inline]
    pub(crate) fn assign(&mut self, lit: Lit, reason: Reason) {
        debug_assert!(self.is_open(lit));
        self.positions[lit.index()] = self.lits.len() as u32;
        self.reasons[lit.var()] = reason;
        self.lits.push(lit);
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        for lit in self.lits.drain(len..) {
            self.positions[lit.index()] = UNASSIGNED;
        }
    }

    /// What was known when the trail was `horizon` long.
    #[inline]
    pub(crate) fn until(&self, horizon: usize) -> Facts<'_> {
        Facts { positions: &self.positions, horizon: horizon as u32 }
    }

    #[inline]
    pub(crate) fn now(&self) -> Facts<'_> {
        self.until(self.len())
    }
}

/// What was known at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    positions: &'a [u32],
    horizon: u32,
}

impl Facts<'_> {
    #[inline]
    pub(crate) fn is_true(self, lit: Lit) -> bool {
        self.positions[lit.index()] < self.horizon
    }

    #[inline]
    pub(crate) fn is_false(self, lit: Lit) -> bool {
        self.is_true(!lit)
    }

    #[inline]
    pub(crate) fn is_open(self, lit: Lit) -> bool {
        !self.is_true(lit) && !self.is_false(lit)
    }

    /// A number that is smaller for what became true earlier.
    #[inline]
    pub(crate) fn age(self, lit: Lit) -> u32 {
        self.positions[lit.index()]
    }
}
