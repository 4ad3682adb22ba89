//! Refusing a small file that would unpack into a huge one.

use std::io::{Cursor, Read};

use quadrille_core::Problem;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::damaged;

const MOST_BYTES: usize = 64 << 20;
/// About what a cell takes in memory, apart from its text.
const CELL_BYTES: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Ods,
    Xlsx,
}

/// The bytes that may still be unpacked.
pub(super) struct Budget(usize);

impl Budget {
    pub(super) fn new() -> Budget {
        Budget(MOST_BYTES)
    }

    /// Counts some cells that each have a text of `length`.
    pub(super) fn spend(&mut self, cells: usize, length: usize) -> Result<(), Problem> {
        let left = self.0.checked_sub(cells.saturating_mul(length.saturating_add(CELL_BYTES)));
        self.0 = left
            .ok_or_else(|| Problem::new("the workbook unpacks to more than the limit of 64 MiB"))?;
        Ok(())
    }
}

/// Unpacks every file of the archive, since the sizes that it declares may be false.
pub(super) fn check(bytes: &[u8]) -> Result<Kind, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut budget, mut content) = (Budget::new(), Vec::new());
    let ods = archive.index_for_name("content.xml");
    for index in 0..archive.len() {
        content.clear();
        let file = archive.by_index(index).map_err(damaged)?;
        file.take(budget.0 as u64).read_to_end(&mut content).map_err(damaged)?;
        budget.spend(1, content.len())?;
        if ods == Some(index) {
            count_repeats(&content)?;
        }
    }
    Ok(if ods.is_some() { Kind::Ods } else { Kind::Xlsx })
}

/// An `.ods` file says how often each row and cell repeats, and `calamine` lays out every cell up
/// to the last with a value.
fn count_repeats(content: &[u8]) -> Result<(), Problem> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().check_end_names = false;
    let mut budget = Budget::new();
    let (mut row, mut col, mut row_repeats, mut col_repeats) = (0usize, 0usize, 1usize, 1usize);
    let (mut width, mut area) = (0, 0);
    loop {
        let length = match reader.read_event().map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) | Event::Empty(tag) => match tag.local_name().as_ref() {
                "table" => {
                    (row, width, area) = (0, 0, 0);
                    continue;
                }
                "table-row" => {
                    row_repeats = number(&tag, "number-rows-repeated");
                    (row, col) = (row.saturating_add(row_repeats), 0);
                    continue;
                }
                "table-cell" | "covered-table-cell" => {
                    col_repeats = number(&tag, "number-columns-repeated");
                    col = col.saturating_add(col_repeats);
                    let says_nothing =
                        |name: &str| !name.contains("value") && !name.contains("formula");
                    if tag.attributes().flatten().all(|it| says_nothing(it.key.as_ref())) {
                        continue;
                    }
                    tag.len()
                }
                "s" => number(&tag, "c"),
                _ => continue,
            },
            Event::Text(text) if col > 0 && !text.trim().is_empty() => text.len(),
            _ => continue,
        };
        width = col.max(width);
        let before = std::mem::replace(&mut area, row.saturating_mul(width));
        budget.spend(area - before, 0)?;
        budget.spend(row_repeats.saturating_mul(col_repeats), length)?;
    }
}

fn number(tag: &BytesStart<'_>, name: &str) -> usize {
    let attribute = tag.attributes().flatten().find(|it| it.key.local_name().as_ref() == name);
    attribute.and_then(|it| it.value.parse().ok()).unwrap_or(1)
}
