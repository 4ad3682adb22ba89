//! A JSON array of puzzles.

use quadrille_core::{Location, Problem};
use serde_json::value::RawValue;

/// The text of each element.
pub(crate) fn elements(text: &str) -> Result<Vec<&str>, Problem> {
    let elements: Vec<&RawValue> = serde_json::from_str(text).map_err(|error| {
        let line: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let at = line + error.column().saturating_sub(1);
        let cause = error.to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default();
        Problem::new(format!("the JSON array is malformed: {cause}"))
            .at(Location::new(text, at..at + 1))
    })?;
    Ok(elements.into_iter().map(RawValue::get).collect())
}
