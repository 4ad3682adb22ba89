//! Writing a number as it was typed, so that `1.10` does not come back as `1.1`.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::Value;

/// A value, and a twin of the same shape that has the text of each float in its place.
#[derive(Clone, Copy)]
pub(super) struct Spelled<'a> {
    pub(super) value: &'a Value,
    pub(super) twin: &'a Value,
}

impl<'a> Spelled<'a> {
    /// The text of a float, if JSON and TOML both take it as it is.
    pub(super) fn float(self) -> Option<&'a RawValue> {
        match (self.value, self.twin) {
            (Value::Float(_), Value::Text(typed)) => serde_json::from_str(typed).ok(),
            _ => None,
        }
    }

    /// The items of a list.
    pub(super) fn items(self) -> impl Iterator<Item = Spelled<'a>> {
        let items =
            |value: &'a Value| if let Value::List(items) = value { &items[..] } else { &[] };
        items(self.value).iter().zip(items(self.twin)).map(|(value, twin)| Spelled { value, twin })
    }

    /// The entries of a table.
    pub(super) fn entries(self) -> impl Iterator<Item = (&'a str, Spelled<'a>)> {
        let entries = |value: &'a Value| if let Value::Table(all) = value { &all[..] } else { &[] };
        let pairs = entries(self.value).iter().zip(entries(self.twin));
        pairs.map(|((key, value), (_, twin))| (key.as_str(), Spelled { value, twin }))
    }
}

/// For JSON alone, since no other serializer knows a raw value.
impl Serialize for Spelled<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self.value, self.float()) {
            (_, Some(typed)) => typed.serialize(serializer),
            (Value::List(_), _) => serializer.collect_seq(self.items()),
            (Value::Table(_), _) => serializer.collect_map(self.entries()),
            (value, _) => value.serialize(serializer),
        }
    }
}

/// Whether `value` needs a twin.
pub(super) fn holds_float(value: &Value) -> bool {
    match value {
        Value::Float(_) => true,
        Value::List(items) => items.iter().any(holds_float),
        Value::Table(entries) => entries.iter().any(|(_, value)| holds_float(value)),
        _ => false,
    }
}
