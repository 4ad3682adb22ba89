//! The lines such as `stars = 2` or `genre,tapa` that may stand above a bare grid.

use quadrille_core::Document;

use super::rows::Row;
use crate::format::first_lines;
use crate::genres::{Genre, is_same_name};
use crate::parts::is_number;

/// The keys that take a number or a flag.
const RULES: [&str; 4] = ["stars", "digits", "allow_zero", "reentry"];

fn text_key(word: &str) -> Option<&'static str> {
    Document::METADATA.iter().copied().chain(["genre"]).find(|key| key.eq_ignore_ascii_case(word))
}

fn rule_key(word: &str) -> Option<&'static str> {
    RULES.into_iter().find(|key| key.eq_ignore_ascii_case(word))
}

/// The key and value that a row sets.
pub(super) fn setting(row: &Row<'_>, is_sheet: bool) -> Option<(&'static str, String)> {
    let text = row.text();
    let (word, rest) = text.split_at(text.find(['=', ':', ' '])?);
    let value = rest.trim_start_matches([' ', '=', ':']).trim_matches(['"', '\'']).to_owned();
    if let Some(key) = rule_key(word) {
        let fits = is_number(&value) || matches!(&*value.to_lowercase(), "true" | "false");
        return fits.then_some((key, value));
    }
    // `Title fight` may be a title, so words need a sign, or a spreadsheet's cell of their own.
    let is_in_cells = is_sheet && row.filled().count() == 2 && row.filled().next() == Some(word);
    let is_set = rest.trim_start().starts_with(['=', ':'])
        || is_in_cells
        || word.eq_ignore_ascii_case("genre");
    text_key(word).filter(|_| is_set && !value.is_empty()).map(|key| (key, value))
}

/// What follows `genre` in a line that is not yet cut into cells, and whether it has an `=`.
fn genre_in(line: &str) -> Option<(&str, bool)> {
    const GAPS: [char; 9] = [' ', '\t', ',', ';', '|', '"', '\'', ':', '='];
    let (word, rest) = line.trim_start_matches(GAPS).split_at_checked("genre".len())?;
    let name = rest.trim_start_matches(GAPS).split(['\t', ',', ';', '|', '"', '\'']).next()?.trim();
    let is_setting =
        word.eq_ignore_ascii_case("genre") && rest.starts_with(GAPS) && !name.is_empty();
    is_setting.then(|| (name, rest.trim_start().starts_with('=')))
}

/// The genre that the text names, or else the one that the user `told`. `Genre: logic puzzles` is
/// only a heading.
pub(super) fn genre<'a>(source: &'a str, told: Option<&'a str>) -> Option<&'a str> {
    let named = first_lines(source).find_map(genre_in).filter(|&(name, has_sign)| {
        has_sign || Genre::find(name).is_some() || told.is_none_or(|told| is_same_name(told, name))
    });
    named.map(|(name, _)| name).or(told)
}

/// Whether these are the lines of a grid with its genre above it, rather than of a puzzle file.
pub(crate) fn names_its_genre<'a>(mut lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_toml = |line: &str| match line.split_once('=') {
        Some((key, value)) => {
            let key = key.trim().trim_matches('"');
            let is_setting = text_key(key).or(rule_key(key)).is_some() || key == "sep";
            (!is_setting && key.ends_with(char::is_alphabetic))
                || ["'''", "\"\"\"", "["].iter().any(|it| value.trim_start().starts_with(it))
        }
        None => false,
    };
    let has_rows = lines.clone().any(|line| !line.contains('=') && genre_in(line).is_none());
    has_rows && lines.clone().any(|line| genre_in(line).is_some()) && !lines.any(is_toml)
}
