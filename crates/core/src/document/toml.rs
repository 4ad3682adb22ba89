//! Reading a TOML file.

use std::ops::Range;

use toml::de::{DeTable, DeValue, Error};

use super::spelled::holds_float;
use super::{Entry, Span, Value};
use crate::read::MOST_ERRORS;
use crate::{Location, Problem, ReadError};

/// Every error is held in memory while the parser goes on, so a longer text stops at its first.
const LONGEST_RECOVERY: usize = 1 << 19;

const TRIPLE_QUOTE: &str = r#"""""#;

pub(super) fn parse(text: &str) -> Result<Vec<Entry>, ReadError> {
    let (table, mut errors) = parse_leniently(text);
    let mut entries = Vec::new();
    for (key, value) in &table {
        let span = Span::new(key.span(), value.span());
        let key = key.get_ref().to_string();
        let typed = text.get(value.span()).unwrap_or_default();
        let as_typed = key.eq_ignore_ascii_case("grid").then(|| with_bare_backslashes(typed));
        let read = match as_typed.flatten() {
            Some(grid) => {
                errors
                    .retain(|error| !span.value.contains(&error.span().unwrap_or_default().start));
                grid.into()
            }
            None => from_toml(value.get_ref(), float),
        };
        let twin = holds_float(&read).then(|| from_toml(value.get_ref(), |typed| typed.into()));
        let mut entry = Entry { key, value: read, twin, span: Some(span) };
        entry.keep_name(typed);
        entries.push(entry);
    }
    ReadError::new(problems(text, errors)).map_or(Ok(entries), Err)
}

pub(super) fn parse_leniently(text: &str) -> (DeTable<'_>, Vec<Error>) {
    if text.len() <= LONGEST_RECOVERY {
        let (table, errors) = DeTable::parse_recoverable(text);
        return (table.into_inner(), errors);
    }
    DeTable::parse(text).map_or_else(
        |error| (DeTable::new(), vec![error]),
        |table| (table.into_inner(), Vec::new()),
    )
}

/// The content of a `"""` string whose backslashes were meant as themselves, as in `14\7`. TOML
/// refuses most of those, but takes one at the end of a line as joining it to the next.
fn with_bare_backslashes(typed: &str) -> Option<String> {
    let content = typed.strip_prefix(TRIPLE_QUOTE)?.strip_suffix(TRIPLE_QUOTE)?;
    let content =
        ["\\\n", "\\\r\n"].iter().find_map(|start| content.strip_prefix(start)).unwrap_or(content);
    let beside_digit = |part: &str| {
        part.match_indices('\\').any(|(at, _)| {
            let (before, after) = (&part[..at], &part[at + 1..]);
            after.starts_with(char::is_numeric)
                || (before.ends_with(char::is_numeric)
                    && !after.starts_with(|next: char| next.is_ascii_alphabetic() || next == '"'))
        })
    };
    content.split(r"\\").any(beside_digit).then(|| content.replace(r"\\", r"\"))
}

/// One problem a line, since the parser's later ones there mostly follow from the first.
fn problems(text: &str, mut errors: Vec<Error>) -> Vec<Problem> {
    let bytes = |error: &Error| -> Range<usize> { error.span().unwrap_or_default() };
    errors.sort_by_key(|error| bytes(error).start);
    let mut problems = Vec::new();
    let mut reported_to = 0;
    for error in errors {
        let start = bytes(&error).start;
        if start >= reported_to && problems.len() < MOST_ERRORS {
            let location = Location::new(text, bytes(&error));
            reported_to = start + location.line_text().len() - location.bytes().start + 1;
            problems.push(
                Problem::new(format!("this is not valid TOML: {}", error.message()))
                    .with_help(advice(location.line_text(), error.message()).map(str::to_owned))
                    .at(location),
            );
            // What follows an open quote is not meant as keys.
            if is_unclosed(error.message()) {
                break;
            }
        }
    }
    problems
}

fn is_unclosed(message: &str) -> bool {
    message.starts_with("invalid") && message.contains("string, expected")
}

fn advice(line: &str, message: &str) -> Option<&'static str> {
    if line.contains(['“', '”', '‘', '’']) {
        Some("use straight quotes: \" or '")
    } else if line.contains('\\') && (message.contains("escape") || message.contains("basic")) {
        Some("a backslash is an escape inside double quotes, so use ' or '''")
    } else if line.contains(['\u{a0}', '\u{3000}']) {
        Some("this line holds a non-breaking or wide space; type a plain one")
    } else if is_unclosed(message) {
        Some("a quote is not closed; text of several lines starts and ends with '''")
    } else if !line.contains('=') && line.contains(':') {
        Some("write `key = \"value\"`, with `=` rather than `:`")
    } else {
        None
    }
}

fn float(typed: &str) -> Value {
    typed.parse().map_or_else(|_| typed.into(), Value::Float)
}

fn from_toml(value: &DeValue<'_>, float: fn(&str) -> Value) -> Value {
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| number.to_string().into(), Value::Integer),
        DeValue::Float(number) => float(number.as_str()),
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::Datetime(date) => Value::Date(date.to_string()),
        DeValue::Array(items) => {
            items.iter().map(|item| from_toml(item.get_ref(), float)).collect()
        }
        DeValue::Table(table) => Value::Table(
            table
                .iter()
                .map(|(key, value)| (key.get_ref().to_string(), from_toml(value.get_ref(), float)))
                .collect(),
        ),
    }
}
