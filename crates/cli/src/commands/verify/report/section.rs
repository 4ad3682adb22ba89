//! One puzzle's part of a report.

use std::ops::Range;

use maud::{Markup, PreEscaped, html};
use quadrille::engine::Verdict;
use quadrille::jobs::{Origin, Rating, Verified};
use quadrille::render::{Svg, excerpt, safe_text};
use quadrille::{AnyGenre, Judgement, Language, Problem};

use super::spool::Spool;
use crate::commands::verify::judged::Judged;
use crate::exit::{Exit, Failure};

#[derive(Clone)]
pub(super) struct Section {
    pub(super) meaning: &'static str,
    pub(super) passes: bool,
    pub(super) needs_a_look: bool,
    /// Where it is in the spool.
    pub(super) html: Range<u64>,
}

/// What a worker makes of a puzzle for the report.
#[derive(Default)]
pub(in crate::commands::verify) struct Details {
    html: String,
    rating: Option<Rating>,
}

impl Details {
    pub(in crate::commands::verify) fn new(verified: &Verified, rating: Option<Rating>) -> Details {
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

    pub(in crate::commands::verify) fn bytes(&self) -> usize {
        self.html.len()
    }
}

/// A verdict in everyday words. `None` is for a puzzle that cannot be read.
pub(crate) fn meaning(judgement: Option<Judgement>) -> &'static str {
    match judgement {
        None => "cannot be read",
        Some(Judgement::Solver(Verdict::Unique)) => "exactly one solution",
        Some(Judgement::Solver(Verdict::Multiple)) => "more than one solution",
        Some(Judgement::Solver(Verdict::None)) => "no solution",
        Some(Judgement::Solver(Verdict::TooLarge)) => "not settled: out of memory",
        Some(Judgement::Solver(_)) => "not settled: out of time",
        Some(_) => "the given solution breaks a rule",
    }
}

/// With all that was found.
pub(super) fn whole(judged: &Judged, spool: &mut Spool) -> Result<Section, Failure> {
    let origin = &judged.entry.origin;
    let body = html! {
        @for error in judged.errors() { (problem("Error", origin, error)) }
        @for warning in judged.warnings() { (problem("Warning", origin, warning)) }
        @for note in judged.notes() { (problem("Note", origin, note)) }
        (PreEscaped(&judged.details.html))
    };
    section(judged, !judged.warnings().is_empty(), body, spool)
}

/// With the verdict and a warning, and nothing of the puzzle itself.
pub(super) fn withheld(
    judged: &Judged,
    warning: &str,
    spool: &mut Spool,
) -> Result<Section, Failure> {
    section(judged, true, html! { p { strong { "Warning: " } (warning) } }, spool)
}

fn section(
    judged: &Judged,
    has_warning: bool,
    body: Markup,
    spool: &mut Spool,
) -> Result<Section, Failure> {
    let (origin, exit) = (&judged.entry.origin, judged.entry.exit);
    let (meaning, needs_a_look) =
        (meaning(judged.judgement()), exit != Exit::Success || has_warning);
    let tone = match exit {
        Exit::Success => "pass",
        Exit::RanOut => "unknown",
        Exit::Failed | Exit::Unusable => "fail",
    };
    let genre = origin.genre().and_then(|id| AnyGenre::named(id).ok());
    let about = [
        genre.map(|genre| genre.info().name().to_owned()),
        origin
            .author()
            .filter(|author| !author.trim().is_empty())
            .map(|author| format!("by {}", safe_text(author))),
        judged.details.rating.map(|rating| rating.to_string()),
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
    let passes = judged.judgement().is_some_and(Judgement::passes);
    Ok(Section { meaning, passes, needs_a_look, html: spool.put(&(html.into_string() + "\n"))? })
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
