//! Reading a text of any format.

use quadrille_core::{Document, Problem, ReadError};

use crate::format::{FENCE, Format};
use crate::input::Input;
use crate::source::{EMPTY, problem_at, within_limit};
use crate::{grid, pzprv3};

/// Reads a text that holds one puzzle, in any [`Format`].
///
/// `extension` is that of its file, without the dot. `genre` is a genre's id: a bare grid needs
/// it, and a puzzle file that names no genre takes it.
///
/// # Errors
/// If the text is malformed or past a limit, or holds no puzzle or several.
pub fn read(text: &str, extension: Option<&str>, genre: Option<&str>) -> Result<Input, ReadError> {
    within_limit(text)?;
    let text = unfenced(text.trim_start_matches('\u{feff}'));
    if text.contains('\0') {
        return Err(not_text(text).into());
    }
    let mut input = match Format::detect(text, extension) {
        Format::Grid => grid::read(text, extension, genre)?,
        _ if text.trim().is_empty() => return Err(Problem::new(EMPTY).into()),
        Format::PuzzleFile => Document::parse(text)?.into(),
        Format::Pzprv3 => pzprv3::read(text)?,
        format @ (Format::Collection | Format::Links) => only_line(text, format)?,
    };
    if let (None, Some(genre)) = (input.document.get("genre"), genre) {
        input.document.set("genre", genre);
    }
    Ok(input)
}

/// What lies between Markdown fences, with its lines numbered as before.
fn unfenced(text: &str) -> &str {
    let inside = text.strip_prefix(FENCE).and_then(|text| text.trim_end().strip_suffix(FENCE));
    inside.and_then(|inside| Some(&inside[inside.find(['\n', '\r'])?..])).unwrap_or(text)
}

fn not_text(text: &str) -> Problem {
    let is_workbook = text.starts_with("PK") || text.starts_with("ÐÏ");
    let help = is_workbook.then(|| "save a spreadsheet as CSV first".to_owned());
    Problem::new("this is not a text file").with_help(help)
}

fn only_line(text: &str, format: Format) -> Result<Input, ReadError> {
    let mut lines = text.split(['\n', '\r']).filter(|line| !format.skips(line));
    match (lines.next(), lines.next()) {
        (None, _) => Err(Problem::new(EMPTY).into()),
        (Some(_), None) if format == Format::Collection => Ok(Document::parse_json(text)?.into()),
        (Some(line), None) => format.read_line(line),
        (_, Some(second)) => {
            Err(problem_at(text, second, "one puzzle is wanted here, but the input holds several")
                .into())
        }
    }
}
