//! Reading the collections that a benchmark is given.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

use quadrille::{AnyPencil, PuzzleFile};

pub(crate) type Failure = Box<dyn Error>;

/// The pencil puzzles of each genre in the `.jsonl` files of `folders`.
pub(crate) fn gather(
    folders: &[PathBuf],
) -> Result<BTreeMap<&'static str, Vec<AnyPencil>>, Failure> {
    let mut genres: BTreeMap<_, Vec<AnyPencil>> = BTreeMap::new();
    for folder in folders {
        let entries =
            fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        let mut paths =
            entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, Failure>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
        paths.sort();
        for path in paths {
            for line in fs::read_to_string(path)?.lines().filter(|line| !line.trim().is_empty()) {
                if let Some(puzzle) = PuzzleFile::parse(line)?.puzzle().as_pencil() {
                    genres.entry(puzzle.info().id()).or_default().push(puzzle.clone());
                }
            }
        }
    }
    Ok(genres)
}
