//! From the JSON of a layer to the items that it shows.

use std::collections::BTreeMap;

use quadrille_core::Problem;
use serde_json::Value;
use serde_json::value::RawValue;

use super::item::{Form, Item, Text, Thing, shade};
use super::numbering::{Numbering, Offset, Spot};
use super::packing::damaged;
use crate::source::excerpt;

/// More than the largest board can show. A few bytes can stand for a line of hundreds of edges.
const MOST_ITEMS: usize = 1 << 19;

/// The keys that genres use, in the order of reading: a number's meaning depends on what is under
/// it, and a border's on what is beside it.
const KEYS: [&str; 8] =
    ["surface", "symbol", "number", "numberS", "lineE", "freelineE", "line", "freeline"];

const OTHER_KEYS: [(&str, &str); 10] = [
    ("arrows", "an arrow through cells"),
    ("cage", "a cage"),
    ("deletelineE", "an erased grid line"),
    ("direction", "an arrow through cells"),
    ("killercages", "a cage"),
    ("nobulbthermo", "a thermometer"),
    ("polygon", "a polygon"),
    ("squareframe", "a band through cells"),
    ("thermo", "a thermometer"),
    ("wall", "a line across a cell"),
];

const CROSS: u64 = 98;

/// A layer's keys, without the history of edits, which is often most of it.
fn keys(json: &str) -> Option<BTreeMap<String, Value>> {
    let keys: BTreeMap<String, &RawValue> = serde_json::from_str(json).ok()?;
    let drawn = keys.into_iter().filter(|(key, _)| !key.starts_with("command_"));
    drawn.map(|(key, raw)| Some((key, serde_json::from_str(raw.get()).ok()?))).collect()
}

/// `colours` is the layer of custom colours, if they are in use.
pub(super) fn read(
    json: &str,
    colours: Option<&str>,
    numbering: &Numbering,
) -> Result<Vec<Item>, Problem> {
    let malformed = || damaged("its drawing is malformed");
    let mut layer = keys(json).ok_or_else(malformed)?;
    let colours = colours.and_then(keys).unwrap_or_default();
    let mut items = Vec::new();
    for key in KEYS {
        let Some(entries) = layer.remove(key).filter(has_content) else { continue };
        for (point, value) in entries.as_object().ok_or_else(malformed)? {
            let colour = colours.get(key).and_then(|colours| colours.get(point));
            let (spots, thing) = entry(key, point, value, numbering).ok_or_else(malformed)?;
            let Some(thing) = thing.map(|thing| recoloured(thing, colour)) else { continue };
            items.extend(spots.into_iter().map(|at| Item { at, thing: thing.clone() }));
            if items.len() > MOST_ITEMS {
                return Err(Problem::new("the Penpa+ link draws more than any board can hold"));
            }
        }
    }
    for (key, value) in layer.iter().filter(|(key, value)| shows(key, value, numbering)) {
        let name = OTHER_KEYS.iter().find(|(known, _)| known == key).map_or_else(
            || format!("a drawing of the kind `{}`", excerpt(key).escape_debug()),
            |(_, name)| (*name).to_owned(),
        );
        let first = value.pointer("/0/0").and_then(|point| numbering.spot(&point.to_string()));
        items.push(Item { at: first.unwrap_or(Spot::Outside), thing: Thing::Other(name) });
    }
    Ok(items)
}

/// Penpa+ leaves empty lists behind when something is deleted.
fn has_content(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Array(items) => items.iter().any(has_content),
        Value::Object(entries) => !entries.is_empty(),
        _ => true,
    }
}

/// Erasing a grid line where the board has none changes nothing.
fn shows(key: &str, value: &Value, numbering: &Numbering) -> bool {
    let is_on_board = |line: &String| {
        line.split(',').all(|end| numbering.spot(end).is_none_or(|spot| spot != Spot::Outside))
    };
    match value {
        Value::Object(lines) if key == "deletelineE" => lines.keys().any(is_on_board),
        _ => has_content(value),
    }
}

/// Where an entry lies and what it shows, if anything. `None` is a malformed entry.
fn entry(
    key: &str,
    point: &str,
    value: &Value,
    numbering: &Numbering,
) -> Option<(Vec<Spot>, Option<Thing>)> {
    if let Some((from, to)) = point.split_once(',').filter(|_| key.contains("line")) {
        let style = whole(value)?;
        let Some((edges, follows)) = numbering.run(from, to) else {
            let stray = other("a slanted, partial or stray line");
            return Some((vec![numbering.spot(from).unwrap_or(Spot::Outside)], Some(stray)));
        };
        let thing = if follows { Thing::Border(style) } else { Thing::Line(style) };
        return Some((edges.into_iter().map(Spot::Edge).collect(), Some(thing)));
    }
    let thing = match key {
        _ if value.is_null() => None,
        "surface" => match value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice) {
            [] => None,
            [colour] => Some(whole(colour)?).filter(|&colour| colour != 0).map(Thing::Shade),
            _ => Some(other("a cell of several colours")),
        },
        "symbol" => symbol(value.get(0)?, value.get(1)?.as_str()?, numbering),
        "number" => text(value, value.get(2)?.as_str()?, value.get(3), numbering)?,
        "numberS" => text(value, "5", value.get(2), numbering)?,
        _ if whole(value)? == CROSS => Some(Thing::Cross),
        _ => Some(other("a mark on a line")),
    };
    Some(match numbering.spot(point) {
        Some(spot) => (vec![spot], thing),
        None => (vec![Spot::Outside], thing.map(|_| other("a mark at the side of a cell"))),
    })
}

