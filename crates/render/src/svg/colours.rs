//! The colours that mean something in a puzzle, with the letters that stand for them.

use quadrille_core::Language;
use quadrille_core::scene::Colour;

use super::sheet::{Sheet, Spot};
use crate::palette::{self, Paint};

/// In the order of a legend, each with its English name, and its French letters and name.
pub(super) const ALL: [(Colour, &str, &str, &str); 8] = [
    (Colour::White, "white", "Bc", "blanc"),
    (Colour::Red, "red", "R", "rouge"),
    (Colour::Blue, "blue", "B", "bleu"),
    (Colour::Yellow, "yellow", "J", "jaune"),
    (Colour::Violet, "violet", "Vi", "violet"),
    (Colour::Orange, "orange", "O", "orange"),
    (Colour::Green, "green", "Ve", "vert"),
    (Colour::Black, "black", "N", "noir"),
];

/// Its letter and its name.
pub(crate) fn words(colour: Colour, language: Language) -> (String, &'static str) {
    let (_, english, letters, french) = ALL.into_iter().find(|it| it.0 == colour).unwrap_or(ALL[0]);
    match language {
        Language::French => (letters.to_owned(), french),
        _ => (palette::letter(colour).to_string(), english),
    }
}

/// In black and white the letters alone tell colours apart, so one grey does for all.
pub(super) fn of_area(colour: Colour, sheet: &Sheet) -> Paint {
    match colour {
        Colour::White => palette::OFF_WHITE,
        _ if sheet.mono => palette::SHADED,
        _ => palette::of(colour),
    }
}

/// What can be read on an area of `colour`.
pub(super) fn over(colour: Colour, sheet: &Sheet) -> Paint {
    if sheet.mono { palette::PRINT } else { palette::over(colour) }
}

pub(super) fn disc(sheet: &mut Sheet, at: Spot, radius: f32, colour: Colour) {
    let is_pale = sheet.mono || colour == Colour::White;
    let fill = if is_pale { palette::WHITE } else { palette::of(colour) };
    // Black too needs an outline, on a page that is dark.
    let outline = if is_pale || colour == Colour::Black { palette::PRINT } else { fill };
    sheet.circle(at, radius, fill, outline);
}
