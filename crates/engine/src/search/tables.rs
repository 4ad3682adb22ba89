//! Rules on five literals, each kept by one look-up. One stands for eight or more clauses.

use super::trail::{Facts, Reason, Trail};
use super::{Conflict, END};
use crate::Lit;

const SLOTS: usize = 5;
/// In a state or an entry, each slot has two bits: one for true and one for false.
const STATES: usize = 1 << (2 * SLOTS);
const BROKEN: u16 = u16::MAX;

/// For each state of the literals, the open ones that it decides, or [`BROKEN`].
pub(crate) struct Rule([u16; STATES]);

impl Rule {
    /// The number of true literals among the first four is in one of two sets of bits: `without` if
    /// the fifth is false, and `with` if it is true.
    pub(crate) const fn counting(without: u8, with: u8) -> Rule {
        let (mut allowed, mut four) = (0, 0_u32);
        while four < 16 {
            let count = four.count_ones();
            allowed |= ((without as u32 >> count & 1) | (with as u32 >> count & 1) << 16) << four;
            four += 1;
        }
        Rule::allowing(allowed)
    }

    /// Bit `i` of `allowed` stands for the assignment whose true literals are the bits of `i`.
    pub(crate) const fn allowing(allowed: u32) -> Rule {
        const TRUE_IN: [u32; SLOTS] =
            [0xAAAA_AAAA, 0xCCCC_CCCC, 0xF0F0_F0F0, 0xFF00_FF00, 0xFFFF_0000];
        let (mut entries, mut state) = ([0; STATES], 0);
        while state < STATES {
            let (mut left, mut slot) = (allowed, 0);
            while slot < SLOTS {
                left &= [!0, TRUE_IN[slot], !TRUE_IN[slot], 0][state >> (2 * slot) & 3];
                slot += 1;
            }
            while slot > 0 {
                slot -= 1;
                let value =
                    (left & !TRUE_IN[slot] == 0) as u16 + 2 * (left & TRUE_IN[slot] == 0) as u16;
                entries[state] |= value << (2 * slot);
            }
            entries[state] = if left == 0 { BROKEN } else { entries[state] & !(state as u16) };
            state += 1;
        }
        Rule(entries)
    }
}

#[derive(Clone, Copy)]
struct Table {
    lits: [Lit; SLOTS],
    /// For each literal, the next use of its variable.
    next: [u32; SLOTS],
    rule: &'static Rule,
}

impl Table {
    #[inline(always)]
    fn apply(&self, id: u32, mut entry: u16, trail: &mut Trail) -> Result<(), Conflict> {
        if entry == BROKEN {
            return Err(Conflict { lit: Lit::FALSE, reason: Reason::Table(id) });
        }
        while entry != 0 {
            let bit = entry.trailing_zeros() as usize;
            entry &= entry - 1;
            let lit = self.lits[bit / 2].when(bit.is_multiple_of(2));
            // A variable may fill two slots. If they clash, its own visit finds the rule broken.
            if trail.is_open(lit) {
                trail.assign(lit, Reason::Table(id));
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn look_up(rule: &Rule, lits: &[Lit; SLOTS], trail: &Trail) -> u16 {
    let value = |slot: usize| trail.value_bits(lits[slot]) << (2 * slot);
    rule.0[(value(0) | value(1) | value(2) | value(3) | value(4)) % STATES]
}

/// The rules of a model, each with its literals. They keep no state, so nothing needs undoing.
#[derive(Default)]
pub(crate) struct Tables {
    tables: Vec<Table>,
    /// For each variable, its first use: eight times the table, and the slot.
    first_use: Vec<u32>,
}

impl Tables {
    /// Puts `lits` under `rule`, and makes true what that already implies.
    #[inline]
    pub(crate) fn add(
        &mut self,
        rule: &'static Rule,
        lits: [Lit; SLOTS],
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        if self.first_use.len() < trail.var_count() {
            self.first_use.resize(trail.capacity(), END);
            self.tables.reserve(trail.var_count());
        }
        let (id, mut next) = (self.tables.len() as u32, [END; SLOTS]);
        for (slot, lit) in lits.into_iter().enumerate() {
            // What is decided already is never propagated again, so its links do no harm.
            next[slot] = std::mem::replace(&mut self.first_use[lit.var()], id << 3 | slot as u32);
        }
        let table = Table { lits, next, rule };
        self.tables.push(table);
        table.apply(id, look_up(rule, &lits, trail), trail)
    }

    /// Applies the rules that have the variable of `lit`.
    #[inline(always)]
    pub(super) fn visit(&self, lit: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        let mut link = self.first_use.get(lit.var()).copied().unwrap_or(END);
        while let Some(table) = self.tables.get(link as usize >> 3) {
            let entry = look_up(table.rule, &table.lits, trail);
            if entry != 0 {
                table.apply(link >> 3, entry, trail)?;
            }
            link = table.next[link as usize & 7];
        }
        Ok(())
    }

    /// Adds as few of `facts` as imply `lit`, leaving out the latest first.
    pub(super) fn explain(&self, id: u32, lit: Lit, facts: Facts<'_>, reason: &mut Vec<Lit>) {
        let Table { lits, rule, .. } = self.tables[id as usize];
        let (mut state, mut known, mut count) = (0, [(0, 0); SLOTS], 0);
        for (slot, own) in lits.into_iter().enumerate() {
            if own.var() == lit.var() && lit != Lit::FALSE {
                state |= (1 + usize::from(own == lit)) << (2 * slot);
            } else if !facts.is_open(own) {
                state |= (1 + usize::from(facts.is_false(own))) << (2 * slot);
                known[count] = (facts.age(own.when(facts.is_true(own))), slot);
                count += 1;
            }
        }
        known[..count].sort_unstable();
        for &(_, slot) in known[..count].iter().rev() {
            let without = state & !(3 << (2 * slot));
            if rule.0[without] == BROKEN {
                state = without;
            } else {
                reason.push(lits[slot].when(facts.is_true(lits[slot])));
            }
        }
    }
}
