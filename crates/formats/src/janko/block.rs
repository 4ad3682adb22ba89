//! Cutting a block into its settings and layers.

use quadrille_core::Problem;
use quadrille_core::checks::counted;
use quadrille_grid::{Grid, Size};

use crate::source::{excerpt, lines, problem_at};

/// A keyword, with the rest of its line or with the rows below it.
pub(super) struct Entry<'a> {
    pub(super) key: &'a str,
    pub(super) value: &'a str,
    pub(super) rows: Vec<&'a str>,
}

pub(super) struct Block<'a> {
    pub(super) source: &'a str,
    pub(super) entries: Vec<Entry<'a>>,
}

impl<'a> Block<'a> {
    /// `text` is a slice of `source`.
    pub(super) fn cut(source: &'a str, text: &'a str) -> Block<'a> {
        let mut entries: Vec<Entry<'a>> = Vec::new();
        for line in lines(text) {
            let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            let is_keyword = key.len() > 2 && key.bytes().all(|byte| byte.is_ascii_alphabetic());
            match entries.last_mut() {
                Some(entry) if !is_keyword => entry.rows.push(line),
                _ => entries.push(Entry { key, value: value.trim(), rows: Vec::new() }),
            }
        }
        Block { source, entries }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| entry.key.eq_ignore_ascii_case(key))
    }

    pub(super) fn size(&self) -> Result<Size, Problem> {
        let side = |key: &str| {
            let entry = self.get(key).or(self.get("size"));
            let entry = entry
                .ok_or_else(|| Problem::new(format!("the block has no `{key}` and no `size`")))?;
            let why = || format!("`{}` is not a number of rows or columns", excerpt(entry.value));
            entry.value.parse().map_err(|_| problem_at(self.source, entry.key, why()))
        };
        Size::new(side("rows")?, side("cols")?).map_err(|error| Problem::new(error.to_string()))
    }

    /// The tokens under `key`, which must fill a grid of `size`.
    pub(super) fn layer(&self, key: &str, size: Size) -> Result<Option<Grid<&'a str>>, Problem> {
        let Some(entry) = self.get(key) else { return Ok(None) };
        let (rows, cols) = (size.rows(), size.cols());
        if entry.rows.len() != rows {
            let message = format!(
                "`{key}` has {}, but the block says {rows}",
                counted(entry.rows.len() as u32, "row")
            );
            return Err(problem_at(self.source, entry.key, message));
        }
        let mut tokens = Vec::new();
        for &row in &entry.rows {
            let length = row.split_whitespace().count();
            if length != cols {
                let message =
                    format!("this row of `{key}` has {length} cells, but the block says {cols}");
                return Err(problem_at(self.source, row, message));
            }
            tokens.extend(row.split_whitespace());
        }
        Ok(Some(Grid::from_fn(size, |cell| tokens[size.index(cell)])))
    }
}
