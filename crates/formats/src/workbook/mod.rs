//! The workbooks of Excel (`.xlsx`) and LibreOffice (`.ods`).

mod boxes;
mod limits;
mod sheet;

use std::io::Cursor;

use calamine::{BorderStyle, Data, DataRef, Ods, Reader, SheetType, SheetVisible, Style, Xlsx};
use quadrille_core::Problem;

pub(crate) use self::sheet::Sheet;

pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The sheets that are not hidden and hold a value: at least one. A faulty one does not stop the rest.
pub(crate) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Problem> {
    let mut sheets =
        if limits::check(bytes)? == limits::Kind::Ods { ods(bytes)? } else { xlsx(bytes)? };
    sheets.retain(|sheet| !sheet.is_empty());
    if sheets.is_empty() {
        let help =
            "colours and borders are not read, so type a clue or a label in the cells".to_owned();
        return Err(Problem::new("the workbook holds no values").with_help(help));
    }
    Ok(sheets)
}

fn damaged(error: impl std::fmt::Display) -> Problem {
    Problem::new(format!("this cannot be read as an .xlsx or .ods workbook: {error}"))
        .with_help("save the spreadsheet again, or as CSV".to_owned())
}

fn shown(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell, since a range would take memory for all that lies between two distant cells.
fn xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, Problem> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut budget) = (Vec::new(), limits::Budget::new());
    for name in shown(book.sheets_metadata()) {
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut sheet = Sheet::new(name.clone());
        sheet.put(cells.dimensions().end, String::new());
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let value = text(&cell.get_value().clone().into());
            budget.spend(1, value.len())?;
            sheet.put(cell.get_position(), value);
            cells
                .styles()
                .get(style)
                .into_iter()
                .for_each(|style| format(&mut sheet, cell.get_position(), style));
        }
        drop(cells);
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            if cell.formula.is_some() && cell.value == DataRef::Empty {
                sheet.lacks_result(cell.pos);
            }
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn format(sheet: &mut Sheet, position: (u32, u32), style: &Style) {
    if let Some(sides) = &style.borders {
        let sides = [&sides.top, &sides.right, &sides.bottom, &sides.left];
        sheet.draw_borders(position, sides.map(|side| side.style != BorderStyle::None));
    }
    let fill = style.fill.as_ref().filter(|fill| fill.is_visible());
    if fill.is_some_and(|fill| fill.get_color().is_none_or(|colour| !colour.is_white())) {
        sheet.colour(position);
    }
}

fn ods(bytes: &[u8]) -> Result<Vec<Sheet>, Problem> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for name in shown(book.sheets_metadata()) {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Sheet::new(name);
        for (row, col, value) in range.used_cells() {
            sheet.put((top + row as u32, left + col as u32), text(value));
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// A date must not pass for the number that it is stored as.
fn text(value: &Data) -> String {
    match value {
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        _ => value.to_string(),
    }
}
