//! Every puzzle that some arguments name, in order.

use std::iter::once;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use quadrille::Problem;
use quadrille::formats::{Format, is_link};
use walkdir::WalkDir;

use super::Origin;
use super::load::{Source, Text};
use super::stream::{self, Contents, LineStream, extension, is_stdin, unreadable};

const PUZZLE_EXTENSIONS: &[&str] = &["toml", "jsonl", "txt", "pzprv3"];
const GRID_EXTENSIONS: &[&str] = &["csv", "tsv"];

type Stream = Box<dyn Iterator<Item = Source> + Send>;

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
        extension(path).is_some_and(|given| known.any(|known| known.eq_ignore_ascii_case(given)))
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
            match link(&input) {
                Some(link) => Box::new(once(link)),
                None if input.is_dir() && !is_stdin(&input) => folder(&input, self.with_grids),
                None => file(&input),
            }
        })
    }
}

fn name(path: &Path) -> Arc<str> {
    path.to_string_lossy().into()
}

fn origin(path: &Path) -> Origin {
    Origin::new(name(path), None)
}

fn broken(path: &Path, problem: Problem) -> Source {
    Source::new(origin(path), Text::Missing(problem))
}

fn link(argument: &Path) -> Option<Source> {
    let text = argument.to_str().filter(|text| is_link(text) && !argument.exists())?;
    Some(Source::new(origin(argument), Text::Line(Format::Links, text.to_owned())))
}

fn whole(path: &Path, bytes: Vec<u8>) -> Source {
    Source::new(origin(path), Text::File(bytes, extension(path).map(String::from)))
}

impl Source {
    /// The one puzzle that `argument` names.
    pub(super) fn single(argument: &Path) -> Source {
        link(argument).unwrap_or_else(|| match stream::whole(argument) {
            Ok(bytes) => whole(argument, bytes),
            Err(_) if argument.is_dir() => {
                broken(argument, Problem::new("this is a folder, and the command takes one puzzle"))
            }
            Err(error) => broken(argument, unreadable(&error)),
        })
    }
}

fn file(path: &Path) -> Stream {
    match stream::contents(path) {
        Ok(Contents::Whole(bytes)) => Box::new(once(whole(path, bytes))),
        Ok(Contents::Lines(format, stream)) => {
            let none = broken(path, Problem::new("the file holds no puzzle"));
            or_else(lines(name(path), format, stream), none)
        }
        Err(error) => Box::new(once(broken(path, unreadable(&error)))),
    }
}

fn lines(name: Arc<str>, format: Format, stream: LineStream) -> impl Iterator<Item = Source> {
    let texts = stream.scan(false, move |failed, line| {
        (!std::mem::replace(failed, line.is_err())).then(|| match line {
            Ok(line) => (!format.skips(&line)).then_some(Text::Line(format, line)),
            Err(error) => Some(Text::Missing(unreadable(&error))),
        })
    });
    let located = move |(text, line): (Option<Text>, usize)| {
        Some(Source::new(Origin::new(name.clone(), Some(line)), text?))
    };
    texts.zip(1..).filter_map(located)
}

fn folder(root: &Path, with_grids: bool) -> Stream {
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let fallback = root.to_owned();
    let sources = walk.flat_map(move |entry| -> Stream {
        match entry {
            Ok(entry)
                if entry.file_type().is_file()
                    && Sources::is_puzzle_name(entry.path(), with_grids) =>
            {
                file(entry.path())
            }
            Ok(_) => Box::new(std::iter::empty()),
            Err(error) => {
                let path = error.path().unwrap_or(&fallback);
                // A link back to a folder above leads to nothing new, and a dead link with another
                // name was never a puzzle.
                let matters = Sources::is_puzzle_name(path, with_grids) || path.is_dir();
                let cause = error.io_error().filter(|_| matters);
                Box::new(cause.map(|cause| broken(path, unreadable(cause))).into_iter())
            }
        }
    });
    let help = (!with_grids).then(|| "with --genre, .csv and .tsv files are read too".to_owned());
    let none = Problem::new("the folder holds no puzzle: no .toml, .jsonl, .txt or .pzprv3 file");
    or_else(sources, broken(root, none.with_help(help)))
}

/// `sources`, or `otherwise` if there are none.
fn or_else(
    mut sources: impl Iterator<Item = Source> + Send + 'static,
    otherwise: Source,
) -> Stream {
    Box::new(once(sources.next().unwrap_or(otherwise)).chain(sources))
}
