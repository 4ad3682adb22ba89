//! The HTML reports: pages that need no other file and run no script.

mod authors;
mod page;
mod section;
mod spool;

use std::path::{Path, absolute};

use self::authors::Authors;
use self::page::Page;
use self::spool::Spool;
use super::judged::Judged;
use crate::exit::Failure;
use crate::input::is_puzzle_name;
use crate::output::{Content, Destination, OutputArgs};

/// `--report` and `--report-per-author`. The summary comes first and the failures next, so the
/// sections wait in a file.
pub(super) struct Reports {
    spool: Spool,
    whole: Option<(Destination, Page)>,
    authors: Option<Authors>,
}

impl Reports {
    /// `None` if neither is wanted.
    pub(super) fn open(
        file: Option<&Path>,
        folder: Option<&Path>,
        output: &OutputArgs,
    ) -> Result<Option<Reports>, Failure> {
        if file.is_none() && folder.is_none() {
            return Ok(None);
        }
        let whole = file.map(|path| open(path, output)).transpose()?;
        Ok(Some(Reports {
            spool: Spool::new()?,
            whole: whole.map(|destination| (destination, Page::default())),
            authors: folder.map(Authors::new).transpose()?,
        }))
    }

    /// Takes a puzzle before it is compared with the others, whose names its author may not see.
    pub(super) fn add_for_author(&mut self, judged: &Judged) -> Result<(), Failure> {
        self.authors.as_mut().map_or(Ok(()), |authors| authors.add(judged, &mut self.spool))
    }

    pub(super) fn add(&mut self, judged: &Judged) -> Result<(), Failure> {
        if let Some((_, page)) = &mut self.whole {
            page.add(section::whole(judged, &mut self.spool)?);
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<(), Failure> {
        if let Some((destination, page)) = self.whole {
            page.write(None, &mut self.spool, destination)?;
        }
        self.authors.map_or(Ok(()), |authors| authors.write(&mut self.spool))
    }
}

fn open(path: &Path, output: &OutputArgs) -> Result<Destination, Failure> {
    Content::Report.check_name(path)?;
    // As in `--report *.toml`, where the shell supplies the name that was forgotten.
    if is_puzzle_name(path) {
        let name = path.display();
        return Err(Failure::Usage(format!("--report takes an .html file to write, not {name}")));
    }
    if output.file().is_some_and(|file| absolute(file).ok() == absolute(path).ok()) {
        return Err(Failure::Usage("--report and --output name the same file".into()));
    }
    Destination::open(Some(path))
}
