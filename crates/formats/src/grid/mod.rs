//! A grid alone, typed as text or saved from a spreadsheet.

mod heading;
mod rows;
mod words;

use quadrille_core::checks::counted;
use quadrille_core::{Document, Location, Problem, ReadError, Value};
use quadrille_grid::Size;

use self::heading::Shape;
use self::rows::{Row, is_placeholder};
use crate::genres::{Clues, Field, Genre};
use crate::input::Input;
use crate::parts::is_number;
use crate::source::{EMPTY, excerpt};

/// A bare grid that is being converted to a document.
struct Bare<'a> {
    source: &'a str,
    /// None for a genre that puzz.link lacks, all of which have a `grid` and no regions.
    genre: Option<&'static Genre>,
    is_sheet: bool,
    /// The rows that are not yet in the document.
    rows: Vec<Row<'a>>,
    input: Input,
}

pub(crate) fn read(
    source: &str,
    extension: Option<&str>,
    id: Option<&str>,
) -> Result<Input, ReadError> {
    if source.trim_matches([' ', '\n', '\r']).is_empty() {
        return Err(Problem::new(EMPTY).into());
    }
    let Some(id) = id else {
        let help = "for a bare grid, name its genre with `--genre`".to_owned();
        return Err(Problem::new(
            "this is not a puzzle file, a link or a pzprv3 file: it names no genre",
        )
        .with_help(help)
        .into());
    };
    let mut bare = Bare::cut(source, extension, id)?;
    bare.take_headings();
    bare.drop_margins();
    if bare.rows.is_empty() {
        return Err(Problem::new("the file holds no grid").into());
    }
    bare.note_blank_line();
    bare.take_layers();
    Ok(bare.input)
}

impl<'a> Bare<'a> {
    fn cut(source: &'a str, extension: Option<&str>, id: &str) -> Result<Bare<'a>, Problem> {
        let genre = Genre::with_id(id);
        let is_sheet_file = extension
            .is_some_and(|it| it.eq_ignore_ascii_case("csv") || it.eq_ignore_ascii_case("tsv"));
        // A first line such as `sep=;` is how a file tells Excel its separator.
        let declared = source
            .strip_prefix("sep=")
            .and_then(|rest| rest.chars().next())
            .filter(|letter| ",;|\t".contains(*letter));
        let separator = declared.or_else(|| {
            rows::separator(source, is_sheet_file, genre.is_some_and(Genre::has_regions))
        });
        let (rows, is_sheet) = match separator {
            Some(separator) => {
                (rows::sheet(source, declared.map_or(0, |_| "sep=;".len()), separator)?, true)
            }
            // One column, with its empty cells quoted.
            None if is_sheet_file && source.contains("\"\"") => {
                (rows::sheet(source, 0, ',')?, true)
            }
            None => (rows::typed(source)?, false),
        };
        let mut document = Document::new(id);
        document.set_source(source);
        Ok(Bare { source, genre, is_sheet, rows, input: document.into() })
    }

    fn has(&self, field: Field) -> bool {
        self.genre.is_some_and(|genre| genre.has(field))
    }

    fn has_labels(&self) -> bool {
        self.genre.is_some_and(Genre::has_regions)
    }

    fn note(&mut self, message: String, row: Option<&Row<'_>>) {
        let location = row.map(|row| Location::new(self.source, row.bytes()));
        self.input.warnings.push(Problem::new(message).at(location));
    }

    fn take_headings(&mut self) {
        const MOST_HEADINGS: usize = 20;
        let rows = &self.rows;
        let shape = Shape::of(rows, self.is_sheet, self.has_labels());
        let apart = |below: usize| rows.get(below).is_some_and(|row| row.after_blank_line);
        // An empty row belongs to the heading if more of that follows it.
        let is_above = |&index: &usize| shape.is_heading(&rows[index], apart(index + 1));
        let top = (0..rows.len()).take_while(|index| rows[*index].is_empty() || is_above(index));
        let start = top.take(MOST_HEADINGS).filter(is_above).last().map_or(0, |last| last + 1);
        let is_below = |&index: &usize| shape.is_heading(&rows[index], apart(index));
        let bottom = (start..rows.len())
            .rev()
            .take_while(|index| rows[*index].is_empty() || is_below(index));
        let end = bottom.take(MOST_HEADINGS).filter(is_below).last().unwrap_or(rows.len());
        let below = self.rows.split_off(end);
        let above: Vec<Row<'_>> = self.rows.drain(..start).collect();
        for row in above.iter().chain(&below).filter(|row| !row.is_empty()) {
            if let key @ ("title" | "notes") = heading::keep(row, &mut self.input.document) {
                let message = format!(
                    "`{}` was read as the {key}, not as a row of the grid",
                    excerpt(&row.text())
                );
                self.note(message, Some(row));
            }
        }
    }

    /// An empty field is an empty cell. But no label is empty, and a sheet with a `.` in every
    /// other empty cell has nothing in its empty columns.
    fn drop_margins(&mut self) {
        if self.has_labels() {
            let first = self.rows.iter().position(|row| !row.is_empty()).unwrap_or(self.rows.len());
            self.rows.drain(..first);
            if !self.has(Field::RoomNumbers) {
                self.rows.retain(|row| !row.is_empty());
            }
        }
        let filled = |row: &Row<'_>| {
            let is_filled = |field: &rows::Field<'_>| !field.text.is_empty();
            Some((
                row.fields.iter().position(is_filled)?,
                row.fields.iter().rposition(is_filled)? + 1,
            ))
        };
        let Some((start, end)) =
            self.rows.iter().filter_map(filled).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        else {
            return;
        };
        let is_full = |row: &Row<'_>| row.is_empty() || row.filled().count() == end - start;
        let is_dotted = self.rows.iter().all(is_full)
            && self.rows.iter().flat_map(Row::filled).any(is_placeholder);
        if self.has_labels() || is_dotted {
            for row in self.rows.iter_mut().filter(|row| row.fields.len() > start) {
                row.fields.truncate(end);
                row.fields.drain(..start);
            }
        }
    }

