//! Ondulo in sentences.

pub(super) mod hints;
pub(super) mod key;
pub(super) mod lessons;
mod phrases;
pub(crate) mod techniques;

use quadrille_ondulo::lesson::Lesson;
use quadrille_ondulo::{Advice, Event, Field, Inference, Knowledge, Placement, Reviewed, Signal};

use crate::jobs::words::joined;

/// `30,696,960`.
fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `1 field`, or `3,408 fields`.
pub(super) fn fields(fields: u64) -> String {
    format!("{} {}", grouped(fields), if fields == 1 { "field" } else { "fields" })
}

/// `3,408 fields fit`. Classes matter to a player only once a single one is left.
pub(super) fn fitting(count: u64, classes: Option<u64>) -> String {
    match (count, classes) {
        (0, _) => "no field fits".to_owned(),
        (1, _) => "1 field fits".to_owned(),
        (2, Some(1)) => "2 fields fit, and no probe can tell them apart, so either wins".to_owned(),
        (_, Some(1)) => {
            format!("{} fit, and no probe can tell them apart, so any wins", fields(count))
        }
        _ => format!("{} fit", fields(count)),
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

/// What a move of a game showed. A probe has a `lesson`, and `before` is the turn before it.
pub(super) fn turn(
    turn: &Reviewed,
    before: Option<&Reviewed>,
    lesson: Option<&Lesson>,
    knowledge: &Knowledge,
) -> String {
    let left = fitting(turn.fields(), turn.classes());
    let is_unchanged = before.is_some_and(|before| before.fields() == turn.fields());
    match (lesson, turn.event()) {
        (Some(lesson), _) if is_unchanged && lesson.findings.is_empty() => {
            let meaning = lessons::meaning(&lesson.meaning, knowledge);
            format!("{meaning} The earlier moves had already shown that.")
        }
        (Some(lesson), _) => format!("{} Now {left}.", lessons::lesson(lesson, knowledge)),
        (None, Event::Rejected(_)) if is_unchanged => {
            "The submission is wrong, as the earlier moves had already shown.".to_owned()
        }
        (None, Event::Rejected(_)) if before.is_some() => {
            format!("The submission is a gamble, and it is wrong. Now {left}.")
        }
        (None, Event::Rejected(_)) => format!("The submission is wrong. Now {left}."),
        (None, _) => "The submission is right.".to_owned(),
    }
}

/// What the advisor would have done, if not the same.
pub(super) fn other_advice(turn: &Reviewed) -> Option<String> {
    let instead = match turn.advice().filter(|_| !turn.followed_advice())? {
        Advice::Probe(port) => format!("probed {port}"),
        Advice::Submit(_) if matches!(turn.event(), Event::Probed(_)) => "submitted".to_owned(),
        Advice::Submit(_) => "submitted another field".to_owned(),
    };
    Some(format!("The advisor would have {instead}."))
}

/// What one more signal of a paper puzzle shows, and the modules to place after it.
pub(super) fn paper_step(
    lesson: &Lesson,
    left: &Inference,
    placed: &[Placement],
    knowledge: &Knowledge,
) -> String {
    let (lesson, left) =
        (lessons::lesson(lesson, knowledge), fitting(left.fields(), left.classes()));
    match placed {
        [] => format!("{lesson} Now {left}."),
        _ => format!("{lesson} Now {left}. Place {}.", phrases::moves(placed, knowledge)),
    }
}
