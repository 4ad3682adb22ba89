//! Every puzzle that some arguments name, in order.

use std::iter::once;
use std::path::{Path, PathBuf};

use quadrille::Problem;
use quadrille::jobs::Source;
use walkdir::WalkDir;

use super::files::{self, Stream, is_stdin};

const PUZZLE_EXTENSIONS: &[&str] = &["toml", "jsonl", "txt", "pzprv3"];
const GRID_EXTENSIONS: &[&str] = &["csv", "tsv"];

/// The inputs of a batch.
#[derive(Clone, Debug)]
pub(crate) struct Sources {
    inputs: Vec<PathBuf>,
    with_grids: bool,
}

impl Sources {
    /// Folders are searched for spreadsheets too if `with_grids`.
    pub(crate) fn new(inputs: &[PathBuf], with_grids: bool) -> Sources {
        Sources { inputs: inputs.to_vec(), with_grids }
    }

    /// Whether a folder's file of this name would be read as a puzzle.
    pub(crate) fn is_puzzle_name(path: &Path, with_grids: bool) -> bool {
        let grids = GRID_EXTENSIONS.iter().filter(|_| with_grids);
        let mut known = PUZZLE_EXTENSIONS.iter().chain(grids);
        path.extension().is_some_and(|given| known.any(|known| given.eq_ignore_ascii_case(known)))
    }

    /// Whether the inputs can be read a second time, as a pipe cannot.
    pub(crate) fn can_be_counted(&self) -> bool {
        let is_lasting = |path: &PathBuf| !path.exists() || path.is_file() || path.is_dir();
        self.inputs.iter().all(|path| !is_stdin(path) && is_lasting(path))
    }

    /// Whether `file` is one of the inputs, or lies in one.
    pub(crate) fn cover(&self, file: &Path) -> bool {
        let Ok(file) = file.canonicalize() else { return false };
        let mut inputs = self.inputs.iter().filter_map(|input| input.canonicalize().ok());
        inputs.any(|input| file.starts_with(input))
    }

    pub(crate) fn stream(self) -> impl Iterator<Item = Source> + Send {
        self.inputs.into_iter().flat_map(move |input| -> Stream {
            match files::link(&input) {
                Some(link) => Box::new(once(link)),
                None if input.is_dir() && !is_stdin(&input) => folder(&input, self.with_grids),
                None => files::each(&input),
            }
        })
    }
}

fn folder(root: &Path, with_grids: bool) -> Stream {
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let fallback = root.to_owned();
    let mut sources = walk.flat_map(move |entry| -> Stream {
        match entry {
            Ok(entry)
                if entry.file_type().is_file()
                    && Sources::is_puzzle_name(entry.path(), with_grids) =>
            {
                files::each(entry.path())
            }
            Ok(_) => Box::new(std::iter::empty()),
            Err(error) => {
                let path = error.path().unwrap_or(&fallback);
                // A link back to a folder above leads to nothing new, and a dead link with another
                // name was never a puzzle.
                let matters = Sources::is_puzzle_name(path, with_grids) || path.is_dir();
                let cause = error.io_error().filter(|_| matters);
                Box::new(cause.map(|cause| files::unreadable(path, cause)).into_iter())
            }
        }
    });
    let help = (!with_grids).then(|| "with --genre, .csv and .tsv files are read too".to_owned());
    let none = Problem::new("the folder holds no puzzle: no .toml, .jsonl, .txt or .pzprv3 file");
    let first = sources.next().unwrap_or_else(|| files::refused(root, none.with_help(help)));
    Box::new(once(first).chain(sources))
}
