//! One TOML file for each puzzle, in a folder that may hold other files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use quadrille::Problem;
use quadrille::jobs::Origin;

use super::same_puzzle::supersedes;
use crate::exit::Failure;
use crate::input::Sources;
use crate::output::{Level, Look, is_free_or, numbered_paths, to_stderr, write_in_folder};

pub(super) struct Folder<'a> {
    path: &'a Path,
    sources: Sources,
    look: Look,
    /// The files of this run, in lower case, since some systems do not tell the cases apart.
    written: HashSet<String>,
}

impl<'a> Folder<'a> {
    pub(super) fn new(path: &'a Path, sources: Sources, look: Look) -> Folder<'a> {
        Folder { path, sources, look, written: HashSet::new() }
    }

    /// Writes `text` under the first name that is free, or that holds this puzzle already.
    pub(super) fn write(&mut self, origin: &Origin, text: &str) -> Result<(), Failure> {
        let wanted = self.path.join(file_name(origin));
        let key = |path: &PathBuf| path.to_string_lossy().to_lowercase();
        let unused = || numbered_paths(&wanted).filter(|path| !self.written.contains(&key(path)));
        let first = unused().next().unwrap_or_default();
        let will_do = |path: &PathBuf| {
            self.sources.cover(path) || is_free_or(path, |held| supersedes(text, held))
        };
        let path = unused().find(will_do).unwrap_or_default();
        if self.sources.cover(&path) {
            return Err(Failure::Usage(format!(
                "{} is an input, and is overwritten only if it is named as the --output",
                path.display()
            )));
        }
        write_in_folder(self.path, &path, text)?;
        self.written.insert(key(&path));
        if path != first {
            let (first, path) = (first.display(), path.display());
            let note = format!("{first} holds something else and is left alone; this is in {path}");
            to_stderr(&Level::Note.show(Some(origin), &Problem::new(note), self.look));
        }
        Ok(())
    }
}

/// A name from the puzzle's id, or else from its input's.
fn file_name(origin: &Origin) -> String {
    let stem = Path::new(origin.input()).file_stem().unwrap_or_default().to_string_lossy();
    let stem = match (origin.id(), origin.line()) {
        (Some(id), Some(_)) => id.to_owned(),
        (None, Some(line)) => format!("{stem}-{line}"),
        (_, None) => stem.into_owned(),
    };
    let plain = |letter: char| if letter.is_alphanumeric() || letter == '_' { letter } else { '-' };
    let stem: String = stem.chars().map(plain).take(60).collect();
    let stem = Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("puzzle");
    format!("{stem}.toml")
}
