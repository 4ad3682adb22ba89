//! From rows of fields to the layers of a document.

use quadrille_core::Value;
use quadrille_core::checks::counted;
use quadrille_grid::Size;

use super::Bare;
use super::rows::{self, Row, is_placeholder};
use crate::genres::{Clues, Field};
use crate::janko::tokens;
use crate::parts::is_number;

impl Bare<'_> {
    /// Moves the rows into the document. `height` is the grid's, if a line has told it.
    pub(super) fn take_layers(&mut self, height: Option<usize>) {
        let mut rows = std::mem::take(&mut self.rows);
        let numbers = self.has(Field::RoomNumbers).then(|| split_off_numbers(&mut rows, height));
        self.translate(&mut rows);
        self.set_layer(if self.has_labels() { "regions" } else { "grid" }, &rows);
        let cols = rows.first().map_or(0, |row| row.width(self.is_compact(&rows)));
        match numbers {
            Some(numbers) if numbers.is_empty() && Size::new(rows.len(), cols).is_ok() => {
                self.input
                    .document
                    .set("grid", format!("{}\n", ". ".repeat(cols)).repeat(rows.len()));
                self.warn(
                    "no grid of numbers follows the regions, so no region has one".to_owned(),
                    None,
                );
            }
            Some(numbers) => self.set_layer("grid", &numbers),
            None => {}
        }
        if self.is_sheet || !self.input.warnings.is_empty() {
            let (columns, lines) =
                (counted(cols as u32, "column"), counted(rows.len() as u32, "row"));
            self.input.size_note =
                Some(format!("the grid was read as {cols}×{}: {columns} and {lines}", rows.len()));
        }
    }

    /// Puts our tokens for those of janko.at, in a grid that has that site's `-` and numbers.
    fn translate(&mut self, rows: &mut [Row<'_>]) {
        let genre = self.genre.map_or("", |genre| genre.id);
        let typed = || rows.iter().flat_map(Row::filled);
        let has = |test: fn(&str) -> bool| typed().any(test);
        let has_dashes = has(|it| it == "-") && !has(|it| it == "." || it.contains('\\'));
        let has_comma_sums = genre == "kakuro" && has(|it| it == "0") && has(|it| it.contains(','));
        let applies = match genre {
            _ if self.has_labels() => typed().all(|it| is_number(it) || it == "@" || it == "#"),
            "kakuro" => has_dashes && (has_comma_sums || has(|it| it.len() > 2 && is_number(it))),
            "masyu" => typed().all(|it| is_placeholder(it) || matches!(it, "0" | "1" | "2")),
            _ => has_dashes,
        };
        let mut example = None;
        for field in rows.iter_mut().flat_map(|row| &mut row.fields).filter(|_| applies) {
            let ours = match &*field.text {
                typed if self.has_labels() => tokens::label(typed).into(),
                typed if has_comma_sums => tokens::comma_sums(typed),
                typed => tokens::clue(genre, typed),
            };
            if ours != field.text {
                example.get_or_insert_with(|| format!("`{}` is `{ours}`", field.text));
                field.text = ours.into_owned().into();
            }
        }
        if let Some(example) = example {
            self.is_rewritten = true;
            self.warn(format!("the tokens were read as those of janko.at, where {example}"), None);
        }
    }

    fn set_layer(&mut self, key: &str, rows: &[Row<'_>]) {
        let start = rows.first().map_or(0, |row| row.bytes().start);
        let bytes = start..rows.last().map_or(0, |row| row.bytes().end);
        if self.is_sheet || (self.is_rewritten && !self.is_compact(rows)) {
            let token = |field: &rows::Field<'_>| {
                if key == "grid" { self.clue(&field.text) } else { label(&field.text).to_owned() }
            };
            let layer: Value =
                rows.iter().map(|row| row.fields.iter().map(token).collect::<Value>()).collect();
            let origins = rows.iter().flat_map(|row| &row.fields).map(|field| field.bytes.clone());
            self.input.document.set(key, layer);
            self.input.document.set_origin(key, bytes, origins.collect());
        } else {
            self.input.document.set(key, &self.source[bytes.clone()]);
            self.input.document.set_origin(key, bytes, Vec::new());
        }
    }

    /// The token in a field, which may have spaces inside it.
    fn clue(&self, field: &str) -> String {
        let text = undressed(field);
        if self.has(Field::Cells(Clues::Stretches)) {
            let lengths = text.split(|letter: char| letter == ',' || letter.is_whitespace());
            return lengths.filter(|length| !length.is_empty()).collect::<Vec<_>>().join(",");
        }
        // `14 \ 7` is one token, but `1 2` is not 12.
        let words: Vec<&str> = text.split_whitespace().collect();
        let would_merge = |pair: &[&str]| {
            pair[0].ends_with(char::is_numeric) && pair[1].starts_with(char::is_numeric)
        };
        if words.windows(2).any(would_merge) { text.to_owned() } else { words.concat() }
    }
}

/// A field without what spreadsheets add to keep text as text, or to write a number.
fn undressed(field: &str) -> &str {
    let text = field.strip_prefix(['\'', '=']).filter(|text| !text.is_empty()).unwrap_or(field);
    let text = text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text);
    match text.split_once('.') {
        Some((whole, "0" | "00")) if is_number(whole) => whole,
        _ => text,
    }
}

/// A formula's error, such as `#REF!`, is no label.
fn label(field: &str) -> &str {
    let is_error = field.starts_with('#') && (field.ends_with(['!', '?']) || field == "#N/A");
    if is_error { "" } else { undressed(field) }
}

/// Takes off the layer of numbers that follows the regions, which has as many rows if it is there.
fn split_off_numbers<'a>(rows: &mut Vec<Row<'a>>, height: Option<usize>) -> Vec<Row<'a>> {
    // Data sets put the numbers first, with `-` for none.
    let is_sparse = |row: &Row<'_>| row.filled().any(is_placeholder);
    let half = height.unwrap_or(rows.len() / 2);
    if rows.len() == 2 * half && half > 0 {
        let (first, second) = rows.split_at(half);
        if 2 * first.iter().filter(|row| is_sparse(row)).count() > half
            && !second.iter().any(|row| is_sparse(row) || row.is_empty())
        {
            return rows.drain(..half).collect();
        } else if height.is_some() || (second.iter().all(is_sparse) && !first.iter().any(is_sparse))
        {
            return rows.split_off(half);
        }
    }
    let has_blank_cell = |row: &Row<'_>| match &row.fields[..] {
        [compact] => compact.text.contains(['.', '·']),
        fields => fields
            .iter()
            .any(|field| field.text.is_empty() || field.text == "." || field.text == "·"),
    };
    let mut breaks = (1..rows.len()).filter(|&index| rows[index].after_blank_line);
    let only_break = breaks.next().filter(|_| breaks.next().is_none());
    let Some(height) = only_break.or_else(|| rows.iter().position(has_blank_cell)) else {
        return Vec::new();
    };
    let mut numbers = rows.split_off(height.max(rows.len().min(1)));
    // The empty rows that part the two layers.
    let spare = numbers.len().saturating_sub(height);
    numbers.drain(..numbers.iter().take(spare).take_while(|row| row.is_empty()).count());
    numbers
}
