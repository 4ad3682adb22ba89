//! A grid that was copied from a program, as lists in brackets.

use std::borrow::Cow;

use quadrille_core::Problem;

use super::rows::{Field, LONGEST, Row, is_placeholder};
use super::words::is_wordy;
use crate::source::{bytes_of, lines, problem_at};

const BRACKETS: [(char, char); 3] = [('[', ']'), ('{', '}'), ('(', ')')];
/// The grid, a row, and the numbers of a Tapa clue.
const DEEPEST: usize = 3;

enum Item<'a> {
    /// A word or a quoted text, with its quotes.
    Token(&'a str),
    /// The list as it was typed, and its items.
    List(&'a str, Vec<Item<'a>>),
}

/// Whether a line that starts with `{` is a row in braces, and not a JSON object.
pub(crate) fn is_array(line: &str) -> bool {
    !line.contains(':') && (line.starts_with("{{") || line.contains(','))
}

/// The rows, with the lines above and below them. `None` if the text is not such a grid.
pub(super) fn rows(source: &str) -> Option<Result<Vec<Row<'_>>, Problem>> {
    BRACKETS.into_iter().find_map(|brackets| rows_in(source, brackets))
}

fn rows_in(source: &str, (open, close): (char, char)) -> Option<Result<Vec<Row<'_>>, Problem>> {
    let (start, end) = (source.find(open)?, source.rfind(close)? + 1);
    let line_start = source[..start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
    let name = source[line_start..start].trim();
    if end <= start || !(name.is_empty() || name.ends_with(['=', ':', '('])) {
        return None;
    }
    let around = |text| {
        lines(text)
            .filter(|line| line.contains(char::is_alphanumeric) || line.contains('.'))
            .take(LONGEST)
    };
    let (above, below) = (around(&source[..line_start]), around(&source[end..]));
    // One may be the size. With more, the brackets are in the title of a typed grid.
    if above.clone().chain(below.clone()).filter(|line| !is_wordy(line)).count() > 1 {
        return None;
    }
    let mut items = parse(&source[start..end], open, close)?;
    while let [Item::List(_, inner)] = &mut items[..]
        && matches!(inner.first(), Some(Item::List(..)))
    {
        items = std::mem::take(inner);
    }
    let grid: Vec<Vec<Field<'_>>> = match &items[..] {
        [Item::List(typed, cells)] if cells.iter().any(has_gaps) => {
            let message =
                "the rows seem to have spaces for their empty cells, which cannot be counted";
            let help = "type `.` in each empty cell".to_owned();
            return Some(Err(problem_at(source, typed, message).with_help(help)));
        }
        [Item::List(_, cells)] => flat(source, cells),
        rows => rows
            .iter()
            .map(|row| match row {
                Item::List(_, cells) => {
                    Some(cells.iter().map(|cell| field(source, cell)).collect())
                }
                Item::Token(_) => None,
            })
            .collect::<Option<_>>()?,
    };
    let line = |line| vec![Field::typed(source, line)];
    let fits = (1..LONGEST).contains(&grid.len()) && grid.iter().all(|row| !row.is_empty());
    let rows = above.map(line).chain(grid).chain(below.map(line));
    fits.then(|| Ok(rows.map(|fields| Row { fields, after_blank_line: false }).collect()))
}

fn parse(text: &str, open: char, close: char) -> Option<Vec<Item<'_>>> {
    let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';');
    // The lists that are open: where each starts, and its items so far.
    let mut stack = vec![(0, Vec::new())];
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let at = text.len() - rest.len();
        let length = match letter {
            '"' | '\'' => rest[1..].find(letter)? + 2,
            _ if is_gap(letter) || letter == open || letter == close => letter.len_utf8(),
            _ => rest.find(|it| is_gap(it) || it == open || it == close)?,
        };
        if letter == open {
            stack.push((at, Vec::new()));
        } else if letter == close {
            let (start, items) = stack.pop()?;
            stack.last_mut()?.1.push(Item::List(&text[start..=at], items));
        } else if letter == ',' && text[..at].trim_end().ends_with([',', open]) {
            // `[2,,1]` has an empty cell.
            stack.last_mut()?.1.push(Item::Token(&rest[..0]));
        } else if !is_gap(letter) {
            stack.last_mut()?.1.push(Item::Token(&rest[..length]));
        }
        rest = rest.get(length..).filter(|_| stack.len() <= DEEPEST + 1)?;
    }
    stack.pop().filter(|_| stack.is_empty()).map(|(_, items)| items)
}

fn unquoted(token: &str) -> Option<&str> {
    token.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
}

/// A Kakuro's `14\7` has its backslash doubled in a program.
fn unescaped(text: &str) -> Cow<'static, str> {
    text.replace(r"\\", r"\").into()
}

fn field<'a>(source: &str, item: &Item<'a>) -> Field<'a> {
    let (Item::Token(typed) | Item::List(typed, _)) = item;
    let text = match item {
        Item::Token("None" | "null" | "nil") => "".into(),
        Item::Token(token) => unescaped(unquoted(token).unwrap_or(token).trim()),
        Item::List(_, numbers) => {
            numbers.iter().map(|it| field(source, it).text).collect::<Vec<_>>().join(" ").into()
        }
    };
    Field { text, bytes: bytes_of(source, typed) }
}

/// Whether an item is a row such as `"2  "`, with spare spaces and no `.`.
fn has_gaps(item: &Item<'_>) -> bool {
    let Item::Token(token) = item else { return false };
    unquoted(token).is_some_and(|row| {
        let has_spare = row.starts_with(' ') || row.ends_with(' ') || row.contains("  ");
        row.len() > 2 && has_spare && !row.split(' ').any(is_placeholder)
    })
}

/// A single list holds either one text for each row, or every cell, perhaps over several lines.
fn flat<'a>(source: &str, items: &[Item<'a>]) -> Vec<Vec<Field<'a>>> {
    let cells = |item: &Item<'a>| {
        let Item::Token(token) = item else { return None };
        let row = unquoted(token)?;
        let cells: Vec<&str> = if row.contains(' ') {
            row.split_whitespace().collect()
        } else {
            row.split_inclusive(|_| true).collect()
        };
        let field = |cell| Field { text: unescaped(cell), bytes: bytes_of(source, cell) };
        (cells.len() > 2).then(|| cells.into_iter().map(field).collect::<Vec<_>>())
    };
    let rows: Option<Vec<_>> = items.iter().map(cells).collect();
    if let Some(rows) = rows.filter(|rows| rows.iter().all(|row| row.len() == rows[0].len())) {
        return rows;
    }
    let mut rows: Vec<Vec<Field<'a>>> = Vec::new();
    for cell in items.iter().map(|item| field(source, item)) {
        let follows = |row: &&mut Vec<Field<'a>>| {
            row.last().is_some_and(|last| {
                !source[last.bytes.end..cell.bytes.start].contains(['\n', '\r'])
            })
        };
        match rows.last_mut().filter(follows) {
            Some(row) => row.push(cell),
            None => rows.push(vec![cell]),
        }
    }
    rows
}
