//! The moves of a game as steps, each with what it showed.

use quadrille_ondulo::lesson::Lesson;
use quadrille_ondulo::{Event, Knowledge, Move, Reviewed, Stopped};

use super::hint::step;
use super::words;
use crate::jobs::results::step::Step;

/// One step for each turn of a game that started from `given`.
pub(crate) fn steps(
    given: &Knowledge,
    turns: &[Reviewed],
    stop: &dyn Fn() -> bool,
) -> Result<Vec<Step>, Stopped> {
    let (mut knowledge, mut steps, mut before) = (given.clone(), Vec::new(), None);
    for turn in turns {
        let (played, lesson) = match turn.event() {
            Event::Accepted(field) | Event::Rejected(field) => (Move::Submit(field), None),
            Event::Probed(signal) => {
                (Move::Probe(signal.entry()), Some(Lesson::new(&knowledge, signal, stop)?))
            }
        };
        let text = words::turn(turn, before.replace(turn), lesson.as_ref(), &knowledge);
        steps.push(step(lesson.as_ref().and_then(Lesson::technique), &[played], &knowledge, text));
        if let Event::Probed(signal) = turn.event() {
            knowledge.add_signal(signal);
        }
    }
    Ok(steps)
}
