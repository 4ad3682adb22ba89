//! A JSON array of puzzles.

use quadrille_core::{Location, Problem};
use serde_json::value::RawValue;

use crate::source::bytes_of;

/// The text of each element of the array `text`, which is a slice of `source`.
pub(crate) fn elements<'a>(source: &str, text: &'a str) -> Result<Vec<&'a str>, Problem> {
    let elements: Vec<&RawValue> = serde_json::from_str(text).map_err(|error| {
        let line: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let at = bytes_of(source, text).start + line + error.column().saturating_sub(1);
        let cause = error.to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default();
        Problem::new(format!("the JSON array is malformed: {cause}"))
            .at(Location::new(source, at..at + 1))
    })?;
    Ok(elements.into_iter().map(RawValue::get).collect())
}
