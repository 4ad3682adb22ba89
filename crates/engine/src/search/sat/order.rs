//! Which literal to suppose next: one from the latest dead ends, with the value that it last had.

use crate::Lit;
use crate::search::{END, Trail};

/// Each dead end counts this much more than the one before.
const GROWTH: f32 = 1.08;
const LARGEST: f32 = 1e30;

#[derive(Clone, Copy)]
struct Var {
    activity: f32,
    /// Where it is in the heap.
    slot: u32,
    value: bool,
}

pub(super) struct Order {
    vars: Vec<Var>,
    /// Every open variable that has been in a dead end, the most active first.
    heap: Vec<u32>,
    /// The others are taken in the order of the board. None before this one is open.
    first_open: usize,
    increment: f32,
}

impl Order {
    pub(super) fn new(var_count: usize) -> Order {
        // Making a mark teaches more than leaving it out.
        let vars = vec![Var { activity: 0.0, slot: END, value: true }; var_count];
        Order { vars, heap: Vec::new(), first_open: 0, increment: 1.0 }
    }

    /// `None` if everything is decided.
    pub(super) fn next(&mut self, trail: &Trail) -> Option<Lit> {
        if trail.len() == trail.var_count() {
            return None;
        }
        let is_open = |var: usize| trail.is_open(Lit::positive(var));
        let var = loop {
            match self.pop() {
                Some(var) if is_open(var) => break var,
                Some(_) => {}
                None => {
                    self.first_open = (self.first_open..).find(|&var| is_open(var))?;
                    break self.first_open;
                }
            }
        };
        Some(Lit::positive(var).when(self.vars[var].value))
    }

    /// Makes `lit` the value to try for its variable.
    #[inline]
    pub(super) fn prefer(&mut self, lit: Lit) {
        self.vars[lit.var()].value = lit.is_positive();
    }

    /// The true literal `lit` is about to be open again.
    #[inline]
    pub(super) fn release(&mut self, lit: Lit) {
        self.prefer(lit);
        let Var { activity, slot, .. } = self.vars[lit.var()];
        self.first_open = self.first_open.min(lit.var());
        if slot == END && activity > 0.0 {
            self.heap.push(0);
            self.rise(lit.var() as u32, self.heap.len() - 1);
        }
    }

    /// Notes that the true literal `lit` is part of a dead end.
    #[inline]
    pub(super) fn bump(&mut self, lit: Lit) {
        let var = &mut self.vars[lit.var()];
        var.activity += self.increment;
        if var.slot != END {
            let slot = var.slot as usize;
            self.rise(lit.var() as u32, slot);
        }
    }

    /// Makes the dead ends so far count less.
    pub(super) fn age(&mut self) {
        self.increment *= GROWTH;
        if self.increment > LARGEST {
            self.vars.iter_mut().for_each(|var| var.activity /= LARGEST);
            self.increment /= LARGEST;
        }
    }

    #[inline]
    fn activity(&self, var: u32) -> f32 {
        self.vars[var as usize].activity
    }

    #[inline]
    fn put(&mut self, var: u32, slot: usize) {
        self.heap[slot] = var;
        self.vars[var as usize].slot = slot as u32;
    }

    fn rise(&mut self, var: u32, mut slot: usize) {
        let activity = self.activity(var);
        while slot > 0 && self.activity(self.heap[(slot - 1) / 2]) < activity {
            self.put(self.heap[(slot - 1) / 2], slot);
            slot = (slot - 1) / 2;
        }
        self.put(var, slot);
    }

    fn pop(&mut self) -> Option<usize> {
        let (&top, last) = self.heap.first().zip(self.heap.last().copied())?;
        self.heap.pop();
        if !self.heap.is_empty() {
            // The gap sinks to the bottom, where the last variable nearly always belongs.
            let mut slot = 0;
            while let Some(&[left, right]) = self.heap.get(2 * slot + 1..2 * slot + 3) {
                let child = 2 * slot + 1 + usize::from(self.activity(right) > self.activity(left));
                self.put(self.heap[child], slot);
                slot = child;
            }
            if 2 * slot + 2 == self.heap.len() {
                self.put(self.heap[2 * slot + 1], slot);
                slot = 2 * slot + 1;
            }
            self.rise(last, slot);
        }
        self.vars[top as usize].slot = END;
        Some(top as usize)
    }
}
