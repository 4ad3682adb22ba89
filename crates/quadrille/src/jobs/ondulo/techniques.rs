//! Ondulo's techniques, each shown by the last probe of a short game.

use quadrille_ondulo::lesson::{Lesson, Technique};
use quadrille_ondulo::{Knowledge, Move, Ondulo, Port};
use quadrille_tutor::Difficulty::{self, Easy, Hard, Medium};

use super::figures;
use super::hint::step;
use super::words::{self, lessons};
use crate::AnyPuzzle;
use crate::jobs::results::techniques::TechniqueEntry;

/// The field that all the examples probe.
const FIELD: &str = "submit red large-triangle r1c1 top-left, white small-triangle r7c2 top-right, \
                     yellow bar r5c8 vertical, blue diamond r3c5";

/// Each technique with its level and the ports of its example.
const EXAMPLES: [(Technique, Difficulty, &str); 9] = [
    (Technique::EmptyLine, Easy, "T7"),
    (Technique::FlatFace, Easy, "T8"),
    (Technique::Slope, Easy, "R4"),
    (Technique::MixedColour, Easy, "T5"),
    (Technique::TwoReturns, Medium, "R5 R7"),
    (Technique::DiamondTip, Medium, "B5 B6"),
    (Technique::RightAngle, Medium, "T1 L1"),
    (Technique::Hypotenuse, Medium, "B2 B3"),
    (Technique::Elimination, Hard, "R4 T5"),
];

#[cfg(feature = "editor")]
pub(crate) fn easiest_first() -> impl Iterator<Item = Technique> {
    EXAMPLES.into_iter().map(|(technique, ..)| technique)
}

pub(super) fn techniques() -> Vec<TechniqueEntry> {
    let listed = |(technique, difficulty, ports): (Technique, _, _)| {
        let (title, text) = words::techniques::described(technique);
        let listed = TechniqueEntry::new(technique.name(), title, difficulty, text);
        with_example(listed.clone(), ports).unwrap_or(listed)
    };
    EXAMPLES.map(listed).into()
}

fn with_example(listed: TechniqueEntry, ports: &str) -> Option<TechniqueEntry> {
    let Ok(Move::Submit(field)) = FIELD.parse() else { return None };
    let ports: Vec<Port> = ports.split(' ').map(str::parse).collect::<Result<_, _>>().ok()?;
    let (&last, earlier) = ports.split_last()?;
    let before =
        Knowledge::new(field.modules()).with_signals(earlier.iter().map(|&it| field.probe(it)));
    let lesson = Lesson::new(&before, field.probe(last), &|| false).ok()?;
    let text = lessons::lesson(&lesson, &before);
    let step = step(lesson.technique(), &[Move::Probe(last)], &before, text);
    // A player sees only the ports, but a learner needs the modules and the waves as well.
    let board = figures::field(&before.with_signals([field.probe(last)]), field);
    let (puzzle, moves) = (AnyPuzzle::Ondulo(Ondulo::hiding(field)), earlier.iter().copied());
    Some(listed.with_example(&puzzle, moves.map(Move::Probe), step).drawn_on(board))
}
