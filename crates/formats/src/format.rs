//! Telling the kinds of file apart.

use quadrille_core::ReadError;

use crate::input::Input;
use crate::link::is_link;
use crate::read::ReadOptions;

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
    /// One link a line.
    Links,
    /// A file saved by puzz.link.
    Pzprv3,
    /// A grid alone, typed as text or saved from a spreadsheet.
    Grid,
}

impl Format {
    /// Judges by the start of a text, of which a few kilobytes are enough, and by its file's
    /// extension, without the dot. A file that is plainly of another kind than its name says is
    /// taken for what it is.
    pub fn detect(start: &str, extension: Option<&str>) -> Format {
        const LINES_LOOKED_AT: usize = 200;
        let named = |name: &str| extension.is_some_and(|given| given.eq_ignore_ascii_case(name));
        let lines = || {
            let lines = start.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
            lines.filter(|line| !Format::Links.skips(line)).take(LINES_LOOKED_AT)
        };
        let first = lines().next().unwrap_or_default();
        let is_object = first.starts_with('{');
        let spans_lines = is_object
            && !first.ends_with('}')
            && lines().nth(1).is_some_and(|second| second.starts_with('"'));
        // A grid may have its source above it, and links may have headings or rules between them.
        let count = |test: fn(&str) -> bool| lines().filter(|line| test(line)).count();
        let is_row = |line: &str| !line.contains(char::is_alphabetic);
        if first.starts_with("pzprv3") || first.starts_with("v:") {
            Format::Pzprv3
        } else if is_object && !spans_lines {
            Format::Collection
        } else if is_object || lines().any(sets_a_puzzle_key) {
            Format::PuzzleFile
        } else if count(is_link) >= count(is_row).max(1) {
            Format::Links
        } else if named("toml") || named("json") {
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

fn sets_a_puzzle_key(line: &str) -> bool {
    line.split_once('=').is_some_and(|(key, _)| {
        let key = key.trim().trim_matches(['"', '\'']);
        ["genre", "grid", "regions"].iter().any(|known| known.eq_ignore_ascii_case(key))
    })
}
