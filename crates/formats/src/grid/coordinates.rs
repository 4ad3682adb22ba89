//! The names of columns and rows that tables and data frames put round a grid.

use quadrille_core::Problem;

use super::Bare;
use super::rows::Row;

/// Whether the names count 0, 1, 2 or 1, 2, 3 or A, B, C or r1, r2, r3.
fn count_up<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    let are = |name: &dyn Fn(usize) -> String| {
        names.clone().enumerate().all(|(index, it)| {
            it.trim_start_matches(['r', 'c']) == name(index)
                || it.eq_ignore_ascii_case(&name(index))
        })
    };
    let letter = |index: usize| ('a'..='z').nth(index).map_or("?".to_owned(), String::from);
    names.clone().count() > 2
        && (are(&|index| index.to_string())
            || are(&|index| (index + 1).to_string())
            || are(&letter))
}

fn texts<'a>(row: &'a Row<'_>) -> impl Iterator<Item = &'a str> + Clone {
    row.fields.iter().map(|field| &*field.text)
}

impl Bare<'_> {
    /// Markdown needs a header, so a grid gets an empty one. But its first row may be empty too.
    pub(super) fn drop_empty_header(&mut self, index: usize) {
        let header = self.rows.remove(index);
        let rows = self.rows.iter().filter(|row| row.fields.len() == header.fields.len()).count();
        let message = "the table's empty header was not read as a row of the grid";
        if rows + 1 == header.fields.len() {
            self.warn(format!("{message}, though it would make that square"), Some(&header));
        } else {
            self.input.notes.push(Problem::new(message));
        }
    }

    /// Drops the row at `index` if it names the columns, and then a first column that names the rows.
    /// Clues and labels may count up too, so only a table's header is taken for names by that alone.
    pub(super) fn drop_coordinates(&mut self, index: usize, is_header: bool) {
        const WIDEST_CLUE_ROW: usize = 5;
        let Some([names, below @ ..]) = self.rows.get(index..) else { return };
        let below = || below.iter().take_while(|row| row.fields.len() == names.fields.len());
        let has_both = names.fields[0].text.is_empty()
            && count_up(texts(names).skip(1))
            && count_up(below().map(|row| &*row.fields[0].text));
        let is_square_without = below().count() == names.fields.len();
        let has_columns = count_up(texts(names))
            && if self.has_labels() {
                is_square_without && (is_header || names.fields[0].text == "0")
            } else {
                is_header || (names.fields[0].text == "0" && names.fields.len() > WIDEST_CLUE_ROW)
            };
        if !has_both && !has_columns {
            return;
        }
        let height = if has_both { below().count() } else { 0 };
        let names = self.rows.remove(index);
        self.rows[index..][..height].iter_mut().for_each(|row| drop(row.fields.remove(0)));
        let what = if has_both { "row and column were" } else { "row was" };
        self.is_rewritten = true;
        self.warn(format!("the first {what} taken for coordinates, not for cells"), Some(&names));
    }
}
