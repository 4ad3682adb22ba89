//! Broken rules, as `check` and `verify` show them.

use quadrille::grid::Place;
use quadrille::scene::Highlight;
use quadrille::{Scene, Violation};

const MOST_LISTED: usize = 12;

/// `scene` with the places at fault marked.
pub(crate) fn marked(mut scene: Scene, violations: &[Violation]) -> Scene {
    let places = violations.iter().flat_map(|violation| violation.places().iter().copied());
    scene.highlight(places, Highlight::Fault);
    scene
}

/// One sentence for each of the first few violations.
pub(crate) fn sentences(violations: &[Violation]) -> Vec<String> {
    let sentence = |violation: &Violation| format!("{violation} [{}]", violation.rule());
    let mut sentences: Vec<String> = violations.iter().take(MOST_LISTED).map(sentence).collect();
    if violations.len() > MOST_LISTED {
        sentences.push(format!("There are {} more.", violations.len() - MOST_LISTED));
    }
    sentences
}

/// The first few of `places`, for a sentence.
pub(crate) fn listed(places: &[Place]) -> String {
    let first: Vec<String> = places.iter().take(MOST_LISTED).map(Place::to_string).collect();
    match places.len().saturating_sub(MOST_LISTED) {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}