    /// In a spreadsheet, a blank line inside the grid may be a row whose separators were trimmed.
    fn note_blank_line(&mut self) {
        let is_double_spaced =
            self.rows.len() > 2 && self.rows[1..].iter().all(|row| row.after_blank_line);
        let row = self.rows[1..].iter().find(|row| row.after_blank_line);
        if let Some(row) = row.filter(|_| self.is_sheet && !self.has_labels() && !is_double_spaced)
        {
            let problem = Problem::new(
                "the blank line above this row has no fields, so it was not read as a row",
            );
            self.input.warnings.push(problem.at(Location::new(self.source, row.bytes())));
        }
    }

    /// Moves the rows into the document.
    fn take_layers(&mut self) {
        let mut rows = std::mem::take(&mut self.rows);
        let numbers = self.has(Field::RoomNumbers).then(|| split_off_numbers(&mut rows));
        self.set_layer(if self.has_labels() { "regions" } else { "grid" }, &rows);
        let is_compact = !self.is_sheet && rows.iter().all(|row| row.fields.len() == 1);
        let cols = rows.first().map_or(0, |row| {
            if is_compact { row.text().chars().count() } else { row.fields.len() }
        });
        match numbers {
            Some(numbers) if numbers.is_empty() && Size::new(rows.len(), cols).is_ok() => {
                self.input
                    .document
                    .set("grid", format!("{}\n", ". ".repeat(cols)).repeat(rows.len()));
                self.note(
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

    fn set_layer(&mut self, key: &str, rows: &[Row<'_>]) {
        let start = rows.first().map_or(0, |row| row.bytes().start);
        let bytes = start..rows.last().map_or(0, |row| row.bytes().end);
        if self.is_sheet {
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
fn split_off_numbers<'a>(rows: &mut Vec<Row<'a>>) -> Vec<Row<'a>> {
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
