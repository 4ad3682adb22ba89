use super::Conflict;
use crate::Lit;

/// Why a literal is true.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    /// It was assumed, or holds whatever is assumed.
    Given,
    /// This literal alone implies it.
    Implied(Lit),
    /// The table with this number does.
    Table(u32),
    /// The counter with this number allows no more.
    Counter(u32),
    /// The learnt clause at this offset had no other literal left.
    Learnt(u32),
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
    /// For each literal: 0 if it is open, 1 if true and 2 if false.
    values: Vec<u8>,
    /// For each variable. These three tables have room for more variables than there are.
    reasons: Vec<Reason>,
    var_count: usize,
}

impl Trail {
    pub(crate) fn new(expected_vars: usize) -> Trail {
        let (lits, positions, values, reasons) = Default::default();
        let mut trail = Trail { lits, positions, values, reasons, var_count: 0 };
        trail.grow(expected_vars + 1);
        let truth = trail.add_var();
        trail.assign(truth, Reason::Given);
        trail
    }

    #[inline]
    pub(crate) fn add_var(&mut self) -> Lit {
        if self.var_count == self.capacity() {
            self.grow(self.var_count + self.var_count / 2 + 1);
        }
        self.var_count += 1;
        Lit::positive(self.var_count - 1)
    }

    #[cold]
    fn grow(&mut self, capacity: usize) {
        self.lits.reserve(capacity - self.len());
        self.positions.resize(2 * capacity, UNASSIGNED);
        self.values.resize(2 * capacity, 0);
        self.reasons.resize(capacity, Reason::Given);
    }

    #[inline]
    pub(crate) fn var_count(&self) -> usize {
        self.var_count
    }

    /// How many variables there is room for. Other tables grow in step with this.
    #[inline]
    pub(crate) fn capacity(&self) -> usize {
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

    /// 0 if `lit` is open, 1 if it is true and 2 if it is false.
    #[inline]
    pub(crate) fn value_bits(&self, lit: Lit) -> usize {
        self.values[lit.index()].into()
    }

    #[inline]
    pub(crate) fn is_true(&self, lit: Lit) -> bool {
        self.value_bits(lit) == 1
    }

    #[inline]
    pub(crate) fn is_false(&self, lit: Lit) -> bool {
        self.value_bits(lit) == 2
    }

    #[inline]
    pub(crate) fn is_open(&self, lit: Lit) -> bool {
        self.value_bits(lit) == 0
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
    #[inline(always)]
    pub(crate) fn assign(&mut self, lit: Lit, reason: Reason) {
        debug_assert!(self.is_open(lit));
        self.positions[lit.index()] = self.lits.len() as u32;
        self.reasons[lit.var()] = reason;
        (self.values[lit.index()], self.values[(!lit).index()]) = (1, 2);
        self.lits.push(lit);
    }

    /// Makes `lit` true, unless it is decided. It is a conflict if it is false.
    #[inline(always)]
    pub(crate) fn imply(&mut self, lit: Lit, reason: Reason) -> Result<(), Conflict> {
        match self.value_bits(lit) {
            0 => self.assign(lit, reason),
            1 => {}
            _ => return Err(Conflict { lit, reason }),
        }
        Ok(())
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        for lit in self.lits.drain(len..) {
            self.positions[lit.index()] = UNASSIGNED;
            self.values[2 * lit.var()..][..2].fill(0);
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
