//! Puzzles to solve on paper: a few signals that fit one class alone.

use crate::error::unstopped;
use crate::random::{Dice, Purpose};
use crate::{Field, Knowledge, Ondulo, Signal, Stopped};

/// How many orders of dropping signals are tried.
const ATTEMPTS: usize = 12;

impl Ondulo {
    /// A paper puzzle that has `answer`, and no field with other signals, as its solution.
    ///
    /// It finds a small set of signals of which none can be spared, usually four to six, then
    /// adds others until there are `at_least` so many or the field has no more.
    pub fn paper(answer: Field, seed: u64, at_least: usize) -> Self {
        unstopped(|stop| Self::paper_until(answer, seed, at_least, stop))
    }

    /// The same, unless it is stopped.
    ///
    /// # Errors
    ///
    /// If `stop` says so first.
    pub fn paper_until(
        answer: Field,
        seed: u64,
        at_least: usize,
        stop: &dyn Fn() -> bool,
    ) -> Result<Self, Stopped> {
        let mut dice = Dice::new(seed, Purpose::Paper);
        let mut all = Vec::from(answer.signals());
        all.retain(|&signal| signal == signal.undirected());
        let attempts = (0..ATTEMPTS).map(|_| {
            dice.shuffle(&mut all);
            without_spares(&Knowledge::new(answer.modules()), all.clone(), stop)
        });
        let attempts: Vec<_> = attempts.collect::<Result<_, _>>()?;
        let mut signals = attempts.into_iter().min_by_key(Vec::len).unwrap_or_default();
        all.retain(|signal| !signals.contains(signal));
        signals.extend(all.into_iter().take(at_least.saturating_sub(signals.len())));
        signals.sort();
        Ok(Self::with_answer(answer, signals))
    }
}

/// Drops those of `signals` that the rest and what is `known` make needless.
pub(crate) fn without_spares(
    known: &Knowledge,
    mut signals: Vec<Signal>,
    stop: &dyn Fn() -> bool,
) -> Result<Vec<Signal>, Stopped> {
    for index in (0..signals.len()).rev() {
        Stopped::check(stop)?;
        let dropped = signals.remove(index);
        if known.with_signals(signals.iter().copied()).solutions(2).len() > 1 {
            signals.insert(index, dropped);
        }
    }
    Ok(signals)
}
