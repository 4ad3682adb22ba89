//! A grid alone, typed as text or saved from a spreadsheet.

mod among;
mod array;
mod coordinates;
mod heading;
mod layers;
mod margins;
mod rows;
mod settings;
mod size;
mod table;
mod words;

use quadrille_core::{Document, Location, Problem, ReadError};

pub(crate) use self::among::rows_among;
pub(crate) use self::array::is_array;
use self::heading::Shape;
pub(crate) use self::rows::LONGEST;
use self::rows::Row;
pub(crate) use self::settings::names_its_genre;
pub(crate) use self::words::is_prose;
use crate::genres::{Field, Genre};
use crate::input::Input;
use crate::source::{EMPTY, excerpt, within_limit};

/// A bare grid that is being converted to a document.
struct Bare<'a> {
    source: &'a str,
    /// None for a genre that puzz.link lacks, all of which have a `grid` and no regions.
    genre: Option<&'static Genre>,
    /// Whether the cells have separators, so that one may be empty.
    is_sheet: bool,
    /// Whether the rows are no longer as they stand in the source.
    is_rewritten: bool,
    /// The rows that are not yet in the document.
    rows: Vec<Row<'a>>,
    input: Input,
}

/// What shows the empty rows and columns at a grid's edges.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Edges {
    /// Borders.
    Drawn,
    /// The separators of a text file.
    Stored,
    /// Nothing.
    Unseen,
}

pub(crate) fn read(
    source: &str,
    extension: Option<&str>,
    told: Option<&str>,
) -> Result<Input, ReadError> {
    if source.trim_matches([' ', '\n', '\r']).is_empty() {
        return Err(Problem::new(EMPTY).into());
    }
    let source = &*size::with_line_breaks(source);
    let mut bare = Bare::new(source, told)?;
    bare.cut(extension)?;
    bare.finish(Edges::Stored)
}

/// Reads a workbook's sheet, given as CSV.
pub(crate) fn read_sheet(csv: &str, edges: Edges, told: Option<&str>) -> Result<Input, ReadError> {
    within_limit(csv)?;
    Bare { rows: rows::sheet(csv, 0, ',')?, ..Bare::new(csv, told)? }.finish(edges)
}

impl<'a> Bare<'a> {
    fn new(source: &'a str, told: Option<&str>) -> Result<Bare<'a>, Problem> {
        let Some(name) = settings::genre(source, told) else {
            let help = "for a bare grid, name its genre with `--genre`".to_owned();
            let message = "this is not a puzzle file, a link or a pzprv3 file: it names no genre";
            return Err(Problem::new(message).with_help(help));
        };
        let genre = Genre::find(name);
        let mut document = Document::new(genre.map_or(name, |genre| genre.id));
        document.set_source(source);
        Ok(Bare {
            source,
            genre,
            is_sheet: true,
            is_rewritten: false,
            rows: Vec::new(),
            input: document.into(),
        })
    }

    fn cut(&mut self, extension: Option<&str>) -> Result<(), Problem> {
        let source = self.source;
        let is_sheet_file = extension
            .is_some_and(|it| it.eq_ignore_ascii_case("csv") || it.eq_ignore_ascii_case("tsv"));
        let (start, declared) = rows::declared_separator(source);
        let separator = || {
            declared.or_else(|| rows::separator(&source[start..], is_sheet_file, self.has_labels()))
        };
        self.rows = if let Some(rows) = array::rows(source) {
            rows?
        } else if let Some((rows, header)) = table::rows(source).filter(|_| start == 0) {
            self.rows = rows;
            match header {
                Some(header) if self.rows[header].is_empty() => self.drop_empty_header(header),
                Some(header) => self.drop_coordinates(header, true),
                None => {}
            }
            return Ok(());
        } else if let Some(separator) = separator() {
            rows::sheet(source, start, separator)?
        } else if start > 0 || (is_sheet_file && source.contains("\"\"")) {
            // One column, with its empty cells quoted.
            rows::sheet(source, start, ',')?
        } else {
            self.is_sheet = false;
            rows::typed(source)?
        };
        Ok(())
    }

    fn finish(mut self, edges: Edges) -> Result<Input, ReadError> {
        let has_heading = self.take_headings();
        self.drop_coordinates(0, false);
        self.drop_margins();
        match edges {
            Edges::Unseen => self.review_unseen_edges(has_heading),
            Edges::Stored if has_heading => self.review_row_below_heading(),
            _ => {}
        }
        if self.rows.is_empty() {
            return Err(Problem::new("the file holds no grid").into());
        }
        let height = self.take_size()?;
        self.note_blank_line();
        self.take_layers(height);
        Ok(self.input)
    }

    fn has(&self, field: Field) -> bool {
        self.genre.is_some_and(|genre| genre.has(field))
    }

    fn has_labels(&self) -> bool {
        self.genre.is_some_and(Genre::has_regions)
    }

    fn warn(&mut self, message: String, row: Option<&Row<'_>>) {
        let location = row.map(|row| Location::new(self.source, row.bytes()));
        self.input.warnings.push(Problem::new(message).at(location));
    }

    /// Returns whether there is one above the grid, other than a setting.
    fn take_headings(&mut self) -> bool {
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
            if let Some(key) = heading::keep(row, self.is_sheet, &mut self.input.document) {
                let message = format!(
                    "`{}` was read as the {key}, not as a row of the grid",
                    excerpt(&row.text())
                );
                self.warn(message, Some(row));
            }
        }
        above.iter().any(|row| settings::setting(row, self.is_sheet).is_none())
    }
}
