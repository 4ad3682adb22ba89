use std::iter::once_with;

use quadrille_core::{Board, Puzzle};
use quadrille_engine::reasoning::Reasoner;
use quadrille_engine::{Interrupt, Limits, Solvable};

use crate::path::{Contradiction, shortest_contradiction};
use crate::{Step, words};

/// The most that a short argument has in all, and the most rules in one of its steps.
const MOST_WORDS: usize = 250;
const MOST_VOICES: usize = 12;

/// Why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Refutation {
    steps: Vec<Step>,
    is_short: bool,
    interrupt: Option<Interrupt>,
}

impl Refutation {
    /// The steps that the contradiction depends on, in order. The last makes no move, and says
    /// which rule cannot be kept.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether it can be read at one go.
    pub fn is_short(&self) -> bool {
        self.is_short
    }

    /// The limit that ended the search for a shorter argument, if one did.
    pub fn interrupt(&self) -> Option<Interrupt> {
        self.interrupt
    }
}

/// Looks for a short argument that a puzzle has no solution. `None` if it finds no argument, which
/// does not mean that there is a solution: the solver decides that.
///
/// # Errors
/// If the limits are reached before any argument is found.
pub fn refute<P: Solvable + ?Sized>(
    puzzle: &P,
    limits: &Limits<'_>,
) -> Result<Option<Refutation>, Interrupt> {
    let flaw = puzzle.flaw();
    let tell_flaw = |interrupt| {
        let steps = vec![words::flaw(flaw.as_ref()?)];
        Some(Refutation { steps, is_short: true, interrupt })
    };
    if flaw.as_ref().is_some_and(|flaw| !flaw.is_vague()) {
        return Ok(tell_flaw(None));
    }
    let start = puzzle.start();
    let mut reasoner = match Reasoner::new(puzzle, &start, true, limits) {
        Ok(Some(reasoner)) => reasoner,
        Ok(None) => return Ok(tell_flaw(None)),
        Err(interrupt) => return tell_flaw(Some(interrupt)).map(Some).ok_or(interrupt),
    };
    let length = |found: &Contradiction, reasoner: &Reasoner<'_>| {
        let cost = found.cost() as usize;
        cost + short_steps(found, reasoner, &start).map_or(cost + MOST_WORDS, |it| word_count(&it))
    };
    let (found, interrupt) = shortest_contradiction(&mut reasoner, &start, &length);
    let short = found.as_ref().and_then(|found| short_steps(found, &reasoner, &start));
    let (steps, is_short) = match (short, found) {
        (Some(steps), _) => (steps, true),
        _ if flaw.is_some() => return Ok(tell_flaw(interrupt)),
        (None, Some(found)) => {
            let in_time = |step| reasoner.spend(start.size().area()).map(|()| step);
            (steps(&found, &reasoner, &start).map(in_time).collect::<Result<_, _>>()?, false)
        }
        (None, None) => return interrupt.map_or(Ok(None), Err),
    };
    Ok(Some(Refutation { steps, is_short, interrupt }))
}

fn steps(
    found: &Contradiction,
    reasoner: &Reasoner<'_>,
    start: &Board,
) -> impl Iterator<Item = Step> {
    let steps = found.steps.iter().map(|step| words::step(step, reasoner, start));
    steps.chain(once_with(|| words::ending(found, reasoner, start)))
}

/// `None` if they are too long.
fn short_steps(found: &Contradiction, reasoner: &Reasoner<'_>, start: &Board) -> Option<Vec<Step>> {
    if found.proofs().any(|proof| proof.voices.len() > MOST_VOICES) {
        return None;
    }
    let mut told = Vec::new();
    for step in steps(found, reasoner, start) {
        told.push(step);
        if word_count(&told) > MOST_WORDS {
            return None;
        }
    }
    Some(told)
}

fn word_count(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.text.split(' ').count()).sum()
}
