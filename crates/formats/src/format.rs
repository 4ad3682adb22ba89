//! Telling the kinds of file apart.

use quadrille_core::ReadError;

use crate::input::Input;
use crate::link::{is_link, prose};
use crate::read::ReadOptions;
use crate::source::lines;
use crate::{grid, janko, tatham};

/// What stands above and below a text that was copied from a chat or an issue.
pub(crate) const FENCE: &str = "```";

/// What a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One puzzle, in TOML or as a JSON object over several lines.
    PuzzleFile,
    /// One puzzle a line, as JSON.
    Collection,
    /// One link or game ID a line, or links among prose.
    Links,
    /// A file saved by puzz.link.
    Pzprv3,
    /// A grid alone, typed as text or saved from a spreadsheet.
    Grid,
    /// A JSON array of puzzles.
    JsonArray,
    /// One or more blocks from janko.at.
    Janko,
    /// A game saved by Simon Tatham's collection.
    TathamSave,
}

impl Format {
    /// Judges by the start of a text, of which a few kilobytes are enough, and by its file's
    /// extension, without the dot. A file that is plainly of another kind than its name says is
    /// taken for what it is.
    pub fn detect(start: &str, extension: Option<&str>) -> Format {
        let named = |name: &str| extension.is_some_and(|given| given.eq_ignore_ascii_case(name));
        let lines = || first_lines(start);
        let first = lines().next().unwrap_or_default();
        let after_bracket = first.strip_prefix('[').map(str::trim_start).map(|rest| match rest {
            "" => lines().nth(1).unwrap_or_default(),
            rest => rest,
        });
        let is_object = first.starts_with('{') && !grid::is_array(first);
        let spans_lines = is_object
            && !first.ends_with('}')
            && lines().nth(1).is_some_and(|second| second.starts_with('"'));
        if first.starts_with("pzprv3") || first.starts_with("v:") {
            Format::Pzprv3
        } else if first.starts_with(tatham::save::START) {
            Format::TathamSave
        } else if is_object && !spans_lines {
            Format::Collection
        } else if after_bracket.is_some_and(|rest| rest.starts_with('{')) {
            Format::JsonArray
        } else if !(is_object || named("toml"))
            && grid::names_its_genre(lines())
            && !is_mostly_links(start)
        {
            Format::Grid
        } else if is_object || lines().any(sets_a_puzzle_key) {
            Format::PuzzleFile
        } else if janko::is_block(start) {
            Format::Janko
        } else if is_mostly_links(start) {
            Format::Links
        } else if named("toml") || (named("json") && after_bracket.is_none()) {
            Format::PuzzleFile
        } else if named("jsonl") {
            Format::Collection
        } else if named("pzprv3") {
            Format::Pzprv3
        } else {
            Format::Grid
        }
    }

    /// Whether each line is a puzzle of its own, to be given to [`Format::read_line`].
    pub fn is_line_by_line(self) -> bool {
        matches!(self, Format::Collection | Format::Links)
    }

    /// Whether a line of such a file holds no puzzle: it is blank, a Markdown fence, or a `#`
    /// comment among links.
    pub fn skips(self, line: &str) -> bool {
        let line = line.trim_start();
        line.is_empty()
            || line.starts_with(FENCE)
            || (self == Format::Links && line.starts_with('#'))
    }

    /// Reads one line of a collection or of a file of links. Locations are within that line.
    ///
    /// # Errors
    /// If the line is malformed.
    pub fn read_line(self, line: &str) -> Result<Input, ReadError> {
        ReadOptions::new().read_line(self, line)
    }
}

/// The lines by which a text is judged.
pub(crate) fn first_lines(start: &str) -> impl Iterator<Item = &str> + Clone {
    const LINES_LOOKED_AT: usize = 200;
    let lines = lines(start.trim_start_matches('\u{feff}'));
    lines.filter(|line| !Format::Links.skips(line)).take(LINES_LOOKED_AT)
}

/// A grid may have its source above it, and links may have headings, rules or prose round them.
fn is_mostly_links(start: &str) -> bool {
    const LINES_LOOKED_AT: usize = 2000;
    // Untrimmed, since tabs may be a row's empty cells.
    let lines = start.split(['\n', '\r']).filter(|line| !line.is_empty()).take(LINES_LOOKED_AT);
    let lines: Vec<&str> = lines.collect();
    let has_link = |line: &str| is_link(line) || prose::links_in(line).next().is_some();
    let links = lines.iter().filter(|line| !Format::Links.skips(line) && has_link(line)).count();
    links > 0 && links >= grid::rows_among(&lines)
}

fn sets_a_puzzle_key(line: &str) -> bool {
    line.split_once('=').is_some_and(|(key, _)| {
        let key = key.trim().trim_matches(['"', '\'']);
        ["genre", "grid", "regions"].iter().any(|known| known.eq_ignore_ascii_case(key))
    })
}
