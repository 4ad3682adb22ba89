//! A line that gives the grid's size, and a grid that is all on one line.

use std::borrow::Cow;

use quadrille_core::checks::counted;
use quadrille_core::{Location, Problem};

use super::Bare;
use super::rows::{Field, Row};
use super::words::is_wordy;
use crate::genres;
use crate::source::lines;

/// No published puzzle is a single row this long.
const LONG_ROW: usize = 16;

/// The text with a line for each row, if its grid is one line with a mark between the rows.
pub(super) fn with_line_breaks(source: &str) -> Cow<'_, str> {
    let mut unworded =
        lines(source).filter(|line| !is_wordy(line) || line.split(['/', ';', '|']).count() > 2);
    let (Some(line), None) = (unworded.next(), unworded.next()) else {
        return source.into();
    };
    let length = |row: &str| match row.split([',', ' ']).filter(|cell| !cell.is_empty()).count() {
        1 => row.trim().chars().count(),
        cells => cells,
    };
    let parts_rows = |&mark: &char| {
        let mut lengths = line.trim_end_matches(mark).split(mark).map(length);
        let first = lengths.next().unwrap_or_default();
        first > 2 && lengths.clone().count() > 1 && lengths.all(|length| length == first)
    };
    let mark =
        ['/', ';', '|'].into_iter().find(parts_rows).filter(|_| !line.contains(['[', '{', '(']));
    mark.map_or(source.into(), |mark| source.replacen(line, &line.replace(mark, "\n"), 1).into())
}

/// The numbers of a line such as `7 8`, `7x8`, `7` or `7 7 2`.
fn numbers(row: &Row<'_>) -> Option<Vec<usize>> {
    let text = row.text();
    let words = text.split([' ', ',', 'x', 'X', '×']).filter(|word| !word.is_empty());
    let numbers: Vec<usize> =
        words.map(|word| word.parse().ok().filter(|&number| number > 0)).collect::<Option<_>>()?;
    (1..=3).contains(&numbers.len()).then_some(numbers)
}

impl Bare<'_> {
    /// Whether each character is a cell.
    pub(super) fn is_compact(&self, rows: &[Row<'_>]) -> bool {
        !self.is_sheet && rows.iter().all(|row| row.fields.len() == 1)
    }

    /// Cuts rows without spaces into their cells.
    pub(super) fn spread(&mut self) {
        if self.is_compact(&self.rows) {
            let source = self.source;
            for row in &mut self.rows {
                let cells = source[row.bytes()].split_inclusive(|_| true);
                row.fields = cells.map(|cell| Field::typed(source, cell)).collect();
            }
        }
        self.is_rewritten = true;
    }

    /// Takes off the line with the size, and makes the rows that size. Returns their number.
    pub(super) fn take_size(&mut self) -> Result<Option<usize>, Problem> {
        let [header, below @ ..] = &self.rows[..] else { return Ok(None) };
        let (Some(numbers), Some(next)) = (numbers(header), below.first()) else {
            return self.fold_line().map(|()| None);
        };
        let is_compact = self.is_compact(below);
        let width = |row: &Row<'_>| row.width(is_compact);
        let (a, b, cols) = (numbers[0], *numbers.get(1).unwrap_or(&numbers[0]), width(next));
        let layers = |rows: usize| {
            below.len() == rows || (self.has(genres::Field::RoomNumbers) && below.len() == 2 * rows)
        };
        let rows = [(a, b), (b, a)]
            .into_iter()
            .find(|&(rows, wanted)| layers(rows) && cols == wanted)
            .map(|size| size.0);
        let is_one_line = below.len() == 1 && a.checked_mul(b) == Some(cols);
        let at = Location::new(self.source, header.bytes());
        let typed = &self.source[header.bytes()];
        let has_times =
            numbers.len() == 2 && header.filled().count() == 1 && typed.contains(['x', 'X', '×']);
        let is_padded = header.fields.iter().skip(numbers.len()).all(|it| it.text.is_empty());
        if width(header) == cols {
            // It is as wide as a row, so only a size that is right, and more than chance, is one.
            let could_be = rows.is_some() && is_padded && numbers.len() == 2 && cols > 3;
            let is_size = (rows.is_some() && has_times) || (could_be && self.has_labels());
            let message = if is_size {
                is_compact.then_some(
                    "this was read as the size of the grid below it, not as its first row",
                )
            } else {
                (could_be || (has_times && a.min(b) > 4))
                    .then_some("this was read as the first row, though it looks like a size")
            };
            self.input.warnings.extend(message.map(|message| Problem::new(message).at(at.clone())));
            if !is_size {
                return Ok(None);
            }
        } else if typed.contains("  ") && cols < 4 {
            // These are clues with spaces between them, which the genre's reader refuses.
            return Ok(None);
        }
        let setting =
            match (numbers.get(2), &*self.input.document.text("genre").unwrap_or_default()) {
                (Some(&stars), "star-battle") => Some(("stars", stars)),
                (Some(&digits), "snail") => Some(("digits", digits)),
                // Then this is a row of the wrong length, which the genre's reader reports.
                (Some(_), _) => return Ok(None),
                (None, _) => None,
            };
        if rows.is_none() && !is_one_line {
            if width(header) > cols || below.iter().any(|row| width(row) != cols) {
                return Ok(None);
            }
            let message = format!(
                "this line seems to give the size {a}×{b}, but the grid below it has {} of {cols}",
                counted(below.len() as u32, "row")
            );
            return Err(Problem::new(message).at(at));
        }
        setting
            .into_iter()
            .for_each(|(key, number)| self.input.document.set(key, number.to_string()));
        self.rows.remove(0);
        if rows.is_none() {
            self.spread();
            self.fold(b);
        }
        Ok(Some(rows.unwrap_or(a)))
    }

    /// A long line that stands alone is a list of all the cells, which must make a square.
    fn fold_line(&mut self) -> Result<(), Problem> {
        let [line] = &self.rows[..] else { return Ok(()) };
        let cells = line.width(self.is_compact(&self.rows));
        let (side, at) = (cells.isqrt(), Location::new(self.source, line.bytes()));
        let help =
            "put each row on a line of its own, or a line with the rows and columns above it"
                .to_owned();
        if cells < LONG_ROW {
            return Ok(());
        } else if side * side != cells {
            let message =
                format!("the grid is one line of {cells} cells, which does not tell its size");
            return Err(Problem::new(message).with_help(help).at(at));
        }
        let message = format!("the one line of {cells} cells was read as {side}×{side}");
        self.input.warnings.push(Problem::new(message).at(at));
        self.spread();
        self.fold(side);
        Ok(())
    }

    fn fold(&mut self, cols: usize) {
        let mut cells =
            std::mem::take(&mut self.rows).into_iter().flat_map(|row| row.fields).peekable();
        while cells.peek().is_some() {
            self.rows
                .push(Row { fields: cells.by_ref().take(cols).collect(), after_blank_line: false });
        }
    }
}
