use std::collections::hash_map::{Entry, HashMap};
use std::num::NonZero;

use quadrille_core::Problem;

use super::origin::Origin;
use super::reply::Reply;
use super::results::verified::Verified;

/// The puzzles of a batch so far, to notice one that comes again. It takes 16 bytes a puzzle, and
/// the name of each input.
#[derive(Clone, Debug, Default)]
pub struct Duplicates {
    /// By fingerprint, an index into `inputs` and a line.
    first: HashMap<u64, (u32, Option<NonZero<u32>>)>,
    inputs: Vec<Origin>,
}

impl Duplicates {
    /// No puzzle yet.
    pub fn new() -> Duplicates {
        Duplicates::default()
    }

    /// Takes the next puzzle, and says whether it repeats an earlier one, even turned or mirrored.
    /// If so, `reply` gets a warning that names that one.
    pub fn add(&mut self, reply: &mut Reply<Verified>) -> bool {
        let origin = reply.origin();
        match self.first.entry(reply.fingerprint) {
            Entry::Vacant(slot) => {
                let is_new =
                    |last: &Origin| last.input != origin.input || last.sheet != origin.sheet;
                if self.inputs.last().is_none_or(is_new) {
                    self.inputs.push(origin.file());
                }
                let line = origin.line.and_then(|line| NonZero::new(line.try_into().ok()?));
                slot.insert(((self.inputs.len() - 1) as u32, line));
                false
            }
            Entry::Occupied(first) => {
                let (input, line) = *first.get();
                let line = line.map(|line| line.get() as usize);
                let first = Origin { line, ..self.inputs[input as usize].clone() };
                reply.warn_of_duplicate(&first.to_string());
                true
            }
        }
    }
}

impl Reply<Verified> {
    /// Adds the warning that it repeats the puzzle at `first`.
    #[doc(hidden)] // For the web site, whose puzzles are not all verified in one place.
    pub fn warn_of_duplicate(&mut self, first: &str) {
        let text = format!("duplicate: the same puzzle as {first}, perhaps turned or mirrored");
        self.header.warnings.push(Problem::new(text));
    }
}
