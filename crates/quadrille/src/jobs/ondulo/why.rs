//! Why no field fits some signals.

use quadrille_engine::{Interrupt, Limits};
use quadrille_ondulo::{Knowledge, Ondulo, Signal};

use super::hint::step;
use super::timing::in_time;
use super::verify::conflict;
use super::words;
use crate::AnyPuzzle;
use crate::jobs::results::explained::Explained;
use crate::jobs::results::shortfall::Shortfall;
use crate::jobs::results::step::Step;
use crate::jobs::words::joined;

pub(super) const NO_FIELD: &str = "No field fits the signals.";

pub(super) struct Why {
    /// Signals that cannot hold together, if they were found in time.
    pub(super) conflict: Option<Vec<Signal>>,
    steps: Vec<Step>,
}

impl Why {
    pub(super) fn new(given: &Knowledge, limits: &Limits<'_>, shortfall: &mut Shortfall) -> Why {
        let mut why = Why { conflict: None, steps: Vec::new() };
        let found = conflict(given, limits)
            .and_then(|signals| steps(given, why.conflict.insert(signals), limits));
        match (found, &why.conflict) {
            (Ok(steps), _) => why.steps = steps,
            (Err(interrupt), None) => {
                shortfall.add("The signals that contradict each other were not found.", interrupt);
            }
            (Err(interrupt), Some(_)) => {
                shortfall.add("The fields that each signal leaves were not counted.", interrupt);
            }
        }
        why
    }

    pub(super) fn sentences(&self) -> Vec<String> {
        let first = match self.conflict.as_deref().unwrap_or_default() {
            [] => NO_FIELD.to_owned(),
            [signal] => return vec![alone(*signal)],
            signals => format!("These signals contradict each other: {}.", joined(signals)),
        };
        [first].into_iter().chain(self.steps.iter().map(|step| step.text().to_owned())).collect()
    }
}

pub(super) fn explain(puzzle: &Ondulo, limits: &Limits<'_>) -> Explained {
    let mut shortfall = Shortfall::default();
    let why = Why::new(puzzle.given(), limits, &mut shortfall);
    let sentences = why.sentences();
    Explained::refuted(AnyPuzzle::Ondulo(puzzle.clone()), why.steps, sentences, &shortfall)
}

/// Takes the signals of a conflict one by one, until no field is left.
fn steps(
    given: &Knowledge,
    conflict: &[Signal],
    limits: &Limits<'_>,
) -> Result<Vec<Step>, Interrupt> {
    let mut known = Knowledge::new(given.modules());
    let at_once = match *conflict {
        [signal] => Some(alone(signal)),
        [first, second] => shared_port(first, second),
        _ => None,
    };
    if let Some(text) = at_once {
        return Ok(vec![step(None, &[], &known.with_signals(conflict.iter().copied()), text)]);
    }
    let mut steps = Vec::new();
    for &signal in conflict {
        known.add_signal(signal);
        let text = match in_time(limits, || known.count_fields())? {
            0 => format!("None of those gives {signal}."),
            left if steps.is_empty() => format!("{signal} leaves {}.", words::fields(left)),
            left => format!("Of those, {signal} leaves {}.", words::fields(left)),
        };
        steps.push(step(None, &[], &known, text));
    }
    Ok(steps)
}

fn alone(signal: Signal) -> String {
    format!("No field of these modules gives {signal}.")
}

/// A wave takes the same path in both directions, so a port has only one signal.
fn shared_port(first: Signal, second: Signal) -> Option<String> {
    let both_ways = |signal: Signal| [signal, signal.reversed()];
    let mut pairs = both_ways(first).into_iter().flat_map(|a| both_ways(second).map(|b| (a, b)));
    let (a, b) = pairs.find(|(a, b)| a.entry() == b.entry() && a != b)?;
    let lead = if (a, b) == (first, second) { "A" } else { "Waves run the same way back, and a" };
    Some(format!("{lead} wave from {} cannot give both {a} and {b}.", a.entry()))
}
