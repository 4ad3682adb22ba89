//! Hints and nudges in sentences. `game` only names the modules.

use std::collections::BTreeSet;

use quadrille_ondulo::lesson::{Finding, Lesson, Meaning};
use quadrille_ondulo::{Field, Knowledge, Move, Placement, Port, Signal};

use super::phrases::{listed, module, moves, ports};
use super::{fields, lessons};

/// `advice`, after what the last signal showed.
pub(in crate::jobs) fn after(lesson: Option<&Lesson>, advice: &str, game: &Knowledge) -> String {
    match lesson {
        Some(lesson) => format!("{} {advice}", lessons::lesson(lesson, game)),
        None => advice.to_owned(),
    }
}

pub(in crate::jobs) fn probe(port: Port, fitting: u64, answers: usize) -> String {
    format!("Probe {port}: it splits the {} that fit {answers} ways.", fields(fitting))
}

pub(in crate::jobs) fn submit(field: &Field, percent: u64, game: &Knowledge) -> String {
    let modules = moves(&field.placements(), game);
    match percent {
        100 => format!("Submit {modules}: it is sure to be right."),
        _ => format!("Submit {modules}: the chance is {percent}%, which is worth the risk."),
    }
}

/// The `meanings` of the signals that the `findings` rest on, the findings, and the move.
pub(in crate::jobs) fn place(
    placed: Placement,
    is_certain: bool,
    meanings: &[Meaning],
    findings: &[Finding],
    game: &Knowledge,
) -> String {
    let mut sentences: Vec<_> = meanings.iter().map(|it| lessons::meaning(it, game)).collect();
    let said: Vec<Signal> = meanings.iter().map(|meaning| meaning.signal).collect();
    sentences.extend(lessons::findings(findings, &said, game));
    if !is_certain {
        sentences.push("No probe can tell the fields that are left apart, so any will do.".into());
    }
    sentences.push(format!("Place {}.", moves(&[placed], game)));
    sentences.join(" ")
}

/// Which module can be placed, and from which signals.
pub(in crate::jobs) fn place_nudge(
    placed: Placement,
    cited: &[Signal],
    game: &Knowledge,
) -> String {
    let name = module(placed.module(), game);
    match cited {
        [] => format!("The signals are enough to place {name}."),
        [_] => format!("The signal at {} is enough to place {name}.", ports(cited)),
        _ => format!("The signals at {} are enough to place {name}.", ports(cited)),
    }
}

/// What the last signal is about and what kind of move comes `next`, without the move.
pub(in crate::jobs) fn nudge(next: Move, lesson: Option<&Lesson>, game: &Knowledge) -> String {
    let advice = match (next, lesson) {
        (Move::Probe(_), None) => "There is no signal yet: start with a probe.",
        (Move::Probe(_), _) => "The signals do not settle the field yet: probe again.",
        _ => "The signals say enough to submit.",
    };
    let Some(lesson) = lesson else { return advice.to_owned() };
    let about: BTreeSet<_> = lesson.findings.iter().filter_map(|it| it.fact.module()).collect();
    if about.is_empty() {
        return advice.to_owned();
    }
    let names = listed(about.into_iter().map(|it| module(it, game)));
    format!("{} says something new about {names}. {advice}", lesson.meaning.signal.entry())
}
