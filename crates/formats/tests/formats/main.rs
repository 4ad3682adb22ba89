//! Each format, from text to a document's keys and back.

mod encodings;
mod grids;
mod links;
mod penpa;
mod pzprv3;
mod streams;
mod tatham;
mod workbooks;

use quadrille_core::{ReadError, Value};
use quadrille_formats::Input;

/// A layer with `/` between its rows, or any other value as text.
fn value(input: &Input, key: &str) -> String {
    fn text(value: &Value, between: &str) -> String {
        match value {
            Value::List(items) => {
                items.iter().map(|item| text(item, " ")).collect::<Vec<_>>().join(between)
            }
            Value::Flag(flag) => flag.to_string(),
            Value::Text(token) if token.is_empty() => ".".to_owned(),
            _ => value.as_text().unwrap().trim().replace('\n', "/"),
        }
    }
    input.document().get(key).map(|value| text(value, "/")).unwrap_or_default()
}

fn warnings(input: &Input) -> String {
    input.warnings().iter().map(|note| format!("{note}\n")).collect()
}

/// Each problem's line and underlined text.
fn underlined(error: &ReadError) -> Vec<(usize, &str)> {
    let locations = error.problems().iter().filter_map(|problem| problem.location());
    locations.map(|at| (at.line(), &at.line_text()[at.bytes()])).collect()
}
