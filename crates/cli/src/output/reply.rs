//! What a command says of one puzzle.

use std::fmt::Write;

use quadrille::{Board, Problem};
use serde::Serialize;

use crate::exit::Exit;
use crate::input::{Loaded, Origin, Unreadable};

/// A command's result for one puzzle. It needs keys if `Look::json` is set, and otherwise a
/// headline, a body or both.
#[derive(Debug, Default)]
pub(crate) struct Reply {
    pub(crate) exit: Exit,
    /// Members of a JSON object, each after a comma.
    keys: String,
    pub(super) headline: Option<String>,
    pub(crate) body: String,
    warnings: Vec<Problem>,
}

impl Reply {
    pub(crate) fn new(exit: Exit) -> Reply {
        Reply { exit, ..Reply::default() }
    }

    /// Adds a JSON key, after those that every object has.
    #[must_use]
    pub(crate) fn key(mut self, key: &str, value: impl Serialize) -> Reply {
        push_key(&mut self.keys, key, value);
        self
    }

    /// Adds a JSON key if there is a value for it.
    #[must_use]
    pub(crate) fn optional(self, key: &str, value: Option<impl Serialize>) -> Reply {
        value.into_iter().fold(self, |reply, value| reply.key(key, value))
    }

    /// Adds a JSON key for a board, written as a file's `solution` is, if there is one.
    #[must_use]
    pub(crate) fn layer(self, key: &str, board: Option<&Board>) -> Reply {
        self.optional(key, board.map(Board::to_string))
    }

    /// Sets the words that follow the puzzle's name on the first line.
    #[must_use]
    pub(crate) fn headline(self, headline: impl Into<String>) -> Reply {
        Reply { headline: Some(headline.into()), ..self }
    }

    /// Adds lines, each ending in a line break. A reply with no keys is printed as its body alone,
    /// even with `--json`.
    #[must_use]
    pub(crate) fn body(mut self, text: impl AsRef<str>) -> Reply {
        self.body.push_str(text.as_ref());
        self
    }

    #[must_use]
    pub(crate) fn warn(mut self, warnings: impl IntoIterator<Item = Problem>) -> Reply {
        self.warnings.extend(warnings);
        self
    }
}

fn push_key(members: &mut String, key: &str, value: impl Serialize) {
    let value = serde_json::to_string(&value).unwrap_or_else(|_| "null".into());
    members.extend([",\"", key, "\":", &value]);
}

/// A reply with the puzzle that it is about, ready to be printed.
#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) origin: Origin,
    pub(crate) warnings: Vec<Problem>,
    pub(crate) reply: Reply,
    /// Why there is no reply. Its origin is the attempt's if that is what cannot be read.
    pub(crate) unreadable: Option<Box<Unreadable>>,
}

impl Entry {
    pub(crate) fn new(loaded: Loaded, reply: Result<Reply, Box<Unreadable>>) -> Entry {
        let Loaded { origin, mut warnings, .. } = loaded;
        match reply {
            Ok(mut reply) => {
                warnings.append(&mut reply.warnings);
                Entry { origin, warnings, reply, unreadable: None }
            }
            Err(unreadable) => Entry { origin, warnings, ..unreadable.into() },
        }
    }

    /// Why the input cannot be read, one problem a line.
    pub(crate) fn message(&self) -> Option<String> {
        let Unreadable { origin, error, .. } = &**self.unreadable.as_ref()?;
        let elsewhere = (origin.input != self.origin.input).then(|| format!("{}: ", origin.input));
        let sentence = |problem| elsewhere.clone().unwrap_or_default() + &origin.sentence(problem);
        Some(error.problems().iter().map(sentence).collect::<Vec<_>>().join("\n"))
    }

    /// About how much memory it holds.
    pub(crate) fn bytes(&self) -> usize {
        let errors = self.unreadable.iter().flat_map(|unreadable| unreadable.error.problems());
        let line = |problem: &Problem| problem.location().map_or(0, |at| at.line_text().len());
        let problems: usize = errors.chain(&self.warnings).map(|problem| 200 + line(problem)).sum();
        let names: usize = self.origin.id.iter().chain(&self.origin.title).map(String::len).sum();
        problems + names + self.reply.keys.capacity() + self.reply.body.capacity()
    }

    /// Its line of JSON, if it has keys.
    pub(super) fn json(&self) -> Option<String> {
        let message = self.message();
        if self.reply.keys.is_empty() && message.is_none() {
            return None;
        }
        let Origin { input, line, id, genre, .. } = &self.origin;
        let mut members = String::with_capacity(self.reply.keys.len() + 200);
        push_key(&mut members, "input", &**input);
        line.iter().for_each(|line| push_key(&mut members, "line", line));
        id.iter().for_each(|id| push_key(&mut members, "id", id));
        genre.iter().for_each(|genre| push_key(&mut members, "genre", genre));
        if let Some(message) = message {
            push_key(&mut members, "verdict", "invalid");
            push_key(&mut members, "message", message);
        }
        members.push_str(&self.reply.keys);
        let sentences = self.warnings.iter().map(|warning| self.origin.sentence(warning));
        let note = self.origin.note.as_deref().map(|note| format!("note: {note}"));
        let sentences: Vec<String> = sentences.chain(note).collect();
        if !sentences.is_empty() {
            push_key(&mut members, "warnings", sentences);
        }
        members.replace_range(..1, "{");
        Some(json_line(members + "}"))
    }
}

impl From<Box<Unreadable>> for Entry {
    fn from(mut unreadable: Box<Unreadable>) -> Entry {
        Entry {
            origin: unreadable.origin.clone(),
            warnings: std::mem::take(&mut unreadable.warnings),
            reply: Reply::new(Exit::Unusable),
            unreadable: Some(unreadable),
        }
    }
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
