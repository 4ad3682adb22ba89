//! A job's reply for one puzzle, ready to be printed.

use std::fmt::Write;

use quadrille::jobs::{JobResult, Origin, Refusal, Reply};
use serde::Serialize;

use super::look::Look;
use super::problem::problems;
use crate::exit::Exit;

/// A result in words and pictures.
#[derive(Debug, Default)]
pub(crate) struct Text {
    /// What follows the puzzle's name on the first line. Without it, the body is a file.
    pub(crate) headline: Option<String>,
    /// Lines that each end in a line break.
    pub(crate) body: String,
}

impl Text {
    pub(crate) fn new(headline: impl Into<String>, body: impl Into<String>) -> Text {
        Text { headline: Some(headline.into()), body: body.into() }
    }

    /// A file, which is printed as it is.
    pub(crate) fn file(body: impl Into<String>) -> Text {
        Text { headline: None, body: body.into() }
    }
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) origin: Origin,
    pub(crate) exit: Exit,
    pub(crate) text: Text,
    /// Warnings, notes and errors, for standard error.
    pub(crate) problems: String,
}

impl Entry {
    /// The reply as JSON if that is wanted, and otherwise as `text` puts it.
    pub(crate) fn new<T: Serialize>(
        result: &JobResult<T>,
        look: Look,
        text: impl FnOnce(&Reply<T>) -> Text,
    ) -> Entry {
        match result {
            Ok(reply) if look.json => Entry::json(reply),
            Ok(reply) => Entry::text(reply, text(reply), look),
            Err(refused) => Entry::refusal(refused, look),
        }
    }

    pub(crate) fn text<T>(reply: &Reply<T>, text: Text, look: Look) -> Entry {
        let (origin, exit) = (reply.origin().clone(), reply.outcome().into());
        Entry { origin, exit, text, problems: problems(reply, None, look) }
    }

    fn json<T: Serialize>(reply: &Reply<T>) -> Entry {
        let text = Text::file(to_json_line(reply));
        let (origin, exit) = (reply.origin().clone(), reply.outcome().into());
        Entry { origin, exit, text, problems: String::new() }
    }

    pub(crate) fn refusal(refused: &Reply<Refusal>, look: Look) -> Entry {
        if look.json {
            return Entry::json(refused);
        }
        let (origin, exit) = (refused.origin().clone(), refused.outcome().into());
        let headline = |verdict| format!("{} ({refused})", look.verdict(exit, verdict));
        let text = Text { headline: refused.verdict().map(headline), body: String::new() };
        Entry { origin, exit, text, problems: problems(refused, refused.unreadable(), look) }
    }

    /// About how much memory it holds.
    pub(crate) fn bytes(&self) -> usize {
        let names = self.origin.id().into_iter().chain(self.origin.title()).map(str::len);
        names.sum::<usize>() + self.problems.capacity() + self.text.body.capacity()
    }
}

pub(crate) fn to_json_line(value: &impl Serialize) -> String {
    json_line(serde_json::to_string(value).unwrap_or_default())
}

/// `json` as a line for a terminal. JSON lets the control characters from U+007F on stand as they
/// are, and a terminal obeys some of them.
pub(crate) fn json_line(json: String) -> String {
    if !json.as_bytes().contains(&0x7f) && !json.as_bytes().contains(&0xc2) {
        return json + "\n";
    }
    let mut line = String::new();
    for letter in json.chars() {
        if letter.is_control() {
            write!(line, "\\u{:04x}", u32::from(letter)).unwrap_or_default();
        } else {
            line.push(letter);
        }
    }
    line + "\n"
}
