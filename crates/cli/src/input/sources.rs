//! Every puzzle that some arguments name, in order.

use std::iter::once;
use std::path::{Path, PathBuf};

use quadrille::jobs::Source;

use super::ReadArgs;
use super::files::{self, Stream, is_stdin};
use super::folder::{self, Skipped};

/// The inputs of a batch.
#[derive(Clone, Debug)]
pub(crate) struct Sources {
    inputs: Vec<PathBuf>,
    read: ReadArgs,
    /// It is filled as the folders are read.
    pub(crate) skipped: Skipped,
}

impl Sources {
    pub(crate) fn new(inputs: &[PathBuf], read: ReadArgs, skipped: Skipped) -> Sources {
        Sources { inputs: inputs.to_vec(), read, skipped }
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
                None if input.is_dir() && !is_stdin(&input) => {
                    folder::puzzles(&input, self.read, self.skipped.clone())
                }
                None => files::each(&input, self.read),
            }
        })
    }
}
