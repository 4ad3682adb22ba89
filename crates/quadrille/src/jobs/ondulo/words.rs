//! Ondulo in sentences.

use quadrille_ondulo::{Advice, Event, Field, Knowledge, Reviewed, Signal};

use crate::jobs::words::joined;

/// `30,696,960`.
fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `1 field`, or `3,408 fields in 3,192 classes`.
pub(super) fn fields(fields: u64, classes: Option<u64>) -> String {
    match (fields, classes) {
        (1, _) => "1 field".to_owned(),
        (0, _) | (_, None) => format!("{} fields", grouped(fields)),
        (_, Some(1)) => format!("{} fields in 1 class", grouped(fields)),
        (_, Some(classes)) => format!("{} fields in {} classes", grouped(fields), grouped(classes)),
    }
}

/// One indented line for each module.
pub(super) fn placements(field: &Field) -> [String; 4] {
    field.placements().map(|placement| format!("  {placement}"))
}

/// `T6 L3 blue`, or `T2 returns red`.
fn signal(signal: Signal) -> String {
    if signal.is_return() {
        format!("{} returns {}", signal.entry(), signal.tint())
    } else {
        signal.to_string()
    }
}

/// The known signals, four to a line.
pub(super) fn signals(knowledge: &Knowledge) -> Vec<String> {
    let line = |signals: &[Signal]| joined(signals.iter().copied().map(signal));
    let lines: Vec<String> = knowledge.signals().chunks(4).map(line).collect();
    if lines.is_empty() {
        return lines;
    }
    format!("Signals: {}", lines.join(",\n         ")).lines().map(String::from).collect()
}

pub(crate) fn event(event: Event) -> String {
    match event {
        Event::Probed(found) => signal(found),
        Event::Rejected(_) => "wrong submission".to_owned(),
        Event::Accepted(_) => "right submission".to_owned(),
    }
}

/// What a move left, and where the advisor would have differed.
pub(super) fn turn(turn: &Reviewed) -> String {
    let advice = match turn.advice() {
        _ if turn.followed_advice() => String::new(),
        Some(Advice::Probe(port)) => format!("; the advisor would probe {port}"),
        Some(Advice::Submit(_)) if matches!(turn.event(), Event::Probed(_)) => {
            "; the advisor would submit".to_owned()
        }
        Some(Advice::Submit(_)) => "; the advisor would submit another field".to_owned(),
        None => String::new(),
    };
    let left = fields(turn.fields(), turn.classes());
    format!("{:<18} leaves {left}{advice}", event(turn.event()))
}
