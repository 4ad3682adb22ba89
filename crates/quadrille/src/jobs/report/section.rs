//! One puzzle's part of a report.

use maud::{Markup, PreEscaped, html};
use quadrille_core::{Language, Problem};
use quadrille_render::{Svg, excerpt, safe_text};

use super::Heading;
use crate::jobs::{JobResult, Origin, Outcome, Rating, Verified};
use crate::{AnyGenre, Judgement};

/// The sentences and pictures of one puzzle, which a worker can make ahead of its section.
#[derive(Debug, Default)]
pub struct Details {
    html: String,
    rating: Option<Rating>,
}

impl Details {
    /// Draws the pictures.
    pub fn new(verified: &Verified, rating: Option<Rating>) -> Details {
        let svg = Svg::new().with_coordinates(true);
        let first = verified.figures().first();
        let html = html! {
            @for sentence in verified.sentences() { p { (prose(sentence)) } }
            div.figures {
                @for figure in verified.figures() {
                    @let svg = svg.clone().with_notes(figure.notes(Language::English));
                    figure { (PreEscaped(svg.draw(&figure.scene()))) figcaption { (figure.caption()) } }
                }
            }
            @for (_, meaning) in first.iter().flat_map(|figure| figure.legend()) {
                p.legend { "Marked: " (meaning) "." }
            }
        };
        Details { html: html.into_string(), rating }
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.html.len()
    }
}

/// A verdict in everyday words. `None` is for a puzzle that cannot be read.
pub fn meaning(judgement: Option<Judgement>) -> &'static str {
    judgement.map_or("cannot be read", Judgement::meaning)
}

/// A section with all that was found. `outcome` gives its colour and its place.
pub fn section(
    result: &JobResult<Verified>,
    outcome: Outcome,
    details: &Details,
) -> (Heading, String) {
    let (origin, warnings, notes) = match result {
        Ok(reply) => (reply.origin(), reply.warnings(), reply.notes()),
        Err(reply) => (reply.origin(), reply.warnings(), reply.notes()),
    };
    let unreadable = result.as_ref().err().and_then(|refused| refused.unreadable());
    let body = html! {
        @for error in unreadable.iter().flat_map(|it| it.1.problems()) { (problem("Error", origin, error)) }
        @for warning in warnings { (problem("Warning", origin, warning)) }
        @for note in notes { (problem("Note", origin, note)) }
        (PreEscaped(&details.html))
    };
    framed(result, outcome, details, !warnings.is_empty(), body)
}

/// A section with the verdict and a warning, and nothing of the puzzle itself.
pub fn withheld(
    result: &JobResult<Verified>,
    outcome: Outcome,
    details: &Details,
    warning: &str,
) -> (Heading, String) {
    framed(result, outcome, details, true, html! { p { strong { "Warning: " } (warning) } })
}

fn framed(
    result: &JobResult<Verified>,
    outcome: Outcome,
    details: &Details,
    has_warning: bool,
    body: Markup,
) -> (Heading, String) {
    let origin = result.as_ref().map_or_else(|refused| refused.origin(), |it| it.origin());
    let judgement = result.as_ref().ok().map(|verified| verified.judgement());
    let (meaning, needs_a_look) = (meaning(judgement), outcome != Outcome::Passed || has_warning);
    let tone = match outcome {
        Outcome::Passed => "pass",
        Outcome::Interrupted => "unknown",
        Outcome::Failed | Outcome::Invalid => "fail",
    };
    let genre = origin.genre().and_then(|id| AnyGenre::named(id).ok());
    let about = [
        genre.map(|genre| genre.info().name().to_owned()),
        origin
            .author()
            .filter(|author| !author.trim().is_empty())
            .map(|author| format!("by {}", safe_text(author))),
        details.rating.map(|rating| rating.to_string()),
    ];
    let html = html! {
        details.(tone) open[needs_a_look] {
            summary {
                span.verdict { (meaning) }
                span.name { (origin.label()) }
                " "
                span.about { (about.into_iter().flatten().collect::<Vec<_>>().join(" · ")) }
            }
            (body)
        }
    };
    let passes = judgement.is_some_and(Judgement::passes);
    (Heading { meaning: meaning.into(), passes, needs_a_look }, html.into_string() + "\n")
}

fn problem(level: &str, origin: &Origin, problem: &Problem) -> Markup {
    html! {
        p { strong { (level) ": " } (prose(&origin.describe(problem))) }
        @if let Some((line, token)) = problem.location().map(excerpt) {
            pre { (&line[..token.start]) mark { (&line[token.clone()]) } (&line[token.end..]) }
        }
    }
}

/// A message, with what it has between backticks as code. A backtick that has no partner is the
/// user's own, and stays.
fn prose(message: &str) -> Markup {
    let message = safe_text(message);
    let parts: Vec<&str> = message.split('`').collect();
    html! {
        @for (index, part) in parts.iter().enumerate() {
            @if index % 2 == 0 { (part) }
            @else if index + 1 < parts.len() { code { (part) } }
            @else { "`" (part) }
        }
    }
}
