//! Noticing a puzzle that came earlier in the batch.

use std::collections::hash_map::{Entry, HashMap};
use std::num::NonZero;
use std::sync::Arc;

use quadrille::Problem;

use crate::input::Origin;

/// The only thing that grows with a batch, so it takes 16 bytes a puzzle.
#[derive(Default)]
pub(super) struct Seen {
    /// By fingerprint, an index into `inputs` and a line.
    first: HashMap<u64, (u32, Option<NonZero<u32>>)>,
    inputs: Vec<Arc<str>>,
}

impl Seen {
    /// Notes a puzzle, and gives a warning if it is not new.
    pub(super) fn add(&mut self, fingerprint: u64, origin: &Origin) -> Option<Problem> {
        match self.first.entry(fingerprint) {
            Entry::Vacant(slot) => {
                if self.inputs.last() != Some(&origin.input) {
                    self.inputs.push(origin.input.clone());
                }
                let line = origin.line.and_then(|line| NonZero::new(line.try_into().ok()?));
                slot.insert(((self.inputs.len() - 1).try_into().ok()?, line));
                None
            }
            Entry::Occupied(first) => {
                let (input, line) = *first.get();
                let line = line.map(|line| line.get() as usize);
                let first = Origin::new(self.inputs[input as usize].clone(), line).place();
                Some(Problem::new(format!(
                    "duplicate: the same puzzle as {first}, perhaps turned or mirrored"
                )))
            }
        }
    }
}
