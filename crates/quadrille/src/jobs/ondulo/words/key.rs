//! What a printed field says under its board.

use quadrille_core::Language;
use quadrille_ondulo::{Knowledge, Signal, Tint};

/// The known signals in words, and how the board marks them.
pub(in crate::jobs) fn notes(knowledge: &Knowledge, language: Language) -> Vec<String> {
    if knowledge.signals().is_empty() {
        return Vec::new();
    }
    let (heading, returns, marks) = match language {
        Language::French => {
            ("Signaux\u{a0}:", "retour", "Même minuscule = même onde\u{a0}; * = retour")
        }
        _ => ("Signals:", "returns", "Same small letter = same wave; * = returns"),
    };
    // A signal is never split over two lines.
    let signal = |signal: &Signal| {
        let (entry, colour) = (signal.entry(), colour(signal.tint(), language));
        if signal.is_return() {
            format!("{entry}\u{a0}{returns}\u{a0}{colour}")
        } else {
            format!("{entry}↔{}\u{a0}{colour}", signal.exit())
        }
    };
    let signals: Vec<String> = knowledge.signals().iter().map(signal).collect();
    vec![format!("{heading} {}", signals.join(", ")), marks.to_owned()]
}

fn colour(tint: Tint, language: Language) -> String {
    let french = match tint {
        Tint::White => "blanc",
        Tint::Red => "rouge",
        Tint::Blue => "bleu",
        Tint::Yellow => "jaune",
        Tint::Violet => "violet",
        Tint::Orange => "orange",
        Tint::Green => "vert",
        Tint::Black => "noir",
    };
    if language == Language::French { french.to_owned() } else { tint.to_string() }
}
