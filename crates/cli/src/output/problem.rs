//! Errors and warnings, with their line and the token underlined.

use annotate_snippets::{AnnotationKind, Group, Renderer, Snippet};
use quadrille::jobs::{Origin, Reply};
use quadrille::render::{excerpt, safe_text};
use quadrille::{Problem, ReadError};

use super::look::Look;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Level {
    Error,
    Warning,
    Note,
}

impl Level {
    /// The message for standard error. Nothing of the input reaches it unescaped.
    pub(crate) fn show(self, origin: Option<&Origin>, problem: &Problem, look: Look) -> String {
        use annotate_snippets::Level as Heading;
        let heading = match self {
            Level::Error => Heading::ERROR,
            Level::Warning => Heading::WARNING,
            Level::Note => Heading::NOTE,
        };
        let message = safe_text(problem.message());
        let mut group = match (origin, problem.location()) {
            (Some(origin), Some(location)) => {
                let line = origin.line_of(location);
                let place = origin.file();
                let title = format!("{place}:{line}:{}: {message}", location.column());
                let (text, token) = excerpt(location);
                let underline = AnnotationKind::Primary.span(token);
                let snippet = Snippet::source(text).line_start(line).annotation(underline);
                heading.primary_title(title).element(snippet)
            }
            (Some(origin), None) => {
                Group::with_title(heading.primary_title(format!("{origin}: {message}")))
            }
            (None, _) => Group::with_title(heading.primary_title(message)),
        };
        if let Some(help) = problem.help() {
            group = group.element(Heading::HELP.message(safe_text(help)));
        }
        let renderer = if look.colours_errors { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group]) + "\n"
    }
}

/// The warnings and notes of `reply`, then the errors of an input that is `unreadable`.
pub(crate) fn problems<T>(
    reply: &Reply<T>,
    unreadable: Option<(&Origin, &ReadError)>,
    look: Look,
) -> String {
    let shown = |level: Level, origin, problems: &[Problem]| -> String {
        problems.iter().map(|problem| level.show(Some(origin), problem, look)).collect()
    };
    let errors = unreadable.map(|(origin, error)| shown(Level::Error, origin, error.problems()));
    shown(Level::Warning, reply.origin(), reply.warnings())
        + &shown(Level::Note, reply.origin(), reply.notes())
        + &errors.unwrap_or_default()
}
