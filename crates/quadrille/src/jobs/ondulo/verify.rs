//! Verifying, and putting what was found into words and pictures.

use std::collections::BTreeSet;

use quadrille_core::Report;
use quadrille_core::scene::Highlight;
use quadrille_engine::{Interrupt, Limits, Verdict};
use quadrille_grid::{Cell, Place};
use quadrille_ondulo::{Field, Inference, Knowledge, Ondulo, Signal};

use super::attempt::{answers, wrong_answer};
use super::timing::{in_time, until_stopped};
use super::why::{NO_FIELD, Why};
use super::{figures, words};
use crate::jobs::family::Family;
use crate::jobs::options::VerifyOptions;
use crate::jobs::results::values::{Answer, Clue, timed};
use crate::jobs::results::verified::{Redundancy, Verified};
use crate::jobs::words::joined;
use crate::{Judgement, PuzzleFile};

enum Found {
    WrongAnswer(Field, Report),
    Interrupted(Interrupt),
    None,
    Unique(Field),
    Multiple(Field, Field),
}

fn search(puzzle: &Ondulo, mut fields: Vec<Field>, limits: &Limits<'_>) -> Found {
    if let Some((field, report)) = wrong_answer(puzzle, &fields) {
        return Found::WrongAnswer(field, report);
    }
    // A hidden field is unique as soon as it is legal.
    let solutions = || if puzzle.is_hidden() { Vec::new() } else { puzzle.given().solutions(2) };
    match in_time(limits, solutions) {
        Ok(solutions) => fields.extend(solutions),
        Err(interrupt) => return Found::Interrupted(interrupt),
    }
    let Some(&first) = fields.first() else { return Found::None };
    let other = fields.into_iter().find(|other| !other.same_signals(&first));
    other.map_or(Found::Unique(first), |other| Found::Multiple(first, other))
}

pub(super) fn verify(
    puzzle: &Ondulo,
    file: &PuzzleFile,
    options: &VerifyOptions,
    limits: &Limits<'_>,
) -> Verified {
    let (found, ms) = timed(limits, || search(puzzle, answers(puzzle, file), limits));
    let judgement = match found {
        Found::WrongAnswer(..) => Judgement::WrongSolution,
        Found::Interrupted(interrupt) => Judgement::Solver(interrupt.into()),
        Found::None => Judgement::Solver(Verdict::None),
        Found::Unique(_) => Judgement::Solver(Verdict::Unique),
        Found::Multiple(..) => Judgement::Solver(Verdict::Multiple),
    };
    let (given, mut verified) = (puzzle.given(), Verified::new(judgement, Family::blank(puzzle)));
    verified.ms = ms;
    match found {
        Found::WrongAnswer(field, report) => {
            let meaning = "a wave that gives another signal";
            verified.set_violations(report.violations(), figures::field(given, field), meaning);
        }
        Found::Interrupted(interrupt) => verified.set_interrupted(limits.describe(interrupt)),
        Found::None => {
            let why = verified
                .diagnosed(options, limits, |limits, shortfall| Why::new(given, limits, shortfall));
            describe_none(why, &mut verified);
        }
        // An editor may see a hidden field, but its player may not.
        Found::Unique(_) if puzzle.is_hidden() && file.is_saved_game() => {}
        Found::Unique(field) => {
            verified.solution = Some(Answer::Field(field));
            verified.figures.push(figures::field(given, field).with_caption("Solution"));
        }
        Found::Multiple(first, other) => {
            let inference = verified.diagnosed(options, limits, |limits, shortfall| {
                let uncounted =
                    |interrupt| shortfall.add("The fields that fit were not counted.", interrupt);
                in_time(limits, || given.infer()).map_err(uncounted).ok()
            });
            describe_multiple(given, [first, other], inference.flatten(), &mut verified);
        }
    }
    verified
}

/// Some signals that no field fits, of which none can be spared.
pub(super) fn conflict(known: &Knowledge, limits: &Limits<'_>) -> Result<Vec<Signal>, Interrupt> {
    until_stopped(limits, |stop| known.conflict_until(stop)).map(Option::unwrap_or_default)
}

fn describe_none(why: Option<Why>, verified: &mut Verified) {
    let Some(why) = why else { return verified.set_undiagnosed(NO_FIELD) };
    verified.why = why.sentences();
    if let Some(conflict) = why.conflict {
        verified.mark_puzzle(ports(&conflict), Highlight::Fault, "part of the contradiction");
        verified.conflict = Some(conflict.into_iter().map(Clue::Signal).collect());
    }
}

fn describe_multiple(
    given: &Knowledge,
    [first, other]: [Field; 2],
    inference: Option<Inference>,
    verified: &mut Verified,
) {
    if let Some(inference) = inference {
        let fields = words::fields(inference.fields());
        verified.sentences.push(format!("{fields} fit the signals."));
        verified.ambiguous = uncertain_cells(&inference).into_iter().map(Place::Cell).collect();
    }
    let pairs = first.signals().into_iter().zip(other.signals());
    let differing = pairs.filter(|(one, another)| one != another).map(|(signal, _)| signal.entry());
    verified.sentences.push(format!("These two differ at {}.", joined(differing)));
    (verified.solution, verified.other) = (Some(Answer::Field(first)), Some(Answer::Field(other)));
    verified.figures = vec![
        figures::field(given, first).with_caption("One solution"),
        figures::field(given, other).with_caption("Another"),
    ];
}

/// The cells under the modules that some fitting fields have and others lack.
fn uncertain_cells(inference: &Inference) -> BTreeSet<Cell> {
    let open = inference.placements().iter().filter(|&&(_, fields)| fields < inference.fields());
    open.flat_map(|(placement, _)| placement.covered_cells()).collect()
}

fn ports(signals: &[Signal]) -> Vec<Place> {
    let ends = signals.iter().flat_map(|signal| [signal.entry(), signal.exit()]);
    ends.map(|port| port.edge().into()).collect()
}

/// The signals without which one class still fits. A hidden field has no signal to drop.
pub(super) fn redundant(puzzle: &Ondulo, limits: &Limits<'_>) -> Result<Redundancy, Interrupt> {
    let (blank, signals) = (Knowledge::new(puzzle.given().modules()), puzzle.given().signals());
    let mut spare = Vec::new();
    for &signal in signals {
        let others = blank.with_signals(signals.iter().copied().filter(|&other| other != signal));
        if in_time(limits, || others.solutions(2))?.len() == 1 {
            spare.push(signal);
        }
    }
    let places = ports(&spare);
    Ok(Redundancy { clues: spare.into_iter().map(Clue::Signal).collect(), places, caveat: None })
}
