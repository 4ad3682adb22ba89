//! Ondulo through its public interface.

mod advice;
mod corpus;
mod files;
mod french;
mod game;
mod inference;
mod lessons;
mod properties;

use quadrille_core::Genre;
use quadrille_ondulo::{Colour, Field, Knowledge, Module, Move, Ondulo, Shape, Signal};

/// Reads modules written as in a submission.
fn field(modules: &str) -> Field {
    match format!("submit {modules}").parse() {
        Ok(Move::Submit(field)) => field,
        other => panic!("{other:?}"),
    }
}

fn reference_field() -> Field {
    field(
        "red bar r2c2 horizontal, blue diamond r3c6, yellow small-triangle r6c2 bottom-left, \
         white large-triangle r6c5 top-left",
    )
}

/// The signals of the reference game, each with the fields and classes that it leaves.
const REFERENCE_GAME: [(&str, u64, u64); 11] = [
    ("T2 T2 red", 5_026_112, 4_782_132),
    ("T4 T4 red", 1_239_104, 1_175_797),
    ("L2 L2 red", 320_272, 303_080),
    ("T6 L3 blue", 3_408, 3_192),
    ("T7 R3 blue", 3_168, 2_952),
    ("B2 B2 yellow", 682, 616),
    ("L7 L7 yellow", 208, 160),
    ("T1 B1 white", 84, 64),
    ("L8 L8 white", 12, 6),
    ("R6 B7 white", 2, 1),
    ("R8 B5 white", 2, 1),
];

fn reference_signals(count: usize) -> impl Iterator<Item = Signal> {
    REFERENCE_GAME[..count].iter().map(|(signal, ..)| signal.parse().unwrap())
}

fn reference_knowledge(signals: usize) -> Knowledge {
    Knowledge::new(reference_field().modules()).with_signals(reference_signals(signals))
}

fn all_classes(knowledge: &Knowledge) -> u64 {
    knowledge.count_classes(u64::MAX, &|| false).unwrap()
}

fn modules(kinds: [(usize, usize); 4]) -> [Module; 4] {
    kinds.map(|(shape, colour)| Module::new(Shape::ALL[shape], Colour::ALL[colour]))
}

fn round_trip(puzzle: &Ondulo) {
    let document = puzzle.to_document();
    for text in [document.to_toml(), document.to_json()] {
        assert_eq!(&Ondulo::parse(&text).unwrap(), puzzle, "{text}");
    }
}