fn other(name: &str) -> Thing {
    Thing::Other(name.to_owned())
}

fn whole(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

const UP: Offset = (-1, 0);
const DOWN: Offset = (1, 0);
const LEFT: Offset = (0, -1);
const RIGHT: Offset = (0, 1);

fn arrow(direction: Offset, numbering: &Numbering) -> char {
    match numbering.canvas.shown(direction) {
        UP => '^',
        DOWN => 'v',
        LEFT => '<',
        _ => '>',
    }
}

fn symbol(value: &Value, shape: &str, numbering: &Numbering) -> Option<Thing> {
    let Some(flags) = value.as_array() else {
        return match (shape, whole(value)) {
            // The importer leaves circles with no value, which show nothing.
            (_, None) if value.is_null() && shape.starts_with("circle") => None,
            ("square_LL", Some(2)) => Some(Thing::Shade(shade::BLACK)),
            (_, form) => Some(Thing::Symbol(shape.to_owned(), form.unwrap_or(u64::MAX))),
        };
    };
    let directions = [RIGHT, DOWN, LEFT, UP, LEFT, UP, RIGHT, DOWN];
    let set: Vec<usize> = (0..flags.len()).filter(|&flag| flags[flag] == 1).collect();
    match set[..] {
        [] if shape.starts_with("arrow") => None,
        [flag @ 0..8] if shape.starts_with("arrow_fouredge") => {
            Some(Thing::Arrow(arrow(directions[flag], numbering)))
        }
        _ => Some(Thing::Symbol(shape.to_owned(), u64::MAX)),
    }
}

/// `kind` is Penpa+'s tool for the text, and `turn` the way that it faces.
fn text(
    entry: &Value,
    kind: &str,
    turn: Option<&Value>,
    numbering: &Numbering,
) -> Option<Option<Thing>> {
    let typed = match entry.get(0)? {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(flags) if !flags.iter().any(|flag| flag == 1) => return Some(None),
        _ => return Some(Some(other("a list of candidates"))),
    };
    let (shown, form) = match (kind, typed.rsplit_once('_')) {
        ("2", Some((number, direction))) => {
            let known = [("0", UP), ("1", LEFT), ("2", RIGHT), ("3", DOWN)];
            let Some(&(_, direction)) = known.iter().find(|&&(code, _)| code == direction) else {
                return Some(Some(other("a slanted arrow")));
            };
            (number, Form::Arrow(arrow(direction, numbering)))
        }
        ("1" | "2" | "10", _) => (typed.as_str(), Form::Plain),
        ("4", _) => (typed.as_str(), Form::Tapa),
        _ => (typed.as_str(), Form::Small),
    };
    let text = Text { text: shown.trim().to_owned(), ink: whole(entry.get(1)?)?, form };
    let is_turned = turn.and_then(Value::as_str).is_some_and(|turn| !matches!(turn, "" | "R"));
    Some(match text.is_invisible() {
        // A space stays, since the importer writes it for `?`.
        true if typed.is_empty() => None,
        false if is_turned => Some(other("a rotated text")),
        _ => Some(Thing::Text(text)),
    })
}

/// A custom colour can turn a white pearl black, or mark a clue as special.
fn recoloured(thing: Thing, colour: Option<&Value>) -> Thing {
    let Some(colour) = colour.filter(|colour| !colour.is_null()) else { return thing };
    match (thing, colour.as_str().and_then(lightness)) {
        // Penpa+ keeps a colour for a text, but does not show it.
        (text @ Thing::Text(_), _) => text,
        (Thing::Symbol(shape, 1 | 2 | 8), Some(level @ (..80 | 240..)))
            if shape.starts_with("circle") =>
        {
            Thing::Symbol(shape, if level < 80 { 2 } else { 1 })
        }
        (Thing::Symbol(shape, _), _) if shape.starts_with("circle") => other("a coloured circle"),
        (thing, Some(..240)) => thing,
        _ => other("a mark in a custom colour"),
    }
}

/// From 0 for black to 255 for white, if the colour is an opaque grey.
fn lightness(colour: &str) -> Option<u8> {
    let level = |digits: &str, base| u8::from_str_radix(digits.trim(), base).ok();
    let [red, green, blue] = match colour.strip_prefix('#') {
        Some(hex) if hex.len() == 6 => [0, 2, 4].map(|at| level(hex.get(at..at + 2)?, 16)),
        _ => {
            let mut parts = colour.split_once('(')?.1.trim_end_matches(')').split(',');
            let levels = [(); 3].map(|()| level(parts.next()?, 10));
            parts.all(|opacity| opacity.trim() == "1").then_some(levels)?
        }
    };
    red.filter(|_| red == green && green == blue)
}
