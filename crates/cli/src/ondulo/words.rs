//! Ondulo in sentences.

use quadrille::ondulo::{Advice, Event, Field, Knowledge, Placement, Reviewed, Signal, State};

/// `30,696,960`.
pub(super) fn grouped(number: u64) -> String {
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

pub(super) fn listed(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// One line for each module.
pub(super) fn placements(field: &Field) -> String {
    field.placements().iter().map(|placement: &Placement| format!("  {placement}\n")).collect()
}

/// `T6 L3 blue`, or `T2 returns red`.
pub(super) fn signal(signal: Signal) -> String {
    if signal.is_return() {
        format!("{} returns {}", signal.entry(), signal.tint())
    } else {
        signal.to_string()
    }
}

/// The known signals, four to a line.
pub(super) fn signals(knowledge: &Knowledge) -> String {
    let line = |signals: &[Signal]| listed(signals.iter().copied().map(signal));
    let lines: Vec<String> = knowledge.signals().chunks(4).map(line).collect();
    if lines.is_empty() {
        String::new()
    } else {
        format!("Signals: {}\n", lines.join(",\n         "))
    }
}

pub(super) fn score(state: &State) -> String {
    format!("cost {}, performance {}%", state.cost(), state.performance())
}

pub(super) fn event(event: Event) -> String {
    match event {
        Event::Probed(found) => signal(found),
        Event::Rejected(_) => "wrong submission".to_owned(),
        Event::Accepted(_) => "right submission".to_owned(),
    }
}

/// A table of a game's moves: what each left, and where the advisor would have differed.
pub(crate) fn review(review: &[Reviewed]) -> String {
    let row = |(reviewed, number): (&Reviewed, usize)| {
        let advice = match reviewed.advice() {
            _ if reviewed.followed_advice() => String::new(),
            Some(Advice::Probe(port)) => format!("; the advisor would probe {port}"),
            Some(Advice::Submit(_)) if matches!(reviewed.event(), Event::Probed(_)) => {
                "; the advisor would submit".to_owned()
            }
            Some(Advice::Submit(_)) => "; the advisor would submit another field".to_owned(),
            None => String::new(),
        };
        let left = fields(reviewed.fields(), reviewed.classes());
        format!("{number:>3}. {:<18} leaves {left}{advice}\n", event(reviewed.event()))
    };
    review.iter().zip(1..).map(row).collect()
}
