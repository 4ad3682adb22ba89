//! Puzzles to solve on paper: a few signals that fit one class alone.

use crate::random::{Dice, Purpose};
use crate::{Field, Knowledge, Ondulo, Signal};

/// How many orders of dropping signals are tried.
const ATTEMPTS: usize = 12;

impl Ondulo {
    /// A paper puzzle that has `answer`, and no field with other signals, as its solution.
    ///
    /// It finds a small set of signals of which none can be spared, usually four to six, then
    /// adds others until there are `at_least` so many or the field has no more.
    pub fn paper(answer: Field, seed: u64, at_least: usize) -> Self {
        let mut dice = Dice::new(seed, Purpose::Paper);
        let mut all = Vec::from(answer.signals());
        all.retain(|&signal| signal == signal.undirected());
        let attempts = (0..ATTEMPTS).map(|_| {
            dice.shuffle(&mut all);
            without_spares(&answer, all.clone())
        });
        let mut signals = attempts.min_by_key(Vec::len).unwrap_or_default();
        all.retain(|signal| !signals.contains(signal));
        signals.extend(all.into_iter().take(at_least.saturating_sub(signals.len())));
        signals.sort();
        Self::with_answer(answer, signals)
    }
}

fn without_spares(answer: &Field, mut signals: Vec<Signal>) -> Vec<Signal> {
    let blank = Knowledge::new(answer.modules());
    for index in (0..signals.len()).rev() {
        let dropped = signals.remove(index);
        if blank.with_signals(signals.iter().copied()).solutions(2).len() > 1 {
            signals.insert(index, dropped);
        }
    }
    signals
}
