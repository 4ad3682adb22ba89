//! The empty rows and columns round a spreadsheet's grid.

use std::ops::Range;

use quadrille_core::{Location, Problem};

use super::Bare;
use super::rows::{Row, is_placeholder};
use crate::genres::Field;

impl Bare<'_> {
    /// An empty field is an empty cell. But no label is empty, and a sheet with a `.` in every
    /// other empty cell has nothing in its empty columns.
    pub(super) fn drop_margins(&mut self) {
        if self.has_labels() {
            let first = self.rows.iter().position(|row| !row.is_empty()).unwrap_or(self.rows.len());
            self.rows.drain(..first);
            if !self.has(Field::RoomNumbers) {
                self.rows.retain(|row| !row.is_empty());
            }
        }
        let spans = self.rows.iter().filter_map(Row::filled_span);
        let Some(span) = spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)) else {
            return;
        };
        let is_full = |row: &Row<'_>| row.is_empty() || row.filled().count() == span.len();
        if self.has_labels() || (self.rows.iter().all(is_full) && self.has_placeholder()) {
            self.keep_columns(span);
        }
    }

    fn has_placeholder(&self) -> bool {
        self.rows.iter().flat_map(Row::filled).any(is_placeholder)
    }

    fn keep_columns(&mut self, columns: Range<usize>) {
        for row in self.rows.iter_mut().filter(|row| row.fields.len() > columns.start) {
            row.fields.truncate(columns.end);
            row.fields.drain(..columns.start);
        }
    }

    /// In a spreadsheet, a blank line inside the grid may be a row whose separators were trimmed.
    pub(super) fn note_blank_line(&mut self) {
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

    /// People leave a row empty below a title, but a grid may also start with one.
    pub(super) fn review_row_below_heading(&mut self) {
        if self.rows.first().is_some_and(Row::is_empty) {
            let message = "the empty row below the heading was read as the first row of the grid";
            self.warn(message.to_owned(), None);
        }
    }

    /// If the values have a `.` among them and fill two opposite corners, those are the grid's.
    fn crop_to_corners(&mut self) -> bool {
        let filled: Vec<_> = self
            .rows
            .iter()
            .enumerate()
            .filter_map(|(at, row)| Some((at, row.filled_span()?)))
            .collect();
        let (Some((top, first)), Some((bottom, last))) = (filled.first(), filled.last()) else {
            return false;
        };
        let is_marked = self.has_placeholder()
            && filled.iter().all(|(_, span)| first.start <= span.start && span.end <= last.end);
        if is_marked {
            self.rows.truncate(bottom + 1);
            self.rows.drain(..top);
            self.keep_columns(first.start..last.end);
        }
        is_marked
    }

    /// A workbook stores no empty cells, so without borders the grid's edges must be inferred.
    pub(super) fn review_unseen_edges(&mut self, has_heading: bool) {
        if self.has_labels() || self.crop_to_corners() {
            return;
        }
        let mut warn = |message: &str| self.input.warnings.push(Problem::new(message));
        if has_heading && self.rows.len() > 1 && self.rows[0].is_empty() {
            self.rows.remove(0);
            warn("the empty row below the heading was not read as a row of the grid");
        }
        let message = "nothing shows the grid's edges, so it was read from A1 to the last row and column in use";
        let help =
            "type `.` in its empty corners, or in .xlsx draw its borders; colours are not read";
        self.input.warnings.push(Problem::new(message).with_help(help.to_owned()));
    }
}
