//! Finding the grid on a sheet, whose empty cells are not stored.

use std::collections::{BTreeMap, BTreeSet};

use quadrille_core::{Problem, ReadError};
use quadrille_grid::Size;

use super::boxes::{Area, Borders, Position};
use crate::grid::{self, Edges};
use crate::input::Input;

/// Formatting that reaches further past the values may be the sheet's, and not the grid's.
const WIDEST_MARGIN: u32 = 4;

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    values: BTreeMap<Position, String>,
    coloured: BTreeSet<Position>,
    borders: Borders,
    /// The furthest row and column with a stored cell, which may be empty.
    used: Position,
    /// Why it cannot be read.
    fault: Option<Problem>,
}

impl Sheet {
    pub(super) fn new(name: String) -> Sheet {
        Sheet {
            name,
            values: BTreeMap::new(),
            coloured: BTreeSet::new(),
            borders: Borders::default(),
            used: (0, 0),
            fault: None,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty() && self.fault.is_none()
    }

    pub(super) fn put(&mut self, position: Position, value: String) {
        self.used = (self.used.0.max(position.0), self.used.1.max(position.1));
        match (value.trim().is_empty(), is_near(position)) {
            (true, _) => {}
            (false, true) => drop(self.values.insert(position, value)),
            (false, false) => {
                let message = format!(
                    "the value in {} lies past the limit of {1}×{1}",
                    name(position),
                    Size::MAX_SIDE
                );
                self.fault = Some(Problem::new(message));
            }
        }
    }

    pub(super) fn colour(&mut self, position: Position) {
        self.coloured.extend(is_near(position).then_some(position));
    }

    /// Some programs save a formula without working it out.
    pub(super) fn lacks_result(&mut self, position: Position) {
        let message = format!("the formula in {} has no saved result", name(position));
        let help = "open the workbook in a spreadsheet program, and save it again".to_owned();
        self.fault = Some(Problem::new(message).with_help(help));
    }

    pub(super) fn draw_borders(&mut self, position: Position, sides: [bool; 4]) {
        if is_near(position) {
            self.borders.draw(position, sides);
        }
    }

    pub(crate) fn read(&self, genre: Option<&str>) -> Result<Input, ReadError> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone().into());
        }
        let rows: BTreeSet<u32> = self.values.keys().map(|&(row, _)| row).collect();
        let is_prose = |row: &u32| grid::is_prose(&self.row(*row).collect::<Vec<_>>().join(" "));
        let headings: BTreeSet<u32> = rows.into_iter().filter(is_prose).collect();
        let (area, edges, margin) = match self.frame(&headings)? {
            Some((frame, margin)) => (frame, Edges::Drawn, margin),
            None => (self.used_area(), Edges::Unseen, 0),
        };
        let mut input = grid::read_sheet(&self.to_csv(&area), edges, genre)?;
        if margin > WIDEST_MARGIN {
            let message =
                "the borders were taken for the grid's edges, though they lie far from its values";
            input.warnings.push(Problem::new(message));
        }
        let is_blank = |&&position: &&Position| {
            let is_in_grid = area.contains(position) || edges == Edges::Unseen;
            is_in_grid && !headings.contains(&position.0) && !self.values.contains_key(&position)
        };
        if let Some(&position) = self.coloured.iter().find(is_blank) {
            let message =
                format!("{} has a colour and no value, and colours are not read", name(position));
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

    /// The box round all the values outside the `headings`, and how far its sides lie from them.
    fn frame(&self, headings: &BTreeSet<u32>) -> Result<Option<(Area, u32)>, Problem> {
        const MOST_BOXES: usize = 100;
        let clues = || self.values.keys().copied().filter(|(row, _)| !headings.contains(row));
        let Some(all) = clues().map(Area::of).reduce(Area::joined) else { return Ok(None) };
        let boxes = self.borders.boxes();
        let round_all =
            boxes.iter().filter_map(|area| Some((area.clone(), area.margin_round(&all)?)));
        let frame = round_all.min_by_key(|&(_, margin)| margin);
        let has_clues = |area: &&Area| {
            area.rows.len().min(area.cols.len()) > 1 && clues().any(|it| area.contains(it))
        };
        if frame.is_none() && boxes.iter().take(MOST_BOXES).filter(has_clues).nth(1).is_some() {
            let help = "put each puzzle on a sheet of its own".to_owned();
            return Err(Problem::new("the sheet has several grids with borders").with_help(help));
        }
        Ok(frame)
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
    (row.max(col) as usize) < grid::LONGEST
}

/// As a spreadsheet names it: `AB12`.
fn name((row, col): Position) -> String {
    let columns = std::iter::successors(Some(col), |col| (col / 26).checked_sub(1));
    let letters: Vec<char> = columns.map(|col| char::from(b'A' + (col % 26) as u8)).collect();
    format!("{}{}", letters.iter().rev().collect::<String>(), u64::from(row) + 1)
}
