//! The puzzles of a folder, and the files in it that are passed over.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs::File;
use std::iter::{empty, once};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use quadrille::checks::counted;
use quadrille::formats::ReadOptions;
use quadrille::{Document, Problem};
use walkdir::WalkDir;

use super::ReadArgs;
use super::files::{self, Stream};

const PUZZLE_EXTENSIONS: &[&str] = &["toml", "jsonl", "txt", "pzprv3", "sgtp", "x-janko"];
const SHEET_EXTENSIONS: &[&str] = &["csv", "tsv", "xlsx", "ods"];
/// Other programs use these too, so such a file counts only if it starts with a puzzle.
const SHARED_EXTENSIONS: &[&str] = &["json", "sav"];

fn has_extension(path: &Path, known: &[&str]) -> bool {
    path.extension()
        .is_some_and(|given| known.iter().any(|known| given.eq_ignore_ascii_case(known)))
}

/// Whether a file of this name is most likely a puzzle.
pub(crate) fn is_puzzle_name(path: &Path) -> bool {
    has_extension(path, PUZZLE_EXTENSIONS) || has_extension(path, SHEET_EXTENSIONS)
}

/// What macOS and Excel put beside a file, under the same extension.
fn is_companion(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("._") || (name.starts_with("~$") && has_extension(path, SHEET_EXTENSIONS))
}

fn is_wanted(path: &Path, read: ReadArgs) -> bool {
    let is_sheet = has_extension(path, SHEET_EXTENSIONS);
    has_extension(path, PUZZLE_EXTENSIONS)
        || (is_sheet && read.genre.is_some())
        || ((is_sheet || has_extension(path, SHARED_EXTENSIONS))
            && first_document(path, read).is_some_and(has_clues))
}

/// The genre does not judge them here: a faulty puzzle must be reported, not skipped.
fn has_clues(document: Document) -> bool {
    ["grid", "regions", "modules"].iter().any(|key| document.get(key).is_some())
}

fn first_document(path: &Path, read: ReadArgs) -> Option<Document> {
    let extension = path.extension().and_then(OsStr::to_str);
    // With some number of stars, a Star Battle that lacks them is still seen to be one.
    let options =
        ReadOptions::new().with_extension(extension).with_encoding(read.encoding).with_stars(1);
    let part = options.split(File::open(path).ok()?).next()?.ok()?;
    Some(options.read_part(&part).ok()?.into_document())
}

/// The files that were passed over. Its clones share them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Skipped(Arc<Mutex<BTreeSet<PathBuf>>>);

impl Skipped {
    /// Nobody means a hidden file, such as those of `.git`, as a puzzle.
    fn add(&self, path: &Path, root: &Path) {
        let inside = path.strip_prefix(root).unwrap_or(path);
        if !inside.iter().any(|name| name.as_encoded_bytes().starts_with(b".")) {
            self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned());
        }
    }

    /// One note that lists the spreadsheets, and one for the other files.
    pub(crate) fn notes(&self) -> Vec<Problem> {
        const MOST_OTHERS: usize = 50;
        let paths = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (sheets, others): (Vec<_>, Vec<_>) =
            paths.iter().partition(|path| has_extension(path, SHEET_EXTENSIONS));
        let note = |paths: &[&PathBuf], noun: &str, most: usize, help: &str| {
            let names: Vec<_> =
                paths.iter().take(most).map(|path| path.to_string_lossy()).collect();
            let more = if paths.len() > most {
                format!(" and {} more", paths.len() - most)
            } else {
                String::new()
            };
            let message = format!(
                "skipped {}: {}{more}",
                counted(paths.len() as u32, noun),
                names.join(", ")
            );
            (!paths.is_empty()).then(|| Problem::new(message).with_help(help.to_owned()))
        };
        let sheets = note(
            &sheets,
            "spreadsheet",
            usize::MAX,
            "name the genre with --genre, or in a row above the grid",
        );
        let others = note(
            &others,
            "other file",
            MOST_OTHERS,
            "a file of any kind is read if it is named itself",
        );
        sheets.into_iter().chain(others).collect()
    }
}

/// Every puzzle under `root`, or else an error that says there is none.
pub(super) fn puzzles(root: &Path, read: ReadArgs, skipped: Skipped) -> Stream {
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let folder = root.to_owned();
    let mut sources = walk.flat_map(move |entry| -> Stream {
        match entry {
            Ok(entry) if !entry.file_type().is_file() || is_companion(entry.path()) => {
                Box::new(empty())
            }
            Ok(entry) if is_wanted(entry.path(), read) => files::each(entry.path(), read),
            Ok(entry) => {
                skipped.add(entry.path(), &folder);
                Box::new(empty())
            }
            Err(error) => {
                let path = error.path().unwrap_or(&folder);
                // A link back to a folder above leads to nothing new, and a dead link with another
                // name was never a puzzle.
                let cause = error.io_error().filter(|_| is_wanted(path, read) || path.is_dir());
                Box::new(cause.map(|cause| files::unreadable(path, cause)).into_iter())
            }
        }
    });
    let help =
        read.genre.is_none().then(|| "with --genre, every spreadsheet is read too".to_owned());
    let none =
        Problem::new("the folder holds no puzzle, such as a .toml, .jsonl, .txt or .pzprv3 file");
    let first = sources.next().unwrap_or_else(|| files::refused(root, none.with_help(help)));
    Box::new(once(first).chain(sources))
}
