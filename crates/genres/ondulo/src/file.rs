//! Ondulo's keys in a puzzle file.

use crate::{Facing, Field, Module, Ondulo, Placement, Signal};
use quadrille_core::{Document, Genre, GenreInfo, InvalidPuzzle, Reader, Value, nearest};
use quadrille_grid::Cell;
use std::fmt::Display;
use std::str::FromStr;

const MODULE_KEYS: [&str; 4] = ["shape", "colour", "at", "facing"];

/// A module of a file, and its place if the file gives one.
type Entry = (Module, Option<Placement>);

impl Genre for Ondulo {
    const INFO: GenreInfo = GenreInfo::new("ondulo", "Ondulo", include_str!("../README.md"))
        .with_player_rules(crate::player_rules::RULES)
        .with_rules(&["overlap", "signal", "rejected"]);

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        let entries = reader.require("modules").then(|| entries(reader, "modules")).flatten();
        let signals: Vec<Signal> = reader.list("signals");
        let entries = entries?;
        if entries.iter().all(|(_, placement)| placement.is_none()) {
            return Some(Self::from_signals(entries.map(|(module, _)| module), signals));
        }
        let field = field(reader, "modules", entries, "give `at` to all four modules or to none")?;
        Some(Self::with_answer(field, signals))
    }

    fn write(&self, document: &mut Document) {
        let unplaced =
            || self.given().modules().into_iter().map(|module| table(module, None)).collect();
        document.set("modules", self.field().map_or_else(unplaced, |&field| Value::from(field)));
        let signals = self.given().signals();
        if !signals.is_empty() {
            document.set("signals", signals.iter().map(Signal::to_string).collect::<Value>());
        }
    }
}

impl Ondulo {
    /// Reads the file's `solution`, a list of placed modules, if it has one. A solution that
    /// is no legal field of this puzzle's modules is recorded as an error.
    pub fn read_solution(&self, reader: &mut Reader<'_>) -> Option<Field> {
        let entries = entries(reader, "solution")?;
        let field = field(reader, "solution", entries, "a solution places all four modules")?;
        let ordered = field.in_order_of(self.given().modules());
        reader.accept(ordered.map_err(|error| InvalidPuzzle::new("solution", error.to_string())))
    }
}

/// A field as the list that `modules` or `solution` holds.
impl From<Field> for Value {
    fn from(field: Field) -> Self {
        field.placements().into_iter().map(|placed| table(placed.module(), Some(placed))).collect()
    }
}

pub(crate) fn table(module: Module, placement: Option<Placement>) -> Value {
    let texts = [
        Some(module.shape().to_string()),
        Some(module.colour().to_string()),
        placement.map(|placement| placement.at().to_string()),
        placement.and_then(Placement::facing).map(|facing| facing.to_string()),
    ];
    let pairs = MODULE_KEYS.into_iter().zip(texts);
    Value::Table(pairs.filter_map(|(key, text)| Some((key.to_owned(), text?.into()))).collect())
}

pub(crate) fn entries(reader: &mut Reader<'_>, key: &'static str) -> Option<[Entry; 4]> {
    let Value::List(items) = reader.value(key)? else {
        reader.error(key, format!("`{key}` must be a list of four modules"));
        return None;
    };
    if items.len() != 4 {
        reader.error(key, format!("`{key}` must list four modules, not {}", items.len()));
        return None;
    }
    let read = items.iter().zip(1..).map(|(item, number)| {
        let fault = |cause| InvalidPuzzle::new(key, format!("module {number} of `{key}`: {cause}"));
        if let Some(unknown) = unknown_key(item) {
            reader.warn(fault(unknown));
        }
        reader.accept(entry(item).map_err(fault))
    });
    // Every module is read before any failure counts, so that all are reported together.
    read.collect::<Vec<_>>().into_iter().collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn field(
    reader: &mut Reader<'_>,
    key: &'static str,
    entries: [Entry; 4],
    rule: &str,
) -> Option<Field> {
    let placements = entries.iter().map(|(module, placement)| {
        placement.ok_or_else(|| format!("the {module} has no `at`: {rule}"))
    });
    let field = placements.collect::<Result<Vec<_>, _>>().and_then(|placements| {
        Field::new(std::array::from_fn(|slot| placements[slot])).map_err(|error| error.to_string())
    });
    reader.accept(field.map_err(|cause| InvalidPuzzle::new(key, cause)))
}

fn entry(item: &Value) -> Result<Entry, String> {
    let Value::Table(pairs) = item else {
        return Err("expected a table such as { shape = \"bar\", colour = \"red\" }".to_owned());
    };
    let shape = word(pairs, "shape")?.ok_or("`shape` is missing")?;
    let module = Module::new(shape, word(pairs, "colour")?.ok_or("`colour` is missing")?);
    match (word::<Cell>(pairs, "at")?, word::<Facing>(pairs, "facing")?) {
        (None, None) => Ok((module, None)),
        (None, Some(_)) => Err(format!("the {module} has a `facing` but no `at`")),
        (Some(at), facing) => {
            Ok((module, Some(module.place(at, facing).map_err(|error| error.to_string())?)))
        }
    }
}

fn is_key(typed: &str, key: &str) -> bool {
    typed.eq_ignore_ascii_case(key) || (key == "colour" && typed.eq_ignore_ascii_case("color"))
}

fn word<T: FromStr<Err: Display>>(
    pairs: &[(String, Value)],
    key: &str,
) -> Result<Option<T>, String> {
    let mut values =
        pairs.iter().filter(|(typed, value)| is_key(typed, key) && *value != Value::Null);
    let Some((_, value)) = values.next() else { return Ok(None) };
    if values.next().is_some() {
        return Err(format!("`{key}` is given twice"));
    }
    let text = value.as_text().ok_or_else(|| format!("`{key}` must be text"))?;
    text.parse().map(Some).map_err(|error: T::Err| error.to_string())
}

fn unknown_key(item: &Value) -> Option<String> {
    let Value::Table(pairs) = item else { return None };
    let (typed, _) =
        pairs.iter().find(|(typed, _)| !MODULE_KEYS.iter().any(|key| is_key(typed, key)))?;
    let help = nearest(typed, MODULE_KEYS).map(|key| format!("; did you mean `{key}`?"));
    Some(format!("the key `{typed}` is unknown and ignored{}", help.unwrap_or_default()))
}
