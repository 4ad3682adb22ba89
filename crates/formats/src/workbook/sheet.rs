//! Finding the grid on a sheet, whose empty cells are not stored.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use quadrille_core::{Problem, ReadError};
use quadrille_grid::Size;

use crate::grid::{self, Edges};
use crate::input::Input;

/// A row and a column, from 0.
type Position = (u32, u32);

/// Room for two layers and a heading.
const LONGEST: u32 = 4 * Size::MAX_SIDE as u32;
/// Borders that reach further past the values are the sheet's decoration, and not the grid's frame.
const WIDEST_MARGIN: u32 = 4;

#[derive(Clone, Debug)]
struct Area {
    rows: Range<u32>,
    cols: Range<u32>,
}

impl Area {
    fn of((row, col): Position) -> Area {
        Area { rows: row..row + 1, cols: col..col + 1 }
    }

    fn joined(self, other: Area) -> Area {
        let join = |a: Range<u32>, b: Range<u32>| a.start.min(b.start)..a.end.max(b.end);
        Area { rows: join(self.rows, other.rows), cols: join(self.cols, other.cols) }
    }

    fn contains(&self, (row, col): Position) -> bool {
        self.rows.contains(&row) && self.cols.contains(&col)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    values: BTreeMap<Position, String>,
    coloured: BTreeSet<Position>,
    /// The least rectangle that holds every border.
    frame: Option<Area>,
    /// The furthest row and column with a stored cell, which may be empty.
    used: Position,
    /// A value that no grid could reach.
    distant: Option<Position>,
}

impl Sheet {
    pub(super) fn new(name: String) -> Sheet {
        Sheet {
            name,
            values: BTreeMap::new(),
            coloured: BTreeSet::new(),
            frame: None,
            used: (0, 0),
            distant: None,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty() && self.distant.is_none()
    }

    pub(super) fn put(&mut self, position: Position, value: String) {
        self.used = (self.used.0.max(position.0), self.used.1.max(position.1));
        match (value.trim().is_empty(), is_near(position)) {
            (true, _) => {}
            (false, true) => drop(self.values.insert(position, value)),
            (false, false) => self.distant = Some(position),
        }
    }

    pub(super) fn colour(&mut self, position: Position) {
        self.coloured.extend(is_near(position).then_some(position));
    }

    /// The sides are top, right, bottom and left. Each is a line of no width, so that it makes no
    /// difference which of its two cells has it.
    pub(super) fn draw_borders(&mut self, (row, col): Position, sides: [bool; 4]) {
        let (row, col) = (row.min(LONGEST), col.min(LONGEST));
        let lines = [
            (row..row, col..col + 1),
            (row..row + 1, col + 1..col + 1),
            (row + 1..row + 1, col..col + 1),
            (row..row + 1, col..col),
        ];
        let drawn = lines.into_iter().zip(sides).filter(|(_, is_drawn)| *is_drawn);
        let drawn = drawn.map(|((rows, cols), _)| Area { rows, cols });
        self.frame = drawn.chain(self.frame.take()).reduce(Area::joined);
    }

    pub(crate) fn read(&self, genre: Option<&str>) -> Result<Input, ReadError> {
        if let Some(position) = self.distant {
            let message = format!(
                "the value in {} lies past the limit of {1}×{1}",
                name(position),
                Size::MAX_SIDE
            );
            return Err(Problem::new(message).into());
        }
        let frame = self.frame.clone().filter(|frame| self.is_framed_by(frame));
        let edges = if frame.is_some() { Edges::Drawn } else { Edges::Unseen };
        let area = frame.unwrap_or_else(|| self.used_area());
        let mut input = grid::read_sheet(&self.to_csv(&area), edges, genre)?;
        let is_blank =
            |position: &&Position| area.contains(**position) && !self.values.contains_key(position);
        if let Some(&position) = self.coloured.iter().find(is_blank) {
            let message = format!(
                "{} has a colour and no value, and was read as an empty cell",
                name(position)
            );
            input
                .warnings
                .push(Problem::new(message).with_help("type `#` in a black cell".to_owned()));
        }
        Ok(input)
    }

    /// From A1 to the last value, or a little further if empty cells are stored there.
    fn used_area(&self) -> Area {
        let Area { rows, cols } =
            self.values.keys().copied().map(Area::of).fold(Area::of((0, 0)), Area::joined);
        let end =
            |end: u32, used: u32| if used < end + WIDEST_MARGIN { end.max(used + 1) } else { end };
        Area { rows: 0..end(rows.end, self.used.0), cols: 0..end(cols.end, self.used.1) }
    }

    /// Whether `frame` goes closely round the values, apart from rows of words above and below it.
    fn is_framed_by(&self, frame: &Area) -> bool {
        let is_heading = |row: u32| {
            !frame.rows.contains(&row)
                && grid::is_heading(&self.row(row).collect::<Vec<_>>().join(" "))
        };
        let rows: BTreeSet<u32> = self.values.keys().map(|&(row, _)| row).collect();
        let headings: BTreeSet<u32> = rows.into_iter().filter(|&row| is_heading(row)).collect();
        let clues = self.values.keys().filter(|(row, _)| !headings.contains(row));
        let is_close = |outer: &Range<u32>, inner: &Range<u32>| {
            let margins = [inner.start.checked_sub(outer.start), outer.end.checked_sub(inner.end)];
            margins.iter().all(|margin| margin.is_some_and(|margin| margin <= WIDEST_MARGIN))
        };
        let clues = clues.copied().map(Area::of).reduce(Area::joined);
        clues.is_some_and(|clues| {
            is_close(&frame.rows, &clues.rows) && is_close(&frame.cols, &clues.cols)
        })
    }

    fn row(&self, row: u32) -> impl Iterator<Item = &str> {
        self.values.range((row, 0)..(row + 1, 0)).map(|(_, value)| value.as_str())
    }

    /// One line for each row of the sheet, so that messages have its row numbers.
    fn to_csv(&self, area: &Area) -> String {
        let field = |value: &str| {
            let value = value.replace(['\n', '\r'], " ");
            if value.contains([',', '"']) || area.cols.len() == 1 {
                format!("\"{}\"", value.replace('"', "\"\""))
            } else {
                value
            }
        };
        let last = self.values.keys().next_back().map_or(0, |&(row, _)| row + 1).max(area.rows.end);
        let line = |row: u32| {
            let value = |col| self.values.get(&(row, col)).map_or("", String::as_str);
            let fields: Vec<String> = if area.rows.contains(&row) {
                area.cols.clone().map(value).map(field).collect()
            } else {
                self.row(row).map(field).collect()
            };
            fields.join(",") + "\n"
        };
        (0..last).map(line).collect()
    }
}

fn is_near((row, col): Position) -> bool {
    row.max(col) < LONGEST
}

/// As a spreadsheet names it: `AB12`.
fn name((row, col): Position) -> String {
    let columns = std::iter::successors(Some(col), |col| (col / 26).checked_sub(1));
    let letters: Vec<char> = columns.map(|col| char::from(b'A' + (col % 26) as u8)).collect();
    format!("{}{}", letters.iter().rev().collect::<String>(), u64::from(row) + 1)
}
