//! A document as one line of a collection.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::spelled::holds_float;
use super::{Document, Entry, Span, Value};
use crate::{Location, Problem, ReadError};

pub(super) fn parse(text: &str) -> Result<Vec<Entry>, ReadError> {
    match serde_json::from_str(text) {
        Ok(Value::Table(entries)) => {
            let mut entries: Vec<Entry> =
                entries.into_iter().map(|(key, value)| Entry::new(key, value)).collect();
            if entries.iter().any(|entry| holds_float(&entry.value)) {
                keep_digits(&mut entries, text);
            }
            Ok(entries)
        }
        Ok(_) => {
            Err(Problem::new("a puzzle in JSON is an object, and a collection has one a line")
                .at(Location::new(text, 0..1))
                .into())
        }
        Err(error) => {
            let line_start: usize =
                text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
            let at = line_start + error.column().saturating_sub(1);
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&message[..], |(cause, _)| cause);
            let help = cause.contains("escape").then(|| r"write a backslash as `\\`".to_owned());
            Err(Problem::new(format!("this is not valid JSON: {cause}"))
                .with_help(help)
                .at(Location::new(text, at..at + 1))
                .into())
        }
    }
}

/// The parser does not tell how a number was typed, so the text is read again with each in quotes.
fn keep_digits(entries: &mut [Entry], text: &str) {
    let Ok(Value::Table(twins)) = serde_json::from_str(&with_numbers_quoted(text)) else { return };
    for (entry, (_, twin)) in entries.iter_mut().zip(twins) {
        if let Value::Text(typed) = &twin {
            entry.keep_name(typed);
        }
        keep_long_integers(&mut entry.value, &twin);
        entry.twin = holds_float(&entry.value).then_some(twin);
    }
}

/// `json` is well formed.
fn with_numbers_quoted(json: &str) -> String {
    let mut quoted = String::with_capacity(json.len());
    let (mut in_string, mut is_escaped, mut in_number) = (false, false, false);
    for letter in json.chars() {
        let is_number = !in_string
            && (matches!(letter, '0'..='9' | '-') || (in_number && "+.eE".contains(letter)));
        if std::mem::replace(&mut in_number, is_number) != is_number {
            quoted.push('"');
        }
        quoted.push(letter);
        in_string ^= letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
    }
    quoted
}

/// Makes text of each whole number that was too long to be read as one.
fn keep_long_integers(value: &mut Value, twin: &Value) {
    match (&mut *value, twin) {
        (Value::Float(_), Value::Text(typed))
            if !typed.contains(['.', 'e', 'E']) && typed != "-0" =>
        {
            *value = twin.clone();
        }
        (Value::List(items), Value::List(twins)) => {
            items.iter_mut().zip(twins).for_each(|(item, twin)| keep_long_integers(item, twin));
        }
        (Value::Table(entries), Value::Table(twins)) => {
            for ((_, value), (_, twin)) in entries.iter_mut().zip(twins) {
                keep_long_integers(value, twin);
            }
        }
        _ => {}
    }
}

pub(super) fn span(text: &str, key: &str) -> Option<Span> {
    let values: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
    let raw = values.get(key)?.get();
    let start = raw.as_ptr().addr() - text.as_ptr().addr();
    let key_start = text[..start].rfind(key).unwrap_or(start);
    Some(Span::new(key_start..key_start + key.len(), start..start + raw.len()))
}

pub(super) fn write(document: &Document) -> String {
    let mut json = Vec::new();
    serde_json::Serializer::new(&mut json).collect_map(document.spelled()).unwrap_or_default();
    super::escape_unprintable(String::from_utf8(json).unwrap_or_default())
}

impl Serialize for Document {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Document, D::Error> {
        let Value::Table(entries) = deserializer.deserialize_map(ValueVisitor)? else {
            return Err(serde::de::Error::custom("a puzzle is a table of keys"));
        };
        let entries = entries.into_iter().map(|(key, value)| Entry::new(key, value));
        Ok(Document { entries: entries.collect(), ..Document::default() })
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Text(text) | Value::Layer(text) | Value::Date(text) => {
                serializer.serialize_str(text)
            }
            Value::Integer(number) => serializer.serialize_i64(*number),
            Value::Float(number) if number.is_finite() => serializer.serialize_f64(*number),
            Value::Float(number) => serializer.collect_str(number),
            Value::Flag(flag) => serializer.serialize_bool(*flag),
            Value::List(items) => serializer.collect_seq(items),
            Value::Table(entries) => {
                serializer.collect_map(entries.iter().map(|(key, value)| (key, value)))
            }
            Value::Null => serializer.serialize_unit(),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a number, a flag, a list or a table")
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Integer(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        // Past the range of TOML, text keeps every digit where a float would not.
        Ok(i64::try_from(number).map_or_else(|_| Value::Text(number.to_string()), Value::Integer))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Float(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element::<Value>().transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| entries.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Value::Table)
    }
}
